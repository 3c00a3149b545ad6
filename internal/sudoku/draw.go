package sudoku

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// Widths of lines, in cells.
const thinLine, thickLine = 0.02, 0.06

// Draw shows a grid with the puzzle's givens in bold on a tint, which tells them apart in grey too.
// In a windoku the tint is for the windows. To draw a puzzle alone, pass it as both.
func Draw(puzzle, g Grid) picture.Picture {
	const cellPixels = 96
	s, size := g.Shape(), float64(g.Size)
	p := picture.Picture{Title: fmt.Sprintf("%dx%d Sudoku", g.Size, g.Size), Rows: g.Size, Cols: g.Size, CellPixels: cellPixels, Margin: cellPixels / 2}
	if s.Windows || !slices.Equal(puzzle.Cells, g.Cells) {
		p.Fill = tints(puzzle)
	}
	if s.Diagonals {
		p.Line(2*thinLine, picture.Faint, picture.Point{}, picture.Point{X: size, Y: size})
		p.Line(2*thinLine, picture.Faint, picture.Point{X: size}, picture.Point{Y: size})
	}
	p.Rule(1, 1, thinLine, picture.Muted)
	if s.IsJigsaw() {
		outline(areasOf(s.Regions, s.Size), s.Size, 0, func(from, to picture.Point) { p.Line(1.5*thickLine, picture.Ink, from, to) })
	} else {
		p.Rule(s.BoxRows, s.BoxCols, thickLine, picture.Ink)
	}
	addCages(&p, s)
	for cell, digit := range g.Cells {
		if digit == 0 {
			continue
		}
		label := picture.Label{Row: cell / g.Size, Col: cell % g.Size, Text: g.Symbols.Name(digit), Color: picture.Accent}
		if puzzle.Cells[cell] != 0 {
			label.Color, label.Bold = picture.Ink, true
		}
		p.Labels = append(p.Labels, label)
	}
	if s.Diagonals || s.Windows { // which faint lines and a tint do not explain
		caption := "Variant: " + strings.ReplaceAll(VariantName(g), " ", ", ")
		p.Labels = append(p.Labels, picture.Label{Row: p.Rows, Span: p.Cols, Text: caption, Color: picture.Ink})
		p.Rows++
	}
	return p
}

func tints(puzzle Grid) func(row, col int) picture.Color {
	s, givens := puzzle.Shape(), slices.Clone(puzzle.Cells)
	return func(row, col int) picture.Color {
		cell := row*s.Size + col
		if row < s.Size && (s.IsInWindow(cell) || !s.Windows && givens[cell] != 0) {
			return picture.Tint
		}
		return picture.Paper
	}
}

// addCages draws a dashed line just inside each cage, and its sum in a corner.
func addCages(p *picture.Picture, s *shape.Shape) {
	const inset, dashes = 0.09, 5
	for _, cage := range s.OfKind(rule.Cage) {
		if first := cage.Cells[0]; cage.Values[0] > 0 {
			p.Labels = append(p.Labels, picture.Label{Row: first / s.Size, Col: first % s.Size, Text: strconv.Itoa(cage.Values[0]), Color: picture.Ink, InCorner: true})
		}
	}
	outline(areasOf(s.CageOf(), s.Size), s.Size, inset, func(from, to picture.Point) {
		p.Dashes(from, to, dashes, thinLine, picture.Muted)
	})
}

// outline gives each side of a cell that borders another area, moved inwards by the inset. A cell with a negative label has none.
func outline(areaAt areaFinder, size int, inset float64, use func(from, to picture.Point)) {
	for cell := range size * size {
		row, col := cell/size, cell%size
		area, middle := areaAt(row, col), picture.Center(row, col)
		for _, out := range [...]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if area < 0 || areaAt(row+out.Row, col+out.Col) == area {
				continue
			}
			end := func(along grid.Cell) picture.Point {
				reach := 0.5 // the line runs on into the next cell
				if areaAt(row+along.Row, col+along.Col) != area {
					reach -= inset // an outer corner
				} else if areaAt(row+along.Row+out.Row, col+along.Col+out.Col) == area {
					reach += inset // an inner corner
				}
				return picture.Point{
					X: middle.X + float64(out.Col)*(0.5-inset) + float64(along.Col)*reach,
					Y: middle.Y + float64(out.Row)*(0.5-inset) + float64(along.Row)*reach,
				}
			}
			use(end(grid.Cell{Row: out.Col, Col: out.Row}), end(grid.Cell{Row: -out.Col, Col: -out.Row}))
		}
	}
}
