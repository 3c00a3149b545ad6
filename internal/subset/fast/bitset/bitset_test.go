package bitset

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/simd/simdtest"
)

func TestKernelMatchesItsTwinInPlace(t *testing.T) { simdtest.Each(t, testKernelMatchesItsTwinInPlace) }

func testKernelMatchesItsTwinInPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		got := rapid.SliceOfN(rapid.Uint64(), 40, 40).Draw(t, "words")
		want := slices.Clone(got)
		words, up := rapid.IntRange(1, 20).Draw(t, "length"), rapid.UintRange(0, 63).Draw(t, "up")
		to, from := rapid.IntRange(0, 9).Draw(t, "to"), rapid.IntRange(0, 9).Draw(t, "from")
		orShifted(got[to:to+words], got[from:from+words+1], up, from < to)
		orShiftedPortable(want[to:to+words], want[from:from+words+1], up, from < to)
		require.Equal(t, want, got)
	})
}
