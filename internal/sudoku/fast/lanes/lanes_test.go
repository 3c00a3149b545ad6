package lanes

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/simd"
	"puzzlekit/internal/simd/simdtest"
)

// backtrack is the oracle: it returns the number of solutions, up to limit, and the smallest.
func backtrack(g Grid, limit int) (count int, smallest Grid) {
	fits := func(cell int, symbol byte) bool {
		for i := range 9 {
			for _, other := range [3]int{cell/9*9 + i, cell%9 + 9*i, cell/27*27 + cell%9/3*3 + i/3*9 + i%3} {
				if other != cell && g[other] == symbol {
					return false
				}
			}
		}
		return true
	}
	smallest = g
	for cell, symbol := range g {
		if symbol != '.' && !fits(cell, symbol) {
			return 0, g
		}
	}
	var fill func()
	fill = func() {
		cell := strings.IndexByte(string(g[:]), '.')
		if cell < 0 {
			count++
			if count == 1 {
				smallest = g
			}
			return
		}
		for symbol := byte('1'); symbol <= '9' && count < limit; symbol++ {
			if fits(cell, symbol) {
				g[cell] = symbol
				fill()
				g[cell] = '.'
			}
		}
	}
	fill()
	return count, smallest
}

// samples have no solution, one or many.
func samples(n int) []Grid {
	const solved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	random := rand.New(rand.NewPCG(1, 2))
	grids := make([]Grid, n)
	for i := range grids {
		grids[i] = Grid([]byte(solved))
		for _, cell := range random.Perm(81)[:32+random.IntN(17)] {
			grids[i][cell] = '.'
		}
		if i%3 == 0 {
			grids[i][random.IntN(81)] = byte('1' + random.IntN(9))
		}
	}
	return grids
}

func TestSolveAgreesWithBacktracking(t *testing.T) { simdtest.Each(t, testSolveAgreesWithBacktracking) }

func testSolveAgreesWithBacktracking(t *testing.T) {
	puzzles := samples(150)
	s := NewSolver(nil)
	for _, goal := range []Goal{Any, Unique, Smallest} {
		grids, found := append([]Grid(nil), puzzles...), make([]uint8, len(puzzles))
		require.NoError(t, s.Solve(t.Context(), grids, found, goal))
		for i, puzzle := range puzzles {
			count, smallest := backtrack(puzzle, min(2, int(goal)+1))
			require.EqualValues(t, count, found[i], "%s", puzzle)
			if goal == Smallest || count == 0 {
				require.Equal(t, smallest, grids[i])
			} else if valid, _ := backtrack(grids[i], 2); valid != 1 {
				t.Fatalf("%s is not solved by %s", puzzle, grids[i])
			}
		}
	}
}

func TestCountAgreesWithBacktracking(t *testing.T) { simdtest.Each(t, testCountAgreesWithBacktracking) }

func testCountAgreesWithBacktracking(t *testing.T) {
	wide := Grid([]byte(strings.Repeat(".", 27) + "859761423426853791713924856" + "9615372842874196.5........."))
	for _, puzzle := range append(samples(40), wide) {
		want, _ := backtrack(puzzle, 1<<30)
		got, err := Count(t.Context(), puzzle, 0, 2, nil)
		require.NoError(t, err)
		require.EqualValues(t, want, got, "%s", puzzle)
	}
	got, err := Count(t.Context(), Grid{}, 5000, 1, nil)
	require.NoError(t, err)
	assert.EqualValues(t, 5000, got)
}

func TestKernelsMatchTheirTwins(t *testing.T) { simdtest.Each(t, testKernelsMatchTheirTwins) }

func testKernelsMatchTheirTwins(t *testing.T) {
	fast, twin := newState(), newState()
	for i, puzzle := range samples(400) {
		lane, other := i%(simd.Width()/4), i*i%(simd.Width()/4)
		fast.load(lane, &puzzle)
		loadPortable(twin, lane, &puzzle)
		require.Equal(t, sweepPortable(twin, allLanes()), fast.sweep(allLanes()))
		fast.choose(allLanes())
		choosePortable(twin, allLanes())

		var got, want position
		fast.save(lane, &got)
		savePortable(twin, lane, &want)
		fast.restore(other, &got)
		restorePortable(twin, other, &want)
		require.Equal(t, *twin, *fast)
	}
}

func TestWriteMatchesItsTwinInEachLane(t *testing.T) {
	simdtest.Each(t, testWriteMatchesItsTwinInEachLane)
}

func testWriteMatchesItsTwinInEachLane(t *testing.T) {
	s := newState()
	for i, puzzle := range samples(100) {
		count, solution := backtrack(puzzle, 1)
		if count == 0 {
			continue
		}
		lane := i % (simd.Width() / 4)
		s.load(lane, &solution)
		s.sweep(1 << lane)
		var got, want Grid
		s.write(lane, &got)
		writePortable(s, lane, &want)
		require.Equal(t, want, got)
		require.Equal(t, solution, got)
	}
}

func TestAnyIsTheSameOnEverySet(t *testing.T) {
	solve := func() []Grid {
		grids := samples(600)
		require.NoError(t, NewSolver(nil).Solve(t.Context(), grids, make([]uint8, len(grids)), Any))
		return grids
	}
	want := solve()
	simdtest.Each(t, func(t *testing.T) { assert.Equal(t, want, solve()) })
}
