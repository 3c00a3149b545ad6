package subset

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"puzzlekit/internal/budget"
)

// The methods, as --stats names them.
const (
	byBounds     = "bounds"
	byCore       = "greedy-core"
	bySearch     = "pruned-search"
	byHalves     = "meet-in-the-middle"
	byFourLists  = "four-lists"
	byBitset     = "bitset"
	byReachTable = "reach-table"
	byCountTable = "counting-table"
)

// Costs are in rough nanoseconds. They only rank the methods.
const (
	stepCost       = 32 // a node of a search, or a sum merged into a list
	fourListsCost  = 1.5
	bitsetWordCost = 0.5
	tableWordCost  = 1.5
	tableCellCost  = 6
	trialShare     = 32 // a method of unknown cost may spend one part in so many of a known cost
)

// errTooDear ends a method that has spent its allowance, so that another may take over.
var errTooDear = errors.New("the method is too dear for this input")

// solver is one run of [Auto].
type solver struct {
	ctx       context.Context
	budget    *budget.Budget
	ticker    budget.Ticker
	allowance float64 // steps left for the method on trial
	patience  float64 // steps left for the whole run
	method    string  // at work now, or the last one to be

	yieldFamily func(Family) bool // nil if a listing must go a subset at a time
}

// spend counts steps of a method on trial, and reports whether it may go on.
func (s *solver) spend(steps int) bool {
	s.allowance -= float64(steps)
	s.patience -= float64(steps)
	return s.ticker.Add(int64(steps)) && s.allowance >= 0 && s.patience >= 0
}

// halt is why [solver.spend] said no, or nil.
func (s *solver) halt() error {
	if s.ticker.Err() == nil && min(s.allowance, s.patience) < 0 {
		return errTooDear
	}
	return s.ticker.Err()
}

// plan is a method whose cost is known. The zero plan is one that does not apply, or does not fit.
type plan struct {
	method string
	cost   float64
	run    func() error
}

// race gives trial a share of the cheapest plan's cost. If that is not enough it runs the plans
// from the cheapest on, until one does not give up. As a last resort, trial has no limit.
func (s *solver) race(trial func() error, plans ...plan) error {
	plans = slices.DeleteFunc(plans, func(p plan) bool { return p.run == nil })
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(a.cost, b.cost) })
	if len(plans) > 0 {
		if err := s.attempt(plans[0].cost/trialShare, trial); !gaveWay(err) {
			return err
		}
	}
	for _, p := range plans {
		if p.cost > s.patience*stepCost {
			break
		}
		s.method = p.method
		if err := s.attempt(math.Inf(1), p.run); !gaveWay(err) {
			return err
		}
	}
	return s.attempt(math.Inf(1), trial)
}

// attempt runs a method up to a cost, and gives back its memory.
func (s *solver) attempt(cost float64, method func() error) error {
	defer s.budget.Mark()()
	s.allowance = cost / stepCost
	defer func() { s.allowance = math.Inf(1) }()
	return method()
}

func gaveWay(err error) bool {
	return errors.Is(err, errTooDear) || errors.As(err, new(*budget.MemoryError))
}

// solve reduces the problem, and hands it to work unless that alone shows it to be impossible.
func solve(ctx context.Context, p Problem, o Options, work func(s *solver, in instance) error) error {
	defer o.Budget.Mark()()
	in, err := newInstance(p, o.Budget)
	if err != nil {
		return err
	}
	s := &solver{ctx: ctx, budget: o.Budget, ticker: o.Budget.Ticker(ctx), allowance: math.Inf(1), patience: math.Inf(1), method: byBounds}
	if in = in.reduced(); !in.isImpossible() {
		err = work(s, in)
	}
	s.ticker.Flush()
	o.Budget.UseEngine(s.method)
	return err
}
