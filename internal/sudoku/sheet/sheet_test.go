package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

func TestEveryKindHasOneStyle(t *testing.T) {
	var styled []rule.Kind
	for _, style := range styles() {
		styled = append(styled, style.kind)
	}
	assert.ElementsMatch(t, slices.Concat(rule.Kinds()), styled)
}

func TestWhatMarksCannotShowIsWritten(t *testing.T) {
	on := func(kind rule.Kind, cells ...int) rule.Constraint { return rule.Constraint{Kind: kind, Cells: cells} }
	for _, c := range []struct {
		first, second rule.Constraint
		written       string
	}{
		{on(rule.Thermo, 0, 1, 2), on(rule.Thermo, 0, 1, 5), ""},
		{on(rule.Thermo, 0, 1, 2), on(rule.Thermo, 5, 1), "The digits rise along r2c2 r1c2."},
		{on(rule.Between, 0, 1, 2), on(rule.Arrow, 2, 6, 10), ""},
		{on(rule.Between, 0, 1, 2), on(rule.Arrow, 1, 5, 9), "Along r1c1 r1c2 r1c3, the inner digits lie between those at the ends."},
		{on(rule.Between, 4, 5, 6), on(rule.Arrow, 1, 5, 9), "r1c2 is the sum of r2c2 r3c2."},
		{on(rule.Arrow, 0, 1, 2), on(rule.Arrow, 1, 5, 9), "r1c1 is the sum of r1c2 r1c3."},
		{on(rule.Odd, 0), on(rule.Renban, 0, 15), "r1c1 r4c4 hold consecutive digits, in any order."},
	} {
		g, err := board.Blank(4).WithRules(shape.Rules{Constraints: []rule.Constraint{c.first, c.second}})
		require.NoError(t, err)
		s := &sheet{shape: g.Shape(), symbols: g.Symbols}
		s.addRules()
		namesNoCell := func(note string) bool { return !strings.ContainsAny(note, "1234") }
		assert.Equal(t, c.written, strings.Join(slices.DeleteFunc(s.notes, namesNoCell), " "))
	}
}

func TestWrappingKeepsEveryWordWithinTheWidth(t *testing.T) {
	const width = 12
	sentence := "The sum of" + strings.Repeat(" r10c12", 30) + " is 200."
	lines := wrap(sentence, width)
	require.Equal(t, sentence, strings.Join(lines, ""))
	for _, line := range lines {
		assert.LessOrEqual(t, picture.TextWidth(line, 1), float64(width))
	}
}
