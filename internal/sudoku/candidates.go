package sudoku

import (
	"context"
	"math/rand/v2"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
)

// TrueCandidates gives each cell the digits that it holds in some solution, without listing the solutions.
// One solution must be known.
func TrueCandidates(ctx context.Context, puzzle, solution Grid, o Options) ([]uint32, error) {
	f := newCandidateFinder(puzzle, solution, o)
	for cell := range puzzle.Cells {
		if _, err := f.digitsOf(ctx, cell); err != nil {
			return nil, err
		}
	}
	return f.seen, nil
}

// candidateFinder keeps what each search shows: a solution vouches for a digit in every cell,
// and the digits that are refuted narrow the later searches.
type candidateFinder struct {
	puzzle  Grid     // its candidates are those not yet refuted
	seen    []uint32 // by cell, the digits of the solutions so far
	options Options
	random  *rand.Rand
}

func newCandidateFinder(puzzle, solution Grid, o Options) *candidateFinder {
	f := &candidateFinder{puzzle.Clone(), make([]uint32, len(puzzle.Cells)), o, rand.New(rand.NewPCG(1, 1))}
	for cell, marks := range puzzle.PencilMarks() {
		f.puzzle.Restrict(cell, marks|board.Bit(puzzle.Cells[cell]))
	}
	f.see(solution)
	return f
}

func (f *candidateFinder) see(solution Grid) {
	for cell, digit := range solution.Cells {
		f.seen[cell] |= board.Bit(digit)
	}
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
			f.see(solution)
		default:
			f.puzzle.Restrict(cell, f.seen[cell])
		}
	}
	return f.seen[cell], nil
}

// search leaves its choices to chance, so that solutions differ in most cells and each vouches for many new digits.
func (f *candidateFinder) search(ctx context.Context, g Grid) (solution Grid, found bool, err error) {
	if f.options.isClassic() {
		return Any(ctx, g, f.options)
	}
	solution, err = fast.Random(ctx, g, f.random, f.options.Budget)
	return solution, solution.Cells != nil, err
}
