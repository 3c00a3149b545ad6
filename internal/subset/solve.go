package subset

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/subset/exact"
)

// Solutions lists the subsets that fit, in the order of the options.
func Solutions(ctx context.Context, p Problem, o Options) iter.Seq2[Subset, error] {
	return func(yield func(Subset, error) bool) {
		if err := Each(ctx, p, o, func(subset Subset) bool { return yield(subset, nil) }, nil); err != nil {
			yield(Subset{}, err)
		}
	}
}

// Each is [Solutions] for listings of millions. Where it can, it passes many subsets at once to
// yieldFamily, unless that is nil. It stops when either function says no.
func Each(ctx context.Context, p Problem, o Options, yield func(Subset) bool, yieldFamily func(Family) bool) error {
	if o.Engine == Classic {
		return searchClassic(ctx, p, o, func(items []int, _ exact.Int) bool { return yield(Subset{Items: items}) })
	}
	return solve(ctx, p, o, func(s *solver, in instance) error {
		s.yieldFamily = yieldFamily
		return s.list(in, cmp.Or(o.Order, Lex), yield)
	})
}

// Count counts the subsets that fit.
func Count(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	if o.Engine == Classic {
		var count int64
		err := Each(ctx, p, o, func(Subset) bool { count++; return true }, nil)
		return big.NewInt(count), err
	}
	count := new(big.Int)
	return count, solve(ctx, p, o, func(s *solver, in instance) error {
		if in = in.largestFirst().tightened(); in.isImpossible() {
			return nil
		}
		return s.count(in, count)
	})
}

// Any finds a subset that fits, or returns nil if there is none.
func Any(ctx context.Context, p Problem, o Options) (answer *Answer, err error) {
	if o.Engine == Classic {
		err = Each(ctx, p, o, func(subset Subset) bool {
			answer = &Answer{Items: slices.Clone(subset.Items)}
			return false
		}, nil)
		return answer, err
	}
	err = solve(ctx, p, o, func(s *solver, in instance) (err error) {
		answer, err = s.answer(in)
		return err
	})
	return answer, err
}

// Sums lists the sums of the subsets that fit, ascending and each once.
func Sums(ctx context.Context, p Problem, o Options) iter.Seq2[Amount, error] {
	return func(yield func(Amount, error) bool) {
		places := p.Places()
		if err := eachSum(ctx, p, o, func(sum exact.Int) bool { return yield(Amount{Units: sum, Places: places}, nil) }); err != nil {
			yield(Amount{}, err)
		}
	}
}

func eachSum(ctx context.Context, p Problem, o Options, yield func(exact.Int) bool) error {
	if o.Engine == Classic {
		return classicSums(ctx, p, o, yield)
	}
	return solve(ctx, p, o, func(s *solver, in instance) error {
		if in = in.largestFirst().tightened(); in.isImpossible() {
			return nil
		}
		return s.sums(in, func(sum exact.Int) bool { return yield(sum.Mul(in.unit)) })
	})
}

// largestSum is the largest sum of a subset that fits, or nil if none does.
func largestSum(ctx context.Context, p Problem, o Options) (*Amount, error) {
	var best *exact.Int
	var err error
	if o.Engine == Classic {
		best, err = classicLargest(ctx, p, o)
	} else {
		err = solve(ctx, p, o, func(s *solver, in instance) (err error) {
			if best, err = s.largest(in); best != nil {
				best = new(best.Mul(in.unit))
			}
			return err
		})
	}
	if best == nil || err != nil {
		return nil, err
	}
	return &Amount{Units: *best, Places: p.Places()}, nil
}
