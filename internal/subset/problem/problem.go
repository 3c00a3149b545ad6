// Package problem is what the solvers of subset sum share: the question, and the forms of an answer.
package problem

import (
	"fmt"
	"math"

	"puzzlekit/internal/subset/exact"
)

// Amount is an exact decimal number of any size.
type Amount = exact.Decimal

// MaxRepeated is the most items in a subset with repeats, and in a bound on them.
const MaxRepeated = 1_000_000_000

// ErrTooLong refuses a subset of more than [MaxRepeated] items.
var ErrTooLong = fmt.Errorf("a subset would have more than %d items, the limit", MaxRepeated)

// Problem is some values, and the conditions that a subset of them must meet.
type Problem struct {
	Values             []Amount
	Profits            []Amount // if not nil, one for each value, and only the subsets with the greatest sum of them fit
	Min, Max           *Amount  // on the sum; nil is no bound
	MinItems, MaxItems int
	Distinct           bool // of equal values, a subset may hold only the earliest
	Repeat             bool // an item may be taken again; the values must be positive
	Fewest             bool // only the subsets with the fewest items fit
}

// New returns the problem that every subset of the values solves.
func New(values []Amount) Problem { return Problem{Values: values, MaxItems: math.MaxInt} }

// AtMost adds an upper bound on the sum.
func (p Problem) AtMost(bound Amount) Problem {
	if p.Max == nil || bound.Cmp(*p.Max) < 0 {
		p.Max = &bound
	}
	return p
}

// AtLeast adds a lower bound on the sum.
func (p Problem) AtLeast(bound Amount) Problem {
	if p.Min == nil || bound.Cmp(*p.Min) > 0 {
		p.Min = &bound
	}
	return p
}

// Exactly adds both bounds.
func (p Problem) Exactly(sum Amount) Problem { return p.AtLeast(sum).AtMost(sum) }

// Mirrored negates the values and the bounds, so that the smallest sum becomes the largest.
func (p Problem) Mirrored() Problem {
	mirror := p
	mirror.Min, mirror.Max = nil, nil
	mirror.Values = make([]Amount, len(p.Values))
	for i, value := range p.Values {
		mirror.Values[i] = value.Neg()
	}
	if p.Min != nil {
		mirror.Max = new(p.Min.Neg())
	}
	if p.Max != nil {
		mirror.Min = new(p.Max.Neg())
	}
	return mirror
}

// Places is the most decimal places of any value. Sums have that many.
func (p Problem) Places() int {
	places := 0
	for _, value := range p.Values {
		places = max(places, value.Places)
	}
	return places
}

// Bytes is about how much memory the values take, once each has all the places.
func (p Problem) Bytes() int64 {
	var widest int64
	for i := range p.Values {
		widest = max(widest, p.Values[i].Units.Bytes())
	}
	return int64(len(p.Values)) * (widest + int64(p.Places())/2)
}

// Sum adds up some items.
func (p Problem) Sum(items []int) Amount { return p.Adder()(items) }

// Adder is [Problem.Sum] for many subsets: it finds the decimal places only once.
func (p Problem) Adder() func(items []int) Amount {
	places := p.Places()
	return func(items []int) Amount {
		var units exact.Int
		for _, item := range items {
			units = units.Add(p.Values[item].Floor(places))
		}
		return Amount{Units: units, Places: places}
	}
}

// Subset is a solution.
type Subset struct {
	Items        []int // indices into the values, in order; in a listing, the next subset overwrites them
	Shared       int   // in a listing, the length of the prefix that it has in common with the subset before
	OneOfSeveral bool  // where one was asked for, another was seen; false does not prove that there is none
}

// Family is a run of lines of a listing: one stem, followed in turn by each tail that fits.
// What comes next shares its items with the stem.
type Family struct {
	Stem    Subset
	Tails   [][]int // at most 64, none empty, and the same throughout a listing
	Fitting uint64  // bit i stands for Tails[i]
}

// Order is the order of a listing.
type Order string

// The last two orders are those of a search that leaves or takes each item in turn.
const (
	Lex          Order = "lex"
	ExcludeFirst Order = "exclude-first"
	IncludeFirst Order = "include-first"
)
