package subset

import (
	"fmt"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// maxClassicDepth keeps the recursion within the stack.
const maxClassicDepth = 200_000

// conditions is a problem in integers, for [backtrack]: with two decimal places, 2.50 is 250.
type conditions struct {
	values             []exact.Int
	minSum, maxSum     exact.Int
	minItems, maxItems int
	negative, positive []exact.Int // the totals of the values of each sign, from each index on
	repeat             bool
	previous           map[int]int // of a distinct problem: for an item, the last equal one before it

	profits, gains []exact.Int // of a knapsack; the gains are the totals of the positive profits, from each index on
	minProfit      *exact.Int  // nil is no bound
}

func newConditions(p Problem, b *budget.Budget) (conditions, error) {
	const copiesPerItem = 8
	if err := b.Reserve(copiesPerItem*(p.Bytes()+New(p.Profits).Bytes()), "the values"); err != nil {
		return conditions{}, err
	}
	n, places := len(p.Values), p.Places()
	c := conditions{minItems: p.MinItems, maxItems: p.MaxItems, repeat: p.Repeat}
	c.values = make([]exact.Int, n)
	c.negative, c.positive = make([]exact.Int, n+1), make([]exact.Int, n+1)
	for i, value := range slices.Backward(p.Values) {
		c.values[i] = value.Floor(places)
		c.negative[i] = c.negative[i+1].Add(exact.Min(c.values[i], exact.Int{}))
		c.positive[i] = c.positive[i+1].Add(exact.Max(c.values[i], exact.Int{}))
	}
	c.minSum, c.maxSum = c.negative[0], c.positive[0]
	if p.Min != nil {
		c.minSum = p.Min.Ceil(places)
	}
	if p.Max != nil {
		c.maxSum = p.Max.Floor(places)
	}
	if p.Profits != nil {
		c.setProfits(p.Profits)
	}
	if p.Distinct {
		c.previous = previousEquals(c.values)
	}
	if p.Repeat && min(p.MaxItems, longestSubset(p)) > maxClassicDepth {
		return c, fmt.Errorf("the classic search repeats up to %d items; expected --max-items, or --engine auto",
			maxClassicDepth)
	}
	return c, nil
}

func (c *conditions) setProfits(profits []Amount) {
	places := New(profits).Places()
	c.profits, c.gains = make([]exact.Int, len(profits)), make([]exact.Int, len(profits)+1)
	for i, profit := range slices.Backward(profits) {
		c.profits[i] = profit.Floor(places)
		c.gains[i] = c.gains[i+1].Add(exact.Max(c.profits[i], exact.Int{}))
	}
}

func (c *conditions) addProfit(profit exact.Int, item int) exact.Int {
	if c.profits == nil {
		return profit
	}
	return profit.Add(c.profits[item])
}

// firstAfter returns the first item that may follow the given one in a subset.
func (c *conditions) firstAfter(item int) int {
	if c.repeat {
		return item
	}
	return item + 1
}

func previousEquals(values []exact.Int) map[int]int {
	previous, latest := map[int]int{}, map[string]int{}
	for item, value := range values {
		if before, ok := latest[value.String()]; ok {
			previous[item] = before
		}
		latest[value.String()] = item
	}
	return previous
}

func (c *conditions) fits(items []int, sum, profit exact.Int) bool {
	isAsGood := c.minProfit == nil || !profit.Less(*c.minProfit)
	isInRange := !sum.Less(c.minSum) && !c.maxSum.Less(sum)
	return isAsGood && isInRange && len(items) >= c.minItems
}

// The reasons to prune a branch.
const (
	duplicate = "duplicate"
	tooMany   = "too many"
	tooHigh   = "too high"
	tooFew    = "too few"
	tooLow    = "too low"
	lowProfit = "low profit"
)

// pruneReason says why no subset that goes on with a choice can fit, or is "" if one may.
func (c *conditions) pruneReason(items []int, next choice) string {
	size, from := len(items)+1, c.firstAfter(next.item)
	switch {
	case c.isDuplicate(items, next.item):
		return duplicate
	case size > c.maxItems:
		return tooMany
	case c.maxSum.Less(next.sum.Add(c.negative[from])):
		return tooHigh
	case c.repeat: // the items never run out
		return ""
	case size+len(c.values)-from < c.minItems:
		return tooFew
	case next.sum.Add(c.positive[from]).Less(c.minSum):
		return tooLow
	case c.minProfit != nil && next.profit.Add(c.gains[from]).Less(*c.minProfit):
		return lowProfit
	}
	return ""
}

// isDuplicate reports whether, in a distinct problem, an earlier item could stand in for this one.
// Of the values 2, 2, 3, the second 2 may be taken only after the first, and with repeats never.
func (c *conditions) isDuplicate(items []int, item int) bool {
	before, hasEqual := c.previous[item]
	return hasEqual && (c.repeat || !slices.Contains(items, before))
}
