package sudoku

import (
	"context"

	"puzzlekit/internal/sudoku/lanes"
	"puzzlekit/internal/sudoku/weighted"
)

// Puzzle is givens with their one solution.
type Puzzle struct{ Givens, Solution Grid }

// Minimize removes each given, in reading order, that the solution can do without and stay unique.
// No given that is left can then be removed. The puzzles have one size, and are changed in place.
func (s *Solver) Minimize(ctx context.Context, puzzles []Puzzle) error {
	if len(puzzles) == 0 {
		return nil
	}
	cells := NoSymmetry.orbits(puzzles[0].Givens.Size)
	drafts := make([]draft, len(puzzles))
	for i, puzzle := range puzzles {
		drafts[i] = draft{puzzle, cells}
	}
	return dig(ctx, drafts, s.uniqueness(puzzles[0].Givens.Size))
}

// draft is a puzzle, and the groups of its cells that are yet to be tried without their givens.
type draft struct {
	Puzzle
	groups [][]int
}

// verdicts says which of the puzzles are still acceptable, by a 1 in keep.
type verdicts func(ctx context.Context, puzzles []Puzzle, keep []uint8) error

// dig takes a group out of every draft at each step, and puts it back where the result is not
// acceptable. One draft's steps depend on each other, so it takes many drafts to fill the lanes.
func dig(ctx context.Context, drafts []draft, judge verdicts) error {
	puzzles, groups, keep := make([]Puzzle, 0, len(drafts)), make([][]int, len(drafts)), make([]uint8, len(drafts))
	for {
		puzzles = puzzles[:0]
		for i := range drafts {
			if groups[len(puzzles)] = drafts[i].takeGroup(); groups[len(puzzles)] != nil {
				puzzles = append(puzzles, drafts[i].Puzzle)
			}
		}
		if len(puzzles) == 0 {
			return nil
		}
		if err := judge(ctx, puzzles, keep[:len(puzzles)]); err != nil {
			return err
		}
		for i, puzzle := range puzzles {
			if keep[i] != 1 {
				for _, cell := range groups[i] {
					puzzle.Givens.Cells[cell] = puzzle.Solution.Cells[cell]
				}
			}
		}
	}
}

// takeGroup blanks the next group that has givens. It returns nil if there is none.
func (d *draft) takeGroup() []int {
	for len(d.groups) > 0 {
		group := d.groups[0]
		if d.groups = d.groups[1:]; d.Givens.Cells[group[0]] != 0 {
			for _, cell := range group {
				d.Givens.Cells[cell] = 0
			}
			return group
		}
	}
	return nil
}

// uniqueness accepts the puzzles that have one solution.
func (s *Solver) uniqueness(size int) verdicts {
	switch {
	case s.options.usesLanes(size):
		var grids []lanes.Grid
		return func(ctx context.Context, puzzles []Puzzle, keep []uint8) error {
			grids = grids[:0]
			for _, puzzle := range puzzles {
				grids = append(grids, toLanes(puzzle.Givens))
			}
			return s.solveInLanes(ctx, grids, keep, Unique)
		}
	case s.options.Engine == Classic:
		return oneByOne(func(ctx context.Context, p Puzzle) (bool, error) {
			count, err := countEach(ctx, 1, p.Givens, Options{Engine: Classic, Limit: 2, Budget: s.options.Budget})
			return count == 1, err
		})
	}
	return s.uniquenessWithin(weighted.Unlimited)
}

// uniquenessWithin accepts the puzzles that so many rounds of search prove to have one solution.
func (s *Solver) uniquenessWithin(rounds int) verdicts {
	s.options.Budget.UseEngine(string(Weighted))
	return oneByOne(func(ctx context.Context, p Puzzle) (bool, error) {
		ticker := s.options.Budget.Ticker(ctx)
		defer ticker.Flush()
		outcome := weighted.New(p.Givens.shape(), p.Givens.Cells, &ticker).Another(p.Solution.Cells, rounds)
		return outcome == weighted.None, ticker.Err()
	})
}

func oneByOne(accept func(context.Context, Puzzle) (bool, error)) verdicts {
	return func(ctx context.Context, puzzles []Puzzle, keep []uint8) error {
		clear(keep)
		for i, puzzle := range puzzles {
			accepted, err := accept(ctx, puzzle)
			if err != nil {
				return err
			}
			if accepted {
				keep[i] = 1
			}
		}
		return ctx.Err()
	}
}
