// Package subset finds, lists and counts the subsets of some values whose sum lies in a range.
//
// No one method suits all inputs. A [Problem] is first reduced to an instance in whole numbers.
// Two methods have a cost that is known beforehand: tables with a cell for each sum, and four lists
// matched by residue. The others, a greedy core and meeting in the middle, are often far cheaper
// but cannot promise it, so they go first with a small share of the known cost to spend.
package subset

import (
	"math"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// Amount is an exact decimal number of any size.
type Amount = exact.Decimal

// Whole converts an integer.
func Whole(n int64) Amount { return Amount{Units: exact.NewInt(n)} }

// Problem is some values, and the conditions that a subset of them must meet.
type Problem struct {
	Values             []Amount
	Min, Max           *Amount // on the sum; nil is no bound
	MinItems, MaxItems int
	Distinct           bool // of equal values, a subset may hold only the earliest
}

// New returns the problem that every subset of the values solves.
func New(values []Amount) Problem { return Problem{Values: values, MaxItems: math.MaxInt} }

// FromInts is [New] for integers.
func FromInts(values []int64) Problem {
	amounts := make([]Amount, len(values))
	for i, value := range values {
		amounts[i] = Whole(value)
	}
	return New(amounts)
}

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

// Places is the most decimal places of any value. Sums have that many.
func (p Problem) Places() int {
	places := 0
	for _, value := range p.Values {
		places = max(places, value.Places)
	}
	return places
}

// Sum adds up some items.
func (p Problem) Sum(items []int) Amount {
	sum := Amount{Places: p.Places()}
	for _, item := range items {
		sum = sum.Add(p.Values[item])
	}
	return sum
}

// Subset is one line of a listing.
type Subset struct {
	Items  []int // ascending indices into the values, from 0; the next subset overwrites them
	Shared int   // so many of the first items are as in the subset before
}

// Family is a run of lines of a listing: one stem, followed in turn by each tail that fits.
// What comes next shares its items with the stem.
type Family struct {
	Stem    Subset
	Tails   [][]int // at most 64, none empty, and the same throughout a listing
	Fitting uint64  // bit i stands for Tails[i]
}

// Answer is one subset, where any would do.
type Answer struct {
	Items        []int // ascending indices into the values, from 0
	OneOfSeveral bool  // another was seen; false does not prove that there is none
}

// Order is the order of a listing.
type Order string

// The last two orders are those of a search that leaves or takes each item in turn.
const (
	Lex          Order = "lex"
	ExcludeFirst Order = "exclude-first"
	IncludeFirst Order = "include-first"
)

// Orders lists the orders.
var Orders = []Order{Lex, ExcludeFirst, IncludeFirst}

// Engine is a way to solve.
type Engine string

// Auto chooses among all the methods; Classic is the textbook search.
const (
	Auto    Engine = "auto"
	Classic Engine = "classic"
)

// Engines lists the engines.
var Engines = []Engine{Auto, Classic}

// Options says how to solve. The zero value is [Auto] and [Lex], on one thread.
type Options struct {
	Engine Engine
	Order  Order
	Budget *budget.Budget
}
