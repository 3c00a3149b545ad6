package fast

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast/few"
	"puzzlekit/internal/subset/problem"
)

// Costs of the few-item method, in rough nanoseconds.
const (
	storeTailCost  = 10
	lookUpHeadCost = 2
	sweepTailCost  = 300
	sweepHeadCost  = 150
	maxTails       = 1 << 30
)

// splits lists the ways to cut the subsets whose tails fit in memory, from the shortest tails on.
// There are none where meeting in the middle by items would be cheaper.
func (s *solver) splits(in instance, bytes func(few.Split, int) float64) (splits []few.Split) {
	const maxHeadsUncapped = 1e10
	n, most := len(in.values), in.sizes.most
	heads := few.Subsets(n, (most+1)/2, in.repeat)
	isBeatenByHalves := !in.repeat && heads*lookUpHeadCost > few.Subsets(n/2, most, false)*stepCost
	if isBeatenByHalves || !in.sizes.isCapped && heads > maxHeadsUncapped {
		return nil
	}
	for tail := 1; tail <= min(most/2, few.MaxTail(n)); tail++ {
		split := few.Split{Least: in.sizes.least, Head: most - tail, Tail: tail, Repeat: in.repeat}
		if split.Tails(n) > maxTails || !s.budget.Fits(int64(min(bytes(split, n), math.MaxInt64/2))) {
			break
		}
		splits = append(splits, split)
	}
	return splits
}

// cheapestSplit needs some splits.
func cheapestSplit(splits []few.Split, n int, tailCost, headCost float64) (few.Split, float64) {
	cost := func(split few.Split) float64 { return split.Tails(n)*tailCost + split.Heads(n)*headCost }
	byCost := func(a, b few.Split) int { return cmp.Or(cmp.Compare(cost(a), cost(b)), b.Tail-a.Tail) }
	best := slices.MinFunc(splits, byCost)
	return best, cost(best)
}

// fewPlans lists with a table of tails. The last plan sees the listing through. Where subsets are
// plentiful the first ones come sooner with a small table, so those before it try each for a while.
func (s *solver) fewPlans(in instance, order problem.Order, newYield restart) (plans []plan) {
	const (
		firstTry, lastTry = 1e5, 1e14
		growth            = 8
		tryShare          = 8 // of a known cost
		stepsPerSubset    = 4 // what a try earns back
	)
	splits, n := s.splits(in, few.Split.TableBytes), len(in.values)
	if len(splits) == 0 || !in.goal.hi.Sub(in.goal.lo).IsSmall() {
		return nil
	}
	best, cost := cheapestSplit(splits, n, storeTailCost, lookUpHeadCost)
	for try := float64(firstTry); try < min(cost/(2*tryShare), lastTry); try *= growth {
		isTooCostly := func(split few.Split) bool { return split.Tails(n)*storeTailCost > try }
		affordable := slices.DeleteFunc(slices.Clone(splits), isTooCostly)
		if len(affordable) == 0 {
			continue
		}
		plans = append(plans, plan{byFewItems, try * tryShare, func() error {
			s.allowance = try / stepCost
			return s.listByTails(in, order, affordable[len(affordable)-1], s.crediting(stepsPerSubset, newYield()))
		}})
	}
	return append(plans, plan{byFewItems, cost, func() error { return s.listByTails(in, order, best, newYield()) }})
}

// fewCost is what the last of [solver.fewPlans] costs.
func (s *solver) fewCost(in instance) float64 {
	if plans := s.fewPlans(in, problem.Lex, nil); len(plans) > 0 {
		return plans[len(plans)-1].cost
	}
	return math.Inf(1)
}

func (s *solver) listByTails(in instance, order problem.Order, split few.Split, yield func(problem.Subset) bool) error {
	keys := make([]uint64, len(in.values))
	for i, value := range in.values {
		keys[i] = value.LowWord()
	}
	heads := in.headIntervals(split)
	useful := func(first int) few.Range { return keyRange(in.goal.viable(heads[first])) }
	table, err := few.NewTable(split, keys, keyRange(in.goal).Width, useful, s.budget, &s.ticker)
	if err != nil {
		return err
	}
	w := s.newSearch(in, order, nil, yield)
	w.tails = &tailLookUp{Table: table}
	return w.run()
}

// keyRange is an interval modulo 2^64.
func keyRange(sums interval) few.Range {
	if width := sums.hi.Sub(sums.lo); width.IsSmall() {
		return few.Range{Lo: sums.lo.LowWord(), Width: width.LowWord()}
	}
	return few.Range{Width: math.MaxUint64}
}

// headIntervals bounds, for each item, the sums of the heads that it can follow.
func (in instance) headIntervals(split few.Split) []interval {
	heads, size := make([]interval, len(in.values)), exact.NewInt(int64(split.Head))
	seen := interval{in.values[0], in.values[0]}
	for i, value := range in.values {
		seen = seen.join(interval{value, value})
		heads[i] = interval{seen.lo.Mul(size), seen.hi.Mul(size)}
	}
	return heads
}

// tailLookUp is a table, and the scratch space of a search that uses it.
type tailLookUp struct {
	*few.Table
	candidates []int
	matches    []few.Tail
	ending     []int
}

// needsLastOfHead reports whether the search is where a table of tails takes over.
func (w *search) needsLastOfHead() bool { return w.tails != nil && len(w.items) == w.tails.Head-1 }

// lookUpEndings lists all that lies under a node: each item that ends the head, with each of its tails.
func (w *search) lookUpEndings(from int, sum exact.Int) bool {
	t, wanted := w.tails, w.in.goal.lo.Sub(sum).LowWord()
	t.candidates = t.Candidates(t.candidates, from, wanted)
	if w.order == problem.ExcludeFirst {
		slices.Reverse(t.candidates)
	}
	for _, item := range t.candidates {
		var steps int
		t.matches, steps = t.Matches(t.matches, item, wanted)
		if !w.spend(steps) {
			return false
		}
		t.sortMatches(w.order)
		for _, tail := range t.matches {
			t.ending = t.AppendItems(append(t.ending[:0], item), tail)
			if !w.reportEnding(t.ending, sum) {
				return false
			}
		}
	}
	return w.spend((len(w.in.values) - from) * lookUpHeadCost / stepCost)
}

func (t *tailLookUp) sortMatches(order problem.Order) {
	switch {
	case len(t.matches) < 2:
	case order == problem.Lex:
		slices.Sort(t.matches)
	default:
		slices.SortFunc(t.matches, func(a, b few.Tail) int { return cmp.Compare(t.AfterExtensions(a), t.AfterExtensions(b)) })
		if order == problem.ExcludeFirst {
			slices.Reverse(t.matches)
		}
	}
}

// reportEnding lists the subset with some more items, if its exact sum fits and it skips no duplicate.
func (w *search) reportEnding(ending []int, sum exact.Int) bool {
	for _, item := range ending {
		if w.isExcluded(item) && !slices.Contains(ending, w.duplicates[item]) {
			return true
		}
		sum = sum.Add(w.in.values[item])
	}
	if !w.in.goal.holds(sum) {
		return true
	}
	for _, item := range ending {
		w.push(w.in.items[item])
	}
	goOn := w.report()
	for range ending {
		w.pop()
	}
	return goOn
}

// countByTailsPlan meets each subset, so it gives up if they would take longer than a sweep.
func (s *solver) countByTailsPlan(in instance, result *big.Int) plan {
	var count int64
	plans := s.fewPlans(in, problem.Lex, func() func(problem.Subset) bool {
		return func(problem.Subset) bool { count++; return true }
	})
	if len(plans) == 0 {
		return plan{}
	}
	whole := plans[len(plans)-1]
	return plan{whole.method, whole.cost, func() error {
		const maxSlowdown = 16
		s.allowance = maxSlowdown * whole.cost / stepCost
		defer func() { result.SetInt64(count) }()
		return whole.run()
	}}
}

// sweepPlan needs equal values together.
func (s *solver) sweepPlan(in instance, use func(few.Sweep) error) plan {
	splits := s.splits(in, few.Split.SweepBytes)
	if len(splits) == 0 {
		return plan{}
	}
	var widest exact.Int
	for _, value := range in.values {
		widest = exact.Max(widest, value.Abs())
	}
	widest = widest.Mul(exact.NewInt(int64(in.sizes.most)))
	if !widest.IsSmall() {
		return plan{}
	}
	split, cost := cheapestSplit(splits, len(in.values), sweepTailCost, sweepHeadCost)
	return plan{byFewItems, cost, func() error {
		values, goal := make([]int64, len(in.values)), in.goal.clip(interval{widest.Neg(), widest})
		for i, value := range in.values {
			values[i] = value.Small()
		}
		return use(few.Sweep{Split: split, Values: values, Lo: goal.lo.Small(), Hi: goal.hi.Small(), Distinct: in.distinct})
	}}
}

func (s *solver) countBySweepPlan(in instance, result *big.Int) plan {
	return s.sweepPlan(in, func(sweep few.Sweep) error {
		count, err := sweep.Count(s.budget, &s.ticker)
		result.Set(count)
		return err
	})
}
