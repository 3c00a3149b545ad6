package sudoku

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// AppendBoxed appends a grid in a frame. If any cell was filled in, the puzzle's givens stand in
// brackets, so that they can be told without colour.
func AppendBoxed(out []byte, puzzle, g Grid, pen picture.Pen) []byte {
	s := g.Shape()
	isFilled := !slices.Equal(puzzle.Cells, g.Cells)
	width := len(g.Symbols.Name(uint8(g.Size)))
	appendCell := func(out []byte, cell int) []byte {
		name := g.Symbols.Name(g.Cells[cell])
		if len(name) < width {
			name = " " + name
		}
		switch {
		case !isFilled:
			return append(out, " "+name+" "...)
		case puzzle.Cells[cell] != 0:
			return append(out, "["+name+"]"...)
		}
		out = append(out, ' ')
		out = pen.Append(out, name, picture.Accent)
		return append(out, ' ')
	}
	if s.IsJigsaw() || s.OfKind(rule.Cage) != nil {
		return appendWalled(out, s, width+2, appendCell)
	}
	if isFilled {
		return appendFramed(out, s, slices.Repeat([]int{width + 2}, g.Size), appendCell)
	}
	// With no brackets to make room for, one space stands between the cells of a box.
	widths := slices.Repeat([]int{width + 1}, g.Size)
	for col := 0; col < g.Size; col += s.BoxCols {
		widths[col]++
	}
	return appendFramed(out, s, widths, func(out []byte, cell int) []byte {
		if cell%s.BoxCols > 0 {
			out = out[:len(out)-1] // the space after the cell before
		}
		return appendCell(out, cell)
	})
}

// AppendCandidates appends a framed grid of pencil marks.
func AppendCandidates(out []byte, g Grid, marks []uint32) []byte {
	names := CandidateNames(g, marks)
	widths := make([]int, g.Size)
	for cell, name := range names {
		widths[cell%g.Size] = max(widths[cell%g.Size], len(name)+2)
	}
	return appendFramed(out, g.Shape(), widths, func(out []byte, cell int) []byte {
		return fmt.Appendf(out, " %-*s", widths[cell%g.Size]-1, names[cell])
	})
}

// cellAppender appends a cell, padded to the width of its column.
type cellAppender func(out []byte, cell int) []byte

// appendFramed draws a frame around each box, or around the whole of a jigsaw.
func appendFramed(out []byte, s *shape.Shape, widths []int, appendCell cellAppender) []byte {
	boxRows, boxCols := cmp.Or(s.BoxRows, s.Size), cmp.Or(s.BoxCols, s.Size)
	border := []byte("+")
	for col, width := range widths {
		border = append(border, strings.Repeat("-", width)...)
		if (col+1)%boxCols == 0 {
			border = append(border, '+')
		}
	}
	out = append(out, border...)
	for row := range s.Size {
		out = append(out, "\n|"...)
		for col := range s.Size {
			out = appendCell(out, row*s.Size+col)
			if (col+1)%boxCols == 0 {
				out = append(out, '|')
			}
		}
		if (row+1)%boxRows == 0 {
			out = append(out, '\n')
			out = append(out, border...)
		}
	}
	return out
}

// appendWalled draws a wall around each region or, in a killer, each cage, with its sum in the wall.
func appendWalled(out []byte, s *shape.Shape, width int, appendCell cellAppender) []byte {
	areaAt := areasOf(s.Regions, s.Size)
	if s.OfKind(rule.Cage) != nil {
		areaAt = areasOf(s.CageOf(), s.Size)
	}
	sums := make(map[int]string)
	for _, cage := range s.OfKind(rule.Cage) {
		if cage.Values[0] > 0 {
			sums[cage.Cells[0]] = strconv.Itoa(cage.Values[0])
		}
	}
	wall := func(area, other int, symbol string) string {
		if area == other {
			return " "
		}
		return symbol
	}
	appendBorderAbove := func(out []byte, row int) []byte {
		for col := range s.Size {
			sum := sums[row*s.Size+col]
			above := wall(areaAt(row-1, col), areaAt(row, col), "-")
			out = append(out, "+"+sum+strings.Repeat(above, width-len(sum))...)
		}
		return append(out, '+')
	}
	for row := range s.Size {
		out = appendBorderAbove(out, row)
		out = append(out, '\n')
		for col := range s.Size {
			out = append(out, wall(areaAt(row, col-1), areaAt(row, col), "|")...)
			out = appendCell(out, row*s.Size+col)
		}
		out = append(out, "|\n"...)
	}
	return appendBorderAbove(out, s.Size)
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
