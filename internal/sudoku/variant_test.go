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
	rapid.Check(t, func(t *rapid.T) { requireAgreement(t, anyPuzzle(t)) })
}

func requireAgreement(t *rapid.T, g Grid) {
	const most = 30
	t.Logf("%s", AppendInput(nil, g, LineForm))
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
}

// anyFullGrid has boxes or regions. Its side may be one that has no boxes.
func anyFullGrid(t *rapid.T, r *rand.Rand, size int) Grid {
	if shape.BoxRows(size) > 0 {
		return anyVariant(t, r, size, false)
	}
	g, regions := board.Blank(size), make([]int, size*size)
	for cell := range regions {
		regions[cell] = (cell/size + cell%size) % size
	}
	g, err := g.WithRules(shape.Rules{Regions: regions})
	require.NoError(t, err)
	g, err = fast.Random(t.Context(), g, r, nil)
	require.NoError(t, err)
	return g
}

// anyCells is a straight line from edge to edge, or a king's walk.
func anyCells(r *rand.Rand, size int) (cells []int) {
	row, col, isStraight := r.IntN(size), r.IntN(size), r.IntN(4) == 0
	down, across, length := r.IntN(3)-1, r.IntN(3)-1, 1+r.IntN(messy.Pick(r, 4, size+2))
	if isStraight {
		row, down, length = 0, 1, size
	}
	for len(cells) < length && min(row, col) >= 0 && max(row, col) < size {
		cells = append(cells, row*size+col)
		if !isStraight {
			down, across = r.IntN(3)-1, r.IntN(3)-1
		}
		row, col = row+down, col+across
	}
	return cells
}

// withConstraint adds a constraint of that kind, if it can find one. If mustHold, the full grid keeps it.
func withConstraint(r *rand.Rand, full Grid, kind rule.Kind, mustHold bool) Grid {
	for range 2000 {
		values := make([]int, messy.Pick(r, 0, 1, 1, 2, 3, 4))
		for i := range values {
			values[i] = r.IntN(messy.Pick(r, 1, 3)*full.Size + 1)
		}
		c, err := rule.New(kind, values, anyCells(r, full.Size), full.Size)
		if err != nil {
			continue
		}
		rules := full.Shape().Rules
		rules.Constraints = append(slices.Clip(rules.Constraints), c)
		if mustHold && slices.ContainsFunc(rule.Expand([]rule.Constraint{c}, full.Shape().Layout), full.Breaks) {
			continue
		}
		if g, err := full.WithRules(rules); err == nil {
			return g
		}
	}
	return full
}

// withGridRule adds a rule for the whole grid, and fills the grid again if that is possible.
func withGridRule(t *rapid.T, r *rand.Rand, full Grid, kind rule.Kind) Grid {
	g, err := full.WithRules(full.Shape().With(shape.Variant(kind)))
	require.NoError(t, err)
	filled, err := fast.Random(t.Context(), g.With(make([]uint8, len(g.Cells))), r, nil)
	require.NoError(t, err)
	if filled.Cells == nil {
		return g
	}
	return filled
}

func TestRulesAgreeWithClassic(t *testing.T) {
	onCells, onGrid := rule.Kinds()
	mostBlanks := map[int]int{4: 16, 5: 21, 6: 27, 7: 32, 9: 42, 16: 100} // as many as classic can take
	for _, kind := range slices.Concat(onCells, onGrid) {
		t.Run(string(kind), rapid.MakeCheck(func(t *rapid.T) {
			r := messy.Rand(t)
			g, kinds := anyFullGrid(t, r, messy.Pick(r, 4, 4, 5, 6, 6, 7, 9, 9, 16)), []rule.Kind{kind}
			if slices.Contains(onGrid, kind) {
				if g.Size >= board.UsualSize { // with other units too, it may take minutes to fill
					g = anyGrid(t, board.UsualSize, 0)
				}
				g, kinds = withGridRule(t, r, g, kind), []rule.Kind{rule.Difference, rule.XV}
			}
			kinds = messy.Pick(r, kinds, append(kinds, messy.Pick(r, onCells...), messy.Pick(r, onCells...)))
			for range 1 + r.IntN(messy.Pick(r, 2, 10)) {
				g = withConstraint(r, g, messy.Pick(r, kinds...), r.IntN(8) > 0)
			}
			for _, cell := range r.Perm(len(g.Cells))[:mostBlanks[g.Size]-r.IntN(5)] {
				g.Cells[cell] = 0
			}
			requireAgreement(t, g)
		}))
	}
}

// A count restarts, keeps nogoods and adds implied constraints, which takes more blanks than classic can.
// A listing seldom does any of that.
func TestCountsAgreeWithListings(t *testing.T) {
	const most = 2000
	onCells, _ := rule.Kinds()
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		g := anyFullGrid(t, r, messy.Pick(r, 4, 5, 6, 7, 9))
		kinds := []rule.Kind{rule.Sum, rule.Cage, messy.Pick(r, onCells...), messy.Pick(r, onCells...)}
		for range 1 + r.IntN(g.Size) {
			g = withConstraint(r, g, messy.Pick(r, kinds...), true)
		}
		for _, cell := range r.Perm(len(g.Cells))[:min(len(g.Cells), 7*g.Size)] {
			g.Cells[cell] = 0
		}
		listed := firstSolutions(t.Context(), t, g, engine.Auto, most)
		require.NotEmpty(t, listed)
		count, err := countOn(t.Context(), 1, g, Options{Limit: most})
		require.NoError(t, err)
		require.EqualValues(t, len(listed), count.Int64())
	})
}

// The bitboard knows nothing of leftovers or of interchangeable digits.
func TestEmptyJigsawsAgreeWithBitboard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		size := messy.Pick(r, 4, 5, 6)
		regions := make([]int, size*size)
		for cell := range regions {
			regions[cell] = cell / size
		}
		for range 1 + r.IntN(2*size) {
			a, b := r.IntN(len(regions)), r.IntN(len(regions))
			regions[a], regions[b] = regions[b], regions[a]
		}
		g, err := board.Blank(size).WithRules(shape.Rules{Regions: regions})
		require.NoError(t, err)
		answer, err := Solve(t.Context(), g, Options{Engine: fast.Weighted, Goal: Unique})
		require.NoError(t, err)
		for cell := range size { // any solution can be relabelled to begin so
			g.Cells[cell] = uint8(cell + 1)
		}
		require.Equal(t, 2*len(firstSolutions(t.Context(), t, g, engine.Auto, 1)), answer.Found)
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
