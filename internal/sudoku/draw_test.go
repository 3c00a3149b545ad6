package sudoku

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/rule"
)

func TestEveryMarkIsOnTheSheet(t *testing.T) {
	onCells, _ := rule.Kinds()
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		g := anyFullGrid(t, r, messy.Pick(r, 4, 5, 6, 7, 9))
		for range 4 {
			g = withConstraint(r, g, messy.Pick(r, onCells...), false)
		}
		p, err := Draw(g, g)
		if err != nil {
			require.ErrorContains(t, err, "under the grid")
			return
		}
		border := float64(p.Border)
		for _, stroke := range p.Strokes {
			for _, at := range stroke.Points {
				isInside := -border <= min(at.X, at.Y) && at.X <= float64(p.Cols)+border && at.Y <= float64(p.Rows)
				require.True(t, isInside, "%v in\n%s", at, AppendRules(nil, g))
			}
		}
	})
}
