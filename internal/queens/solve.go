package queens

import (
	"context"
	"iter"
	"math/big"

	"puzzlekit/internal/budget"
)

// Engine is a way to solve.
type Engine string

// The engines. The zero value is Auto.
const (
	Auto    Engine = "auto"
	Classic Engine = "classic"
)

// Engines lists the engines.
var Engines = []Engine{Auto, Classic}

// Options says how to solve.
type Options struct {
	Engine Engine
	Budget *budget.Budget
}

// Solutions yields the solutions in lexicographic order. Each is valid only until the next.
func Solutions(ctx context.Context, b Board, o Options) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		if b.Clash() != "" {
			return
		}
		ticker := o.Budget.Ticker(ctx)
		defer ticker.Flush()
		backtrack(b, b.side, &ticker, func(s Solution) bool { return yield(s, nil) })
		if err := ticker.Err(); err != nil {
			yield(nil, err)
		}
	}
}

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, b Board, o Options) (*big.Int, error) {
	var count int64
	for _, err := range Solutions(ctx, b, o) {
		if err != nil {
			return nil, err
		}
		count++
	}
	return big.NewInt(count), nil
}

// Any returns a solution, or nil if there is none.
func Any(ctx context.Context, b Board, o Options) (Solution, error) {
	for s, err := range Solutions(ctx, b, o) {
		return s, err
	}
	return nil, nil
}
