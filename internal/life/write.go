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

// rowStyle is the symbols and punctuation of a format that writes every cell.
type rowStyle struct {
	dead, alive             byte
	quote, betweenCells     string
	start, betweenRows, end string
}

// writeRows copies dead cells a word at a time, and then overwrites those that are alive.
func writeRows(w io.Writer, p *Pattern, name string, b *budget.Budget, s rowStyle) error {
	m, err := p.Bitmap(p.Frame(), pattern.Writing(name), b)
	if err != nil {
		return err
	}
	const chunk = 1 << 13 // bytes; one row may be too long to hold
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
	hasDeadEdges := p.Board.IsFinite() && !p.Board.Wraps
	if p.Layout.IsGrid() && p.Rule == rule.Conway && hasDeadEdges {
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
	l := p.Layout
	s := rowStyle{dead: l.Dead, alive: l.Alive, betweenCells: l.Separator, betweenRows: "\n", end: "\n"}
	if l.HasHeader {
		size := p.Frame().Size()
		s.start = fmt.Sprintf("%d %d\n", size.Y, size.X)
	}
	return writeRows(w, p, "a grid", b, s)
}

// WriteLeetCode writes the pattern's frame as a literal.
func WriteLeetCode(w io.Writer, p *Pattern, b *budget.Budget) error {
	s := rowStyle{dead: '0', alive: '1', betweenCells: ",", start: "[[", betweenRows: "],[", end: "]]\n"}
	l := p.Layout
	hasStrings := l.IsQuoted || l.Dead != '0' || l.Alive != '1'
	if l.Format == pattern.LeetCode && hasStrings {
		s.dead, s.alive, s.quote = l.Dead, l.Alive, `"`
	}
	return writeRows(w, p, "a literal", b, s)
}

// WritePlaintext writes the pattern's frame as a .cells file. The comment tells it from a grid.
func WritePlaintext(w io.Writer, p *Pattern, b *budget.Budget) error {
	s := rowStyle{dead: '.', alive: 'O', start: "!Rule: " + p.RuleName() + "\n", betweenRows: "\n", end: "\n"}
	return writeRows(w, p, "a .cells file", b, s)
}

// WriteLife106 writes each live cell's x and y, in reading order.
// Unless the rule is Conway's on the open plane, it goes in a #R comment, which Golly reads.
func WriteLife106(w io.Writer, p *Pattern, b *budget.Budget) error {
	flat, err := pattern.AsPlane(p.Cells, pattern.Writing("a list of cells"), b)
	if err != nil {
		return err
	}
	header := "#Life 1.06\n"
	if p.Rule != rule.Conway || !p.Board.IsOpen() {
		header += "#R " + p.RuleName() + "\n"
	}
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(header) // a failure sticks until Flush
	for run := range flat.Runs {
		for i := range run.Length {
			line := appendSum(out.AvailableBuffer(), flat.Origin.X, run.X+i)
			line = append(line, ' ')
			line = appendSum(line, flat.Origin.Y, run.Y)
			if _, err := out.Write(append(line, '\n')); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// appendSum appends large+small in decimal.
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

// runWriter writes runs such as 3o, and breaks lines only between them.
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

// endLine writes the first length bytes as a line, and keeps the rest for the next.
func (w *runWriter) endLine(length int) {
	line := append(w.out.AvailableBuffer(), w.line[:length]...)
	_, w.err = w.out.Write(append(line, '\n'))
	w.line = append(w.line[:0], w.line[length:]...)
}
