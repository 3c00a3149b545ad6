package sudoku

import (
	"cmp"
	"context"
	"math/bits"

	"puzzlekit/internal/sudoku/board"
)

// Mistake is a cell in which a player has put a wrong digit, or struck out the right one.
type Mistake struct {
	Cell     int
	Digit    uint8   // 0 if the cell is blank
	Expected []uint8 // what it holds in the puzzle's solutions
}

// Review is how an attempt stands.
type Review struct {
	Mistakes []Mistake
	Left     int // cells that are blank in both the puzzle and the attempt

	// CanBeFinished can be false even without mistakes: r1c1 may fit only one solution, and r1c2 only another.
	CanBeFinished bool
	Solutions     int // of the puzzle: 0, 1, or 2 for several
}

// Check compares an attempt with the solutions of a puzzle of its size. The attempt need not repeat the givens.
func Check(ctx context.Context, puzzle, attempt Grid, o Options) (r Review, err error) {
	o.Goal = Unique
	answer, err := Solve(ctx, puzzle, o)
	r.Solutions = answer.Found
	if err != nil || answer.Found == 0 {
		return r, err
	}
	merged := puzzle.Clone()
	finder := newCandidateFinder(puzzle, answer.Solution, o)
	for cell, digit := range attempt.Cells {
		kept := cmp.Or(board.Bit(digit), attempt.Allowed(cell))
		merged.Restrict(cell, kept)
		if digit == 0 && puzzle.Cells[cell] == 0 {
			r.Left++
		}
		expected := board.Bit(answer.Solution.Cells[cell])
		if kept&expected != 0 {
			continue // it fits the known solution, so it needs no search
		}
		if answer.Found > 1 {
			expected, err = finder.digitsOf(ctx, cell)
			if err != nil {
				return r, err
			}
		}
		if kept&expected == 0 {
			r.Mistakes = append(r.Mistakes, Mistake{cell, digit, digitsIn(expected)})
		}
	}
	r.CanBeFinished = len(r.Mistakes) == 0
	if r.CanBeFinished && answer.Found > 1 {
		_, r.CanBeFinished, err = Any(ctx, merged, o)
	}
	return r, err
}

func digitsIn(set uint32) (digits []uint8) {
	for ; set != 0; set &= set - 1 {
		digits = append(digits, uint8(1+bits.TrailingZeros32(set)))
	}
	return digits
}
