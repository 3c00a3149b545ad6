package hashlife

import (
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

func acorn(t *testing.T, memory int64) *Universe {
	t.Helper()
	tree := quadtree.New()
	tree.Root = tree.AddNode(quadtree.Node{tree.AddLeaf(quadtree.Leaf{0b0000010, 0b0001000, 0b1110011})})
	u, err := New(tree, rule.Conway, budget.New(1, memory))
	require.NoError(t, err)
	t.Cleanup(u.Close)
	return u
}

func TestBatchesSurviveCollections(t *testing.T) {
	for _, size := range []int{1, 2, 7, maxBatch} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			roomy, tight := acorn(t, budget.DefaultMemory), acorn(t, 500<<10)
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
	u, generations := acorn(t, budget.DefaultMemory), big.NewInt(acornLifespan)
	for _, allowance := range []int64{1, 100, 3000} {
		require.ErrorIs(t, u.Advance(t.Context(), generations, allowance), ErrAllowance)
		assert.EqualValues(t, 7, u.Tree().Population().Int64(), "the cells are as they were")
	}
	require.NoError(t, u.Advance(t.Context(), generations, Unlimited))
	assert.EqualValues(t, acornPopulation, u.Tree().Population().Int64())
}
