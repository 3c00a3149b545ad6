package sudoku

import (
	"context"
	"iter"
	"math/big"

	"puzzlekit/internal/budget"
)

// Engine is a method of solving.
type Engine string

// The engines.
const (
	Auto    Engine = "auto"
	Classic Engine = "classic"
)

// Goal is how much a solver must find out.
type Goal uint8

// The goals, from the dearest to the cheapest.
const (
	Smallest Goal = iota // the lexicographically smallest solution, and whether there is a second
	Unique               // any solution, and whether there is a second
	Any                  // any solution
)

// Options says how to solve.
type Options struct {
	Engine Engine
	Goal   Goal
	Limit  int64 // where [Count] stops; 0 is no limit
	Budget *budget.Budget
}

// Answer is what a search found.
type Answer struct {
	Solution Grid // if Found is not 0
	Found    int  // solutions: 0, 1, or 2 for several
}

// Solve searches as far as the goal needs.
func Solve(ctx context.Context, g Grid, o Options) (Answer, error) {
	var a Answer
	for solution, err := range Solutions(ctx, g, o) {
		if err != nil {
			return a, err
		}
		if a.Found++; a.Found == 2 {
			break
		}
		if a.Solution = solution.Clone(); o.Goal == Any {
			break
		}
	}
	return a, nil
}

// Solutions yields every solution in lexicographic order. Each is valid until the next.
func Solutions(ctx context.Context, g Grid, o Options) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		ticker := o.Budget.Ticker(ctx)
		defer ticker.Flush()
		classicSearch(g, o.Goal == Smallest, &ticker, func(cells []uint8) bool { return yield(g.with(cells), nil) })
		if err := ticker.Err(); err != nil {
			yield(Grid{}, err)
		}
	}
}

// Count counts the solutions.
func Count(ctx context.Context, g Grid, o Options) (*big.Int, error) {
	var count int64
	for _, err := range Solutions(ctx, g, o) {
		if err != nil {
			return nil, err
		}
		if count++; count == o.Limit {
			break
		}
	}
	return big.NewInt(count), nil
}
