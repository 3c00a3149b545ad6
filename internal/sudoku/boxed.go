package sudoku

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
)

// AppendBoxed appends a grid in a frame. If any cell was filled in, the puzzle's givens stand in
// brackets, so that they can be told without colour.
func AppendBoxed(out []byte, puzzle, g Grid, pen picture.Pen) []byte {
	s, isFilled := g.Shape(), !slices.Equal(puzzle.Cells, g.Cells)
	if s.IsJigsaw() || s.OfKind(rule.Cage) != nil {
		return appendWalled(out, puzzle, g, pen)
	}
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
		case isFilled:
			out = appendFilled(out, name, puzzle.Cells[cell] != 0, pen)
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

// appendFilled appends a cell of a grid that has been filled in.
func appendFilled(out []byte, name string, isGiven bool, pen picture.Pen) []byte {
	if isGiven {
		return append(out, "["+name+"]"...)
	}
	return append(pen.Append(append(out, ' '), name, picture.Accent), ' ')
}

// appendWalled draws a wall around each region or, in a killer, each cage, with its sum in the wall.
func appendWalled(out []byte, puzzle, g Grid, pen picture.Pen) []byte {
	s, isFilled := g.Shape(), !slices.Equal(puzzle.Cells, g.Cells)
	width, areaAt := len(g.Symbols.Name(uint8(g.Size))), areasOf(s.Regions, s.Size)
	sums := make(map[int]string)
	if s.OfKind(rule.Cage) != nil {
		areaAt = areasOf(s.CageOf(), s.Size)
	}
	for _, cage := range s.OfKind(rule.Cage) {
		if cage.Values[0] > 0 {
			sums[cage.Cells[0]] = strconv.Itoa(cage.Values[0])
		}
	}
	wall := func(isThere bool, wall string) string {
		if isThere {
			return wall
		}
		return strings.Repeat(" ", len(wall))
	}
	for row := 0; ; row++ {
		for col := range g.Size {
			sum := sums[row*g.Size+col]
			out = append(out, "+"+sum+wall(areaAt(row-1, col) != areaAt(row, col), strings.Repeat("-", width+2-len(sum)))...)
		}
		out = append(out, '+')
		if row == g.Size {
			return out
		}
		out = append(out, '\n')
		for col := range g.Size {
			cell := row*g.Size + col
			out = append(out, wall(areaAt(row, col-1) != areaAt(row, col), "|")...)
			if name := fmt.Sprintf("%*s", width, g.Symbols.Name(g.Cells[cell])); isFilled {
				out = appendFilled(out, name, puzzle.Cells[cell] != 0, pen)
			} else {
				out = append(out, " "+name+" "...)
			}
		}
		out = append(out, "|\n"...)
	}
}

// areaFinder gives the label of a cell's region or cage, and one of its own to whatever lies off the grid.
type areaFinder func(row, col int) int

func areasOf(labels []int, size int) areaFinder {
	return func(row, col int) int {
		if min(row, col) < 0 || max(row, col) >= size {
			return math.MinInt
		}
		return labels[row*size+col]
	}
}
