package sudokuproblems

import (
	"context"
	"math/bits"
	"slices"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

func (st style) draw(s sample.Source) sudoku.Grid {
	box := shape.BoxRows(st.size)
	if st.size == 0 {
		box = s.Size(1, 3, 3)
	}
	puzzle := drawFullGrid(s, box)
	order := s.Perm(len(puzzle.Cells))
	if !st.unique && box > 1 && s.OneIn(2) {
		order = append(swappableCells(s, puzzle), order...)
	}
	dig(puzzle, order, s.Size(0, st.smallBlanks, st.maxBlanks), st.unique)
	if st.none != "" && s.OneIn(3) {
		corruptCell(s, puzzle)
	}
	return puzzle
}

// drawFullGrid shuffles a grid of shifted rows. Up to 9x9 it then solves a part of that again,
// which takes away the pattern.
func drawFullGrid(s sample.Source, box int) sudoku.Grid {
	size := box * box
	shuffledLines := func() []int {
		return slices.Concat(list.Map(s.Perm(box), func(band int) []int {
			return list.Map(s.Perm(box), func(i int) int { return band*box + i })
		})...)
	}
	rows, cols, digits := shuffledLines(), shuffledLines(), s.Perm(size)
	g := sudoku.Grid{Size: size, Symbols: board.UsualSymbols(size)}
	for _, row := range rows {
		for _, col := range cols {
			g.Cells = append(g.Cells, uint8(1+digits[(row%box*box+row/box+col)%size]))
		}
	}
	if size > 9 {
		return g
	}
	for _, cell := range s.Perm(len(g.Cells))[len(g.Cells)/4:] {
		g.Cells[cell] = 0
	}
	return sample.Must(sudoku.Solve(context.Background(), g, sudoku.Options{Goal: sudoku.Smallest})).Solution
}

// swappableCells finds cells of two rows in one band that can trade their digits. With all of them
// blank, even a nearly full puzzle has several solutions.
func swappableCells(s sample.Source, full sudoku.Grid) (cells []int) {
	box := shape.BoxRows(full.Size)
	band := s.IntN(box) * box
	pair := s.Perm(box)
	upper, lower := (band+pair[0])*full.Size, (band+pair[1])*full.Size
	col := s.IntN(full.Size)
	for !slices.Contains(cells, upper+col) {
		cells = append(cells, upper+col, lower+col)
		col = slices.Index(full.Cells[upper:], full.Cells[lower+col])
	}
	return cells
}

// dig blanks cells in the given order. To keep the solution unique, it passes over some.
func dig(g sudoku.Grid, order []int, blanks int, unique bool) {
	for _, cell := range order {
		digit := g.Cells[cell]
		if blanks == 0 || digit == 0 {
			continue
		}
		g.Cells[cell] = 0
		isInDoubt := unique && bits.OnesCount32(g.PencilMarks()[cell]) > 1
		if isInDoubt && sample.Must(sudoku.Solve(context.Background(), g, sudoku.Options{Goal: sudoku.Unique})).Found > 1 {
			g.Cells[cell] = digit
			continue
		}
		blanks--
	}
}

// corruptCell writes a random digit somewhere. Half the time it looks for one that clashes with no given,
// so that only a search shows whether a solution is left.
func corruptCell(s sample.Source, g sudoku.Grid) {
	for attempts := sample.Pick(s, 1, 200); attempts > 0; attempts-- {
		cell := s.IntN(len(g.Cells))
		was := g.Cells[cell]
		g.Cells[cell] = uint8(1 + s.IntN(g.Size))
		_, clashes := g.Clash()
		isSubtle := !clashes && was != g.Cells[cell]
		if isSubtle || attempts == 1 {
			return
		}
		g.Cells[cell] = was
	}
}

func blankCells(g sudoku.Grid) (cells []int) {
	for cell, digit := range g.Cells {
		if digit == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// blanked is a copy of a grid without the digits where the condition holds.
func blanked(g sudoku.Grid, isBlank func(cell int) bool) sudoku.Grid {
	g = g.Clone()
	for cell := range g.Cells {
		if isBlank(cell) {
			g.Cells[cell] = 0
		}
	}
	return g
}

func without(g sudoku.Grid, cells ...int) sudoku.Grid {
	return blanked(g, func(cell int) bool { return slices.Contains(cells, cell) })
}
