package sudoku

import (
	"context"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
)

// Puzzle is givens with their one solution.
type Puzzle struct{ Givens, Solution Grid }

func (p Puzzle) erase(cells []int) {
	for _, cell := range cells {
		p.Givens.Cells[cell] = 0
	}
}

func (p Puzzle) restore(cells []int) {
	for _, cell := range cells {
		p.Givens.Cells[cell] = p.Solution.Cells[cell]
	}
}

// Minimize removes each given, in reading order, that the solution can do without and stay unique.
// No given that is left can then be removed. The puzzles are of one kind, and are changed in place.
func (s *Solver) Minimize(ctx context.Context, puzzles []Puzzle) error {
	if len(puzzles) == 0 {
		return nil
	}
	cells := NoSymmetry.orbits(puzzles[0].Givens.Size)
	drafts := make([]draft, len(puzzles))
	for i, puzzle := range puzzles {
		drafts[i] = draft{puzzle, cells, 0}
	}
	return dig(ctx, drafts, s.uniqueness(puzzles[0].Givens))
}

// draft is a puzzle, and the groups of its cells that are yet to be tried without their givens.
type draft struct {
	Puzzle
	groups    [][]int
	minGivens int
}

// filter sets keep to 1 for each of the puzzles that is still acceptable.
type filter func(ctx context.Context, puzzles []Puzzle, keep []uint8) error

// dig takes a group out of every draft at each step, and puts it back where the result is not
// acceptable. One draft's steps depend on each other, so it takes many drafts to fill the lanes.
func dig(ctx context.Context, drafts []draft, accept filter) error {
	puzzles := make([]Puzzle, 0, len(drafts))
	groups := make([][]int, 0, len(drafts))
	keep := make([]uint8, len(drafts))
	for {
		puzzles, groups = puzzles[:0], groups[:0]
		for i := range drafts {
			group := drafts[i].takeGroup()
			if group != nil {
				puzzles = append(puzzles, drafts[i].Puzzle)
				groups = append(groups, group)
			}
		}
		if len(puzzles) == 0 {
			return nil
		}
		if err := accept(ctx, puzzles, keep[:len(puzzles)]); err != nil {
			return err
		}
		for i, puzzle := range puzzles {
			if keep[i] != 1 {
				puzzle.restore(groups[i])
			}
		}
	}
}

// takeGroup blanks the next group that has givens. It returns nil if there is none.
func (d *draft) takeGroup() []int {
	for len(d.groups) > 0 {
		group := d.groups[0]
		canSpare := d.minGivens == 0 || d.Givens.Givens()-len(group) >= d.minGivens
		d.groups = d.groups[1:]
		if canSpare && d.Givens.Cells[group[0]] != 0 {
			d.erase(group)
			return group
		}
	}
	return nil
}

// uniqueness accepts the puzzles, all of one kind, that have one solution.
func (s *Solver) uniqueness(like Grid) filter {
	switch {
	case s.fast.UsesLanes(like):
		var grids []board.Packed
		return func(ctx context.Context, puzzles []Puzzle, keep []uint8) error {
			grids = grids[:0]
			for _, puzzle := range puzzles {
				grids = append(grids, board.Pack(puzzle.Givens))
			}
			_, err := s.fast.SolvePacked(ctx, grids, keep, Unique)
			return err
		}
	case s.options.Engine == engine.Classic, s.fast.UsesBitboard(like):
		return oneByOne(func(ctx context.Context, p Puzzle) (bool, error) {
			_, found, err := s.solve(ctx, p.Givens, Tally)
			return found == 1, err
		})
	}
	return s.uniquenessWithin(fast.Unlimited)
}

// uniquenessWithin accepts the puzzles that so many rounds of search prove to have one solution.
func (s *Solver) uniquenessWithin(rounds int) filter {
	return oneByOne(func(ctx context.Context, p Puzzle) (bool, error) {
		return fast.ProveUnique(ctx, p.Givens, p.Solution, rounds, s.options.Budget)
	})
}

func oneByOne(accept func(context.Context, Puzzle) (bool, error)) filter {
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
