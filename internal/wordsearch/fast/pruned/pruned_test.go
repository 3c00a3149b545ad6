package pruned

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// allPaths is brute force, in reading order.
func allPaths(g *coded.Grid, word []coded.Letter) (paths [][]int32) {
	var extend func(path []int32, cell int32)
	extend = func(path []int32, cell int32) {
		if g.Cells[cell] != word[len(path)] || slices.Contains(path, cell) {
			return
		}
		path = append(path, cell)
		if len(path) == len(word) {
			paths = append(paths, slices.Clone(path))
			return
		}
		for _, step := range g.Steps {
			extend(path, cell+step)
		}
	}
	for cell := range g.Cells {
		extend(nil, int32(cell))
	}
	return paths
}

// smallCase is mostly one letter, with walls and landmarks, and a word that nearly fills it.
func smallCase(random *rand.Rand) (*coded.Grid, []coded.Letter) {
	const common, wall = 1, 4
	g := coded.New(1+random.IntN(5), 2+random.IntN(4), false)
	if random.IntN(4) == 0 {
		g = coded.New(1+random.IntN(3), 2+random.IntN(3), true)
	}
	var word []coded.Letter
	walls, landmarks := 0.1+0.3*random.Float64(), 0.3*random.Float64()
	for row := range g.Rows {
		for col := range g.Cols {
			letter := coded.Letter(common)
			if random.Float64() < landmarks {
				letter = coded.Letter(2 + random.IntN(2))
			}
			g.Row(row)[col] = letter
			if random.Float64() < walls {
				g.Row(row)[col] = wall
			} else {
				word = append(word, letter)
			}
		}
	}
	random.Shuffle(len(word), func(i, j int) { word[i], word[j] = word[j], word[i] })
	return g, append(word[:max(0, len(word)-1-random.IntN(6))], common)
}

func requirePath(t *testing.T, g *coded.Grid, word []coded.Letter, path []int32) {
	t.Helper()
	require.Len(t, slices.Compact(slices.Sorted(slices.Values(path))), len(word))
	for i, cell := range path {
		require.Equal(t, word[i], g.Cells[cell])
		require.True(t, i == 0 || slices.Contains(g.Steps, cell-path[i-1]))
	}
}

func TestSearchesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 1500 {
		g, word := smallCase(random)
		want := allPaths(g, word)
		path, err := Find(t.Context(), g, word, nil)
		require.NoError(t, err)
		require.Equal(t, want != nil, path != nil, "%v in %v", word, g)
		if path != nil {
			requirePath(t, g, word, path)
		}
		var got [][]int32
		require.NoError(t, Each(t.Context(), g, word, nil, func(path []int32) bool {
			got = append(got, slices.Clone(path))
			return true
		}))
		require.True(t, slices.EqualFunc(want, got, slices.Equal), "%v in %v", word, g)
	}
}

func TestOnlyAbsentWordsMustCross(t *testing.T) {
	const common, landmarks, wall = 1, 5, 9
	random := rand.New(rand.NewPCG(4, 4))
	crossings := 0
	for range 4000 {
		g := coded.New(3+random.IntN(3), 3+random.IntN(2), false)
		var word []coded.Letter
		for i, cell := range random.Perm(g.Rows * g.Cols) {
			letter := coded.Letter(common)
			if i < landmarks {
				letter = coded.Letter(common + 1 + i)
				word = append(append(word, letter), slices.Repeat([]coded.Letter{common}, random.IntN(3))...)
			} else if random.IntN(10) == 0 {
				letter = wall
			}
			g.Row(cell / g.Cols)[cell%g.Cols] = letter
		}
		p := newProblem(g, word, (*budget.Budget)(nil).Ticker(t.Context()))
		p.link()
		if p.mustCross() {
			crossings++
			require.Empty(t, allPaths(g, word), "%v in %v", word, g)
		}
	}
	require.Greater(t, crossings, 100)
}

func TestBeamFindsTruePaths(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 500 {
		g, word := smallCase(random)
		p := newProblem(g, word, (*budget.Budget)(nil).Ticker(t.Context()))
		if !p.narrow() || allPaths(g, word) == nil {
			continue
		}
		b := p.newBeam(nil, random)
		b.width = 1 << 12
		for _, isBackward := range []bool{false, true} {
			requirePath(t, g, word, b.search(isBackward))
		}
	}
}

// A walk backjumps only now and then, so this holds the bounds to every stretch of a true path.
func TestBoundsAllowEveryPartOfAPath(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 1500 {
		g, word := smallCase(random)
		paths := allPaths(g, word)
		if paths == nil {
			continue
		}
		p := newProblem(g, word, (*budget.Budget)(nil).Ticker(t.Context()))
		require.True(t, p.narrow(), "%v in %v", word, g)
		for range 8 {
			s := p.newState()
			s.path, s.low = paths[random.IntN(len(paths))], random.IntN(len(word))
			for s.high = s.low; s.high < len(word); s.high++ {
				s.free[s.path[s.high]] = coded.None
				require.True(t, p.mayFinish(s), "%v in %v: %+v", word, g, s)
			}
		}
	}
}

func TestEveryPlanFindsEveryPath(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 800 {
		g, word := smallCase(random)
		p := newProblem(g, word, (*budget.Budget)(nil).Ticker(t.Context()))
		if !p.narrow() {
			continue
		}
		w, paths := p.newWalk(), 0
		w.begin(p.randomPlan(random.IntN(len(word)), random))
		for w.run(forever) == found {
			paths++
		}
		require.Len(t, allPaths(g, word), paths, "%v in %v", word, g)
	}
}
