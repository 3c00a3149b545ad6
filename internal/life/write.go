package life

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math/big"
	"math/bits"
	"slices"
	"strconv"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// rowStyle is how a bitmap is spelled out.
type rowStyle struct {
	dead, alive             byte
	quote, betweenCells     string
	start, betweenRows, end string
}

// writeRows copies dead cells a word at a time, and then overwrites those that are alive.
func writeRows(w io.Writer, p *Pattern, name string, b *budget.Budget, style func(width, height int) rowStyle) error {
	m, err := p.Bitmap(p.Frame(), pattern.Writing(name), b)
	if err != nil {
		return err
	}
	const chunk = 1 << 13 // bytes; one row may be too long to hold
	s := style(m.Width, m.Height)
	cell := slices.Concat([]byte(s.quote), []byte{s.dead}, []byte(s.quote+s.betweenCells))
	deadWord := bytes.Repeat(cell, min(plane.Side, m.Width))
	pending := []byte(s.start)
	for y := range m.Height {
		if y > 0 {
			pending = append(pending, s.betweenRows...)
		}
		for i, word := range m.Row(y) {
			if len(pending) >= chunk {
				if _, err := w.Write(pending); err != nil {
					return err
				}
				pending = pending[:0]
			}
			first := len(pending) + len(s.quote)
			pending = append(pending, deadWord[:len(cell)*min(plane.Side, m.Width-i*plane.Side)]...)
			for ; word != 0; word &= word - 1 {
				pending[first+len(cell)*bits.TrailingZeros64(word)] = s.alive
			}
		}
		pending = pending[:len(pending)-len(s.betweenCells)]
	}
	_, err = w.Write(append(pending, s.end...))
	return err
}

// WriteInput writes the plainest form that reads back as the same pattern, rule, board and generation.
func WriteInput(w io.Writer, p *Pattern, b *budget.Budget) error {
	if p.Layout.IsGrid() && p.Rule == rule.Conway && p.Board.IsFinite() && !p.Board.Wraps {
		plain := *p
		plain.Layout = pattern.PlainLayout(pattern.GridFormat)
		return WriteGrid(w, &plain, b)
	}
	if err := WriteRLE(w, p, b); !errors.Is(err, pattern.ErrTooLarge) {
		return err
	}
	return WriteMacrocell(w, p, b)
}

// WriteGrid writes the pattern's frame in the symbols of the layout.
func WriteGrid(w io.Writer, p *Pattern, b *budget.Budget) error {
	return writeRows(w, p, "a grid", b, func(width, height int) rowStyle {
		l := p.Layout
		s := rowStyle{dead: l.Dead, alive: l.Alive, betweenCells: l.Separator, betweenRows: "\n", end: "\n"}
		if l.HasHeader {
			s.start = fmt.Sprintf("%d %d\n", height, width)
		}
		return s
	})
}

// WriteLeetCode writes the pattern's frame as a literal.
func WriteLeetCode(w io.Writer, p *Pattern, b *budget.Budget) error {
	s := rowStyle{dead: '0', alive: '1', betweenCells: ",", start: "[[", betweenRows: "],[", end: "]]\n"}
	if l := p.Layout; l.Format == pattern.LeetCode && (l.IsQuoted || l.Dead != '0' || l.Alive != '1') {
		s.dead, s.alive, s.quote = l.Dead, l.Alive, `"`
	}
	return writeRows(w, p, "a literal", b, func(int, int) rowStyle { return s })
}

// WritePlaintext writes the pattern's frame as a .cells file. The comment tells it from a grid.
func WritePlaintext(w io.Writer, p *Pattern, b *budget.Budget) error {
	s := rowStyle{dead: '.', alive: 'O', start: "!Rule: " + p.RuleName() + "\n", betweenRows: "\n", end: "\n"}
	return writeRows(w, p, "a .cells file", b, func(int, int) rowStyle { return s })
}

// WriteLife106 writes each live cell's x and y, in reading order. A rule or a board stands above them, as Golly reads it.
func WriteLife106(w io.Writer, p *Pattern, b *budget.Budget) error {
	flat, err := pattern.AsPlane(p.Cells, pattern.Writing("a list of cells"), b)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	header := "#Life 1.06\n"
	if p.Rule != rule.Conway || !p.Board.IsOpen() {
		header += "#R " + p.RuleName() + "\n"
	}
	_, err = out.WriteString(header)
	for run := range flat.Runs {
		for x := run.X; x < run.X+run.Length && err == nil; x++ {
			line := append(appendSum(out.AvailableBuffer(), flat.Origin.X, x), ' ')
			_, err = out.Write(append(appendSum(line, flat.Origin.Y, run.Y), '\n'))
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendSum(dst []byte, large *big.Int, small int) []byte {
	if large.BitLen() < 62 {
		return strconv.AppendInt(dst, large.Int64()+int64(small), 10)
	}
	return new(big.Int).Add(large, big.NewInt(int64(small))).Append(dst, 10)
}

// WriteRLE writes the live cells, with their position and generation in a #CXRLE line.
func WriteRLE(w io.Writer, p *Pattern, b *budget.Budget) error {
	flat, err := pattern.AsPlane(p.Cells, pattern.Writing("RLE"), b)
	if err != nil {
		return err
	}
	extent, corner := flat.Extent(), flat.Bounds().Min
	header := fmt.Sprintf("#CXRLE Pos=%s,%s", corner.X, corner.Y)
	if p.Generation.Sign() != 0 {
		header += " Gen=" + p.Generation.String()
	}
	out := runWriter{out: bufio.NewWriter(w)}
	_, out.err = fmt.Fprintf(out.out, "%s\nx = %d, y = %d, rule = %s\n", header, extent.Dx(), extent.Dy(), p.RuleName())
	at := extent.Min
	for run := range flat.Runs {
		if run.Y > at.Y {
			out.put(run.Y-at.Y, '$')
			at.X = extent.Min.X
		}
		out.put(run.X-at.X, 'b')
		out.put(run.Length, 'o')
		at = image.Pt(run.X+run.Length, run.Y)
		if out.err != nil {
			return out.err
		}
	}
	out.put(1, '!')
	out.endLine(len(out.line))
	return out.out.Flush()
}

// runWriter wraps lines between runs.
type runWriter struct {
	out  *bufio.Writer
	line []byte
	err  error
}

func (w *runWriter) put(count int, tag byte) {
	const longestLine = 70
	start := len(w.line)
	if count > 1 {
		w.line = strconv.AppendInt(w.line, int64(count), 10)
	}
	if count > 0 {
		w.line = append(w.line, tag)
	}
	if len(w.line) > longestLine {
		w.endLine(start)
	}
}

func (w *runWriter) endLine(length int) {
	_, w.err = w.out.Write(append(append(w.out.AvailableBuffer(), w.line[:length]...), '\n'))
	w.line = w.line[:copy(w.line, w.line[length:])]
}
