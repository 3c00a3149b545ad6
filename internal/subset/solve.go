package subset

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/subset/exact"
)

// Solutions lists the subsets that fit, in the order of the options.
func Solutions(ctx context.Context, p Problem, o Options) iter.Seq2[Subset, error] {
	return func(yield func(Subset, error) bool) {
		defer o.Budget.Mark()()
		if err := searchClassic(ctx, p, o, func(items []int, _ exact.Int) bool { return yield(Subset{Items: items}, nil) }); err != nil {
			yield(Subset{}, err)
		}
	}
}

// Count counts the subsets that fit.
func Count(ctx context.Context, p Problem, o Options) (*big.Int, error) {
	defer o.Budget.Mark()()
	var count int64
	err := searchClassic(ctx, p, o, func([]int, exact.Int) bool { count++; return true })
	return big.NewInt(count), err
}

// Any finds a subset that fits, or returns nil if there is none.
func Any(ctx context.Context, p Problem, o Options) (*Answer, error) {
	for s, err := range Solutions(ctx, p, o) {
		return &Answer{Items: slices.Clone(s.Items)}, err
	}
	return nil, nil
}

// Sums lists the sums of the subsets that fit, ascending and each once.
func Sums(ctx context.Context, p Problem, o Options) iter.Seq2[Amount, error] {
	return func(yield func(Amount, error) bool) {
		sums, err := classicSums(ctx, p, o)
		if err != nil {
			yield(Amount{}, err)
			return
		}
		places := p.Places()
		for i := 0; i < len(sums) && yield(Amount{Units: sums[i], Places: places}, nil); i++ {
		}
	}
}

func largestSum(ctx context.Context, p Problem, o Options) (*Amount, error) {
	defer o.Budget.Mark()()
	best, err := classicLargest(ctx, p, o)
	if best == nil || err != nil {
		return nil, err
	}
	return &Amount{Units: *best, Places: p.Places()}, nil
}
