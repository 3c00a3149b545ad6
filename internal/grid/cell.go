// Package grid is what the puzzles on a rectangle share: the name of a cell, and the one reader of grids.
//
//	alphabet.go  what a puzzle says of its cells
//	read.go      [Read]: the lines that are a grid's rows; grid.go is its result
//	head.go      the titles and the size above them; title.go tells words and rules from rows
//	names.go     the names of the rows and columns
//	row.go       the cells of one line; template.go is the fast path
//	extent.go    checks that the rows are equally wide, and cuts off a spreadsheet's margins
//	literal.go   boards in brackets
package grid

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
)

// Cell is a row and a column, from 0. Users read and write it from 1.
type Cell struct{ Row, Col int }

// ParseCell reads [Cell.String].
func ParseCell(s string) (Cell, error) {
	first, second, _ := strings.Cut(s, ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(first))
	col, colErr := strconv.Atoi(strings.TrimSpace(second))
	if rowErr != nil || colErr != nil || row < 1 || col < 1 {
		return Cell{}, errors.New("expected ROW,COLUMN, both from 1")
	}
	return Cell{row - 1, col - 1}, nil
}

// Compare orders cells as they are read: by row, then by column.
func (c Cell) Compare(other Cell) int { return cmp.Or(c.Row-other.Row, c.Col-other.Col) }

// String is "row,col".
func (c Cell) String() string { return string(c.Append(nil)) }

// Append appends [Cell.String].
func (c Cell) Append(dst []byte) []byte {
	dst = strconv.AppendInt(dst, int64(c.Row+1), 10)
	dst = append(dst, ',')
	return strconv.AppendInt(dst, int64(c.Col+1), 10)
}

// MarshalJSON writes [row,col].
func (c Cell) MarshalJSON() ([]byte, error) { return append(c.Append([]byte("[")), ']'), nil }
