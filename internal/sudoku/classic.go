package sudoku

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/trace"
)

// placement is a digit in a cell.
type placement struct {
	cell  int
	digit uint8
}

// The reasons to prune a digit.
const (
	taken      = "not a candidate"
	breaksRule = "breaks a rule"
)

// backtrack is the textbook search: take a blank cell, and try each digit that its units (row, column
// and box) do not have yet. It finds the solutions, until the observer says stop.
// The givens must break no rule.
func backtrack(g Grid, choose blankChooser, observer *trace.Observer[placement, []uint8]) {
	g = g.Clone()
	s, cells := g.Shape(), g.Cells
	allowed := g.PencilMarks()           // for each blank, a bit for each digit that the givens leave it
	used := make([]uint32, len(s.Units)) // for each unit, a bit for each digit that the search has put in it
	constraints := s.ConstraintsByCell() // a digit can break only those on its own cell
	toggle := func(cell int, digit uint8) {
		for i := range s.Seats[cell] {
			used[s.Seats[cell][i].Unit] ^= board.Bit(digit)
		}
	}
	candidates := func(cell int) uint32 {
		digits, seats := allowed[cell], s.Seats[cell]
		for i := range seats {
			digits &^= used[seats[i].Unit]
		}
		return digits
	}

	var fill func() (goOn bool)
	fill = func() bool {
		cell, ok := choose(cells, candidates)
		if !ok {
			return observer.Found(cells)
		}
		choices := candidates(cell)
		for digit := uint8(1); int(digit) <= g.Size; digit++ {
			cells[cell] = digit
			choice := placement{cell, digit}
			switch {
			case choices&board.Bit(digit) == 0:
				observer.Prune(choice, taken)
			case slices.ContainsFunc(constraints[cell], g.Breaks):
				observer.Prune(choice, breaksRule)
			default:
				toggle(cell, digit)
				goOn := observer.Try(choice) && fill()
				if !goOn {
					return false
				}
				toggle(cell, digit)
				observer.Undo()
			}
		}
		cells[cell] = 0
		return true
	}
	fill()
}

// blankChooser picks the cell to fill next, unless the grid is full.
type blankChooser func(cells []uint8, candidates func(cell int) uint32) (cell int, ok bool)

// fewestCandidates is the rule of minimum remaining values, which keeps the search small.
func fewestCandidates(cells []uint8, candidates func(cell int) uint32) (best int, ok bool) {
	fewest := board.MaxSize + 1
	for cell, digit := range cells {
		if digit != 0 {
			continue
		}
		count := bits.OnesCount32(candidates(cell))
		if count <= 1 {
			return cell, true
		}
		if count < fewest {
			best, fewest = cell, count
		}
	}
	return best, fewest <= board.MaxSize
}

// firstBlank gives the solutions in lexicographic order. A cell that leaves no choice goes before it.
func firstBlank(cells []uint8, candidates func(cell int) uint32) (cell int, ok bool) {
	cell, ok = fewestCandidates(cells, candidates)
	if ok && bits.OnesCount32(candidates(cell)) > 1 {
		cell = slices.Index(cells, 0)
	}
	return cell, ok
}
