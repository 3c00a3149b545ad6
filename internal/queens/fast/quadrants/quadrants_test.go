package quadrants

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/simd/simdtest"
)

func emptyBoard(side int) []uint64 { return slices.Repeat([]uint64{1<<side - 1}, side) }

func countShard(t *testing.T, side, shard, shards int, b *budget.Budget) uint64 {
	t.Helper()
	plan, err := NewPlan(t.Context(), emptyBoard(side), shard, shards, b)
	require.NoError(t, err)
	count, err := plan.Count(t.Context(), math.MaxUint64, b)
	require.NoError(t, err)
	return count
}

func TestPublishedCounts(t *testing.T) { simdtest.Each(t, testPublishedCounts) }

func testPublishedCounts(t *testing.T) {
	a000170 := []uint64{2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512}
	for i, want := range a000170 {
		assert.Equal(t, want, countShard(t, MinSide+i, 0, 1, budget.New(2, budget.DefaultMemory)), "N = %d", MinSide+i)
	}
}

func TestCountsWithFewTablesKept(t *testing.T) {
	assert.EqualValues(t, 14200, countShard(t, 12, 0, 1, budget.New(1, 40<<10)))
}

func TestShardsAreEven(t *testing.T) {
	for _, c := range []struct{ side, shards int }{{15, 8}, {15, 10}, {16, 2}, {16, 16}} {
		var work []int64
		for shard := range c.shards {
			b := budget.New(1, budget.DefaultMemory)
			countShard(t, c.side, shard, c.shards, b)
			work = append(work, b.Report().Work)
		}
		assert.InEpsilon(t, slices.Min(work), slices.Max(work), 0.25, "%+v", c)
	}
}

func randomKeys(random *rand.Rand, n, width int) []uint64 {
	keys := make([]uint64, n, n+slack)
	for i := range keys {
		keys[i] = random.Uint64() & random.Uint64() & (1<<width - 1)
	}
	return keys
}

func TestJoinCountsDisjointPairs(t *testing.T) { simdtest.Each(t, testJoinCountsDisjointPairs) }

func testJoinCountsDisjointPairs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for half := MinSide / 2; half <= MaxSide/2; half++ {
		for _, most := range []int{100, 600, 3000} {
			l := &layer{half: half, isFolded: true}
			as, bs := randomKeys(random, most-random.IntN(99), 4*half), randomKeys(random, most-random.IntN(99), 4*half)
			w := worker{sieve: newSieve(l), ticker: (*budget.Budget)(nil).Ticker(t.Context())}
			assert.Equal(t, countPlainly(as, bs), w.join(as, bs), "half %d", half)
		}
	}
}

func TestPairKernelMatchesItsTwin(t *testing.T) { simdtest.Each(t, testPairKernelMatchesItsTwin) }

func testPairKernelMatchesItsTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		as, bs := randomKeys(random, random.IntN(10), 12), randomKeys(random, random.IntN(30), 12)
		want, got := make([]uint64, len(as)*len(bs)+slack), make([]uint64, len(as)*len(bs)+slack)
		assert.ElementsMatch(t, want[:pairPortable(want, as, bs, 1<<40)], got[:pair(got, as, bs, 1<<40)])
	}
}
