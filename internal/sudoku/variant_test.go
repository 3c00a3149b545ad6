package sudoku

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// anyVariant is a full grid under random rules.
func anyVariant(t *rapid.T, r *rand.Rand, size int, hasCages bool) Grid {
	rules := shape.Rules{}.With(messy.Pick(r, "", "", shape.Diagonal, shape.Windoku))
	rules.Windows = rules.Windows && size != 6
	g, err := board.Blank(size).WithRules(rules)
	require.NoError(t, err)
	g, err = fast.Random(t.Context(), g, r, nil)
	require.NoError(t, err)
	if r.IntN(3) == 0 { // two cells with one digit can trade regions
		rules.Regions = shape.Boxes(size, shape.BoxRows(size))
		for range 4 * size {
			if a, b := r.IntN(size*size), r.IntN(size*size); g.Cells[a] == g.Cells[b] {
				rules.Regions[a], rules.Regions[b] = rules.Regions[b], rules.Regions[a]
			}
		}
	}
	if hasCages {
		rules.Constraints = anyCages(r, g)
	}
	g, err = g.WithRules(rules)
	require.NoError(t, err)
	return g
}

func anyCages(r *rand.Rand, full Grid) (cages []rule.Constraint) {
	cageOf := make([]int, len(full.Cells))
	for cell, digit := range full.Cells {
		cageOf[cell] = len(cages)
		if neighbour := cell - messy.Pick(r, 1, full.Size); neighbour >= 0 && r.IntN(3) > 0 {
			if !slices.ContainsFunc(cages[cageOf[neighbour]].Cells, func(other int) bool { return full.Cells[other] == digit }) {
				cageOf[cell] = cageOf[neighbour]
			}
		}
		if cageOf[cell] == len(cages) {
			cages = append(cages, rule.Constraint{Kind: rule.Cage, Values: []int{0}})
		}
		cage := &cages[cageOf[cell]]
		cage.Cells = append(cage.Cells, cell)
		cage.Values[0] += int(digit)
	}
	sum := &cages[r.IntN(len(cages))].Values[0]
	*sum = messy.Pick(r, *sum, *sum, *sum, 0, *sum-1)
	return cages[messy.Pick(r, 0, 0, len(cages)/2):]
}

// anyPuzzle may have any rules, candidates, and number of solutions.
func anyPuzzle(t *rapid.T) Grid {
	r := messy.Rand(t)
	g := anyVariant(t, r, messy.Pick(r, 4, 6, 9), r.IntN(2) == 0)
	blanks := r.Perm(len(g.Cells))[:12+g.Size*g.Size/4+r.IntN(g.Size*g.Size/4-3)] // as many as classic can take
	for _, cell := range blanks {
		g.Cells[cell] = 0
	}
	for _, cell := range blanks[:messy.Pick(r, 0, 3, 10)] {
		g.Restrict(cell, ^(1 << r.IntN(g.Size)))
	}
	return g
}

func TestVariantsAgreeWithClassic(t *testing.T) {
	const most = 30
	rapid.Check(t, func(t *rapid.T) {
		g := anyPuzzle(t)
		want := firstSolutions(t.Context(), t, g, engine.Classic, most)
		require.Equal(t, want, firstSolutions(t.Context(), t, g, engine.Auto, most))
		o := Options{Limit: most}
		if len(want) < most {
			o.Limit = 0 // which lets a count use the symmetry of the digits
		}
		count, err := countOn(t.Context(), 2, g, o)
		require.NoError(t, err)
		require.EqualValues(t, len(want), count.Int64())
		answer, err := Solve(t.Context(), g, Options{})
		require.NoError(t, err)
		require.Equal(t, min(2, len(want)), answer.Found)
		require.True(t, answer.Found == 0 || answer.Solution.String() == want[0])
	})
}

func TestShownInputReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := anyPuzzle(t), messy.Rand(t)
		shown := string(AppendInput(nil, g, messy.Pick(r, LineForm, GridForm)))
		var read []string
		for b, err := range Parse(messy.Source(r, messy.Title(r)+shown+"\n"), ParseOptions{}) {
			require.NoError(t, cmp.Or(err, b.Err), shown)
			read = append(read, string(AppendInput(nil, b.Puzzle(0), GridForm)))
		}
		require.Equal(t, []string{string(AppendInput(nil, g, GridForm))}, read)
	})
}
