package grid

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/text"
)

var numbers = Alphabet{Symbols: "01#", IsWord: text.IsDigits}

// drawRow is three cells with one separator, but for a slip now and then.
func drawRow(t *rapid.T, cells []string, separator string) string {
	slips := []string{"", " ", ",", ";", `"`, "'", "|", "]", "[", "x", "1.0", "True", " 1", `"1"`, "1,1", "1\n"}
	cell := rapid.SampledFrom(append(slices.Repeat(cells, 40), slips...))
	return strings.Join(rapid.SliceOfN(cell, 3, 3).Draw(t, "cells"), separator)
}

func TestTheTemplateSplitsAsTheGrammarDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ", ", " ; ", " ", "  ", "\t"}).Draw(t, "separator")
		line, _ := text.FromString(drawRow(t, []string{"0", "#", "120"}, separator)).Next()
		template := newTemplate(numbers, separator, 3)
		if got := template.split(nil, line.AsField()); template.fits(got) {
			want, err := numbers.split(nil, line)
			require.NoError(t, err)
			assert.Equal(t, want, got)
		}
	})
}

// describeLiteral is the cells of a literal with their places, or its fault.
func describeLiteral(literal string, keepsRowsWhole bool) string {
	src := text.FromString(literal)
	src.KeepsRowsWhole = keepsRowsWhole
	arguments, err := src.NextArguments()
	if err != nil {
		return err.Error()
	}
	g, err := FromLiteral(arguments[0].Doc, arguments[0].Value, numbers)
	if err != nil {
		return err.Error()
	}
	return fmt.Sprint(g.IsQuoted, g.PackedRows(), slices.Clone(g.Row(0)), g.Row(g.Rows-1))
}

func TestWholeRowsAreReadAsTheirItemsAre(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := rapid.SampledFrom([][]string{{"0", "1"}, {`"#"`, `"0"`}, {"0", "120"}, {`"0"`, "1"}}).Draw(t, "kind")
		separator := rapid.SampledFrom([]string{",", ", ", " ", ",\n  ", ",\t"}).Draw(t, "separator")
		literal := fmt.Sprintf("[[%s],\n [%s]]", drawRow(t, cells, separator), drawRow(t, cells, separator))
		assert.Equal(t, describeLiteral(literal, false), describeLiteral(literal, true), literal)
	})
}
