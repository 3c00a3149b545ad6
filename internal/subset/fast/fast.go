// Package fast holds the methods behind auto, and chooses among them.
//
// No one method suits all inputs. A problem is first reduced to an instance in whole numbers.
// Some methods have a cost that is known beforehand: tables with a cell for each sum, and four lists
// matched by residue. The others, a greedy core and meeting in the middle, are often far cheaper
// but cannot promise it, so they go first with a small share of the known cost to spend.
//
//	solver.go, instance.go, order.go     the choice of method, and the reduced problem
//	list.go, find.go, count.go, sums.go  each question, and the methods that can answer it
//	search.go, onesided.go, walk.go      backtracking, in the order of a listing
//	sweep.go, reach.go, edge.go, bitset/ dynamic programming over the sums
//	halves.go, fourlists/                meeting in the middle
//	few.go, few/                         and by size, where a subset has few items
//	fewest.go                            the least size
//	repeat.go, change.go                 items that may be taken again
//	core.go                              a greedy fill, completed exactly
//
// A problem with repeats must have positive values and a greatest sum. Only [Any] heeds Fewest.
package fast

import (
	"context"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// List visits the subsets that fit, until a function says stop. Where it can, it passes many at
// once to visitFamily, unless that is nil.
func List(ctx context.Context, p problem.Problem, b *budget.Budget, order problem.Order,
	visit func(problem.Subset) bool, visitFamily func(problem.Family) bool) error {
	return solve(ctx, p, b, func(s *solver, in instance) error {
		s.yieldFamily = visitFamily
		return s.list(in, order, visit)
	})
}

// Count counts the subsets that fit.
func Count(ctx context.Context, p problem.Problem, b *budget.Budget) (*big.Int, error) {
	count := new(big.Int)
	return count, solve(ctx, p, b, func(s *solver, in instance) error { return s.count(in, count) })
}

// Any finds a subset that fits, or returns nil if there is none.
func Any(ctx context.Context, p problem.Problem, b *budget.Budget) (found *problem.Subset, err error) {
	err = solve(ctx, p, b, func(s *solver, in instance) (err error) {
		switch {
		case !p.Fewest:
			found, err = s.answer(in)
		case in.repeat:
			found, err = s.fewestRepeating(in)
		default:
			found, err = s.fewest(in)
		}
		return err
	})
	return found, err
}

// Sums visits the sums of the subsets that fit, ascending, in units of the values' last decimal place.
// The problem has no repeats.
func Sums(ctx context.Context, p problem.Problem, b *budget.Budget, visit func(exact.Int) bool) error {
	return solve(ctx, p, b, func(s *solver, in instance) error {
		in = in.largestFirst().tightened()
		if in.isImpossible() {
			return nil
		}
		return s.sums(in, func(sum exact.Int) bool { return visit(sum.Mul(in.unit)) })
	})
}

// Largest is the last of [Sums], or nil.
func Largest(ctx context.Context, p problem.Problem, b *budget.Budget) (best *exact.Int, err error) {
	err = solve(ctx, p, b, func(s *solver, in instance) (err error) {
		best, err = s.largest(in)
		if best != nil {
			best = new(best.Mul(in.unit))
		}
		return err
	})
	return best, err
}
