package sudoku

import (
	"cmp"
	"math/rand/v2"
	"testing"

	"puzzlekit/internal/sudoku/fast"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/sudoku/shape"
)

func streams(seed uint64, count int) []*rand.Rand {
	all := make([]*rand.Rand, count)
	for i := range all {
		all[i] = rand.New(rand.NewPCG(seed, uint64(i)))
	}
	return all
}

func TestGenerateFollowsItsOptions(t *testing.T) {
	options := []GenerateOptions{{Size: 4, Difficulty: Easy, Symmetry: Flip}, {Size: 6, Difficulty: Medium, Symmetry: NoSymmetry}, {Size: 12, Difficulty: Expert, Symmetry: Rotate90}, {Size: 16, Difficulty: Easy, Symmetry: Rotate180}}
	options = append(options,
		GenerateOptions{Size: 9, Difficulty: Easy, Symmetry: Rotate180, Givens: 39},
		GenerateOptions{Size: 9, Difficulty: Hard, Givens: 40},
		GenerateOptions{Size: 9, Difficulty: Medium, Variants: []shape.Variant{shape.Diagonal}},
		GenerateOptions{Size: 9, Difficulty: Expert, Variants: []shape.Variant{shape.Windoku}, Givens: 20},
	)
	for i, symmetry := range Symmetries {
		options = append(options, GenerateOptions{Size: 9, Difficulty: Difficulties[i%len(Difficulties)], Symmetry: symmetry})
	}
	for _, r := range options {
		puzzles, err := NewSolver(Options{}).Generate(t.Context(), r, streams(1, 2))
		require.NoError(t, err)
		for _, p := range puzzles {
			answer, err := Solve(t.Context(), p.Givens, Options{Engine: fast.Weighted})
			require.NoError(t, err)
			assert.Equal(t, Answer{p.Solution, 1}, answer)
			difficulty, _ := Rate(p.Givens, answer, AllTechniques)
			assert.Equal(t, r.Difficulty, difficulty)
			assert.Equal(t, cmp.Or(r.Givens, p.Givens.Givens()), p.Givens.Givens())
			assert.Equal(t, r.Variants == nil, p.Givens.IsOrdinary())
			for cell, digit := range p.Givens.Cells {
				require.Equal(t, digit == 0, p.Givens.Cells[r.Symmetry.image(cell, r.Size)] == 0)
			}
		}
	}
}

func TestGenerateIsTheSameForEveryEngineAndGrouping(t *testing.T) {
	r := GenerateOptions{Size: 9, Difficulty: Easy, Symmetry: NoSymmetry}
	want, err := NewSolver(Options{}).Generate(t.Context(), r, streams(2, 5))
	require.NoError(t, err)
	for _, name := range Engines {
		got, err := NewSolver(Options{Engine: name}).Generate(t.Context(), r, streams(2, 5)[3:])
		require.NoError(t, err)
		assert.Equal(t, want[3:], got)
	}
}

func TestMinimizeLeavesNoSpareGiven(t *testing.T) {
	isUnique := func(g Grid) bool { return len(firstSolutions(t.Context(), t, g, fast.Weighted, 2)) == 1 }
	for _, size := range []int{4, 6, 9} {
		puzzles, err := NewSolver(Options{}).Generate(t.Context(), GenerateOptions{Size: size, Symmetry: Rotate90}, streams(3, 4))
		require.NoError(t, err)
		require.NoError(t, NewSolver(Options{}).Minimize(t.Context(), puzzles))
		for _, p := range puzzles {
			require.True(t, isUnique(p.Givens) && p.Solution.Solves(p.Givens))
			for cell, digit := range p.Givens.Cells {
				fewer := p.Givens.Clone()
				fewer.Cells[cell] = 0
				require.True(t, digit == 0 || !isUnique(fewer))
			}
		}
	}
}
