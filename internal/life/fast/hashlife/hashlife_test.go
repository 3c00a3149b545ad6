package hashlife

import (
	"context"
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/life/rule"
)

// The acorn settles at this generation, with this population.
const acornLifespan, acornPopulation = 5206, 633

func acorn(t *testing.T, b *budget.Budget) *Universe {
	t.Helper()
	tree := quadtree.New()
	tree.Root = tree.AddNode(quadtree.Node{tree.AddLeaf(quadtree.Leaf{0b0000010, 0b0001000, 0b1110011})})
	u, err := New(tree, rule.Conway, b)
	require.NoError(t, err)
	t.Cleanup(u.Close)
	return u
}

func TestBatchesSurviveCollections(t *testing.T) {
	for _, size := range []int{1, 2, 7, maxBatch} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			roomy, tight := acorn(t, budget.New(1, budget.DefaultMemory)), acorn(t, budget.New(1, 500<<10))
			for _, u := range []*Universe{roomy, tight} {
				u.batchSize = size
				require.NoError(t, u.Advance(t.Context(), big.NewInt(acornLifespan), Unlimited))
				assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
			}
			assert.Less(t, cap(tight.nodes), len(roomy.nodes), "it had to collect")
			assert.Equal(t, roomy.Tree().Bounds(), tight.Tree().Bounds())
		})
	}
}

func TestGoesOnAfterItsAllowance(t *testing.T) {
	u, generations := acorn(t, budget.New(1, budget.DefaultMemory)), big.NewInt(acornLifespan)
	for _, allowance := range []int64{1, 100, 3000} {
		require.ErrorIs(t, u.Advance(t.Context(), generations, allowance), ErrAllowance)
		assert.EqualValues(t, 7, u.Tree().Population().Int64(), "the cells are as they were")
	}
	require.NoError(t, u.Advance(t.Context(), generations, Unlimited))
	assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
}

func TestGoesOnAfterCancellation(t *testing.T) {
	u, generations := acorn(t, budget.New(1, 500<<10)), big.NewInt(acornLifespan)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, u.Advance(cancelled, generations, Unlimited), context.Canceled)
	require.NoError(t, u.Advance(t.Context(), generations, Unlimited))
	assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
}

func TestStepsOfChangingSizes(t *testing.T) {
	u, step := acorn(t, budget.New(1, 500<<10)), new(big.Int)
	for _, generations := range []int64{1024, 3, 3, 5, 1, 4000, 170} {
		require.NoError(t, u.Advance(t.Context(), step.SetInt64(generations), Unlimited))
	}
	whole := acorn(t, budget.New(1, budget.DefaultMemory))
	require.NoError(t, whole.Advance(t.Context(), big.NewInt(acornLifespan), Unlimited))
	assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
	assert.Equal(t, whole.Tree().Bounds(), u.Tree().Bounds())
}

// In an arena of the greatest capacity, a place leaves only one bit of its slot to the tag.
func TestTagsOfOneBit(t *testing.T) {
	const capacity = 1 << 17
	u := acorn(t, budget.New(1, budget.DefaultMemory))
	require.NoError(t, resize(u.budget, &u.nodes, &u.nodeIndex, hashNode, capacity))
	require.NoError(t, resize(u.budget, &u.leaves, &u.leafIndex, hashLeaf, capacity))
	u.nodeIndex.tagBits, u.leafIndex.tagBits = 1<<31, 1<<31
	u.reindex()
	require.NoError(t, u.Advance(t.Context(), big.NewInt(acornLifespan), Unlimited))
	assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
	assert.Equal(t, capacity, cap(u.nodes), "growing would have widened the tags")
}

func TestSmallRunDoesNotAskForTheMemoryLimit(t *testing.T) {
	u := acorn(t, budget.Lazy(1, 16<<20, func() int64 {
		t.Error("it asked")
		return budget.DefaultMemory
	}))
	require.NoError(t, u.Advance(t.Context(), big.NewInt(1000), Unlimited))
	assert.Greater(t, cap(u.nodes), 2*firstCapacity, "it had to grow")
}

func TestBatchesWidenOnlyInAmpleMemory(t *testing.T) {
	for memory, size := range map[int64]int{8 << 20: firstBatch, budget.DefaultMemory: maxBatch} {
		u := acorn(t, budget.New(1, memory))
		require.NoError(t, u.Advance(t.Context(), big.NewInt(acornLifespan), Unlimited))
		assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
		assert.Equal(t, size, u.batchSize)
	}
}

// How many entries fit the limit is more than an int holds, on 32 bits.
func TestGrowsUnderAHugeLimit(t *testing.T) {
	for _, memory := range []int64{128 << 30, 256 << 30, 1 << 40, 1 << 62} {
		u := acorn(t, budget.New(1, memory))
		before := cap(u.nodes)
		grow(u.budget, &u.nodes, &u.nodeIndex, hashNode)
		assert.Equal(t, 4*before, cap(u.nodes))
	}
}
