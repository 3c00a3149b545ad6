package subset

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"math/big"
	"slices"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast"
	"puzzlekit/internal/subset/knapsack"
	"puzzlekit/internal/trace"
)

// Any finds a subset that fits.
func Any(ctx context.Context, p Problem, o Options) (s Subset, found bool, err error) {
	p, err = withMaxSum(p, p.Profits == nil)
	if err != nil {
		return s, false, err
	}
	if o.isClassic() {
		return classicAny(ctx, p, o)
	}
	if p.Profits != nil {
		return knapsack.Any(ctx, p, o.Budget)
	}
	answer, err := fast.Any(ctx, p, o.Budget)
	if answer == nil {
		return s, false, err
	}
	return *answer, true, err
}

// Solutions yields the subsets that fit, in the order of the options. Each is valid only until the next.
func Solutions(ctx context.Context, p Problem, o Options) iter.Seq2[Subset, error] {
	return func(yield func(Subset, error) bool) {
		if err := Each(ctx, p, o, func(s Subset) bool { return yield(s, nil) }, nil); err != nil {
			yield(Subset{}, err)
		}
	}
}

// Each is [Solutions] for listings of millions. Where it can, it passes many subsets at once to
// visitFamily, unless that is nil. It stops when either function returns false.
func Each(ctx context.Context, p Problem, o Options, visit func(Subset) bool, visitFamily func(Family) bool) error {
	p, err := withOptimum(ctx, p, o)
	if err != nil {
		return err
	}
	if o.isClassic() {
		return searchClassic(ctx, p, o, func(f solution) bool { return visit(Subset{Items: f.items}) })
	}
	if p.Profits != nil {
		return knapsack.List(ctx, p, o.Budget, visit)
	}
	return fast.List(ctx, p, o.Budget, cmp.Or(o.Order, Lex), visit, visitFamily)
}

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	// A listing may reach a small limit long before a full count would end.
	const smallLimit = 1 << 20
	hasSmallLimit := o.Limit > 0 && o.Limit <= smallLimit
	if o.Engine == engine.Classic || hasSmallLimit {
		var count int64
		err := Each(ctx, p, o, func(Subset) bool {
			count++
			return count != o.Limit
		}, nil)
		return big.NewInt(count), err
	}
	p, err := withOptimum(ctx, p, o)
	if err != nil {
		return nil, err
	}
	countAll := fast.Count
	if p.Profits != nil {
		countAll = knapsack.Count
	}
	count, err := countAll(ctx, p, o.Budget)
	if o.Limit > 0 && count.Cmp(big.NewInt(o.Limit)) > 0 {
		count.SetInt64(o.Limit)
	}
	return count, err
}

// Sums yields the sums of the subsets that fit, ascending and each once.
func Sums(ctx context.Context, p Problem, o Options) iter.Seq2[Amount, error] {
	return func(yield func(Amount, error) bool) {
		places := p.Places()
		visit := func(sum exact.Int) bool { return yield(Amount{Units: sum, Places: places}, nil) }
		if err := eachSum(ctx, p, o, visit); err != nil {
			yield(Amount{}, err)
		}
	}
}

func eachSum(ctx context.Context, p Problem, o Options, visit func(exact.Int) bool) error {
	p, err := withOptimum(ctx, p, o)
	if err != nil {
		return err
	}
	if o.Engine == engine.Classic {
		return classicSums(ctx, p, o, visit)
	}
	defer o.Budget.Mark()()
	p, err = withoutRepeats(p, o.Budget)
	if err != nil {
		return err
	}
	return fast.Sums(ctx, p, o.Budget, visit)
}

// withOptimum turns a goal into a bound, so that all the best subsets can be listed or counted. If the fewest
// items that fit are 3, the size must be 3. If the profits are the values, the sum must be the largest that fits,
// since the knapsack's bounds would prune nothing.
func withOptimum(ctx context.Context, p Problem, o Options) (Problem, error) {
	if p.Profits != nil && !o.isClassic() && slices.EqualFunc(p.Values, p.Profits, Amount.Equal) {
		return withLargestSum(ctx, p, o)
	}
	if p.Fewest {
		untraced := o
		untraced.Trace = nil // only the search for the answers is shown
		shortest, found, err := Any(ctx, p, untraced)
		if err != nil {
			return p, err
		}
		p.Fewest = false
		switch {
		case found:
			p.MinItems, p.MaxItems = len(shortest.Items), len(shortest.Items)
		case o.Trace == nil: // a trace must give the true reasons
			p.MinItems, p.MaxItems = 1, 0 // so that nothing fits, and no engine need find that out again
		}
	}
	return withMaxSum(p, false)
}

func withLargestSum(ctx context.Context, p Problem, o Options) (Problem, error) {
	p, err := withMaxSum(p, false)
	if err != nil {
		return p, err
	}
	p.Profits = nil
	best, err := extremeSum(ctx, p, o, largest)
	if best == nil {
		return p, err
	}
	return p.Exactly(*best), nil
}

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

func searchClassic(ctx context.Context, p Problem, o Options, report func(solution) bool) error {
	defer o.Budget.Mark()()
	c, err := newConditions(p, o.Budget)
	if err != nil {
		return err
	}
	o.Budget.UseEngine(string(engine.Classic))
	if p.Profits != nil {
		if err := branchAndBound(ctx, &c, o.Budget); err != nil {
			return err
		}
	}
	observer := trace.New[choice](ctx, o.Budget, report)
	if o.Trace != nil {
		observer.Watch(o.Trace, story(p, &c, o.Source))
	}
	backtrack(&c, o.Order, observer)
	return observer.Close()
}

// classicAny finds the fewest items by iterative deepening.
func classicAny(ctx context.Context, p Problem, o Options) (s Subset, found bool, err error) {
	maxItems := p.MaxItems
	if p.Fewest {
		p.MaxItems = min(p.MinItems, maxItems)
	}
	for {
		err = searchClassic(ctx, p, o, func(f solution) bool {
			s.Items = slices.Clone(f.items)
			found = true
			return false
		})
		if found || err != nil || p.MaxItems >= min(maxItems, longestSubset(p)) {
			return s, found, err
		}
		p.MaxItems++
	}
}

// classicSums collects the sum of every subset that fits, and sorts them.
func classicSums(ctx context.Context, p Problem, o Options, visit func(exact.Int) bool) error {
	const bytesPerEntry = 128
	var memoryErr error
	seen := map[string]exact.Int{}
	err := searchClassic(ctx, p, o, func(f solution) bool {
		key := f.sum.String()
		if _, known := seen[key]; !known {
			seen[key] = f.sum
			memoryErr = o.Budget.Reserve(bytesPerEntry+3*f.sum.Bytes(), "the set of sums")
		}
		return memoryErr == nil
	})
	if err := cmp.Or(err, memoryErr); err != nil {
		return err
	}
	for _, sum := range slices.SortedFunc(maps.Values(seen), exact.Int.Cmp) {
		if !visit(sum) {
			break
		}
	}
	return nil
}
