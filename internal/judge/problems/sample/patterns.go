package sample

import (
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
)

// AllLists is every list of the items with a length from least to most, the shortest first.
func AllLists[T any](least, most int, items ...T) (all [][]T) {
	lists := [][]T{nil}
	for length := 1; length <= most; length++ {
		var longer [][]T
		for _, shorter := range lists {
			for _, item := range items {
				longer = append(longer, append(slices.Clip(shorter), item))
			}
		}
		lists = longer
		if length >= least {
			all = append(all, lists...)
		}
	}
	return all
}

// AllWords is [AllLists] for strings.
func AllWords(least, most int, symbols string) []string {
	return list.Map(AllLists(least, most, []byte(symbols)...), func(word []byte) string { return string(word) })
}

// AllGrids is every grid of one shape.
func AllGrids(rows, cols int, symbols string) [][]string {
	return AllLists(rows, rows, AllWords(cols, cols, symbols)...)
}

// TinyGrids is every grid of up to so many cells, but for a single line of more than three.
func TinyGrids(maxCells int, symbols string) (grids [][]string) {
	for cells := 1; cells <= maxCells; cells++ {
		for rows := 1; rows <= cells; rows++ {
			isLongLine := cells > 3 && (rows == 1 || rows == cells)
			if cells%rows == 0 && !isLongLine {
				grids = append(grids, AllGrids(rows, cells/rows, symbols)...)
			}
		}
	}
	return grids
}

// Paint makes a grid a cell at a time, in reading order.
func Paint(rows, cols int, symbol func(row, col int) byte) []string {
	painted, cells := make([]string, rows), make([]byte, cols)
	for row := range painted {
		for col := range cells {
			cells[col] = symbol(row, col)
		}
		painted[row] = string(cells)
	}
	return painted
}

// Patterned is a grid of '.', with the symbol where the condition holds.
func Patterned(rows, cols int, symbol byte, holds func(row, col int) bool) []string {
	return Paint(rows, cols, func(row, col int) byte {
		if holds(row, col) {
			return symbol
		}
		return '.'
	})
}

// Marked is a copy of a grid with one cell changed.
func Marked(rows []string, at grid.Cell, mark byte) []string {
	rows = slices.Clone(rows)
	rows[at.Row] = rows[at.Row][:at.Col] + string(mark) + rows[at.Row][at.Col+1:]
	return rows
}

// Grids reads grids whose rows have spaces between them: ".# ##" has two rows.
func Grids(grids ...string) [][]string { return list.Map(grids, strings.Fields) }

// Filled is a grid of one symbol.
func Filled(rows, cols int, symbol byte) []string {
	return slices.Repeat([]string{strings.Repeat(string(symbol), cols)}, rows)
}

// Transposed turns rows into columns.
func Transposed(grid []string) []string {
	return Paint(len(grid[0]), len(grid), func(row, col int) byte { return grid[col][row] })
}

// Symmetries is a grid's different rotations and reflections. A trap for a search that tries its
// moves in one order is then a trap for every order.
func Symmetries(grid []string) (all [][]string) {
	for i := range 8 {
		if !slices.ContainsFunc(all, func(other []string) bool { return slices.Equal(other, grid) }) {
			all = append(all, grid)
		}
		if i%2 == 0 {
			grid = Transposed(grid)
		} else {
			grid = slices.Clone(grid)
			slices.Reverse(grid)
		}
	}
	return all
}

// Copies is a list of one value.
func Copies(n int, value int64) []int64 { return slices.Repeat([]int64{value}, n) }

// Steps is n values from the first, each so much more than the one before.
func Steps(n int, first, step int64) []int64 {
	values := make([]int64, n)
	for i := range values {
		values[i] = first + int64(i)*step
	}
	return values
}
