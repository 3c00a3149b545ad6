// Package knapsack finds, of the subsets that fit, those with the greatest profit. An item's weight is its value
// in the [problem.Problem].
//
// One best subset under a capacity alone is the plain problem, which has methods of its own in machine words.
// Every other question goes to a listing or to the layers, in numbers of any size.
//
//	plain.go       the reduction to positive words, and the choice of method
//	core.go        an expanding core; frontier.go has its lists of states
//	surrogate.go   its bounds from the number of items
//	table.go       a table by weight or by profit
//	layers.go      a list of states for each item; walk.go lists the subsets from them
//	few.go         the best of all that fit, if those are few
//	relaxation.go  the upper bound that prunes the layers, and may end the core's search
//
// A problem with repeats must have positive weights and a greatest sum. Distinct and Fewest are not heeded.
package knapsack

import (
	"context"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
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
	err = solve(ctx, p, b, func(s *solver) (err error) {
		if plain, ok := s.reduce(); ok {
			best.Items, err = s.solvePlain(plain)
			found = err == nil
			return err
		}
		return s.list(toFindOne, func(first problem.Subset) bool {
			best, found = first, true
			return false
		})
	})
	return best, found, err
}

// List visits the best subsets in lexicographic order, until visit says stop.
func List(ctx context.Context, p problem.Problem, b *budget.Budget, visit func(problem.Subset) bool) error {
	return solve(ctx, p, b, func(s *solver) error { return s.list(toList, visit) })
}

// Count counts the best subsets.
func Count(ctx context.Context, p problem.Problem, b *budget.Budget) (*big.Int, error) {
	count := new(big.Int)
	return count, solve(ctx, p, b, func(s *solver) error {
		if best, ok, err := s.bestOfFew(); ok {
			count.SetInt64(int64(len(best)))
			return err
		}
		l, err := s.deepen(toCount)
		count.Set(l.ways.Big())
		return err
	})
}

func (s *solver) list(purpose purpose, visit func(problem.Subset) bool) error {
	best, ok, err := s.bestOfFew()
	if !ok {
		return s.listByLayers(purpose, visit)
	}
	for _, items := range best {
		if err != nil || !visit(problem.Subset{Items: items}) {
			break
		}
	}
	return err
}

// load is what an item, or several, add up to.
type load struct{ weight, size, profit exact.Int }

func (a load) plus(b load) load {
	return load{a.weight.Add(b.weight), a.size.Add(b.size), a.profit.Add(b.profit)}
}

func (a load) minus(b load) load {
	return load{a.weight.Sub(b.weight), a.size.Sub(b.size), a.profit.Sub(b.profit)}
}

// isWithin ignores the profit.
func (a load) isWithin(least, most load) bool {
	return !a.weight.Less(least.weight) && !most.weight.Less(a.weight) && !a.size.Less(least.size) && !most.size.Less(a.size)
}

// extremes is the least and the most that taking or leaving an item adds to the weight and the size.
func (a load) extremes() (least, most load) {
	return load{weight: exact.Min(a.weight, exact.Int{})}, load{weight: exact.Max(a.weight, exact.Int{}), size: a.size}
}

// instance is a problem in whole numbers.
type instance struct {
	items       []load // of size 0, unless the size is bounded
	least, most load
	isOneSided  bool // no subset is too light
	isSized     bool
	repeat      bool
}

func newInstance(p problem.Problem) instance {
	if p.Max == nil { // a lower bound becomes a capacity
		p = p.Mirrored()
	}
	in := instance{items: make([]load, len(p.Values)), repeat: p.Repeat}
	in.isSized = p.MinItems > 0 || p.MaxItems < len(p.Values) || p.Repeat && p.MaxItems <= problem.MaxRepeated
	places, profitPlaces := p.Places(), problem.New(p.Profits).Places()
	for i, value := range p.Values {
		in.items[i] = load{weight: value.Floor(places), profit: p.Profits[i].Floor(profitPlaces)}
		if in.isSized {
			in.items[i].size = exact.NewInt(1)
		}
		least, most := in.items[i].extremes()
		in.least, in.most = in.least.plus(least), in.most.plus(most)
	}
	if p.Max != nil {
		in.most.weight = p.Max.Floor(places)
	}
	in.isOneSided = p.Min == nil || !in.least.weight.Less(p.Min.Ceil(places))
	if !in.isOneSided {
		in.least.weight = p.Min.Ceil(places)
	}
	in.least.size, in.most.size = exact.NewInt(int64(p.MinItems)), exact.NewInt(int64(p.MaxItems))
	return in
}

// bundles yields an item or, with repeats, 1, 2, 4 and more copies of it, which make each number of copies in one way.
func (in instance) bundles(item load, visit func(bundle load)) {
	if !in.repeat {
		visit(item)
		return
	}
	for bundle := item; bundle.isWithin(load{}, in.most); bundle = bundle.plus(bundle) {
		visit(bundle)
	}
}

// solver is one run.
type solver struct {
	instance
	ctx     context.Context
	problem problem.Problem
	budget  *budget.Budget
	ticker  budget.Ticker
}

func solve(ctx context.Context, p problem.Problem, b *budget.Budget, work func(*solver) error) error {
	defer b.Mark()()
	bytes := p.Bytes() + problem.New(p.Profits).Bytes()
	const copies = 12 // in the instance, its reduction and its relaxations
	if err := b.Reserve(copies*bytes, "the items"); err != nil {
		return err
	}
	s := &solver{instance: newInstance(p), ctx: ctx, problem: p, budget: b, ticker: b.Ticker(ctx)}
	defer s.ticker.Flush()
	if s.repeat {
		var bundles int64
		for _, item := range s.items {
			bundles += int64(s.most.weight.FloorDiv(item.weight).Big().BitLen())
		}
		bytesEach := bytes/int64(max(1, len(s.items))) + s.most.weight.Bytes()
		if err := b.Reserve(bundles*copies*bytesEach, "the copies of the items"); err != nil {
			return err
		}
	}
	return work(s)
}
