package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestArguments(t *testing.T) {
	for input, want := range map[string][]string{
		"[[\"A\"]]\n\"AB\"\n":                                  {"=", "=AB"},
		`Input: board = [["A"]], word = "A\"B"`:                {"board=", `word=A"B`},
		"board =\n[['A']]\nGiven word = \"SEE\", return true.": {"board=", "word=SEE"},
		"candidates = [1,2], target = 8\nOutput: [[1]]":        {"candidates=", "target=8"},
		`{"board": [["A"]], "word":"AB", "n":4}`:               {"board=", "word=AB", "n=4"},
		`"":"a":"b"`:                                           {"=a", "=b"},
		"Given n = 4.":                                         {"n=4"},
		"[1,2]\n-8\n":                                          {"=", "=-8"},
	} {
		doc, err := FromString(input).ReadRest()
		require.NoError(t, err)
		arguments, err := Arguments(doc)
		require.NoError(t, err)
		var got []string
		for _, argument := range arguments {
			got = append(got, argument.Name+"="+argument.Text)
		}
		assert.Equal(t, want, got, input)
	}
}

func TestALiteralInPiecesNeedsNoLastNewline(t *testing.T) {
	const items = pieceBytes/2 + 1
	src := FromString("[" + strings.Repeat("1,", items) + "] ")
	src.BreaksLongLines = true
	arguments, err := src.NextArguments()
	require.NoError(t, err)
	require.Len(t, arguments, 1)
	assert.Len(t, arguments[0].Items, items)
}
