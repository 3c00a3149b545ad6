package sudoku

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/sudoku/lanes"
)

// Count counts the solutions, up to the options' limit.
func Count(ctx context.Context, g Grid, o Options) (*big.Int, error) {
	return countOn(ctx, o.Budget.Jobs(), g, o)
}

// Counts yields the count of each puzzle in turn. Given enough puzzles it gives each to one thread,
// which then meets all of that puzzle's recurring positions itself.
func Counts(ctx context.Context, grids []Grid, o Options) iter.Seq2[*big.Int, error] {
	const enoughPerJob = 16
	jobs, countOne := 1, Count
	if len(grids) >= enoughPerJob*o.Budget.Jobs() {
		jobs = o.Budget.Jobs()
		countOne = func(ctx context.Context, g Grid, o Options) (*big.Int, error) { return countOn(ctx, 1, g, o) }
	}
	return batch.Ordered(ctx, jobs, batch.Range(len(grids)), func() batch.Worker[int, *big.Int] {
		return func(ctx context.Context, i int, yield func(*big.Int) bool) error {
			count, err := countOne(ctx, grids[i], o)
			if err == nil {
				yield(count)
			}
			return err
		}
	})
}

// countOn uses that many threads.
//
// Digits that no given uses can be swapped in any solution. So only the solutions that have them in
// ascending order along one unit are searched for, and each stands for all their orders.
func countOn(ctx context.Context, jobs int, g Grid, o Options) (*big.Int, error) {
	if o.usesLanes(g.Size) {
		var err error
		if o.Engine, err = countingEngine(ctx, g, o); err != nil {
			return nil, err
		}
	}
	unused := g.unusedDigits()
	if len(unused) < 2 || o.Limit > 0 || o.Engine == Classic {
		count, err := countEach(ctx, jobs, g, o)
		return new(big.Int).SetUint64(count), err
	}
	// Without this, a grid that has no solution would be refuted once for each choice of cells.
	o.Goal = Any
	if answer, err := Solve(ctx, g, o); err != nil || answer.Found == 0 {
		return new(big.Int), err
	}
	total := new(big.Int)
	err := placeInOrder(g.Clone(), unused, g.fewestBlanks(), func(part Grid) error {
		count, err := countEach(ctx, jobs, part, o)
		total.Add(total, new(big.Int).SetUint64(count))
		return err
	})
	return total.Mul(total, new(big.Int).MulRange(1, int64(len(unused)))), err
}

// countingEngine passes over the lanes for a grid in which they get lost, since a count has no way back.
func countingEngine(ctx context.Context, g Grid, o Options) (Engine, error) {
	found := []uint8{0}
	err := lanes.NewSolver(o.Budget).Solve(ctx, []lanes.Grid{toLanes(g)}, found, lanes.Any)
	if found[0] == lanes.Undecided {
		return Weighted, err
	}
	o.Budget.UseEngine(lanesName)
	return Auto, err
}

func countEach(ctx context.Context, jobs int, g Grid, o Options) (count uint64, err error) {
	if o.usesLanes(g.Size) {
		return lanes.Count(ctx, toLanes(g), uint64(o.Limit), jobs, o.Budget)
	}
	err = each(ctx, g, o, false, func([]uint8) bool {
		count++
		return count != uint64(o.Limit)
	})
	return count, err
}

// placeInOrder calls use for each way to put the digits, in their order, into some of the cells.
func placeInOrder(g Grid, digits []uint8, cells []int, use func(Grid) error) error {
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

func (g Grid) unusedDigits() (unused []uint8) {
	for digit := range uint8(g.Size) {
		if !slices.Contains(g.Cells, digit+1) {
			unused = append(unused, digit+1)
		}
	}
	return unused
}

// fewestBlanks is the blank cells of the fullest unit.
func (g Grid) fewestBlanks() (fewest []int) {
	for unit, cells := range g.shape().Units {
		blanks := slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return g.Cells[cell] != 0 })
		if unit == 0 || len(blanks) < len(fewest) {
			fewest = blanks
		}
	}
	return fewest
}
