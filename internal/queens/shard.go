package queens

import (
	"context"
	"fmt"
	"strconv"
	"strings"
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
