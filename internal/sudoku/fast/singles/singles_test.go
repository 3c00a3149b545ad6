package singles

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/simd/simdtest"
)

const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

// fits reports whether no other cell of the cell's units holds the symbol.
func fits(g *Grid, cell int, symbol byte) bool {
	for i := range side {
		for _, other := range [3]int{cell/9*9 + i, cell%9 + 9*i, cell/27*27 + cell%9/3*3 + i/3*9 + i%3} {
			if other != cell && g[other] == symbol {
				return false
			}
		}
	}
	return true
}

func isGiven(symbol byte) bool { return '1' <= symbol && symbol <= '9' }

// byNakedSingles is the oracle. It returns the puzzle itself if they do not solve it.
func byNakedSingles(puzzle Grid) (result Grid, found uint8) {
	result = puzzle
	for before := (Grid{}); before != result; {
		before = result
		for cell := range result {
			if isGiven(result[cell]) {
				continue
			}
			candidates := slices.DeleteFunc([]byte("123456789"), func(symbol byte) bool { return !fits(&result, cell, symbol) })
			if len(candidates) == 1 {
				result[cell] = candidates[0]
			}
		}
	}
	for cell, symbol := range result {
		if !isGiven(symbol) || !fits(&result, cell, symbol) {
			return puzzle, 0
		}
	}
	return result, 1
}

// samples are mostly easy. Some are hard or have several solutions, and some have a wrong given. Any byte may be a blank.
func samples(n int) []Grid {
	random := rand.New(rand.NewPCG(1, 2))
	grids := make([]Grid, n)
	for i := range grids {
		digits := random.Perm(side)
		for cell := range grids[i] {
			grids[i][cell] = '1' + byte(digits[solution[cell]-'1'])
		}
		for _, cell := range random.Perm(len(solution))[:random.IntN(52)] {
			for isGiven(grids[i][cell]) {
				grids[i][cell] = byte(random.Uint32())
			}
		}
		if i%37 == 0 {
			grids[i][random.IntN(len(solution))] = '1' + byte(random.IntN(side))
		}
	}
	return grids
}

func TestSolveAgreesWithPlainNakedSingles(t *testing.T) {
	simdtest.Each(t, testSolveAgreesWithPlainNakedSingles)
}

func testSolveAgreesWithPlainNakedSingles(t *testing.T) {
	puzzles := samples(40 * maxLanes)
	// These two fill every row and box, and every row and column.
	puzzles[1] = Grid(bytes.Repeat([]byte(solution[:27]), 3))
	for cell := range puzzles[2] {
		puzzles[2][cell] = '1' + byte((cell/side+cell)%side)
	}
	grids, found := slices.Clone(puzzles), make([]uint8, len(puzzles))
	NewSolver().Solve(grids, found)
	for i, puzzle := range puzzles {
		want, wantFound := byNakedSingles(puzzle)
		require.Equal(t, wantFound, found[i], "%q", puzzle)
		require.Equal(t, want, grids[i])
	}
}

func TestSolveStopsAfterAHardGroup(t *testing.T) {
	grids := append(make([]Grid, maxLanes), samples(maxLanes)...)
	found := make([]uint8, len(grids))
	assert.EqualValues(t, 1, NewSolver().Solve(grids, found))
	assert.NotContains(t, found, uint8(1))
}

func TestKernelMatchesItsTwin(t *testing.T) { simdtest.Each(t, testKernelMatchesItsTwin) }

func testKernelMatchesItsTwin(t *testing.T) {
	var fast, twin state
	for grids := range slices.Chunk(samples(40*maxLanes), groupSize()) {
		fast.load(grids)
		loadPortable(&twin, grids)
		for range 4 {
			require.Equal(t, sweepPortable(&twin), fast.sweep())
			require.Equal(t, twin, fast)
		}
		var got, want [maxLanes]Grid
		fast.write(got[:len(grids)])
		writePortable(&twin, want[:len(grids)])
		require.Equal(t, want, got)
	}
}
