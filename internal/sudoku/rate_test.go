package sudoku

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/logic"
)

// checkSteps holds every step to every solution that it must keep, and counts the techniques.
func checkSteps(t testingT, givens Grid, techniques Techniques, used map[logic.Technique]int) {
	var solutions []Grid
	for solution, err := range Solutions(t.Context(), givens, Options{}) {
		require.NoError(t, err)
		solutions = append(solutions, solution.Clone())
		if len(solutions) == 10 {
			break
		}
	}
	position := givens.Clone()
	for step := range Explain(givens, Answer{solutions[0], min(2, len(solutions))}, techniques) {
		if step.OnTrial {
			solutions = solutions[:1]
		}
		used[step.Technique]++
		require.NotEqual(t, step.Places(), len(step.Removed) > 0, "%s", step)
		checkChain(t, step, position)
		step.Apply(&position)
		isLost := func(solution Grid) bool { return !solution.Solves(position) }
		require.False(t, slices.ContainsFunc(solutions, isLost), "%s", step)
	}
	require.Equal(t, solutions[0].Cells, position.Cells)
}

type testingT interface {
	require.TestingT
	Context() context.Context
}

// checkChain follows a chain as a player would: each strong link leaves no third choice, and each weak one is a conflict.
func checkChain(t testingT, step Step, position Grid) {
	if len(step.Chain) == 0 {
		return
	}
	s, marks := position.Shape(), position.PencilMarks()
	for i, b := range step.Chain[1:] {
		a := step.Chain[i]
		both, isStrong := slices.Concat(a.Cells, b.Cells), i%2 == 0
		var holds bool
		switch {
		case a.Digit != b.Digit:
			holds = len(both) == 2 && both[0] == both[1] && (!isStrong || marks[both[0]] == board.Bit(a.Digit)|board.Bit(b.Digit))
		case isStrong:
			slices.Sort(both)
			holds = slices.ContainsFunc(s.Units, func(unit []int) bool {
				return slices.Equal(both, slices.DeleteFunc(slices.Clone(unit), func(cell int) bool { return marks[cell]&board.Bit(a.Digit) == 0 }))
			})
		default:
			holds = !slices.ContainsFunc(a.Cells, func(cell int) bool {
				return slices.ContainsFunc(b.Cells, func(other int) bool { return !s.Sees(cell, other) })
			})
		}
		require.True(t, holds, "link %d of %s", i+1, step)
	}
}

func TestNoStepRemovesATrueCandidate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		full := anyVariant(t, r, messy.Pick(r, 9, 9, 9, 6, 4), false)
		puzzle := Puzzle{full.Clone(), full}
		for range messy.Pick(r, 0, 60) {
			cell := r.IntN(len(full.Cells))
			puzzle.Givens.Restrict(cell, ^(1<<r.IntN(full.Size))|board.Bit(full.Cells[cell]))
		}
		require.NoError(t, NewSolver(Options{}).Minimize(t.Context(), []Puzzle{puzzle}))
		puzzle.Givens.Cells[r.IntN(len(full.Cells))] = 0 // now and then for a second solution
		checkSteps(t, puzzle.Givens, messy.Pick(r, AllTechniques, AllTechniques, BasicTechniques), map[logic.Technique]int{})
	})
}

// The rarer techniques hardly come up by chance, so these puzzles use them all, and each kind of unique
// rectangle. The first three are from the top1465 set.
func TestEveryTechniqueIsSound(t *testing.T) {
	used := map[logic.Technique]int{}
	for _, line := range []string{
		"..2..84...7..9....9...5...7..41...6......2....18..5..........3..5......64..6.79.2",
		"12.....8.4.......2..9..35.....9.8....7..2..5...1..42......65..7.......61..83.....",
		".....17.....6....3.6.4.95.1.2.......3.9.7.......56.....1..4.6.........8.7.2.....9",
		"..24......6.7...954......6.....5.82.6..8...595....7........9..3.....8....51..42..",
		"..5....7..7.148..9..........826.5.........3......9..58..8.2....1.......3.36..19.4",
		"4..7..6....6...94.....4..81...6...95..89......5...38...6........1....7..2.71.9..6",
		"5..96.....2...7..63...847.5.79....3...5..19....28...74...6..84...14....7.........",
		"..8.9134...23.4.17...........1.6.95.59...74..........6.8..7......7..3...1..4.....",
		".6..7...2..7.....33.12..8...29....8.8...4......5.9...7..8..5..9...73..........31.",
		"..7......318.6.........5.3.....43.5.4..6........2....88....496..2.13.5..73.....4.",
	} {
		checkSteps(t, mustGrid(t, line), AllTechniques, used)
	}
	for technique := logic.NakedSingle; technique <= logic.Trial; technique++ {
		assert.Positive(t, used[technique], "%s", technique)
	}
}
