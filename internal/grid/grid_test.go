package grid_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/layout"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

var (
	bits    = grid.Alphabet{Symbols: "01#", Blank: "0", AllowsEmpty: true, AllowsGroups: true}
	letters = grid.Alphabet{Name: "a letter", AllowsEmpty: true, AllowsCounting: true, Cut: func(s string) int {
		_, size := utf8.DecodeRuneInString(s)
		return size
	}}
)

func read(src *text.Source, a grid.Alphabet) ([]string, error) {
	rows := func(read func(*text.Source, grid.Alphabet) (*grid.Grid, error)) func(*text.Source) ([]string, error) {
		return func(src *text.Source) ([]string, error) {
			g, err := read(src, a)
			if err != nil {
				return nil, err
			}
			return g.PackedRows(), nil
		}
	}
	return layout.Chooser[[]string]{Layouts: []layout.Layout[[]string]{
		{Name: "leetcode", Read: rows(grid.ReadLiteral)}, {Name: "grid", Read: rows(grid.Read)},
	}, Settles: layout.First[[]string]}.Read(src, layout.Auto)
}

var forms = []struct{ name, input, note string }{
	{"packed", "010\n110\n", ""},
	{"spaces", "0 1 0\n1 1 0\n", ""},
	{"groups", "01 0\n11 0\n", ""},
	{"tabs", "0\t1\t0\n1\t1\t0\t\n", ""},
	{"doubled tabs", "0\t\t1\t\t0\n1\t\t1\t\t0\n", ""},
	{"indented by a tab", "\t010\n\t110\n", ""},
	{"commas", "0, 1, 0\n1, 1, 0\n", ""},
	{"a row in each cell", "\"010\",,\n\"110\",,\n", ""},
	{"a separated row in each cell", "\"0,1,0\"\n\"1,1,0\"\n", ""},
	{"a spreadsheet", "My board;;\n;;\n\"0\";\"1\";\"0\"\n1;1;0\n;;\n", `input:1: skipped the title "My board"`},
	{"a separator line", "sep=;\n0;1;0\n1;1;0\n", ""},
	{"padding", "\n\n  010  \n  110\n\n", ""},
	{"a Markdown fence", "```text\n010\n110\n```\n", ""},
	{"a Markdown table", "| | | |\n|---|---|:-:|\n|0|1|0|\n|1|1|0|\n", ""},
	{"a frame", "┌───┐\n│010│\n│110│\n└───┘\n", ""},
	{"a header", "2 3\n010\n110\n", ""},
	{"a title", "Board 01\n========\n010\n110\n", `input:1: skipped the title "Board 01"`},
	{"a literal", "[[0,1,0],[1,1,0]]", ""},
	{"a literal on many lines", "board = [\n  ['0', '1', '0'],\n  [“1”, “1”, “0”],\n]\n", ""},
	{"NumPy's array", "[[0 1 0]\n [1 1 0]]\n", ""},
	{"printed rows", "[0, 1, 0]\n[1, 1, 0]\n", ""},
	{"a C array", "int g[2][3] = {\n  {0, 1, 0},\n  {1, 1, 0}\n};\n", ""},
	{"a quoted mail", "> 010\n> 110\n>\n", ""},
	{"rows as strings", `["010","110"]`, ""},
	{"a statement", "Example 1:\nInput: board = [[0,1,0],[1,1,0]]\nOutput:\n[[1,1,0],\n[1,1,0]]\nConstraints:\nm == board[i].length\n", ""},
	{"a titled literal", "289. Game of Life\n[[0,1,0],[1,1,0]]", `input:1: skipped the title "289. Game of Life"`},
}

func TestForms(t *testing.T) {
	for _, form := range forms {
		src, note := text.FromString(form.input), ""
		src.OnNote = func(message string) { note += message }
		rows, err := read(src, bits)
		require.NoError(t, err, form.name)
		assert.Equal(t, []string{"010", "110"}, rows, form.name)
		assert.Equal(t, form.note, note, form.name)
	}
}

func TestEmptyCells(t *testing.T) {
	rows, err := read(text.FromString(",1,\n,,\n1,,1\n"), bits)
	require.NoError(t, err)
	assert.Equal(t, []string{"010", "000", "101"}, rows)

	rows, err = read(text.FromString("-----\n| | |\n-----\n| |1|\n-----\n"), bits)
	require.NoError(t, err)
	assert.Equal(t, []string{"00", "01"}, rows)

	rows, err = read(text.FromString(",X,É,,\n,,A,X,\n"), letters)
	require.NoError(t, err)
	assert.Equal(t, []string{"XÉ ", " AX"}, rows)

	for _, input := range []string{"A,B,C,\nD,E,\n", "A   B C\nD E   F\n"} {
		_, err = read(text.FromString(input), letters)
		require.Error(t, err, input)
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                           "input:1:1: the input is empty",
		"010\n1x0\n":                 "input:2:2: unexpected 'x'; expected '0', '1' or '#'",
		"0x0\n110\n":                 "input:1:2: unexpected 'x'",
		"NaN,1,0\n1,1,0\n":           `input:1:1: unexpected "NaN"`,
		"1 inf\n1 0\n":               "input:1:3: unexpected 'i'",
		"1,,3\n1,1,0\n":              `input:1:4: unexpected "3"`,
		"010\n11\n":                  "input:2:3: row 2 has 2 cells; expected 3",
		"0 1\n1 1 0\n":               "input:2:5: row 2 has 3 cells; expected 2",
		"010\n\n110\n":               "input:2:1: an empty row",
		"010\n---\n110\n":            "input:2:1: unexpected '-'",
		"0,,1\n1,1\n":                "input:1:3: an empty cell",
		"0,10\n1,1,0\n":              `input:1:3: unexpected "10"`,
		",,\n,1,\n,1,\n":             "input:1:1: an empty cell, which may be",
		" # \n # \n":                 "input:1:1: a space, which may be",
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
		_, err := read(text.FromString(input), bits)
		assert.ErrorContains(t, err, want, want)
	}
}

func TestAGridLargerThanThePrefix(t *testing.T) {
	row := strings.Repeat("01", 200)
	for _, input := range []string{"400 400\n" + strings.Repeat(row+"\n", 400), "[\n" + strings.Repeat(`"`+row+"\",\n", 400) + "]"} {
		rows, err := read(text.FromString(input), bits)
		require.NoError(t, err)
		assert.Len(t, rows, 400)
	}
}

func TestEveryOrdinaryFormIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		rows, cols := make([]string, 1+r.IntN(5)), r.IntN(5)
		for i := range rows {
			for rows[i] = "0"; len(rows[i]) <= cols; {
				rows[i] += messy.Pick(r, "0", "1")
			}
		}
		written := messy.Title(r) + messy.Grid(r, messy.Cells(rows))
		got, err := read(messy.Source(r, written), bits)
		require.NoError(t, err, written)
		assert.Equal(t, rows, got, written)
	})
}

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		f.Add(form.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		_, _ = read(text.FromString(input), letters) // it must only not panic
		rows, _ := read(text.FromString(input), bits)
		for _, row := range rows {
			require.Len(t, row, len(rows[0]))
			require.Empty(t, strings.Trim(row, "01#"))
		}
	})
}
