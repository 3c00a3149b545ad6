package life

import (
	"fmt"
	"image"
	"io"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

const (
	deadSymbols = "0."
	gridSymbols = deadSymbols + "1#O*oX"
)

func (d *draft) readGrid() error {
	read := text.ReadGrid
	if d.Layout.Format == LeetCode {
		read = text.ReadLiteralGrid
	}
	g, err := read(d.src, gridSymbols)
	if err != nil {
		return err
	}
	dead, alive := firstSymbol(g.Rows, deadSymbols), firstSymbol(g.Rows, gridSymbols[len(deadSymbols):])
	switch {
	case alive == 0 && dead == '0', dead == 0 && alive == '1':
		dead, alive = '0', '1'
	case alive == 0:
		alive = '#'
	case dead == 0:
		dead = '.'
	}
	if g.IsLiteral {
		d.Layout.Format = LeetCode
	}
	d.Layout = Layout{d.Layout.Format, dead, alive, g.Separator, g.HasHeader, g.IsQuoted}
	builder := plane.NewBuilder(d.budget)
	for y, row := range g.Rows {
		if x := putRow(builder, image.Pt(0, y), row, dead, alive, alive); x < len(row) {
			return g.Errorf(y, x, "unexpected %q; expected %q or %q, like the cells before it", row[x], dead, alive)
		}
	}
	d.size = image.Pt(len(g.Rows[0]), len(g.Rows))
	d.Board = rule.Board{Width: d.size.X, Height: d.size.Y}
	d.cells, err = builder.Plane(plane.Pt(0, 0))
	return err
}

// firstSymbol is the first of the symbols that the rows use, or 0.
func firstSymbol(rows []string, symbols string) byte {
	for _, row := range rows {
		if i := strings.IndexAny(row, symbols); i >= 0 {
			return row[i]
		}
	}
	return 0
}

// putRow reads a character for each cell, and returns how many it knew.
func putRow(builder *plane.Builder, at image.Point, row string, dead, alive, alsoAlive byte) int {
	var states [256]uint8 // 0 is neither
	states[dead], states[alive], states[alsoAlive] = 2, 3, 3
	for first := 0; first < len(row); first += plane.Side {
		var word uint64
		for i := range min(plane.Side, len(row)-first) {
			state := states[row[first+i]]
			if state == 0 {
				return first + i
			}
			word |= uint64(state&1) << i
		}
		builder.Put(at.X+first, at.Y, word)
	}
	return len(row)
}

// rowStyle is how a bitmap is spelled out.
type rowStyle struct {
	dead, alive, betweenCells string
	start, betweenRows, end   string
}

func (p *Pattern) writeRows(w io.Writer, name string, b *budget.Budget, style func(width, height int) rowStyle) error {
	m, err := p.bitmap(p.Frame(), writing(name), b)
	if err != nil {
		return err
	}
	const chunk = 1 << 16 // bytes; one row may be too long to hold
	s := style(m.Width, m.Height)
	pending := []byte(s.start)
	for y := range m.Height {
		for x := range m.Width {
			if x > 0 {
				pending = append(pending, s.betweenCells...)
			} else if y > 0 {
				pending = append(pending, s.betweenRows...)
			}
			if m.IsAlive(x, y) {
				pending = append(pending, s.alive...)
			} else {
				pending = append(pending, s.dead...)
			}
			if len(pending) >= chunk {
				if _, err := w.Write(pending); err != nil {
					return err
				}
				pending = pending[:0]
			}
		}
	}
	_, err = w.Write(append(pending, s.end...))
	return err
}

// WriteGrid writes the [Pattern.Frame] in the symbols of the layout.
func (p *Pattern) WriteGrid(w io.Writer, b *budget.Budget) error {
	return p.writeRows(w, "a grid", b, func(width, height int) rowStyle {
		l := p.Layout
		s := rowStyle{dead: string(l.Dead), alive: string(l.Alive), betweenCells: l.Separator, betweenRows: "\n", end: "\n"}
		if l.HasHeader {
			s.start = fmt.Sprintf("%d %d\n", height, width)
		}
		return s
	})
}

// WriteLeetCode writes the [Pattern.Frame] as a literal.
func (p *Pattern) WriteLeetCode(w io.Writer, b *budget.Budget) error {
	s := rowStyle{"0", "1", ",", "[[", "],[", "]]\n"}
	if l := p.Layout; l.Format == LeetCode && (l.IsQuoted || l.Dead != '0' || l.Alive != '1') {
		s.dead, s.alive = `"`+string(l.Dead)+`"`, `"`+string(l.Alive)+`"`
	}
	return p.writeRows(w, "a literal", b, func(int, int) rowStyle { return s })
}
