package fast

import (
	"context"
	"errors"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast/complete"
	"puzzlekit/internal/queens/fast/quadrants"
	"puzzlekit/internal/queens/fast/regions"
)

// Limits on a count.
const (
	MaxSide    = quadrants.MaxSide
	NoLimit    = 1 << 60 // far above any count within reach, and safe to multiply by the symmetries
	SmallLimit = 100_000 // up to here, finding that many solutions beats counting them all
)

// Count counts the solutions, and may stop once it has enough.
func Count(ctx context.Context, b board.Board, o Options, enough uint64) (count uint64, err error) {
	if b.HasRegions() {
		err = searchRegions(ctx, b, o, (*regions.Search).Each, func(board.Solution) bool {
			count++
			return count < enough
		})
		return count, err
	}
	if b.HasBlocked() && b.Unplaced() > maxBlindRows {
		// That there is no solution is often plain at once, and would be found out in every part.
		if found, err := findAny(ctx, b, o); found == nil {
			return 0, err
		}
	}
	o.Shard.count = max(1, o.Shard.count)
	if enough > SmallLimit && suitsQuadrants(b, o.Unique) {
		return countByQuadrants(ctx, b, o, enough)
	}
	if enough == NoLimit && o.Shard.count == 1 && suitsQuadrants(b, false) {
		o.Budget.UseEngine("quadrants")
		return countOrbits(ctx, b, o.Budget)
	}
	return countInParts(ctx, b, o, enough)
}

// suitsQuadrants decides which of two ways a count is split, so shards depend on it.
func suitsQuadrants(b board.Board, unique bool) bool {
	fits := b.Side() >= quadrants.MinSide && b.Side() <= quadrants.MaxSide
	return fits && b.IsHalfOpen() && (b.IsEmpty() || !unique)
}

func countByQuadrants(ctx context.Context, b board.Board, o Options, enough uint64) (uint64, error) {
	plan, err := quadrants.NewPlan(ctx, openMasks(b), o.Shard.index, o.Shard.count, o.Budget)
	if err != nil {
		return 0, err
	}
	isInShard := func(s board.Solution) bool { return o.Shard.count == 1 || plan.Holds(s) }
	o.Budget.UseEngine("quadrants")
	if !o.Unique {
		return plan.Count(ctx, enough, o.Budget)
	}
	total, err := plan.Count(ctx, board.Symmetries*enough, o.Budget)
	if err != nil || total >= board.Symmetries*enough {
		return enough, err
	}
	ticker := o.Budget.Ticker(ctx)
	defer ticker.Flush()
	total += countFixed(b.Side(), isInShard, &ticker)
	return total / board.Symmetries, ticker.Err()
}

// countInParts visits each solution in the shard's openings.
func countInParts(ctx context.Context, b board.Board, o Options, enough uint64) (uint64, error) {
	openings, err := dealOpenings(ctx, b, o)
	if err != nil {
		return 0, err
	}
	var total atomic.Uint64
	errEnough, m := errors.New("counted enough"), chooseMethod(b)
	o.Budget.Plan(int64(len(openings)))
	err = batch.Each(ctx, o.Budget.Jobs(), len(openings), func() func(context.Context, int) error {
		return func(ctx context.Context, i int) error {
			var count uint64
			err := m.search(ctx, b.With(openings[i]), o.Budget, complete.Each, b.Filter(o.Unique, func(board.Solution) bool {
				count++
				return count+total.Load() < enough
			}))
			o.Budget.Advance(1)
			if total.Add(count) >= enough {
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
