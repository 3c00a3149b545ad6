package text

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var gridForms = []struct{ name, input, note string }{
	{"packed", "010\n110\n", ""},
	{"spaces", "0 1 0\n1 1 0\n", ""},
	{"tabs", "0\t1\t0\n1\t1\t0\n", ""},
	{"commas", "0, 1, 0\n1, 1, 0\n", ""},
	{"a spreadsheet", "My board;;\n;;\n\"0\";\"1\";\"0\"\n1;1;0\n;;\n", `input:1: skipped the title "My board"`},
	{"padding", "\n\n  010  \n  110\n\n", ""},
	{"a Markdown fence", "```text\n010\n110\n```\n", ""},
	{"a header", "2 3\n010\n110\n", ""},
	{"a title", "Board 01\n010\n110\n", `input:1: skipped the title "Board 01"`},
	{"a literal", "[[0,1,0],[1,1,0]]", ""},
	{"a literal on many lines", "board = [\n  ['0', '1', '0'],\n  [“1”, “1”, “0”],\n]\n", ""},
	{"rows as strings", `["010","110"]`, ""},
	{"a statement", "Example 1:\nInput: board = [[0,1,0],[1,1,0]]\nOutput:\n[[1,1,0],\n[1,1,0]]\nConstraints:\nm == board[i].length\n", ""},
	{"a titled literal", "289. Game of Life\n[[0,1,0],[1,1,0]]", `input:1: skipped the title "289. Game of Life"`},
}

func TestGridForms(t *testing.T) {
	for _, form := range gridForms {
		src, note := FromString(form.input), ""
		src.OnNote = func(message string) { note += message }
		g, err := ReadGrid(src, "01")
		require.NoError(t, err, form.name)
		assert.Equal(t, []string{"010", "110"}, g.Rows, form.name)
		assert.Equal(t, form.note, note, form.name)
	}
}

func TestGridErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "input:1:1: the input is empty",
		"010\n1x0\n":                 "input:2:2: unexpected 'x'; expected '0' or '1'",
		"0x0\n110\n":                 "input:1:2: unexpected 'x'",
		"010\n11\n":                  "input:2:3: row 2 has 2 cells; expected 3",
		"0 1\n1 1 0\n":               "input:2:5: row 2 has 3 cells; expected 2",
		"010\n\n110\n":               "input:2:1: an empty row",
		"0,,1\n1,1\n":                "input:1:3: an empty cell",
		"3 3\n010\n110\n":            "input:1:1: the header says 3 by 3, but the grid has 2 rows and 3 columns",
		"[[0,1],[1]]":                "input:1:8: row 2 has 1 cell; expected 2",
		"[[0,1],\n[1,2]]":            `input:2:4: unexpected "2"`,
		"[[0,1],[1,0]":               "input:1:13: the input ends here",
		"[[0,1]],[1,0]]":             "input:1:14: this ']' closes nothing",
		"[[0,1]]\n[[1,0]]":           "input:2:1: a second value",
		"[[0,1]]\n1 0\n":             `input:2:1: unexpected "1 0"`,
		`[["0],[1]]`:                 "input:1:3: the string has no closing quote",
		strings.Repeat("[", 1000000): "input:1:17: brackets are nested",
	} {
		_, err := ReadGrid(FromString(input), "01")
		require.ErrorContains(t, err, want)
	}
}

func TestArguments(t *testing.T) {
	for input, want := range map[string][]string{
		"[[\"A\"]]\n\"AB\"\n":                                  {"=", "=AB"},
		`Input: board = [["A"]], word = "A\"B"`:                {"board=", `word=A"B`},
		"board =\n[['A']]\nGiven word = \"SEE\", return true.": {"board=", "word=SEE"},
		"candidates = [1,2], target = 8\nOutput: [[1]]":        {"candidates=", "target=8"},
		`{"board": [["A"]], "word":"AB", "n":4}`:               {"board=", "word=AB", "n=4"},
		"Given n = 4.":                                         {"n=4"},
		"[1,2]\n-8\n":                                          {"=", "=-8"},
	} {
		doc, err := FromString(input).Rest()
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

func FuzzReadGrid(f *testing.F) {
	for _, form := range gridForms {
		f.Add(form.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		g, err := ReadGrid(FromString(input), "01")
		if err != nil {
			return
		}
		for _, row := range g.Rows {
			require.Len(t, row, len(g.Rows[0]))
			require.Empty(t, strings.Trim(row, "01"))
		}
	})
}
