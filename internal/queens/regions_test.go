package queens

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/queens/board"
)

// drawRegions scatters the colours, or grows each from a queen, so that most boards have solutions.
func drawRegions(t *rapid.T) Board {
	r := messy.Rand(t)
	side := 1 + r.IntN(8)
	rows := make([][]string, side)
	seeds := r.Perm(side)
	for row := range rows {
		for col := range side {
			color := messy.Pick(r, row, slices.Index(seeds, col), r.IntN(side))
			if col == seeds[row] {
				color = row
			}
			rows[row] = append(rows[row], string(rune('Q'+color)))
		}
	}
	b, err := board.FromColors(rows)
	require.NoError(t, err)
	return b
}

func TestRegionsAgreeWithClassic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, r := drawRegions(t), messy.Rand(t)
		for range r.IntN(5) - 2 {
			b = b.With([]grid.Cell{{Row: r.IntN(b.Side()), Col: r.IntN(b.Side())}})
		}
		o := Options{Unique: r.IntN(2) == 0}
		want := list(t, b, Options{Engine: engine.Classic, Unique: o.Unique})
		assert.Equal(t, want, list(t, b, o))
		assert.Equal(t, len(want), count(t, b, o))
		s, found, err := Any(t.Context(), b, o)
		require.NoError(t, err)
		assert.Equal(t, len(want) > 0, found)
		if found {
			assert.Contains(t, want, s)
		}
	})
}
