package sudoku

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
	"puzzlekit/internal/sudoku/fast/bitboard"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/sudoku/shape"
)

// anyGrid is a full grid, made by formula and shuffled, with up to most cells blanked and perhaps one spoilt.
func anyGrid(t *rapid.T, size, most int) Grid {
	s := shape.Of(size)
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	names := random.Perm(size)
	g := board.Blank(size)
	cells := g.Cells
	for cell := range cells {
		row, col := cell/size, cell%size
		cells[cell] = uint8(1 + names[(row%s.BoxRows*s.BoxCols+row/s.BoxRows+col)%size])
	}
	for _, cell := range random.Perm(len(cells))[:most-random.IntN(most/2+1)] {
		cells[cell] = 0
	}
	if random.IntN(4) == 0 {
		cells[random.IntN(len(cells))] = uint8(1 + random.IntN(size))
	}
	return g
}

func mustGrid(t *testing.T, line string) Grid {
	t.Helper()
	g, err := board.FromRows([]string{line}, board.UsualSymbols(int(math.Sqrt(float64(len(line))))))
	require.NoError(t, err)
	return g
}

func firstSolutions(ctx context.Context, t require.TestingT, g Grid, name engine.Name, most int) (lines []string) {
	for solution, err := range Solutions(ctx, g, Options{Engine: name}) {
		require.NoError(t, err)
		require.True(t, solution.Solves(g))
		lines = append(lines, solution.String())
		if len(lines) == most {
			break
		}
	}
	return lines
}

func TestEnginesAgreeWithClassic(t *testing.T) {
	const most = 40
	mostBlanks := map[int]int{1: 1, 4: 16, 6: 30, 9: 58, 12: 85, 16: 125}
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.SampledFrom([]int{9, 4, 6, 12, 16, 1}).Draw(t, "size")
		g := anyGrid(t, size, mostBlanks[size])
		want := firstSolutions(t.Context(), t, g, engine.Classic, most)
		require.True(t, slices.IsSorted(want))
		for _, name := range Engines {
			require.Equal(t, want, firstSolutions(t.Context(), t, g, name, most))
			count, err := countOn(t.Context(), 2, g, Options{Engine: name, Limit: most})
			require.NoError(t, err)
			require.EqualValues(t, len(want), count.Int64())
			for goal, enough := range []int{Smallest: 2, Unique: 2, First: 1} {
				answer, err := Solve(t.Context(), g, Options{Engine: name, Goal: Goal(goal)})
				require.NoError(t, err)
				require.Equal(t, min(enough, len(want)), answer.Found)
				require.True(t, answer.Found == 0 || answer.Solution.Solves(g))
				require.True(t, answer.Found == 0 || Goal(goal) != Smallest || answer.Solution.String() == want[0])
			}
		}
	})
}

func TestCountOfEmptyGrids(t *testing.T) {
	for cells, want := range map[int]string{1: "1", 16: "288", 36: "28200960"} { // OEIS A107739 and A291187
		count, err := countOn(t.Context(), 2, mustGrid(t, strings.Repeat(".", cells)), Options{})
		require.NoError(t, err)
		assert.Equal(t, want, count.String())
	}
}

func TestCountWithUnusedDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := anyGrid(t, 9, 20)
		for cell, digit := range g.Cells {
			if digit > 6 {
				g.Cells[cell] = 0
			}
		}
		want, err := countOn(t.Context(), 2, g, Options{Engine: engine.Classic})
		require.NoError(t, err)
		got, err := countOn(t.Context(), 2, g, Options{})
		require.NoError(t, err)
		require.Equal(t, want.String(), got.String())
	})
}

func TestSparseGridsAreSettled(t *testing.T) {
	// Twelve digits are shut out of all but eleven cells of the first row.
	crowded := make([]uint8, 25*25)
	for digit := range 12 {
		for box := range 2 {
			crowded[(1+(digit/5+2*box)%4)*25+5*box+digit%5] = uint8(digit + 1)
		}
	}
	copy(crowded[10:], []uint8{13, 14, 15, 16})
	pigeons := board.Blank(25).With(crowded)
	_, clashes := pigeons.Clash()
	require.False(t, clashes)

	for _, c := range []struct {
		grid  Grid
		found int
	}{
		{mustGrid(t, ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."), 0},
		{mustGrid(t, ".....6....59.....82....8....45........3........6..3.54...325..6.................."), 2},
		{mustGrid(t, strings.Repeat(".", 16*16)), 2},
		{mustGrid(t, strings.Repeat(".", 25*25)), 2},
		{pigeons, 0},
	} {
		for _, name := range []engine.Name{engine.Auto, fast.Weighted} {
			answer, err := Solve(t.Context(), c.grid, Options{Engine: name, Goal: Usual})
			require.NoError(t, err)
			assert.Equal(t, c.found, answer.Found, "%s", c.grid)
			if c.grid.Size < board.MaxSize {
				assert.Len(t, firstSolutions(t.Context(), t, c.grid, name, 2), c.found)
			}
		}
	}
}

func TestAListingThatHandsOverNeitherRepeatsNorSkips(t *testing.T) {
	const beforeHandOver, most = 1274, 1400
	g := mustGrid(t, "...1..7................8.......7.............6.........1.....5............5.9....")
	g, err := g.WithRules(shape.Rules{}.With(shape.Diagonal))
	require.NoError(t, err)

	var visited int
	var unlimited *budget.Budget
	ticker := unlimited.Ticker(t.Context())
	gaveUp := bitboard.Each(g, bitboard.Lexicographic, &ticker, func([]uint8) bool {
		visited++
		return visited < most
	})
	require.True(t, gaveUp, "the test needs another puzzle")
	require.Equal(t, beforeHandOver, visited)

	want := firstSolutions(t.Context(), t, g, fast.Weighted, most)
	require.Len(t, want, most)
	for _, limit := range []int{beforeHandOver, beforeHandOver + 1, most} {
		assert.Equal(t, want[:limit], firstSolutions(t.Context(), t, g, engine.Auto, limit))
	}
}

func TestEveryEngineStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range Engines {
		_, err := countOn(ctx, 2, mustGrid(t, "123456789"+strings.Repeat(".", 72)), Options{Engine: name})
		require.ErrorIs(t, err, context.Canceled)
	}
}
