package fast

import (
	"container/heap"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast/bitset"
	"puzzlekit/internal/subset/fast/few"
)

// sums lists the sums in the goal, ascending. It needs the values largest first.
func (s *solver) sums(in instance, yield func(exact.Int) bool) error {
	in.distinct = false // the sums are the same
	return s.runCheapest(
		func() error { return s.sumsByHalves(in, 0, yield) },
		s.smallerThanBitsetPlan(in, func() error { return s.sumsByHalves(in, 1, yield) }),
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

// smallerThanBitsetPlan tries the halves just before the bitset, for as long as their lists take
// a quarter of its memory. Where a few dozen values are large, that is far more than their usual share.
func (s *solver) smallerThanBitsetPlan(in instance, trial func() error) plan {
	const bitsetBytesPerStep = 4 * 8
	w, ok := in.forward(singles(in.values), in.goal)
	if !ok || !s.budget.Fits(w.bitsetBytes()) {
		return plan{}
	}
	return plan{byHalves, w.bitsetCost(), func() error {
		s.allowance = float64(w.bitsetBytes() / bitsetBytesPerStep)
		return trial()
	}}
}

// cursor walks the sums of a left list, each plus one right sum.
type cursor struct {
	sum, right exact.Int
	ahead      fixed
}

// cursors is a heap by sum.
type cursors []cursor

func (c cursors) Len() int           { return len(c) }
func (c cursors) Less(i, j int) bool { return c[i].sum.Less(c[j].sum) }
func (c cursors) Swap(i, j int)      { c[i], c[j] = c[j], c[i] }
func (c *cursors) Push(x any)        { *c = append(*c, x.(cursor)) }
func (c *cursors) Pop() any          { *c = (*c)[:len(*c)-1]; return nil }

// sumsByHalves keeps the sums in one list while they are few, since pairs from two would repeat them.
// Beyond that it merges the pairs as it goes, and never holds them all. It pays for the pairs beforehand.
func (s *solver) sumsByHalves(in instance, stepsPerPair int, yield func(exact.Int) bool) error {
	const maxSingleList, cursorBytes = 1 << 20, 128
	m := s.newMerger(in, 0, keepCertain)
	left, right, err := m.halves(int(min(maxSingleList, s.budget.Available()/(8*m.entryBytes))))
	if err != nil {
		return err
	}
	var queue cursors
	words := m.sumWords
	for i, j := range in.sizes.pairs(len(right.layers), len(left.layers)) {
		a, b := right.layers[i], left.layers[j]
		for k, matches := range m.matchUp(a, b) {
			if !s.spend(1 + stepsPerPair*max(0, matches.hi-matches.lo)) {
				return s.stopReason()
			}
			if matches.lo > matches.hi {
				continue
			}
			if err := s.budget.Reserve(cursorBytes, "the lists of sums"); err != nil {
				return err
			}
			right, ahead := a.sums.at(k, words).sum(), b.sums[matches.lo*words:(matches.hi+1)*words]
			queue = append(queue, cursor{right.Add(ahead[:words].sum()), right, ahead[words:]})
		}
	}
	heap.Init(&queue)
	for last := in.goal.lo.Sub(exact.NewInt(1)); len(queue) > 0 && s.ticker.Tick(); {
		c := &queue[0]
		if last.Less(c.sum) && !yield(c.sum) {
			break
		}
		last = c.sum
		if len(c.ahead) == 0 {
			heap.Pop(&queue)
			continue
		}
		c.sum, c.ahead = c.right.Add(c.ahead[:words].sum()), c.ahead[words:]
		heap.Fix(&queue, 0)
	}
	return s.ticker.Err()
}

// largest is the largest sum in the goal, or nil. Most often it is the top of the goal, and a core shows that.
func (s *solver) largest(in instance) (best *exact.Int, err error) {
	in.distinct = false // the sums are the same
	in = in.tightened()
	if in.isImpossible() {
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
	trial := func() (err error) {
		best, err = s.largestByHalves(in)
		return err
	}
	err = s.runCheapest(
		trial,
		s.smallerThanBitsetPlan(in, trial),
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

func (s *solver) largestByHalves(in instance) (*exact.Int, error) {
	m := s.newMerger(in, 0, keepCertain)
	left, right, err := m.halves(0)
	if err != nil {
		return nil, err
	}
	belowGoal, words := in.goal.lo.Sub(exact.NewInt(1)), m.sumWords
	best, sum := m.pack(belowGoal), make(fixed, words)
	for i, j := range in.sizes.pairs(len(left.layers), len(right.layers)) {
		a, b := left.layers[i], right.layers[j]
		for k, matches := range m.matchUp(a, b) {
			if !s.spend(1) {
				return nil, s.stopReason()
			}
			if matches.lo > matches.hi {
				continue
			}
			sum.setSum(a.sums.at(k, words), b.sums.at(matches.hi, words))
			if best.less(sum) {
				copy(best, sum)
			}
		}
	}
	if !belowGoal.Less(best.sum()) {
		return nil, nil
	}
	return new(best.sum()), nil
}
