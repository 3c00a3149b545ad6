package subset

import (
	"context"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast"
)

// Closest finds the subset that fits whose sum is nearest the target.
// For the largest sum within a bound, make that bound the target.
func Closest(ctx context.Context, p Problem, target Amount, o Options) (s Subset, found bool, err error) {
	nearest, err := Nearest(ctx, p, target, o)
	if nearest == nil {
		return s, false, err
	}
	if p.Fewest {
		return Any(ctx, *nearest, o)
	}
	s, found, err = Any(ctx, nearest.Exactly(*nearest.Min), o)
	s.OneOfSeveral = s.OneOfSeveral || !nearest.Min.Equal(*nearest.Max)
	return s, found, err
}

// Nearest narrows the problem to the sum that is nearest the target, or to the two on either side
// if they tie. It returns nil if no subset fits. Being near comes before having the fewest items.
func Nearest(ctx context.Context, p Problem, target Amount, o Options) (*Problem, error) {
	o.Trace = nil // only the search for the answers is shown
	below, err := extremeSum(ctx, p.AtMost(target), o, largest)
	if err != nil {
		return nil, err
	}
	if below != nil {
		if below.Equal(target) {
			return new(p.Exactly(target)), nil
		}
		p = p.AtMost(target.Add(target.Sub(*below)))
	}
	above, err := extremeSum(ctx, p.AtLeast(target), o, smallest)
	switch {
	case err != nil:
		return nil, err
	case below == nil && above == nil:
		return nil, nil
	case above == nil:
		return new(p.Exactly(*below)), nil
	case below != nil && above.Sub(target).Equal(target.Sub(*below)):
		return new(p.AtLeast(*below).AtMost(*above)), nil
	}
	return new(p.Exactly(*above)), nil
}

// extreme is what Cmp returns when a better sum is compared with a worse one.
type extreme int

const (
	smallest extreme = -1
	largest  extreme = 1
)

// extremeSum is the smallest or largest sum of a subset that fits, or nil if none does.
func extremeSum(ctx context.Context, p Problem, o Options, which extreme) (*Amount, error) {
	p, err := withMaxSum(p, true)
	if err != nil {
		return nil, err
	}
	find := fastExtreme
	if o.Engine == engine.Classic {
		find = classicExtreme
	}
	best, err := find(ctx, p, o, which)
	if best == nil || err != nil {
		return nil, err
	}
	return &Amount{Units: *best, Places: p.Places()}, nil
}

func classicExtreme(ctx context.Context, p Problem, o Options, which extreme) (best *exact.Int, err error) {
	err = searchClassic(ctx, p, o, func(f solution) bool {
		if best == nil || extreme(f.sum.Cmp(*best)) == which {
			best = new(f.sum)
		}
		return true
	})
	return best, err
}

func fastExtreme(ctx context.Context, p Problem, o Options, which extreme) (*exact.Int, error) {
	defer o.Budget.Mark()()
	p, err := withoutRepeats(p, o.Budget)
	if err != nil {
		return nil, err
	}
	if which == largest {
		return fast.Largest(ctx, p, o.Budget)
	}
	negated, err := fast.Largest(ctx, p.Mirrored(), o.Budget)
	if negated == nil {
		return nil, err
	}
	return new(negated.Neg()), err
}
