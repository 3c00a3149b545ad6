package problems

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/sudoku"
)

// sudokuDesign is which puzzles a problem's generator makes.
type sudokuDesign struct {
	size                   int // 0 is 1, 4 or 9
	cases                  int // at the limits
	smallBlanks, maxBlanks int
	unique                 bool
	defeatsPlainSearch     bool // the judge refuses a search that fills the cells in reading order
}

func boxSide(size int) int {
	side := 1
	for side*side < size {
		side++
	}
	return side
}

func (d sudokuDesign) draw(s sample.Source, style sudokuStyle) sudoku.Grid {
	box := boxSide(d.size)
	if d.size == 0 {
		box = s.Size(1, 3, 3)
	}
	puzzle := drawFullGrid(s, box, style.symbols)
	order := s.Perm(len(puzzle.Cells))
	if !d.unique && box > 1 && s.OneIn(2) {
		order = append(swappableCells(s, puzzle), order...)
	}
	dig(puzzle, order, s.Size(0, d.smallBlanks, d.maxBlanks), d.unique)
	if style.none != "" && s.OneIn(3) {
		spoil(s, puzzle)
	}
	return puzzle
}

// drawFullGrid shuffles a grid of shifted rows. Up to 9x9 it then solves a part of that again,
// which takes away the pattern.
func drawFullGrid(s sample.Source, box int, symbols sudoku.Symbols) sudoku.Grid {
	size := box * box
	shuffledLines := func() []int {
		return slices.Concat(each(s.Perm(box), func(band int) []int {
			return each(s.Perm(box), func(line int) int { return band*box + line })
		})...)
	}
	rows, cols, digits := shuffledLines(), shuffledLines(), s.Perm(size)
	g := sudoku.Grid{Size: size, Symbols: symbols[:size]}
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
	return must(sudoku.Solve(context.Background(), g, sudoku.Options{Goal: sudoku.Smallest})).Solution
}

// swappableCells finds cells of two rows in one band that can trade their digits. With all of them
// blank, even a nearly full puzzle has several solutions.
func swappableCells(s sample.Source, full sudoku.Grid) (cells []int) {
	box := boxSide(full.Size)
	band, pair := s.IntN(box)*box, s.Perm(box)
	upper, lower := (band+pair[0])*full.Size, (band+pair[1])*full.Size
	for col := s.IntN(full.Size); !slices.Contains(cells, upper+col); {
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
		if isInDoubt && must(sudoku.Solve(context.Background(), g, sudoku.Options{Goal: sudoku.Unique})).Found > 1 {
			g.Cells[cell] = digit
			continue
		}
		blanks--
	}
}

// spoil writes a random digit somewhere. Half the time it looks for one that clashes with no given,
// so that only a search shows whether a solution is left.
func spoil(s sample.Source, g sudoku.Grid) {
	for attempts := sample.Pick(s, 1, 200); attempts > 0; attempts-- {
		cell := s.IntN(len(g.Cells))
		was := g.Cells[cell]
		g.Cells[cell] = uint8(1 + s.IntN(g.Size))
		if _, clashes := g.Clash(); attempts == 1 || !clashes && was != g.Cells[cell] {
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

// fewerBlanks fills runs of blanks from the solution. Without one, it fills them with the least
// digits that clash with nothing.
func fewerBlanks(puzzle sudoku.Grid, right sudoku.Answer) iter.Seq[sudoku.Grid] {
	blanks := blankCells(puzzle)
	return shrink.Map(shrink.Spans(len(blanks)), func(span shrink.Span) sudoku.Grid {
		fuller := puzzle.Clone()
		for _, cell := range blanks[span.Start:span.End] {
			if right.Found > 0 {
				fuller.Cells[cell] = right.Solution.Cells[cell]
			} else if marks := fuller.PencilMarks()[cell]; marks != 0 {
				fuller.Cells[cell] = uint8(1 + bits.TrailingZeros32(marks))
			}
		}
		return fuller
	})
}

func fewerBlanksInEach(puzzles []sudoku.Grid, right []sudoku.Answer) iter.Seq[[]sudoku.Grid] {
	return shrink.Each(puzzles, func(i int) iter.Seq[sudoku.Grid] { return fewerBlanks(puzzles[i], right[i]) })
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

func fewerGivens(g sudoku.Grid) iter.Seq[sudoku.Grid] {
	return shrink.Map(shrink.Spans(len(g.Cells)), func(span shrink.Span) sudoku.Grid {
		return blanked(g, func(cell int) bool { return cell >= span.Start && cell < span.End })
	})
}
