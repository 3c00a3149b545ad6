package dense

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/simd/simdtest"
)

func soup(width, height int) *plane.Bitmap {
	random, m := rand.New(rand.NewPCG(1, uint64(width))), plane.NewBitmap(width, height)
	for y := range height {
		for x := 0; x < width; x += 64 {
			m.Put(x, y, random.Uint64())
		}
	}
	return m
}

// stepPlainly is the oracle, a cell at a time.
func stepPlainly(m *plane.Bitmap, r rule.Rule, wraps bool) *plane.Bitmap {
	isAlive := func(x, y int) bool {
		if wraps {
			x, y = (x+m.Width)%m.Width, (y+m.Height)%m.Height
		}
		return x >= 0 && x < m.Width && y >= 0 && y < m.Height && m.IsAlive(x, y)
	}
	next := plane.NewBitmap(m.Width, m.Height)
	for y := range m.Height {
		for x := range m.Width {
			var around rule.Neighbourhood
			for i := range 9 {
				if isAlive(x+i%3-1, y+i/3-1) {
					around |= 1 << (8 - i)
				}
			}
			if r.Next(around) {
				next.Put(x, y, 1)
			}
		}
	}
	return next
}

func TestWidthsAroundWholeWords(t *testing.T) { simdtest.Each(t, testWidthsAroundWholeWords) }

func testWidthsAroundWholeWords(t *testing.T) {
	const height, generations = 4, 2
	for _, name := range []string{"Life", "tlife"} {
		r, _, err := rule.Parse(name)
		require.NoError(t, err)
		for _, words := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 15, 16, 120, 126} {
			for width := max(1, 64*words-1); width <= 64*words+1; width++ {
				for _, wraps := range []bool{false, true} {
					want := soup(width, height)
					b := New(want, r, wraps, budget.New(1, budget.DefaultMemory))
					require.NoError(t, b.Step(t.Context(), generations))
					for range generations {
						want = stepPlainly(want, r, wraps)
					}
					require.Equal(t, want, b.Bitmap(), "%s, width %d, wraps %t", name, width, wraps)
				}
			}
		}
	}
}

func TestANarrowRowTakesOneCacheLine(t *testing.T) {
	simdtest.Each(t, func(t *testing.T) {
		for width := 1; width <= 256; width++ {
			assert.LessOrEqual(t, shapeOf(width).stride, 8, width)
		}
	})
}
