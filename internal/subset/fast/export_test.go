package fast

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast/few"
	"puzzlekit/internal/subset/problem"
)

// The choice of method would hide one that seldom wins on small inputs, so the tests also run each alone.

// Results is what each method that applies to a problem makes of it, by name.
type Results struct {
	Listings map[string][][]int
	Counts   map[string]int64
	Found    map[string][]int // nil for none
	Largest  map[string]*exact.Int
}

// Gather collects a listing.
type Gather func(*[][]int) func(problem.Subset) bool

// ByEachMethod runs every method alone.
func ByEachMethod(ctx context.Context, p problem.Problem, order problem.Order, gather Gather) (Results, error) {
	r := Results{map[string][][]int{}, map[string]int64{}, map[string][]int{}, map[string]*exact.Int{}}
	return r, solve(ctx, p, budget.New(1, 1<<20), func(s *solver, in instance) error {
		var got [][]int
		count, newYield := new(big.Int), func() func(problem.Subset) bool { return gather(&got) }
		var listers, counters []plan
		if in.repeat {
			listers, counters = s.repeatingPlans(in, order, newYield, count)
		} else if in = in.tightened(); in.isImpossible() {
			r.Found[byBounds] = nil
			return nil
		} else {
			listers, counters = s.plainPlans(in, order, newYield, count)
			if err := s.recordLargest(in, r); err != nil {
				return err
			}
			if items, err := s.split(in.largestFirst()); items != nil {
				r.Found[byBitset] = in.standardForm(items)
			} else if !gaveUp(err) {
				r.Found[byBitset] = nil
			}
		}
		for tail := 1; tail < in.sizes.most && tail <= 4 && in.goal.hi.Sub(in.goal.lo).IsSmall(); tail++ {
			split := few.Split{Least: in.sizes.least, Head: in.sizes.most - tail, Tail: tail, Repeat: in.repeat}
			listers = append(listers, plan{method: byFewItems, run: func() error { return s.listByTails(in, order, split, newYield()) }})
			counters = append(counters, s.sweepPlan(in.largestFirst(), func(sweep few.Sweep) error {
				sweep.Split = split
				largest, found, err := sweep.Largest(s.budget, &s.ticker)
				r.Largest[fmt.Sprint(split)] = nil
				if found {
					r.Largest[fmt.Sprint(split)] = new(exact.NewInt(largest).Mul(in.unit))
				}
				swept, countErr := sweep.Count(s.budget, &s.ticker)
				count.Set(swept)
				return errors.Join(err, countErr)
			}))
		}
		for i, p := range listers {
			got = nil
			if p.run != nil && s.attempt(1e12, p.run) == nil {
				r.Listings[fmt.Sprint(p.method, i)] = got
			}
		}
		for i, p := range counters {
			count.SetInt64(-1)
			if p.run != nil && s.attempt(1e12, p.run) == nil {
				r.Counts[fmt.Sprint(p.method, i)] = count.Int64()
			}
		}
		return nil
	})
}

func (s *solver) recordLargest(in instance, r Results) error {
	largest, err := s.largestByHalves(in.largestFirst())
	if largest != nil {
		largest = new(largest.Mul(in.unit))
	}
	r.Largest[byHalves] = largest
	return err
}

func (s *solver) plainPlans(in instance, order problem.Order, newYield func() func(problem.Subset) bool, count *big.Int) (listers, counters []plan) {
	sorted := in.largestFirst()
	listers = append(s.edgePlans(in, order, math.Inf(1), newYield),
		plan{method: byHalves, run: func() error { return s.listByHalves(in, order, newYield()) }},
		s.reachTablePlan(in, func(t *reachTable) error { return s.listByTable(in, order, t, newYield()) }),
		s.fourListsPlan(in, func(search maskSearch) error { return s.listSorted(in, order, search, newYield()) }),
	)
	return listers, []plan{
		{method: byHalves, run: func() error { return s.countByHalves(sorted, count) }},
		s.countTablePlan(sorted, count), s.countByFourListsPlan(sorted, count), s.countByTailsPlan(sorted, count),
	}
}

func (s *solver) repeatingPlans(in instance, order problem.Order, newYield func() func(problem.Subset) bool, count *big.Int) (listers, counters []plan) {
	listers = []plan{
		{method: bySearch, run: func() error { return s.backtrack(in, order, nil, newYield()) }},
		s.changePlan(in, func(t *changeTable) error { return s.backtrack(in, order, t, newYield()) }),
	}
	return listers, []plan{s.countChangePlan(in, count), s.countFewestChangePlan(in, count), s.countByHalvingPlan(in, count), s.countByTailsPlan(in, count)}
}
