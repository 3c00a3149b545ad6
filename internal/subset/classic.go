package subset

import (
	"context"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/trace"
)

// choice is an item to add, with the sum and profit that the subset then has.
type choice struct {
	item        int
	sum, profit exact.Int
}

// solution is a subset that meets the conditions.
type solution struct {
	items       []int
	sum, profit exact.Int
}

// backtrack is the textbook search. Each node of its tree is a subset, and each child adds one
// later item. A branch is pruned once nothing that is left can bring the running sum into range.
// It finds the subsets that fit, until the observer says stop.
//
// The order of a listing is only the order of the walk: lexicographic reports a node before its
// children, include-first after them, and exclude-first takes the children from last to first.
func backtrack(c *conditions, order Order, observer *trace.Observer[choice, solution]) {
	var chosen []int

	var extend func(from int, sum, profit exact.Int) (goOn bool)
	extend = func(from int, sum, profit exact.Int) bool {
		fits := c.fits(chosen, sum, profit)
		if fits && order != IncludeFirst {
			if !observer.Found(solution{chosen, sum, profit}) {
				return false
			}
		}
		for step := range len(c.values) - from {
			item := from + step
			if order == ExcludeFirst {
				item = len(c.values) - 1 - step
			}
			next := choice{item, sum.Add(c.values[item]), c.addProfit(profit, item)}
			if reason := c.pruneReason(chosen, next); reason != "" {
				observer.Prune(next, reason)
				continue
			}
			chosen = append(chosen, item)
			goOn := observer.Try(next) && extend(c.firstAfter(item), next.sum, next.profit)
			if !goOn {
				return false
			}
			chosen = chosen[:len(chosen)-1]
			observer.Undo()
		}
		if fits && order == IncludeFirst {
			return observer.Found(solution{chosen, sum, profit})
		}
		return true
	}
	extend(0, exact.Int{}, exact.Int{})
}

// branchAndBound is the textbook search for the knapsack problem: each subset that it finds raises the profit that
// the next must reach. It leaves the conditions such that only the best subsets meet them.
func branchAndBound(ctx context.Context, c *conditions, b *budget.Budget) error {
	var best *exact.Int
	observer := trace.New[choice](ctx, b, func(f solution) bool {
		best = new(f.profit)
		c.minProfit = new(f.profit.Add(exact.NewInt(1)))
		return true
	})
	backtrack(c, Lex, observer)
	c.minProfit = best
	return observer.Close()
}
