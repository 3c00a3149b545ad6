package queens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/queens/complete"
	"puzzlekit/internal/queens/quadrants"
)

// MaxShards is the most parts into which a count can be split.
const MaxShards = 1_000_000

// Shard is one of the parts of a count. It is a flag value, written K/M. The zero value is the whole.
//
// Which solutions a shard counts depends on the board, K, M and Options.Unique alone. People add up
// shards from different machines and versions, so that must never change.
type Shard struct{ index, count int }

// Set parses K/M.
func (s *Shard) Set(text string) error {
	first, second, _ := strings.Cut(text, "/")
	k, kErr := strconv.Atoi(first)
	m, mErr := strconv.Atoi(second)
	if kErr != nil || mErr != nil || k < 1 || k > m || m > MaxShards {
		return fmt.Errorf("expected K/M such as 3/8, with K from 1 to M, and M at most %d", MaxShards)
	}
	*s = Shard{k - 1, m}
	return nil
}

func (s *Shard) String() string {
	if s.count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.index+1, s.count)
}

// Type names the value in help.
func (*Shard) Type() string { return "K/M" }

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
	} else if b.side >= quadrants.MinSide && b.side <= quadrants.MaxSide && b.isRoomy() && (b.isEmpty() || !o.Unique) {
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

// The openings of a count are the shallowest of which there are enough to share evenly.
const (
	openingsPerJob   = 32 // of a count that is not split, where they are no contract
	openingsPerShard = 256
	enoughOpenings   = 1 << 22
	deepestOpening   = 16
)

// dealOpenings deals the openings to the shards in turn, and returns those of one.
func (b Board) dealOpenings(ctx context.Context, o Options) ([][]Square, error) {
	enough := min(openingsPerShard*o.Shard.count, enoughOpenings)
	if o.Shard.count == 1 {
		enough = openingsPerJob * o.Budget.Jobs()
	}
	for depth := 1; ; depth++ {
		var hand [][]Square
		dealt := 0
		for opening, err := range b.openings(ctx, depth, o.Budget) {
			if err != nil {
				return nil, err
			}
			if dealt%o.Shard.count == o.Shard.index {
				hand = append(hand, opening)
			}
			dealt++
		}
		if dealt >= enough || depth >= min(deepestOpening, b.unplaced()) {
			return hand, nil
		}
	}
}
