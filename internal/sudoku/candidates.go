package sudoku

import (
	"context"
	"math/rand/v2"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
)

// maxSurveyed is about as many solutions as it takes to show every candidate of a grid with few givens.
const maxSurveyed = 100

// TrueCandidates gives each cell the digits that it holds in some solution, without listing the solutions.
// One solution must be known.
func TrueCandidates(ctx context.Context, puzzle, solution Grid, o Options) ([]uint32, error) {
	f := newCandidateFinder(puzzle, solution, o)
	if !o.isClassic() {
		hasSeenAll, err := f.survey(ctx)
		if err != nil {
			return nil, err
		}
		if hasSeenAll {
			return f.seen, nil
		}
	}
	for cell := range puzzle.Cells {
		if _, err := f.digitsOf(ctx, cell); err != nil {
			return nil, err
		}
	}
	return f.seen, nil
}

// candidateFinder keeps what each search shows: a solution proves a digit in every cell,
// and the digits that are refuted narrow the later searches.
type candidateFinder struct {
	puzzle  Grid     // its candidates are those not yet refuted
	seen    []uint32 // by cell, the digits of the solutions so far
	options Options
	random  *rand.Rand
}

func newCandidateFinder(puzzle, solution Grid, o Options) *candidateFinder {
	f := &candidateFinder{
		puzzle:  puzzle.Clone(),
		seen:    make([]uint32, len(puzzle.Cells)),
		options: o,
		random:  rand.New(rand.NewPCG(1, 1)),
	}
	for cell, marks := range puzzle.PencilMarks() {
		f.puzzle.Restrict(cell, marks|board.Bit(puzzle.Cells[cell]))
	}
	f.see(solution.Cells)
	return f
}

func (f *candidateFinder) see(solution []uint8) {
	for cell, digit := range solution {
		f.seen[cell] |= board.Bit(digit)
	}
}

// survey goes through the solutions, if they are few. One search of the whole tree is quicker than one for each cell.
func (f *candidateFinder) survey(ctx context.Context) (hasSeenAll bool, err error) {
	left := maxSurveyed
	err = fast.Visit(ctx, f.puzzle, f.options.Budget, func(solution []uint8) bool {
		f.see(solution)
		left--
		return left > 0
	})
	return left > 0, err
}

// digitsOf looks for a solution with any digit not yet seen in the cell, so that one search refutes all that are left.
func (f *candidateFinder) digitsOf(ctx context.Context, cell int) (uint32, error) {
	for f.puzzle.Allowed(cell) != f.seen[cell] {
		trial := f.puzzle.Clone()
		trial.Restrict(cell, ^f.seen[cell])
		solution, found, err := f.search(ctx, trial)
		switch {
		case err != nil:
			return 0, err
		case found:
			f.see(solution.Cells)
		default:
			f.puzzle.Restrict(cell, f.seen[cell])
		}
	}
	return f.seen[cell], nil
}

// search leaves its choices to chance, so that solutions differ in most cells and each proves many new digits.
func (f *candidateFinder) search(ctx context.Context, g Grid) (solution Grid, found bool, err error) {
	if f.options.isClassic() {
		return Any(ctx, g, f.options)
	}
	solution, err = fast.Random(ctx, g, f.random, f.options.Budget)
	return solution, solution.Cells != nil, err
}
