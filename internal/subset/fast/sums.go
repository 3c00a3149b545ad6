package fast

import (
	"container/heap"
	"math"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast/bitset"
	"puzzlekit/internal/subset/fast/few"
	"puzzlekit/internal/subset/fast/wide"
)

// sums lists the sums in the goal, ascending. It needs the values largest first.
func (s *solver) sums(in instance, yield func(exact.Int) bool) error {
	in.distinct = false // the sums are the same
	return s.runCheapest(
		func() error { return s.sumsByHalves(in, yield) },
		s.bitsetPlan(in, func(w sweep, sums bitset.Set) error {
			for cell := range sums.Ascending(w.last().lo, w.last().hi) {
				if !s.ticker.Tick() || !yield(w.sumAt(cell)) {
					break
				}
			}
			return s.ticker.Err()
		}),
	)
}

// cursor walks the sums of a left list, each plus one right sum.
type cursor struct {
	sum, right exact.Int
	ahead      []exact.Int
}

// cursors is a heap by sum.
type cursors []cursor

func (c cursors) Len() int           { return len(c) }
func (c cursors) Less(i, j int) bool { return c[i].sum.Less(c[j].sum) }
func (c cursors) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *cursors) Push(x any)        { *c = append(*c, x.(cursor)) }
func (c *cursors) Pop() any          { *c = (*c)[:len(*c)-1]; return nil }

// sumsByHalves keeps the sums in one list while they are few, since pairs from two would repeat them.
// Beyond that it merges the pairs as it goes, and never holds them all.
func (s *solver) sumsByHalves(in instance, yield func(exact.Int) bool) error {
	const longestSingleList, cursorBytes = 1 << 20, 128
	m := s.newMerger(in, 0, keepCertain)
	left, right, err := m.halves(int(min(longestSingleList, s.budget.Available()/(8*m.entryBytes))))
	if err != nil {
		return err
	}
	var queue cursors
	for i, j := range in.sizes.pairs(len(right.layers), len(left.layers)) {
		a, b := right.layers[i].sums, left.layers[j].sums
		for k, matches := range matchUp(a, b, in.goal) {
			if !s.spend(1) {
				return s.stopReason()
			}
			if matches.lo > matches.hi {
				continue
			}
			if err := s.budget.Reserve(cursorBytes, "the lists of sums"); err != nil {
				return err
			}
			queue = append(queue, cursor{a[k].Add(b[matches.lo]), a[k], b[matches.lo+1 : matches.hi+1]})
		}
	}
	heap.Init(&queue)
	for last := in.goal.lo.Sub(exact.NewInt(1)); len(queue) > 0 && s.ticker.Tick(); {
		c := &queue[0]
		if last.Less(c.sum) && !yield(c.sum) {
			break
		}
		if last = c.sum; len(c.ahead) == 0 {
			heap.Pop(&queue)
			continue
		}
		c.sum, c.ahead = c.right.Add(c.ahead[0]), c.ahead[1:]
		heap.Fix(&queue, 0)
	}
	return s.ticker.Err()
}

// largest is the largest sum in the goal, or nil. Most often it is the top of the goal, and a core shows that.
func (s *solver) largest(in instance) (best *exact.Int, err error) {
	in.distinct = false // the sums are the same
	if in = in.tightened(); in.isImpossible() {
		return nil, nil
	}
	in.goal.hi = in.ceiling()
	in.goal.lo = exact.Max(in.goal.lo, in.greedyFill().sum)
	top := in
	top.goal.lo = top.goal.hi
	if _, err := s.findByCores(top, func([]int) bool { best = &top.goal.hi; return false }); best != nil || err != nil {
		return best, err
	}
	in = in.largestFirst()
	width, mostSums := in.reach.hi.Sub(in.reach.lo), 2*math.Exp2(float64(len(in.values))/2)
	largestOf, sumCost := s.largestByHalves, float64(stepCost)
	if in.fitsWide() {
		largestOf, sumCost = s.largestByWideHalves, wideStepCost
	}
	trial := func() (err error) {
		best, err = largestOf(in)
		return err
	}
	var halves plan // at the worst, when no sum is dropped
	if mostSums*float64(width.Bytes()) < float64(s.budget.Available()) {
		halves = plan{byHalves, 2 * mostSums * sumCost, trial}
	}
	err = s.runCheapest(
		trial,
		halves,
		s.bitsetPlan(in, func(w sweep, sums bitset.Set) error {
			if cell := sums.Last(w.last().lo, w.last().hi); cell >= 0 {
				best = new(w.sumAt(cell))
			}
			return nil
		}),
		s.sweepPlan(in, func(sweep few.Sweep) error {
			sum, found, err := sweep.Largest(s.budget, &s.ticker)
			if found {
				best = new(exact.NewInt(sum))
			}
			return err
		}),
	)
	return best, err
}

// ceiling is the top of the goal, lowered to what some allowed size can reach.
func (in instance) ceiling() exact.Int {
	ceiling := in.goal.lo
	for _, sums := range in.sizeIntervals()[in.sizes.least : in.sizes.most+1] {
		if sums.overlaps(in.goal) {
			ceiling = exact.Max(ceiling, sums.clip(in.goal).hi)
		}
	}
	return ceiling
}

func (in instance) fitsWide() bool {
	return in.sizes.isFree() && in.reach.hi.Sub(in.reach.lo).Big().BitLen() <= wide.MaxBits
}

// largestByWideHalves counts from the least sum, from which leaving a negative value is a step up.
func (s *solver) largestByWideHalves(in instance) (*exact.Int, error) {
	s.method = byHalves
	goal := in.goal.minus(in.reach.lo)
	search := wide.Search{Lo: goal.lo, Hi: goal.hi, Budget: s.budget, Spend: func(steps int) error {
		s.spend(1 + steps/(stepCost/wideStepCost))
		return s.stopReason()
	}}
	for _, value := range in.values {
		search.Values = append(search.Values, value.Abs())
	}
	best, err := search.Largest()
	if best == nil {
		return nil, err
	}
	return new(best.Add(in.reach.lo)), nil
}

func (s *solver) largestByHalves(in instance) (best *exact.Int, err error) {
	left, right, err := s.newMerger(in, 0, keepCertain).halves(0)
	if err != nil {
		return nil, err
	}
	for i, j := range in.sizes.pairs(len(left.layers), len(right.layers)) {
		a, b := left.layers[i].sums, right.layers[j].sums
		for k, matches := range matchUp(a, b, in.goal) {
			if !s.spend(1) {
				return nil, s.stopReason()
			}
			if matches.lo > matches.hi {
				continue
			}
			if sum := a[k].Add(b[matches.hi]); best == nil || best.Less(sum) {
				best = new(sum)
			}
		}
	}
	return best, nil
}
