package rule_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// The counts are those of Interactive-Sudoku-Solver, but for three that follow from the 12 grids with each first row.
func TestCountsOfEmptyGrids(t *testing.T) {
	type ints = []int
	tests := []struct {
		size          int
		kind          rule.Kind
		values, cells ints
		want          int64
	}{
		{4, rule.Cage, ints{5}, ints{0, 6}, 48},
		{4, rule.Distinct, nil, ints{0, 6, 9}, 72},
		{4, rule.Sum, ints{6}, ints{0, 6}, 60},
		{4, rule.LittleKiller, ints{7}, ints{2, 5, 8}, 42},
		{4, rule.Arrow, nil, ints{0, 5, 10}, 36},
		{4, rule.Pill, ints{2}, ints{0, 1, 5, 6, 10, 15}, 5},
		{4, rule.RegionSum, nil, ints{0, 1, 2}, 4 * 12},
		{4, rule.Sandwich, ints{5}, ints{0, 1, 2, 3}, 4 * 12},
		{4, rule.Thermo, nil, ints{0, 5, 10}, 24},
		{4, rule.Whispers, ints{2}, ints{0, 1, 6}, 72},
		{4, rule.Renban, nil, ints{0, 5, 10}, 72},
		{4, rule.Palindrome, nil, ints{0, 5, 10}, 72},
		{4, rule.Between, nil, ints{0, 5, 10}, 48},
		{4, rule.Clone, nil, ints{0, 1, 10, 11}, 48},
		{4, rule.Difference, nil, ints{0, 1}, 144},
		{4, rule.Ratio, nil, ints{0, 1}, 96},
		{4, rule.XV, ints{5}, ints{0, 1}, 96},
		{4, rule.Quadruple, ints{1, 1, 2}, ints{5, 6, 9, 10}, 20},
		{4, rule.Odd, nil, ints{0}, 144},
		{4, rule.Even, nil, ints{0, 6}, 96},
		{4, rule.Minimum, nil, ints{5}, 78},
		{4, rule.Maximum, nil, ints{0, 1}, 66},
		{4, rule.AntiKnight, nil, nil, 24},
		{4, rule.AntiKing, nil, nil, 0},
		{4, rule.Disjoint, nil, nil, 168},
		{4, rule.AntiRatio, nil, nil, 0 * 12}, // only a 3 may stand beside a 2
		{4, rule.AntiXV, nil, nil, 8},
		{6, rule.NonConsecutive, nil, nil, 48},
	}
	onCells, onGrid := rule.Kinds()
	require.Len(t, tests, len(onCells)+len(onGrid))
	for _, test := range tests {
		t.Run(string(test.kind), func(t *testing.T) {
			c := rule.Constraint{Kind: test.kind}
			var err error
			if slices.Contains(onCells, test.kind) {
				c, err = rule.New(test.kind, test.values, test.cells, test.size)
				require.NoError(t, err)
			}
			g, err := board.Blank(test.size).WithRules(shape.Rules{Constraints: []rule.Constraint{c}})
			require.NoError(t, err)
			for _, name := range sudoku.Engines {
				for count, err := range sudoku.Counts(t.Context(), []sudoku.Grid{g}, sudoku.Options{Engine: name}) {
					require.NoError(t, err)
					require.Equal(t, test.want, count.Int64(), name)
				}
			}
		})
	}
}
