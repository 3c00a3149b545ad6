package fast_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast"
	"puzzlekit/internal/subset/subsettest"
)

func TestEachMethodMatchesClassic(t *testing.T) {
	subsettest.EachProblem(t, 1500, 2, 10, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		if r.IntN(3) == 0 {
			p = subsettest.WithRepeats(r, p)
		}
		checkEachMethod(t, r, p)
	})
}

// The values add up, in magnitude, to just under or over a power of two at the end of a word.
func TestSumsAtTheEndsOfWords(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, bits := range []uint{61, 62, 63, 64, 125, 126, 127, 128, 189, 190, 191, 192} {
		for range 30 {
			left := exact.FromBig(new(big.Int).Lsh(big.NewInt(1), bits)).Sub(exact.NewInt(r.Int64N(2)))
			values := make([]subset.Amount, 6)
			for i := range values {
				share := left.FloorDiv(exact.NewInt(1 + r.Int64N(int64(len(values)-i))))
				left = left.Sub(share)
				values[i].Units = share.Mul(exact.NewInt(1 - 2*r.Int64N(2)))
			}
			p := subset.New(values)
			someSum := func() subset.Amount { return p.Sum(r.Perm(len(values))[:r.IntN(len(values)+1)]) }
			checkEachMethod(t, r, p.AtMost(someSum()))
			checkEachMethod(t, r, p.AtLeast(someSum()).AtMost(someSum()))
			checkEachMethod(t, r, p.Exactly(someSum()))
		}
	}
}

// Round values give the endings of an exact listing the same low bits.
func TestRoundValues(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	values := []int64{1, 2, 3}
	for range 13 {
		values = append(values, 1024*r.Int64N(6))
	}
	for range 6 {
		checkEachMethod(t, r, subset.FromInts(values).Exactly(subset.Whole(3+1024*r.Int64N(20))))
	}
}

func checkEachMethod(t *testing.T, r *rand.Rand, p subset.Problem) {
	order := subset.Orders[r.IntN(len(subset.Orders))]
	var want [][]int
	require.NoError(t, subset.Each(t.Context(), p, subset.Options{Engine: engine.Classic, Order: order}, subsettest.Gather(&want), nil))
	got, err := fast.ByEachMethod(t.Context(), p, order, subsettest.Gather)
	require.NoError(t, err)
	for method, listing := range got.Listings {
		require.True(t, slices.EqualFunc(want, listing, slices.Equal), method)
	}
	for method, count := range got.Counts {
		require.EqualValues(t, len(want), count, method)
	}
	for method, largest := range got.Largest {
		var wanted *exact.Int
		for _, items := range want {
			if sum := p.Sum(items).Units; wanted == nil || wanted.Less(sum) {
				wanted = &sum
			}
		}
		require.Equal(t, wanted, largest, method)
	}
	for method, items := range got.Found {
		require.Equal(t, want == nil, items == nil, method)
		require.True(t, items == nil || subsettest.IsAmong(want, items), method)
	}
}
