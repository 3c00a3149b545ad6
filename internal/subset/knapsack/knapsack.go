// Package knapsack finds, of the subsets that fit, those with the greatest profit. An item's weight is its value
// in the [problem.Problem].
//
// One best subset under a capacity alone is the plain problem, which has methods of its own in machine words.
// Every other question goes to the layers, in numbers of any size.
//
//	instance.go    the problem in whole numbers
//	plain.go       its reduction to positive words, and the choice of method
//	core.go        an expanding core; frontier.go has its lists of states
//	surrogate.go   its bounds from the number of items
//	table.go       a table by weight or by profit
//	layers.go      two lists of states; meet.go pairs them, and diagram.go lists their subsets
//	relaxation.go  the upper bound that prunes the layers, and may end the core's search
//
// A problem with repeats must have positive weights and a greatest sum. Distinct and Fewest are not heeded.
package knapsack

import (
	"context"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/problem"
)

// The methods, as --stats names them.
const (
	byCore        = "expanding-core"
	byWeightTable = "weight-table"
	byProfitTable = "profit-table"
	byLayers      = "state-layers"
)

// Any finds a best subset.
func Any(ctx context.Context, p problem.Problem, b *budget.Budget) (best problem.Subset, found bool, err error) {
	err = solve(ctx, p, b, func(s *solver) error {
		copies, err := s.findOne()
		if err != nil || copies == nil {
			return err
		}
		best.Items, err = s.itemsOf(copies)
		found = err == nil
		return err
	})
	return best, found, err
}

// List visits the best subsets in lexicographic order, until visit says stop.
func List(ctx context.Context, p problem.Problem, b *budget.Budget, visit func(problem.Subset) bool) error {
	return solve(ctx, p, b, func(s *solver) error {
		l, err := s.deepen(toList)
		if err != nil {
			return err
		}
		return l.walk(visit)
	})
}

// Count counts the best subsets.
func Count(ctx context.Context, p problem.Problem, b *budget.Budget) (*big.Int, error) {
	count := new(big.Int)
	return count, solve(ctx, p, b, func(s *solver) error {
		l, err := s.deepen(toCount)
		if err != nil {
			return err
		}
		count.Set(l.ways.Big())
		return nil
	})
}

// solver is one run.
type solver struct {
	instance
	budget *budget.Budget
	ticker budget.Ticker
}

func solve(ctx context.Context, p problem.Problem, b *budget.Budget, work func(*solver) error) error {
	defer b.Mark()()
	bytes := p.Bytes() + problem.New(p.Profits).Bytes()
	const copies = 12 // in the instance, its reduction and its relaxations
	if err := b.Reserve(copies*bytes, "the items"); err != nil {
		return err
	}
	s := &solver{instance: newInstance(p), budget: b, ticker: b.Ticker(ctx)}
	defer s.ticker.Flush()
	if s.repeat {
		var bundles int64
		for _, item := range s.items {
			bundles += int64(s.maxCopies(item).Big().BitLen())
		}
		if err := b.Reserve(bundles*copies*s.widest.bytes(), "the copies of the items"); err != nil {
			return err
		}
	}
	return work(s)
}

// findOne is the copies of each item in a best subset, or nil if none fits.
func (s *solver) findOne() ([]int64, error) {
	if p, ok := s.reduce(); ok {
		return s.solvePlain(p)
	}
	return s.findByLayers()
}

func (s *solver) findByLayers() ([]int64, error) {
	l, err := s.deepen(toFindOne)
	if err != nil || len(l.bests) == 0 {
		return nil, err
	}
	copies := make([]int64, len(s.items))
	l.countOne(l.bests[0], copies)
	return copies, nil
}

// itemsOf is the subset with so many copies of each item.
func (s *solver) itemsOf(copies []int64) ([]int, error) {
	const bytesPerItem = 32 // with its part of the output
	var size int64
	for _, count := range copies {
		size += count
	}
	if size > problem.MaxRepeated {
		return nil, problem.ErrTooLong
	}
	if err := s.budget.Reserve(size*bytesPerItem, "a subset of so many items"); err != nil {
		return nil, err
	}
	items := make([]int, 0, size)
	for item, count := range copies {
		for range count {
			items = append(items, item)
		}
	}
	return items, nil
}
