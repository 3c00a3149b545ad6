package subset

import (
	"fmt"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// maxClassicDepth keeps the recursion within the stack.
const maxClassicDepth = 200_000

// conditions is a problem in units of its last decimal place, as [backtrack] asks about it.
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
	c := conditions{
		values: make([]exact.Int, n), minItems: p.MinItems, maxItems: p.MaxItems, repeat: p.Repeat,
		negative: make([]exact.Int, n+1), positive: make([]exact.Int, n+1),
	}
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
		return c, fmt.Errorf("the classic search repeats up to %d items; expected --max-items, or --engine auto", maxClassicDepth)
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

// after is the first item that may follow one.
func (c *conditions) after(item int) int {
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
	return isAsGood && len(items) >= c.minItems && !sum.Less(c.minSum) && !c.maxSum.Less(sum)
}

// Why an item is passed over.
const (
	duplicate = "duplicate"
	tooMany   = "too many"
	tooHigh   = "too high"
	tooFew    = "too few"
	tooLow    = "too low"
	tooPoor   = "too poor"
)

// obstacle says why no subset that goes on with a choice can fit, or is "" if one may.
func (c *conditions) obstacle(items []int, next choice) string {
	size, from := len(items)+1, c.after(next.item)
	switch {
	case !c.mayTake(items, next.item):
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
		return tooPoor
	}
	return ""
}

// mayTake keeps to one subset of all those with the same values, in a distinct problem: an item waits
// for the equal one before it or, with repeats, always yields to it.
func (c *conditions) mayTake(items []int, item int) bool {
	before, hasEqual := c.previous[item]
	return !hasEqual || !c.repeat && slices.Contains(items, before)
}
