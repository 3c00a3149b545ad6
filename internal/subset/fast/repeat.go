package fast

import (
	"math"
	"math/big"
	"slices"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// maxRepeated stands for any size past the limit.
const maxRepeated = problem.MaxRepeated + 1

// withRepeats makes the instance one whose items, all positive, may be taken again. Its goal has a top.
// Equal values of a distinct instance can then stand in for each other, so only the first is kept.
func (in instance) withRepeats(p problem.Problem) instance {
	places, duplicates := p.Places(), in.earlierDuplicates()
	top := p.Max.Floor(places)
	isUseless := func(i int) bool { return duplicates[i] != noDuplicate || top.Less(in.values[i]) }
	in = in.pick(slices.DeleteFunc(upTo(len(in.values)), isUseless))
	in.repeat, in.distinct = true, false
	in.reach = interval{hi: top}
	in.goal = in.reach
	if p.Min != nil {
		in.goal.lo = exact.Max(in.goal.lo, p.Min.Ceil(places))
	}
	most := 0
	if len(in.values) > 0 {
		most = clampedSize(top.FloorDiv(slices.MinFunc(in.values, exact.Int.Cmp)))
	}
	in.sizes = newSizes(p.MinItems, p.MaxItems, most)
	return in
}

func clampedSize(size exact.Int) int { return int(exact.Min(size, exact.NewInt(maxRepeated)).Small()) }

// leastRepeated is how many items the goal takes, if they are all the largest.
func (in instance) leastRepeated() int {
	if len(in.values) == 0 {
		return in.goal.lo.Sign()
	}
	return max(in.sizes.least, clampedSize(in.goal.lo.CeilDiv(slices.MaxFunc(in.values, exact.Int.Cmp))))
}

// listRepeating is [solver.list] with repeats.
func (s *solver) listRepeating(in instance, order problem.Order, yield func(problem.Subset) bool) error {
	resume := resumable(yield)
	trial := func() error {
		s.method = bySearch
		return s.backtrack(in, order, nil, s.crediting(4*len(in.values), resume()))
	}
	table := s.changePlan(in, func(t *changeTable) error { return s.backtrack(in, order, t, resume()) })
	return s.runCheapest(trial, append(s.fewPlans(in, order, resume), table)...)
}

// findRepeating is [solver.find] with repeats. It takes the largest values first, as one makes change.
func (s *solver) findRepeating(in instance, found receiver) error {
	return s.listRepeating(in.largestFirst(), problem.Lex, found.take)
}

// fewestRepeating is [solver.fewest] with repeats. It tries each size in turn for a share of what the
// table would cost. The table then knows the size, unless that is bounded from below.
func (s *solver) fewestRepeating(in instance) (best *problem.Subset, err error) {
	sorted := in.largestFirst()
	table := s.changePlan(sorted, func(t *changeTable) (err error) {
		if size := int(t.fewest[0]); size <= in.sizes.most {
			t.most = size
			find := func(found receiver) error { return s.backtrack(sorted.ofSize(size), problem.Lex, t, found.take) }
			best, err = s.twoOf(in, find)
		}
		return err
	})
	hasTable := table.run != nil && in.sizes.least == 0
	if hasTable {
		s.overallAllowance = table.cost / trialShare / stepCost
	}
	for size := in.leastRepeated(); size <= in.sizes.most && best == nil && err == nil; size++ {
		best, err = s.answer(in.ofSize(size))
	}
	if hasTable && gaveUp(err) {
		s.method, s.overallAllowance = table.method, math.Inf(1)
		err = table.run()
	}
	return best, err
}

func (s *solver) countRepeating(in instance, result *big.Int) error {
	return s.runCheapest(
		func() error {
			var count int64
			defer func() { result.SetInt64(count) }()
			s.method = bySearch
			return s.backtrack(in, problem.Lex, nil, func(problem.Subset) bool { count++; return true })
		},
		s.countChangePlan(in, result), s.countFewestChangePlan(in, result), s.countByHalvingPlan(in, result),
		s.countByTailsPlan(in, result), s.countBySweepPlan(in, result),
	)
}

// suffix is what a search with repeats knows of the items from an index on.
type suffix struct{ least, greatest, divisor exact.Int }

func suffixesOf(values []exact.Int) []suffix {
	suffixes := make([]suffix, len(values))
	for i, value := range slices.Backward(values) {
		suffixes[i] = suffix{value, value, value}
		if i+1 < len(values) {
			next := suffixes[i+1]
			suffixes[i] = suffix{exact.Min(value, next.least), exact.Max(value, next.greatest), exact.GCD(value, next.divisor)}
		}
	}
	return suffixes
}

// canFinish reports whether some multiple of the divisor is wanted, and is in reach at an allowed size.
func (x suffix) canFinish(wanted interval, least, most int) bool {
	lo := x.least.Mul(exact.NewInt(int64(max(least, 0))))
	hi := x.greatest.Mul(exact.NewInt(int64(most)))
	wanted = wanted.clip(interval{lo, hi})
	return !wanted.hi.Sub(wanted.hi.Mod(x.divisor)).Less(wanted.lo)
}

// visitRepeating is [search.visit] with repeats. A subset may have millions of items, so the stack is its own.
func (w *search) visitRepeating() error {
	const bytesPerItem = 64 // here, and in the text of a subset
	if err := w.reserveDepth(w.in.leastRepeated(), bytesPerItem); err != nil {
		return err
	}
	var stack []int
	var sum exact.Int
	for previous := noChild; ; {
		from, size := 0, len(stack)
		if size > 0 {
			from = stack[size-1]
		}
		fits := size >= w.in.sizes.least && w.in.goal.holds(sum)
		if previous == noChild && fits && w.order != problem.IncludeFirst && !w.report() {
			return nil
		}
		child := noChild
		if !w.needsLastOfHead() {
			child = w.nextChild(from, previous, sum)
		} else if !w.lookUpEndings(from, sum) {
			return nil
		}
		if w.stopReason() != nil {
			return nil
		}
		if child != noChild {
			if err := w.reserveDepth(size+1, bytesPerItem); err != nil {
				return err
			}
			stack, sum, previous = append(stack, child), sum.Add(w.in.values[child]), noChild
			w.push(w.in.items[child])
			continue
		}
		if !w.leave(fits) || size == 0 {
			return nil
		}
		stack, sum, previous = stack[:size-1], sum.Sub(w.in.values[from]), from
		w.pop()
	}
}

const noChild = -1

// nextChild is the next item, from an index on, that is worth adding after the previous one was tried.
func (w *search) nextChild(from, previous int, sum exact.Int) int {
	n, size := len(w.in.values), len(w.items)+1
	item, direction := max(from, previous+1), 1
	if w.order == problem.ExcludeFirst {
		item, direction = previous-1, -1
		if previous == noChild {
			item = n - 1
		}
	}
	for ; item >= from && item < n && size <= w.in.sizes.most && w.spend(1); item += direction {
		next := sum.Add(w.in.values[item])
		inReach := w.suffixes[item].canFinish(w.in.goal.minus(next), w.in.sizes.least-size, w.in.sizes.most-size)
		if inReach && (w.pruner == nil || w.pruner.allows(item, size, next)) {
			return item
		}
	}
	return noChild
}

func (w *search) reserveDepth(depth int, bytesPerItem int64) error {
	if depth <= w.reservedDepth {
		return nil
	}
	if depth > problem.MaxRepeated {
		return problem.ErrTooLong
	}
	more := depth - w.reservedDepth
	w.reservedDepth = depth
	return w.budget.Reserve(int64(more)*bytesPerItem, "a subset of so many items")
}
