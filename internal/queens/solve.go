package queens

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/fast"
	"puzzlekit/internal/trace"
)

// Any finds one solution.
func Any(ctx context.Context, b Board, o Options) (s Solution, found bool, err error) {
	switch {
	case b.Clash() != "":
		return nil, false, nil
	case !o.isClassic():
		s, err = fast.Any(ctx, b, o.forFast())
	case isOutOfReach(b, maxListSide):
		err = fmt.Errorf("the classic search is out of reach above N = %d; --engine auto finds one solution", maxListSide)
	default:
		err = searchClassic(ctx, b, o, b.Filter(o.Unique, func(first Solution) bool {
			s = slices.Clone(first)
			return false
		}))
	}
	return s, s != nil && err == nil, err
}

// Solutions yields the solutions in lexicographic order. Each is valid only until the next.
func Solutions(ctx context.Context, b Board, o Options) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		if b.Clash() != "" {
			return
		}
		visit := func(s Solution) bool { return yield(s, nil) }
		var err error
		switch {
		case isOutOfReach(b, maxListSide):
			err = outOfReach("the lexicographic listing", maxListSide)
		case o.isClassic():
			err = searchClassic(ctx, b, o, b.Filter(o.Unique, visit))
		default:
			err = fast.List(ctx, b, o.forFast(), visit)
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, b Board, o Options) (*big.Int, error) {
	limit := uint64(fast.NoLimit)
	if o.Limit > 0 {
		limit = min(limit, uint64(o.Limit))
	}
	maxSide := maxCountSide
	if limit <= fast.SmallLimit {
		maxSide = maxListSide
	}
	switch {
	case o.Shard != Shard{} && o.Limit > 0:
		return nil, errors.New("a shard cannot have a limit")
	case o.Shard != Shard{} && b.HasRegions():
		return nil, errors.New("a board of regions cannot be counted in shards")
	case b.Clash() != "":
		return new(big.Int), nil
	case isOutOfReach(b, maxSide):
		return nil, outOfReach("a count", maxSide)
	}
	count := fast.Count
	if o.Engine == engine.Classic {
		count = countClassic
	}
	total, err := count(ctx, b, o.forFast(), limit)
	if err != nil {
		return nil, err
	}
	return new(big.Int).SetUint64(min(total, limit)), nil
}

func (o Options) forFast() fast.Options {
	return fast.Options{Budget: o.Budget, Unique: o.Unique, Shard: o.Shard}
}

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

func searchClassic(ctx context.Context, b Board, o Options, visit func(Solution) bool) error {
	o.Budget.UseEngine(string(engine.Classic))
	observer := trace.New[grid.Cell](ctx, o.Budget, visit)
	if o.Trace != nil {
		observer.Watch(o.Trace, story(b))
	}
	backtrack(b, newConstraints(b), observer)
	return observer.Close()
}

func newConstraints(b Board) constraints {
	if b.HasRegions() {
		return newColors(b)
	}
	return newChess(b.Side())
}

// countClassic visits every solution. It asks the fast engines only which of them belong to the shard.
func countClassic(ctx context.Context, b Board, o fast.Options, limit uint64) (count uint64, err error) {
	parts, isInShard, err := fast.ShardParts(ctx, b, o)
	if err != nil {
		return 0, err
	}
	visit := b.Filter(o.Unique, func(s Solution) bool {
		if isInShard(s) {
			count++
		}
		return count < limit
	})
	for _, part := range parts {
		if err := searchClassic(ctx, part, Options{Budget: o.Budget}, visit); err != nil {
			return 0, err
		}
	}
	return count, nil
}

// isOutOfReach reports whether the board is larger than side, and sure to be hard. Blocked squares or regions
// may make any board easy.
func isOutOfReach(b Board, side int) bool {
	return b.Side() > side && !b.HasBlocked() && !b.HasRegions() && b.IsHalfOpen()
}

func outOfReach(job string, side int) error {
	return fmt.Errorf("%s is out of reach above N = %d; --any finds one solution", job, side)
}

// From so many vacant rows on, the user is warned.
const (
	slowCountRows = 23
	slowListRows  = 34
)

// IsSlowToCount reports whether [Count] will be tried, and may take hours.
func IsSlowToCount(b Board) bool {
	return !isOutOfReach(b, maxCountSide) && hasOpenRows(b, slowCountRows)
}

// IsSlowToList reports whether [Solutions] will be tried, and may take hours over the first one.
func IsSlowToList(b Board) bool { return !isOutOfReach(b, maxListSide) && hasOpenRows(b, slowListRows) }

// hasOpenRows reports whether so many rows are vacant, and have much choice on average.
func hasOpenRows(b Board, rows int) bool {
	const manyChoices = 12
	enough := manyChoices * b.Unplaced()
	return !b.HasRegions() && b.Unplaced() >= rows && b.OpenSquares(enough) == enough
}
