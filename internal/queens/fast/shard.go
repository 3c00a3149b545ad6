package fast

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast/quadrants"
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
	isInRange := 1 <= k && k <= m && m <= MaxShards
	if kErr != nil || mErr != nil || !isInRange {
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

// ShardParts describes a shard to another engine: it is those solutions of the boards that pass the test.
func ShardParts(ctx context.Context, b board.Board, o Options) ([]board.Board, func(board.Solution) bool, error) {
	all := func(board.Solution) bool { return true }
	switch {
	case o.Shard.count <= 1:
		return []board.Board{b}, all, nil
	case suitsQuadrants(b, o.Unique):
		plan, err := quadrants.NewPlan(ctx, openMasks(b), o.Shard.index, o.Shard.count, o.Budget)
		return []board.Board{b}, func(s board.Solution) bool { return plan.Holds(s) }, err
	}
	openings, err := dealOpenings(ctx, b, o)
	var parts []board.Board
	for _, opening := range openings {
		parts = append(parts, b.With(opening))
	}
	return parts, all, err
}

// The openings of a count are the shallowest of which there are enough to share evenly.
const (
	openingsPerJob   = 32 // of a count that is not split, where they are no contract
	openingsPerShard = 256
	enoughOpenings   = 1 << 22
	deepestOpening   = 16
)

// dealOpenings deals the openings to the shards in turn, and returns those of one.
func dealOpenings(ctx context.Context, b board.Board, o Options) ([][]grid.Cell, error) {
	enough := min(openingsPerShard*o.Shard.count, enoughOpenings)
	if o.Shard.count == 1 {
		enough = openingsPerJob * o.Budget.Jobs()
	}
	for depth := 1; ; depth++ {
		var hand [][]grid.Cell
		dealt := 0
		for opening, err := range openings(ctx, b, depth, o.Budget) {
			if err != nil {
				return nil, err
			}
			if dealt%o.Shard.count == o.Shard.index {
				hand = append(hand, opening)
			}
			dealt++
		}
		if dealt >= enough || depth >= min(deepestOpening, b.Unplaced()) {
			return hand, nil
		}
	}
}
