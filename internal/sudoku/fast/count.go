package fast

import (
	"context"
	"math/big"
	"slices"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast/lanes"
)

// Count counts the solutions on that many threads, up to limit if that is not 0.
//
// Digits that no given uses can be swapped in any solution. So only the solutions that have them in
// ascending order along one unit are searched for, and each stands for all their orders.
func Count(ctx context.Context, g board.Grid, o Options, limit uint64, jobs int) (*big.Int, error) {
	if o.UsesLanes(g) {
		// A count in the lanes has no way back, so see first whether they get lost in this grid.
		found := []uint8{0}
		if err := lanes.NewSolver(o.Budget).Solve(ctx, []board.Packed{board.Pack(g)}, found, lanes.Any); err != nil {
			return nil, err
		}
		if found[0] == lanes.Undecided {
			o.Engine = Weighted
		}
	}
	total := new(big.Int)
	add := func(part board.Grid) error {
		count, err := countEach(ctx, part, o, limit, jobs)
		total.Add(total, new(big.Int).SetUint64(count))
		return err
	}
	unused := unusedDigits(g)
	digitsAreAlike := g.Candidates == nil && g.Shape().Constraints == nil
	if len(unused) < 2 || !digitsAreAlike || limit > 0 {
		err := add(g)
		return total, err
	}
	// Without this, a grid that has no solution would be refuted once for each choice of cells.
	solver := Solver{Options: o}
	_, found, err := solver.Solve(ctx, g, First)
	if err != nil || found == 0 {
		return total, err
	}
	err = placeInOrder(g.Clone(), unused, fewestBlanks(g), add)
	return total.Mul(total, new(big.Int).MulRange(1, int64(len(unused)))), err
}

func countEach(ctx context.Context, g board.Grid, o Options, limit uint64, jobs int) (count uint64, err error) {
	if o.UsesLanes(g) {
		o.Budget.UseEngine(lanesName)
		return lanes.Count(ctx, board.Pack(g), limit, jobs, o.Budget)
	}
	tally := func([]uint8) bool {
		count++
		return count != limit
	}
	if g.Shape().Constraints != nil {
		err = Visit(ctx, g, o.Budget, tally)
	} else {
		err = List(ctx, g, o, tally)
	}
	return count, err
}

// placeInOrder calls use for each way to put the digits, in their order, into some of the cells.
func placeInOrder(g board.Grid, digits []uint8, cells []int, use func(board.Grid) error) error {
	if len(digits) == 0 {
		return use(g)
	}
	for i, cell := range cells[:len(cells)-len(digits)+1] {
		g.Cells[cell] = digits[0]
		if err := placeInOrder(g, digits[1:], cells[i+1:], use); err != nil {
			return err
		}
		g.Cells[cell] = 0
	}
	return nil
}

func unusedDigits(g board.Grid) (unused []uint8) {
	for digit := range uint8(g.Size) {
		if !slices.Contains(g.Cells, digit+1) {
			unused = append(unused, digit+1)
		}
	}
	return unused
}

// fewestBlanks is the blank cells of the fullest unit.
func fewestBlanks(g board.Grid) (fewest []int) {
	for unit, cells := range g.Shape().Units {
		blanks := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return g.Cells[cell] != 0 })
		if unit == 0 || len(blanks) < len(fewest) {
			fewest = blanks
		}
	}
	return fewest
}
