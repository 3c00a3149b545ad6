package sudoku

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

func TestTrueCandidatesAreThoseOfTheListing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, r := anyPuzzle(t), messy.Rand(t)
		onCells, _ := rule.Kinds()
		for range r.IntN(3) {
			g = withConstraint(r, g, messy.Pick(r, onCells...), true)
		}
		want := make([]uint32, len(g.Cells))
		var last Grid
		for solution, err := range Solutions(t.Context(), g, Options{Engine: engine.Classic}) {
			require.NoError(t, err)
			last = solution.Clone()
			for cell, digit := range solution.Cells {
				want[cell] |= board.Bit(digit)
			}
		}
		if last.Cells == nil {
			return
		}
		for _, name := range Engines {
			got, err := TrueCandidates(t.Context(), g, last, Options{Engine: name})
			require.NoError(t, err)
			require.Equal(t, want, got, name)
		}
	})
}

func TestEveryCandidateOfAnEmptyGridIsTrue(t *testing.T) {
	g := board.Blank(16)
	solution, _, err := Any(t.Context(), g, Options{})
	require.NoError(t, err)
	got, err := TrueCandidates(t.Context(), g, solution, Options{})
	require.NoError(t, err)
	require.Equal(t, slices.Repeat([]uint32{0xffff}, 256), got)
}

func TestTrueCandidatesPastTheSurvey(t *testing.T) {
	thermo := rule.Constraint{Kind: rule.Thermo, Cells: []int{0, 1, 2, 3}}
	g, err := board.Blank(6).WithRules(shape.Rules{Constraints: []rule.Constraint{thermo}})
	require.NoError(t, err)
	solution, _, err := Any(t.Context(), g, Options{})
	require.NoError(t, err)
	got, err := TrueCandidates(t.Context(), g, solution, Options{})
	require.NoError(t, err)
	want := slices.Repeat([]uint32{0b111111}, 36)
	copy(want, []uint32{0b000111, 0b001110, 0b011100, 0b111000})
	copy(want[9:], []uint32{0b011111, 0b011111, 0b011111}) // the second box has its 6 in the first row
	require.Equal(t, want, got)
}
