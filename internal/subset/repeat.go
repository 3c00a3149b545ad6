package subset

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// withMaxSum gives a problem with repeats an upper bound on the sum, which every engine needs. If the problem
// implies none and one subset is enough, it sets a bound that the smallest sum and the fewest items stay within.
func withMaxSum(p Problem, oneIsEnough bool) (Problem, error) {
	if !p.Repeat {
		return p, nil
	}
	var largest Amount
	for item, value := range p.Values {
		if value.Units.Sign() <= 0 {
			return p, fmt.Errorf("item %d is %s; expected only positive values with --repeat", item+1, value)
		}
		if value.Cmp(largest) > 0 {
			largest = value
		}
	}
	times := func(count int) Amount {
		return Amount{Units: largest.Units.Mul(exact.NewInt(int64(count))), Places: largest.Places}
	}
	hasMaxItems := p.MaxItems < math.MaxInt
	switch {
	case p.MinItems > problem.MaxRepeated, hasMaxItems && p.MaxItems > problem.MaxRepeated:
		return p, fmt.Errorf("with --repeat, a bound on the items is at most %d", problem.MaxRepeated)
	case hasMaxItems:
		return p.AtMost(times(p.MaxItems)), nil
	case p.Max != nil:
		return p, nil
	case !oneIsEnough:
		return p, errors.New("with --repeat there is no end of subsets; expected --sum, --max or --max-items")
	}
	top := times(p.MinItems)
	if p.Min != nil && p.Min.Add(largest).Cmp(top) > 0 {
		top = p.Min.Add(largest)
	}
	return p.AtMost(top), nil
}

// longestSubset is the most items that a subset could have, ignoring MaxItems. With repeats, Max must be set.
func longestSubset(p Problem) int {
	if !p.Repeat || len(p.Values) == 0 {
		return len(p.Values)
	}
	return maxCopies(p, slices.MinFunc(p.Values, Amount.Cmp))
}

// maxCopies is how often a value goes into the greatest sum, or more often than memory could hold.
func maxCopies(p Problem, value Amount) int {
	copies := p.Max.Floor(value.Places).FloorDiv(value.Units)
	copies = exact.Min(copies, exact.NewInt(math.MaxInt32))
	return int(exact.Max(copies, exact.Int{}).Small())
}

// withoutRepeats is a problem with the same sums, in which copies stand for an item that may be
// taken again. If the size is free, they are bundled in ones, twos, fours and so on.
func withoutRepeats(p Problem, b *budget.Budget) (Problem, error) {
	if !p.Repeat {
		return p, nil
	}
	if p.MaxItems >= longestSubset(p) {
		p.MaxItems = math.MaxInt
	}
	plain := p
	plain.Repeat, plain.Distinct = false, false
	plain.Values = nil
	zero := p.Sum(nil) // gives every copy all the decimal places
	for _, value := range p.Values {
		if p.MinItems == 0 && p.MaxItems == math.MaxInt {
			for bundle := zero.Add(value); bundle.Cmp(*p.Max) <= 0; bundle = bundle.Add(bundle) {
				plain.Values = append(plain.Values, bundle)
			}
			continue
		}
		const bytesPerCopy = 48
		copies := min(maxCopies(p, value), p.MaxItems)
		if err := b.Reserve(int64(copies)*bytesPerCopy, "the copies of the values"); err != nil {
			return p, err
		}
		plain.Values = append(plain.Values, slices.Repeat([]Amount{zero.Add(value)}, copies)...)
	}
	return plain, nil
}
