// Package subset finds, lists and counts the subsets of some values whose sum lies in a range.
// Items are numbered from 0, except in messages and written answers.
//
//	classic.go     the textbook algorithm: start here
//	conditions.go  its tests of a subset, and its reasons to prune
//	parse.go       text to an Input
//	solve.go       Any, Solutions, Count and Sums
//	closest.go     the sum nearest to a target
//	chance.go      how many subsets would fit by chance
//	repeat.go      bounds and copies for items that may be taken again
//	write.go       a Subset as text
//	table.go       a Subset as a table
//	lines.go       millions of subsets, a line each
//	story.go       the words and the board of a trace
//	problem/       the Problem and the Subset
//	exact/         integers and decimals of any size
//	read/          the layouts of an input
//	fast/          the methods behind auto, each tested against classic.go
//	knapsack/      the methods for a problem with profits
//	subsettest/    random problems for those tests
package subset

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
	"puzzlekit/internal/trace"
)

type (
	// Problem is some values, and the conditions that a subset of them must meet.
	Problem = problem.Problem
	// Amount is an exact decimal number of any size.
	Amount = problem.Amount
	// Subset is a solution.
	Subset = problem.Subset
	// Family is a run of subsets that begin alike.
	Family = problem.Family
	// Order is the order of a listing.
	Order = problem.Order
)

// The orders. The last two are those of a search that leaves or takes each item in turn.
const (
	Lex          = problem.Lex
	ExcludeFirst = problem.ExcludeFirst
	IncludeFirst = problem.IncludeFirst
)

// Orders lists the orders.
var Orders = []Order{Lex, ExcludeFirst, IncludeFirst}

// Engines lists the engines.
var Engines = []engine.Name{engine.Auto, engine.Classic}

// Options says how to solve. The zero value is auto and [Lex], on one thread.
type Options struct {
	Engine engine.Name
	Order  Order
	Budget *budget.Budget
	Trace  *trace.Tracer // if not nil, [Any] and [Each] run the classic engine, and tell it each step
	Source Input         // gives a trace the items' numbers and labels
	Limit  int64         // [Count] counts no further than this, unless it is 0
}

// New returns the problem that every subset of the values solves.
func New(values []Amount) Problem { return problem.New(values) }

// FromInts is [New] for integers.
func FromInts(values []int64) Problem {
	amounts := make([]Amount, len(values))
	for i, value := range values {
		amounts[i] = Whole(value)
	}
	return New(amounts)
}

// Whole converts an integer.
func Whole(n int64) Amount { return Amount{Units: exact.NewInt(n)} }
