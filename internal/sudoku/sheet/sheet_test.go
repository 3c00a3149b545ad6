package sheet

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
)

func TestEveryKindHasOneStyle(t *testing.T) {
	var styled []rule.Kind
	for _, style := range styles() {
		styled = append(styled, style.kind)
	}
	assert.ElementsMatch(t, slices.Concat(rule.Kinds()), styled)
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
