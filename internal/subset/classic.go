package subset

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// classic is depth-first search, pruned on the running sum. A node is a subset, and its children
// each add one later item. Lexicographic order visits a node before its children, include-first
// after them, and exclude-first before them with the children reversed.
type classic struct {
	instance
	order  Order
	rest   []span // what the items from each index on can add
	twins  []int
	taken  []bool
	path   []int
	ticker budget.Ticker
	found  func(items []int, sum exact.Int) bool
}

func searchClassic(ctx context.Context, p Problem, o Options, found func(items []int, sum exact.Int) bool) error {
	defer o.Budget.Mark()()
	in, err := newInstance(p, o.Budget)
	if err != nil {
		return err
	}
	o.Budget.UseEngine(string(Classic))
	c := classic{
		instance: in, order: o.Order, rest: suffixSpans(in.values), twins: in.earlierTwins(),
		taken: make([]bool, len(in.values)), ticker: o.Budget.Ticker(ctx), found: found,
	}
	c.visit(0, exact.Int{})
	c.ticker.Flush()
	return c.ticker.Err()
}

func (c *classic) visit(from int, sum exact.Int) bool {
	size, left := len(c.path), len(c.values)-from
	if !c.goal.overlaps(c.rest[from].plus(sum)) || size > c.sizes.most || size+left < c.sizes.least {
		return true
	}
	fits := c.goal.holds(sum) && size >= c.sizes.least
	if fits && c.order != IncludeFirst && !c.found(c.path, sum) {
		return false
	}
	for step := range left {
		item := from + step
		if c.order == ExcludeFirst {
			item = len(c.values) - 1 - step
		}
		if twin := c.twins[item]; twin != noTwin && !c.taken[twin] {
			continue
		}
		c.path, c.taken[item] = append(c.path, item), true
		if !c.ticker.Tick() || !c.visit(item+1, sum.Add(c.values[item])) {
			return false
		}
		c.path, c.taken[item] = c.path[:size], false
	}
	return !fits || c.order != IncludeFirst || c.found(c.path, sum)
}

// classicSums collects the sum of every subset that fits, and sorts them.
func classicSums(ctx context.Context, p Problem, o Options, yield func(exact.Int) bool) error {
	const bytesPerEntry = 128
	var memoryErr error
	seen := map[string]exact.Int{}
	err := searchClassic(ctx, p, o, func(_ []int, sum exact.Int) bool {
		key := sum.String()
		if _, known := seen[key]; !known {
			seen[key] = sum
			memoryErr = o.Budget.Reserve(bytesPerEntry+3*sum.Bytes(), "the set of sums")
		}
		return memoryErr == nil
	})
	if err := cmp.Or(err, memoryErr); err != nil {
		return err
	}
	slices.Values(slices.SortedFunc(maps.Values(seen), exact.Int.Cmp))(yield)
	return nil
}

// classicLargest looks at every subset that fits for the largest sum.
func classicLargest(ctx context.Context, p Problem, o Options) (best *exact.Int, err error) {
	err = searchClassic(ctx, p, o, func(_ []int, sum exact.Int) bool {
		if best == nil || best.Less(sum) {
			best = new(sum)
		}
		return true
	})
	return best, err
}
