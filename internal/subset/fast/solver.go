package fast

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime/debug"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/problem"
)

// The methods, as --stats names them.
const (
	byBounds      = "bounds"
	byCore        = "greedy-core"
	bySearch      = "pruned-search"
	byHalves      = "meet-in-the-middle"
	byFourLists   = "four-lists"
	byFewItems    = "few-items"
	byChangeTable = "change-table"
	byHalving     = "binary-digits"
	byBitset      = "bitset"
	byReachTable  = "reach-table"
	byCountTable  = "counting-table"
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

// errTooCostly ends a method that has spent its allowance, so that another may take over.
var errTooCostly = errors.New("the method is too costly for this input")

// solver is one run.
type solver struct {
	ctx              context.Context
	budget           *budget.Budget
	ticker           budget.Ticker
	allowance        float64 // steps left for the method on trial
	overallAllowance float64 // steps left for the whole run
	listBytes        int64   // taken by lists of sums since the last collection
	method           string  // at work now, or the last one to be

	yieldFamily func(problem.Family) bool // nil if a listing must go a subset at a time
}

// spend counts steps of a method on trial, and reports whether it may go on.
func (s *solver) spend(steps int) bool {
	s.allowance -= float64(steps)
	s.overallAllowance -= float64(steps)
	return s.ticker.Add(int64(steps)) && s.allowance >= 0 && s.overallAllowance >= 0
}

// stopReason is why [solver.spend] said no, or nil.
func (s *solver) stopReason() error {
	if s.ticker.Err() == nil && min(s.allowance, s.overallAllowance) < 0 {
		return errTooCostly
	}
	return s.ticker.Err()
}

// crediting makes a method on trial pay only for wasted steps: each subset earns some back.
func (s *solver) crediting(steps int, yield func(problem.Subset) bool) func(problem.Subset) bool {
	return func(subset problem.Subset) bool {
		s.allowance += float64(steps)
		return yield(subset)
	}
}

// plan is a method whose cost is known. The zero plan is one that does not apply, or does not fit.
type plan struct {
	method string
	cost   float64
	run    func() error
}

// runCheapest runs the plans from the cheapest on, until one does not give up. Before each, trial may
// spend a share of its cost, if that is much more than it had before. As a last resort, it has no limit.
func (s *solver) runCheapest(trial func() error, plans ...plan) error {
	plans = slices.DeleteFunc(plans, func(p plan) bool { return p.run == nil })
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(a.cost, b.cost) })
	const muchMore = 4
	var tried float64
	for _, p := range plans {
		if p.cost >= muchMore*tried {
			if err := s.attempt(p.cost/trialShare, trial); !gaveUp(err) {
				return err
			}
			tried = p.cost
		}
		if p.cost > s.overallAllowance*stepCost {
			break
		}
		s.method = p.method
		if err := s.attempt(math.Inf(1), p.run); !gaveUp(err) {
			return err
		}
	}
	return s.attempt(math.Inf(1), trial)
}

// attempt runs a method up to a cost, and gives back its memory.
func (s *solver) attempt(cost float64, method func() error) error {
	defer s.budget.Mark()()
	s.allowance = cost / stepCost
	err := method()
	s.allowance = math.Inf(1)
	// The next method's table may lie outside the heap, and would then come on top of the dead lists.
	const worthCollecting = 16 << 20
	if s.listBytes > worthCollecting {
		s.listBytes = 0
		debug.FreeOSMemory()
	}
	return err
}

func gaveUp(err error) bool {
	return errors.Is(err, errTooCostly) || errors.Is(err, problem.ErrTooLong) || errors.As(err, new(*budget.MemoryError))
}

// solve reduces the problem, and hands it to work unless that alone shows it to be impossible.
func solve(ctx context.Context, p problem.Problem, b *budget.Budget, work func(s *solver, in instance) error) error {
	defer b.Mark()()
	in, err := newInstance(p, b)
	if err != nil {
		return err
	}
	s := &solver{ctx: ctx, budget: b, ticker: b.Ticker(ctx), method: byBounds}
	s.allowance, s.overallAllowance = math.Inf(1), math.Inf(1)
	in = in.reduced()
	if !in.isImpossible() {
		err = work(s, in)
	}
	s.ticker.Flush()
	b.UseEngine(s.method)
	return err
}
