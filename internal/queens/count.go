package queens

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/queens/complete"
	"puzzlekit/internal/queens/quadrants"
)

const (
	noLimit    = 1 << 60 // far above any count within reach, and safe to multiply by the symmetries
	smallLimit = 100_000 // up to here, finding that many solutions beats counting them all
)

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, b Board, o Options) (*big.Int, error) {
	count, err := countUpTo(ctx, b, o, uint64(min(cmp.Or(o.Limit, noLimit), noLimit)))
	if err != nil {
		return nil, err
	}
	return new(big.Int).SetUint64(count), nil
}

func countUpTo(ctx context.Context, b Board, o Options, limit uint64) (uint64, error) {
	if o.Shard.count > 0 && o.Limit > 0 {
		return 0, errors.New("a shard cannot have a limit")
	}
	if b.Clash() != "" {
		return 0, nil
	}
	o.Shard.count = max(1, o.Shard.count)
	reach, count := MaxCountSide, countInParts
	if limit <= smallLimit {
		reach = MaxListSide
	} else if b.suitsQuadrants(o.Unique) {
		count = countByQuadrants
	}
	if b.isBeyond(reach) {
		return 0, outOfReach("a count", reach)
	}
	if b.blocked != nil && b.unplaced() > maxBlindRows && o.Engine != Classic {
		// That there is no solution is often plain at once, and would be found out in every part.
		if found, err := findAny(ctx, b, o); found == nil {
			return 0, err
		}
	}
	total, err := count(ctx, b, o, limit)
	return min(total, limit), err
}

// suitsQuadrants decides which of two ways a count is split, so shards depend on it.
func (b Board) suitsQuadrants(unique bool) bool {
	return b.side >= quadrants.MinSide && b.side <= quadrants.MaxSide && b.isRoomy() && (b.isEmpty() || !unique)
}

func countByQuadrants(ctx context.Context, b Board, o Options, enough uint64) (uint64, error) {
	if o.Engine == Classic && o.Shard.count == 1 {
		return countInParts(ctx, b, o, enough)
	}
	plan, err := quadrants.NewPlan(ctx, b.openMasks(), o.Shard.index, o.Shard.count, o.Budget)
	if err != nil {
		return 0, err
	}
	isInShard := func(s Solution) bool { return o.Shard.count == 1 || plan.Holds(s) }
	if o.Engine == Classic {
		whole := o
		whole.Shard = Shard{count: 1}
		return countWhere(ctx, b, whole, enough, isInShard)
	}
	o.Budget.UseEngine("quadrants")
	if !o.Unique {
		return plan.Count(ctx, enough, o.Budget)
	}
	total, err := plan.Count(ctx, symmetries*enough, o.Budget)
	if err != nil || total >= symmetries*enough {
		return enough, err
	}
	ticker := o.Budget.Ticker(ctx)
	defer ticker.Flush()
	total += countFixed(b.side, isInShard, &ticker)
	return total / symmetries, ticker.Err()
}

func countInParts(ctx context.Context, b Board, o Options, enough uint64) (uint64, error) {
	return countWhere(ctx, b, o, enough, func(Solution) bool { return true })
}

// countWhere visits each solution in the shard's openings, and counts those that pass the test.
func countWhere(ctx context.Context, b Board, o Options, enough uint64, counts func(Solution) bool) (uint64, error) {
	openings, err := b.dealOpenings(ctx, o)
	if err != nil {
		return 0, err
	}
	var total atomic.Uint64
	errEnough, m := errors.New("counted enough"), b.method(o)
	o.Budget.Plan(int64(len(openings)))
	err = batch.Each(ctx, o.Budget.Jobs(), len(openings), func() func(context.Context, int) error {
		return func(ctx context.Context, i int) error {
			var count uint64
			err := m.search(ctx, b.with(openings[i]), o.Budget, complete.Each, b.keeping(o, func(s Solution) bool {
				if counts(s) {
					count++
				}
				return count+total.Load() < enough
			}))
			if o.Budget.Advance(1); total.Add(count) >= enough {
				return errEnough
			}
			return err
		}
	})
	if total.Load() >= enough {
		return enough, nil
	}
	return total.Load(), err
}
