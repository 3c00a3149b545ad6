package grid_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
)

var (
	bits    = grid.Alphabet{Symbols: "01#", Blank: "0", AllowsEmpty: true}
	digits  = grid.Alphabet{Symbols: ".-1234", Blank: ".-", AllowsEmpty: true, Dividers: "!", IsSquare: true}
	dashes  = grid.Alphabet{Symbols: "-*", Blank: "-"}
	costs   = grid.Alphabet{Symbols: "0123456789", IsWord: text.IsDigits, Counting: "1"}
	letters = grid.Alphabet{Name: "a letter", AllowsEmpty: true, Counting: "A", Cut: func(s string) int {
		_, size := utf8.DecodeRuneInString(s)
		return size
	}}
)

// grammar reads a grid as its rows, with a slash between each two.
func grammar(a grid.Alphabet) dialect.Grammar[string] {
	rows := func(read func(*dialect.Reader, grid.Alphabet) (*grid.Grid, error)) func(*dialect.Reader) (string, error) {
		return func(r *dialect.Reader) (string, error) {
			g, err := read(r, a)
			if err != nil {
				return "", err
			}
			return strings.Join(g.PackedRows(), "/"), nil
		}
	}
	return dialect.Grammar[string]{
		Layouts:  []dialect.Layout[string]{{Name: "leetcode", Read: rows(grid.ReadLiteral)}, {Name: "grid", Read: rows(grid.Read)}},
		Expected: "a grid", IsTitle: a.IsTitle, Glimpse: func(rows string) string { return rows },
	}
}

func read(input string, a grid.Alphabet) (string, error) {
	return grammar(a).Read(text.FromString(input), dialect.Options{})
}

var forms = []struct{ name, input, note string }{
	{"packed", "010\n110\n", ""},
	{"spaces", "0 1 0\n1 1 0\n", ""},
	{"tabs", "0\t1\t0\n1\t1\t0\t\n", ""},
	{"doubled tabs", "0\t\t1\t\t0\n1\t\t1\t\t0\n", ""},
	{"indented by a tab", "\t010\n\t110\n", ""},
	{"commas", "0, 1, 0\n1, 1, 0\n", ""},
	{"floats and booleans", "0.0 1.0 0.0\nTrue True False\n", ""},
	{"a row in each cell", "\"010\",,\n\"110\",,\n", ""},
	{"a separated row in each cell", "\"0,1,0\"\n\"1,1,0\"\n", ""},
	{"a spreadsheet", "My board;;\n;;\n\"0\";\"1\";\"0\"\n1;1;0\n;;\n", `input: skipped line 1 ("My board")`},
	{"margins", ",,,,\n,0,1,0,\n,1,1,0,\n,,,,\nThe end,,,,\n", `input: skipped line 5 ("The end")`},
	{"a separator line", "sep=;\n0;1;0\n1;1;0\n", ""},
	{"padding", "\n\n  010  \n  110\n\n", ""},
	{"a Markdown fence", "```text\n010\n110\n```\n", ""},
	{"a Markdown table", "| | | |\n|---|---|:-:|\n|0|1|0|\n|1|1|0|\n", ""},
	{"a frame", "┌───┐\n│010│\n│110│\n└───┘\n", ""},
	{"rules", "-----\n0 1 0\n1 1 0\n-----\n", ""},
	{"a size", "2 3\n010\n110\n", ""},
	{"a size on two lines", "2\n3\n010\n110\n", ""},
	{"the width first", "3x2\n010\n110\n", `input: "3x2" is the width and then the height`},
	{"a title", "Board 01\n========\n010\n110\n", `input: skipped line 1 ("Board 01")`},
	{"titles and a caption", "2026-01-31\nGeneration 12\n010\n110\n\nDone.\n", `input: skipped lines 1-2 and 6 ("2026-01-31", ...)`},
	{"pandas", ",0,1,2\n0,0,1,0\n1,1,1,0\n", "input: line 1 names the columns; the first column names the rows"},
	{"column names", "0,1,2\n0,1,0\n1,1,0\n", "input: line 1 names the columns"},
	{"row labels", "Row 1: 010\nRow 2: 110\n", "input: the first column names the rows"},
	{"boxes", "[0][1][0]\n[1][1][0]\n", ""},
	{"a literal", "[[0,1,0],[1,1,0]]", ""},
	{"a literal on many lines", "board = [\n  ['0', '1', '0'],\n  [“1”, “1”, “0”],\n]\n", ""},
	{"NumPy's array", "[[0 1 0]\n [1 1 0]]\n", ""},
	{"NumPy's repr", "array([[0., 1., 0.],\n       [1., 1., 0.]], dtype=float32)\n", ""},
	{"printed rows", "[0, 1, 0]\n[1, 1, 0]\n", ""},
	{"a C array", "int g[2][3] = {\n  {0, 1, 0},\n  {1, 1, 0}\n};\n", ""},
	{"a JSON object", "{\n  \"board\": [[0,1,0],\n [1,1,0]]\n}\n", ""},
	{"a quoted mail", "> 010\n> 110\n>\n", ""},
	{"rows as strings", `["010","110"]`, ""},
	{"a statement", "289. Game of Life\nA cell is live (1) or dead (0), in board[i][j] = 1.\n\nExample 1:\n\nInput: board = [[0,1,0],[1,1,0]]\nOutput:\n[[1,1,0],\n[1,1,0]]\nConstraints:\nm == board[i].length\n", ""},
	{"a literal in a description", "For example, if row = [1,0], it dies.\nInput: [[0,1,0],[1,1,0]]", ""},
	{"a titled literal", "289. Game of Life\n[[0,1,0],[1,1,0]]", `input: skipped line 1 ("289. Game of Life")`},
}

func TestForms(t *testing.T) {
	for _, form := range forms {
		src, note := text.FromString(form.input), ""
		src.OnNote = func(message string) { note += message }
		rows, err := grammar(bits).Read(src, dialect.Options{})
		if assert.NoError(t, err, form.name) {
			assert.Equal(t, "010/110", rows, form.name)
			assert.Equal(t, form.note, note, form.name)
		}
	}
}

func TestOtherAlphabets(t *testing.T) {
	for _, c := range []struct {
		alphabet    grid.Alphabet
		input, want string
	}{
		{bits, ",1,\n,,\n1,,1\n", "010/000/101"},
		{bits, "-----\n| | |\n-----\n| |1|\n-----\n", "00/01"},
		{bits, "01\n\n11\n\n00\n", "01/11/00"},
		{bits, "8 0 1\n7 1 1\n6 0 0\n  a b\n", "01/11/00"},
		{dashes, "Gen 0\n-----\n-***-\n-----\n", "-----/-***-/-----"},
		{dashes, "2\n--\n--\n", "--/--"},
		{letters, "3 1\n,f,\n,e,\n,c,\n", "f/e/c"},
		{letters, ",X,É,,\n,,A,X,\n", "XÉ / AX"},
		{letters, "ANIMALS\nC A T\nD O G\n", "CAT/DOG"},
		{letters, "Farm animals\nCAT\nDOG\n", "CAT/DOG"},
		{letters, "A B C\nD E F\nG H I\n", "ABC/DEF/GHI"},
		{letters, "1 2 3\nC A T\n", "CAT"},
		{letters, "2 2\nA B\nC D\n", "AB/CD"},
		{costs, "1 2 3\n4 5 6\n7 8 9\n", "123/456/789"},
		{grid.Alphabet{Symbols: "AB*", Cut: letters.Cut}, "|A|B|\n|-|-|\n|-|*|\n|B|A|\n", "AB/-*/BA"},
		{costs, `["31","92"]`, "31/92"},
		{costs, "+--+\n|31|\n|92|\n+--+\n", "31/92"},
		{costs, "  1 2\n1 10 20\n2 30 40\n", "1020/3040"},
		{digits, "1. ..\n.. 2.\n\n.3 ..\n.. .4\n", "1.../..2./.3../...4"},
		{digits, "*-----*\n|1.|..|\n|..|2.|\n|--+--|\n|.3|..|\n|..|.4|\n*-----*\n", "1.../..2./.3../...4"},
		{digits, "1...\n..2.\n----\n.3..\n...4\n", "1.../..2./.3../...4"},
		{digits, "1...\n..2.\n.3..\n\n...4\n", "1.../..2./.3../...4"},
		{digits, "1.0,,,\n,,2.0,\n,3.0,,\n,,,4.0\n", "1.../..2./.3../...4"},
		{digits, "| | | | |\n|-|-|-|:-|\n|1| |2| |\n| |3| | |\n| | | |4|\n", "..../1.2./.3../...4"},
		{digits, "| | | | |\n|-|-|-|:-|\n| | | | |\n|1| |2| |\n| |3| | |\n| | | |4|\n", "..../1.2./.3../...4"},
		{digits, "1---\n----\n-3--\n---4\n", "1---/----/-3--/---4"},
		{digits, ",,,\n,,2,\n,3,,\n,,,\n\n", ""},
		{digits, ",,,\n1,,2,\n,3,,\n,,,4\n", "..../1.2./.3../...4"},
		{digits, ",,,,,\n,1,,,,\n,,,,,\n,,3,,,\n,,,,4,\n,,,,,\n", ""},
		{digits, ",,,,,\n,1,,,,\n,,,,,\n,,3,,,\n,,,,4,\n", "1.../..../.3../...4"},
	} {
		rows, err := read(c.input, c.alphabet)
		assert.Equal(t, c.want, rows, "%q: %v", c.input, err)
	}
}

func TestErrors(t *testing.T) {
	for input, want := range map[string]string{
		"":                                    "input:1:1: the input is empty",
		"010\n1x0\n":                          "input:2:2: unexpected 'x'; expected '0', '1' or '#'",
		"0x0\n110\n":                          "input:1:2: unexpected 'x'",
		"1,,3\n1,1,0\n":                       `input:1:4: unexpected "3"`,
		"010\n11\n":                           "input:2:3: row 2 has 2 cells; expected 3",
		"0 1\n1 1 0\n":                        "input:2:5: row 2 has 3 cells; expected 2",
		"0 1\n11\n":                           "input:2:1: the cells of this row and of the first are not separated alike",
		"010\n\n110\n":                        `input:3:1: unexpected "110"; expected nothing more under the puzzle (--lines`,
		"010\n110\nDone.\n":                   `input:3:1: unexpected "Done."`,
		"010\n---\n110\n":                     `input:3:1: unexpected "110"`,
		"0,,1\n1,1\n":                         "input:1:3: an empty cell",
		"0,10\n1,1,0\n":                       `input:1:3: unexpected "10"`,
		"3 3\n010\n110\n":                     "input:1:1: the size is 3 by 3, but the grid has 2 rows and 3 columns",
		"01\xe9\n":                            "this line is not UTF-8, and --encoding",
		"[[0,1],[1]]":                         "input:1:8: row 2 has 1 cell; expected 2",
		"[[0,1],\n[1,2]]":                     `input:2:4: unexpected "2"`,
		"[[0,1],[1,0]":                        "input:1:13: the input ends here",
		"[[0,1]],[1,0]]":                      "input:1:14: this ']' closes nothing",
		"[[0,1]]\n[[1,0]]":                    "input:2:1: a second value",
		"[[0,1]]\nstart = (0, 0)":             "input:2:9: a second value",
		"old_board = [[0,1]]\nInput: [[1,0]]": "input:2:8: a second value",
		"[[0,1]] 1 0\n":                       `input:1:9: unexpected "1"`,
		"[[0,1]]\n1 0\n":                      `input:2:1: unexpected "1 0"`,
		`[["0],[1]]`:                          "input:1:3: the string has no closing quote",
		strings.Repeat("[", 1000000):          "input:1:17: brackets are nested",
	} {
		_, err := read(input, bits)
		assert.ErrorContains(t, err, want, want)
	}
}

func TestARowOfStarsAndDashesIsNoRule(t *testing.T) {
	stars := grid.Alphabet{Symbols: ".-*", Blank: ".-"}
	for input, want := range map[string]string{
		"*.*\n-*-\n":                       "*.*/-*-",
		"-*-\n*.*\n":                       "-*-/*.*",
		"|.|*|\n|-|*|\n|*|.|\n":            ".*/-*/*.",
		"*---*\n|.*.|\n*---*\n":            ".*.",
		"-*-\n*-*\n\nDone\n":               "-*-/*-*",
		"-*-\n0 1 2\n* * .\n":              "",
		"---\n-*-\n*-*-\n":                 "",
		"|-|*|-|\n|*|-|\n|-|*|*|\n":        "",
		"-*-\n*-*\nGeneration\n***\n-*-\n": "",
	} {
		rows, err := read(input, stars)
		assert.Equal(t, want, rows, "%q: %v", input, err)
	}
}

func TestColumnNamesWithNoLineForThem(t *testing.T) {
	_, err := grammar(bits).Read(text.FromString(""), dialect.Options{With: []dialect.Part{dialect.ColumnNames}})
	assert.ErrorContains(t, err, "the input is empty")
}

func TestEachChoiceGivesWhatItShows(t *testing.T) {
	for _, c := range []struct {
		alphabet grid.Alphabet
		input    string
		want     []string
	}{
		{bits, ",,\n,1,\n,1,\n", []string{"--with margins: 1/1", "--without margins: 000/010/010"}},
		{bits, "# #\n# #\n", []string{"--with margins: ##/##"}},
		{bits, "01 10\n11 00\n", []string{"--with groups: 0110/1100"}},
		{bits, "null,1,0\n1,1,0\n", []string{"--with title: 110"}},
		{costs, "2 2\n1 2\n3 4\n", []string{"--with size: 12/34", "--without size: 22/12/34"}},
		{costs, "0,1,2\n5,5,5\n", []string{"--with column-names: 555", "--without column-names: 012/555"}},
		{letters, "cat s\ndogs\n", []string{"--with title: dogs"}},
		{letters, "Pets\nCATS\nDOGS\n", []string{"--with title: CATS/DOGS", "--without title: Pets/CATS/DOGS"}},
		{letters, "1 C A\n2 O X\n3 W Y\n", []string{"--with row-names: CA/OX/WY", "--without row-names: 1CA/2OX/3WY"}},
	} {
		_, err := read(c.input, c.alphabet)
		refusal, ok := errors.AsType[*dialect.Refusal](err)
		require.True(t, ok, "%q: %v", c.input, err)
		var got []string
		for _, choice := range refusal.Choices {
			rows, err := grammar(c.alphabet).Read(text.FromString(c.input), messy.Stating(dialect.Options{}, choice.Flags))
			require.NoError(t, err, c.input)
			assert.Equal(t, choice.Glimpse, rows)
			got = append(got, choice.Flags+": "+rows)
		}
		assert.Equal(t, c.want, got)
	}
}

func TestAStreamOfGrids(t *testing.T) {
	const square = "1...\n..2.\n.3..\n...4\n"
	for input, want := range map[string]int{square + square: 2, "Grid 01\n" + square + "Grid 02\n" + square + "\nThe end\n": 2, "4\n" + square: 1} {
		count := 0
		for rows, err := range grammar(digits).Each(text.FromString(input), dialect.Options{}) {
			require.NoError(t, err)
			assert.Equal(t, "1.../..2./.3../...4", rows)
			count++
		}
		assert.Equal(t, want, count)
	}
}

func TestEveryOrdinaryFormIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		rows, cols := make([]string, messy.Side(r)), messy.Side(r)
		for i := range rows {
			row := []byte{'0'}
			for len(row) < cols {
				row = append(row, "01"[r.IntN(2)])
			}
			rows[i] = string(row)
		}
		written := messy.Title(r) + messy.Pick(r, "", "", fmt.Sprintln(len(rows), cols)) + messy.Grid(r, messy.Cells(rows))
		got, err := grammar(bits).Read(messy.Source(r, written), dialect.Options{})
		require.NoError(t, err, written)
		assert.Equal(t, strings.Join(rows, "/"), got, written)
	})
}

func FuzzRead(f *testing.F) {
	for _, form := range forms {
		f.Add(form.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, a := range []grid.Alphabet{letters, digits, costs} {
			_, _ = read(input, a) // it must only not panic
		}
		got, _ := read(input, bits)
		rows := strings.Split(got, "/")
		for _, row := range rows {
			require.Len(t, row, len(rows[0]))
			require.Empty(t, strings.Trim(row, "01#"))
		}
	})
}
