package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/picture"
)

// Draw shows a grid with the puzzle's givens in bold on a tint, which tells them apart in grey too.
// To draw a puzzle alone, pass it as both.
func Draw(puzzle, g Grid) picture.Picture {
	const cellPixels, thinLine, thickLine = 96, 0.02, 0.06
	s := g.shape()
	p := picture.Picture{Title: fmt.Sprintf("%dx%d Sudoku", g.Size, g.Size), Rows: g.Size, Cols: g.Size, CellPixels: cellPixels, Margin: cellPixels / 2}
	if givens := puzzle.Clone().Cells; !slices.Equal(givens, g.Cells) {
		p.Fill = func(row, col int) picture.Color {
			if givens[row*s.Size+col] != 0 {
				return picture.Tint
			}
			return picture.Paper
		}
	}
	p.Rule(1, 1, thinLine, picture.Muted)
	p.Rule(s.BoxRows, s.BoxCols, thickLine, picture.Ink)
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
	return p
}

// AppendBoxed appends a grid in a frame. If any cell was filled in, the puzzle's givens stand in
// brackets, so that they can be told without colour.
func AppendBoxed(out []byte, puzzle, g Grid, pen picture.Pen) []byte {
	s, isFilled := g.shape(), !slices.Equal(puzzle.Cells, g.Cells)
	width := len(g.Symbols.Name(uint8(g.Size)))
	boxWidth := s.BoxCols*(width+1) + 1
	if isFilled {
		boxWidth = s.BoxCols * (width + 2)
	}
	rule := strings.Repeat("+"+strings.Repeat("-", boxWidth), g.Size/s.BoxCols) + "+"
	out = append(out, rule...)
	for cell, digit := range g.Cells {
		row, col := cell/g.Size, cell%g.Size
		if col == 0 {
			out = append(out, "\n|"...)
		}
		name := g.Symbols.Name(digit)
		name = strings.Repeat(" ", width-len(name)) + name
		endsBox := (col+1)%s.BoxCols == 0
		switch {
		case isFilled && puzzle.Cells[cell] != 0:
			out = append(out, "["+name+"]"...)
		case isFilled:
			out = append(pen.Append(append(out, ' '), name, picture.Accent), ' ')
		case endsBox:
			out = append(out, " "+name+" "...)
		default:
			out = append(out, " "+name...)
		}
		if endsBox {
			out = append(out, '|')
		}
		if col == g.Size-1 && (row+1)%s.BoxRows == 0 {
			out = append(out, "\n"+rule...)
		}
	}
	return out
}
