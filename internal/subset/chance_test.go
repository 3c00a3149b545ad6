package subset

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestChanceMatchesIsNearTheCount(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	values := make([]int64, 40)
	for i := range values {
		values[i] = 500 + r.Int64N(50_000)
	}
	for _, target := range []int64{150_000, 500_000, 800_000} {
		p := FromInts(values).Exactly(Whole(target))
		count, err := Count(t.Context(), p, Options{})
		require.NoError(t, err)
		assert.InEpsilon(t, float64(count.Int64()), ChanceMatches(p), 0.3, target)
	}
	assert.Less(t, ChanceMatches(FromInts(values[:8]).Exactly(Whole(100_000))), 0.01)
	assert.Zero(t, ChanceMatches(FromInts(values).AtMost(Whole(100_000))))
}
