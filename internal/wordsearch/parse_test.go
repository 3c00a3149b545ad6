package wordsearch_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

type reading struct{ input, want string }

var puzzleReadings = []reading{
	{"AB\nCD\n\nAB\nCD\n", "AB/CD AB CD"},
	{"\ufeff\r\n  A B \r\n  C D\r\n\r\nAB\r\n", "AB/CD AB"},
	{"\"A\";\"B\";;\n\"C\";\"D\";;\n;;;\n\"AB\";;;\n", "AB/CD AB"},
	{"2 2\nA B\nC D\n", "AB/CD"},
	{"2\n\nAB\nCD\n\nAB", "AB/CD AB"},
	{"12\n34\n\n124", "12/34 124"},
	{"A B\n\nC D\n\nAB", "AB/CD AB"},
	{"Word Search 1\nAB\nCD", "AB/CD"},
	{"Animals\n=======\nAB\nCD", "AB/CD"},
	{"ANIMALS\n\nA B\nC D", "AB/CD"},
	{"ANIMALS\n\nAB\nCD\n\nAB", "AB/CD AB"},
	{"ABCD\n\nAB\nCD", "ABCD AB CD"},
	{"ABC\n---\n\nAB\nBC", "ABC/--- AB BC"},
	{"Abc\nDEF", "Abc/DEF"},
	{"AB\nWords: AB, BA", "AB AB BA"},
	{"AB\n\nWORD LIST\nNEW YORK  X-RAY\tOSLO, ROME", "AB NEWYORK XRAY OSLO ROME"},
	{"A-\n\nA-A", "A- A-A"},
	{"AB\n\n1. AB   2. BA\n• A", "AB AB BA A"},
	{"AB\n\nFind the following words\n1.AB\n2)BA\n1.5", "AB AB BA 15"},
	{"AB\nCD\nword = \"AB\"", "AB/CD AB"},
	{"AB\nCD\n\n[\"AB\", \"CD\"]", "AB/CD AB CD"},
	{"A B\nC D\n\nAB\n\nE F\nG H\n\nEF", "AB/CD AB | EF/GH EF"},
	{"E\u0301中\n👍🏽ß", "E\u0301中/👍🏽ß"},
	{"[[\"A\",\"B\"]]\n\"AB\"", "AB AB"},
	{"[[\"A\",\"B\"]]\n\nAB\nBA", "AB AB BA"},
	{"[\"AB\",\"CD\"]\n[\"AB\"]", "AB/CD AB"},
	{"board =\n[\n ['A','B']\n]\nGiven word = “AB”, return true.\nGiven word = \"BA\", return true.", "AB AB BA"},
	{`word = "A", board = [["A"]]`, "A A"},
	{"Pets\n\n| C | A |\n|---|---|\n| D | O |\n\n## Words\n| CA | DO |\n|---|---|", "CA/DO CA DO"},
	{"PETS\n┌─┬─┐\n│C│A│\n├─┼─┤\n│D│O│\n└─┴─┘\nWords: CA", "CA/DO CA"},
	{"A B\n# #\n\n# A", "AB/## #A"},
	{"A;B,,\nC;D,,", "AB/CD"},
	{"+ | B\nA B |", "+|B/AB|"},
	{"PETS\n\n2 2\n\nAB\nCD\n\nAB", "AB/CD AB"},
	{"CAT,DOG\nC,A,T,X\nD,O,G,X", "CATX/DOGX CAT DOG"},
	{"A   B C\nD E   F", "ABC/DEF"},
	{"AB\n\n\"Washington, D.C.\",CAN’T,A#B", "AB WashingtonDC CANT A#B"},
	{"A'\n\nA'A.", "A' A'A"},
	{"Pets\n\nCAT\nMOUSE\n\nC A T X X\nM O U S E", "CATXX/MOUSE CAT MOUSE"},
	{"AB\n\n[" + strings.Repeat(`"AB",`, 20_000) + `"B"]`, "AB" + strings.Repeat(" AB", 20_000) + " B"},

	{"", "input:1:1: the input is empty"},
	{"ABC\nABC\nAB", "input:3:3: row 3 has 2 cells; expected 3"},
	{"É É\nÉ É É", "input:2:5: row 2 has 3 cells; expected 2"},
	{"ABCD\nABC\nABC", "input:2:4: row 2 has 3 cells; expected 4"},
	{"A B CD\nA B C D", `input:1:5: unexpected "CD"`},
	{"A,,B\nA,B", "input:2:4: row 2 has 2 cells"},
	{"3 3\nABC\nABC", "input:1:1: the header says 3 by 3, but the grid has 2 rows"},
	{"A\x1bB", "input:1:2: unexpected '\\x1b'"},
	{`[["A","B"],["C"]]`, "input:1:12: row 2 has 1 cell; expected 2"},
	{"ABC\nAB\n\nABC\nABD", "input:2:3: row 2 has 2 cells"},
	{",1,2\n1,A,B\n2,C,D", "AB/CD"},
	{`[["AB"]]`, `input:1:3: unexpected "AB"`},
}

func TestParse(t *testing.T) {
	for _, c := range puzzleReadings {
		puzzles, err := wordsearch.Parse(text.FromString(c.input), wordsearch.ParseOptions{})
		var got []string
		for _, p := range puzzles {
			got = append(got, strings.Join(append([]string{strings.Join(p.Board.Lines(), "/")}, p.Words...), " "))
		}
		c.check(t, got, err)
	}
}

func TestLimitsComeBeforeMemory(t *testing.T) {
	src := text.FromString(strings.Repeat(strings.Repeat("A", 2500)+"\n", 2000))
	src.Budget = budget.New(1, 8<<20)
	_, err := wordsearch.Parse(src, wordsearch.ParseOptions{})
	require.ErrorAs(t, err, new(*budget.MemoryError))
	_, err = wordsearch.ParseWords(text.FromString(strings.Repeat("A,", wordsearch.MaxWords+1)))
	require.ErrorContains(t, err, "more than 10000000 words")
}

func (c reading) check(t *testing.T, got []string, err error) {
	t.Helper()
	if strings.HasPrefix(c.want, "input:") {
		assert.ErrorContains(t, err, c.want, "%q", c.input)
	} else if assert.NoError(t, err, "%q", c.input) {
		assert.Equal(t, c.want, strings.Join(got, " | "), "%q", c.input)
	}
}

var boggleReadings = []reading{
	{"abcdefghi\n\nabcdefghijklmnop: 18\n", "abc/def/ghi | abcd/efgh/ijkl/mnop"},
	{"My boards\nabc def ghi\na b c d e f g h Qu\nabc/def/ghi", "abc/def/ghi | abc/def/ghQ | abc/def/ghi"},
	{"Pets\n\nabcdefghi: 12", "abc/def/ghi"},
	{"abcdefghi\n\nabcdefghi\nabcdefghi", "abc/def/ghi | abc/def/ghi | abc/def/ghi"},
	{"[Board 1]\nAB\nCD", "AB/CD"},
	{"Example 1:\nboard = [\n[\"A\",\"B\"]\n]", "AB"},
	{"Pet\n===\na B c\nD e F", "aBc/DeF"},
	{`["abcdefgh"]`, "abcdefgh"},
	{"quabcdefg\nquabcdefgh", "qua/bcd/efg | qab/cde/fgh"},
	{"2 2\nQu A\nB  C\n1 3\nA B C\n\nAB\nCD", "QA/BC | ABC | AB/CD"},
	{"QuA\nBC\n\nqua\nbc\n\nqu\nbc", "QA/BC | qa/bc | qu/bc"},
	{`[["Qu","A"]]`, "QA"},
	{strings.Repeat("a b c d e f g h i\n", 9), strings.Repeat("abcdefghi/", 8) + "abcdefghi"},

	{"\n", "input:2:1: the input is empty"},
	{strings.Repeat("abcdefghi\n", 9), "input:1:1: this can be read in more than one way; say which with --input-format line or --input-format grid"},
	{"abcdefghi\nabcdefgh", "input:2:1: the line has 8 letters"},
	{"abcdefghijklmno\nabcdefghijklmnop", "input:1:1: the line has 15 letters"},
	{strings.Repeat("AB\n", wordsearch.MaxBoggleRows+1), "input:100001:1: the board is larger than"},
	{"A Th\nB C", `input:1:3: unexpected "Th"`},
}

func TestParseBoggle(t *testing.T) {
	for _, c := range boggleReadings {
		var got []string
		var last error
		for boards, err := range wordsearch.ParseBoggle(text.FromString(c.input), wordsearch.ParseOptions{}) {
			for _, b := range boards {
				got = append(got, strings.Join(b.Lines(), "/"))
			}
			last = err
		}
		c.check(t, got, last)
	}
}

var dictionaryReadings = []reading{
	{"\ncat\nx-ray\ncat's\n", "cat | x-ray | cat's"},
	{"cat dog", "cat | dog"},
	{"cat, dog\nice cream \n", "cat | dog | ice cream"},
	{`["cat","dog"]`, "cat | dog"},
	{" \n", "input:1:1: the dictionary is empty"},
}

func TestParseDictionary(t *testing.T) {
	for _, c := range dictionaryReadings {
		words, err := wordsearch.ParseDictionary(text.FromString(c.input))
		c.check(t, words, err)
	}
}

// drawCells is a board in one script. If it has holes, its edges still have a letter in every cell.
func drawCells(r *rand.Rand, hasHoles bool) [][]string {
	alphabet := messy.Pick(r, strings.Split("ABCDEFGH", ""), strings.Split("abcdefgh", ""), strings.Split("КОТДМ", ""), []string{"E\u0301", "中", "A"})
	cells := make([][]string, 2+r.IntN(5))
	for row, cols := 0, 2+r.IntN(6); row < len(cells); row++ {
		for col := range cols {
			if cells[row] = append(cells[row], messy.Pick(r, alphabet...)); hasHoles && row > 0 && col > 0 && r.IntN(3) == 0 {
				cells[row][col] = ""
			}
		}
	}
	return cells
}

func cellsOf(b wordsearch.Board) [][]string {
	cells := make([][]string, b.Rows)
	for row := range cells {
		for col := range b.Cols {
			cells[row] = append(cells[row], b.At(row, col))
		}
	}
	return cells
}

func TestMessyFormsGiveTheSamePuzzle(t *testing.T) {
	check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		cells := drawCells(r, r.IntN(4) == 0)
		size := messy.Pick(r, "", "", fmt.Sprintln(len(cells), len(cells[0])))
		list := messy.Pick(r, "\nCAT\nSEA LION\nX-RAY\n", "Words: CAT, SEA LION, X-RAY\n", "\nWord list\n1. CAT   2. SEA LION\n3. X-RAY\n",
			",,\nCAT,\"SEA LION\",\nX-RAY,,\n", "\n- CAT\n- SEA LION\n\n- X-RAY\n")
		written := messy.Title(r) + size + messy.Grid(r, cells) + list
		got, err := wordsearch.Parse(messy.Source(r, written), wordsearch.ParseOptions{})
		require.NoError(t, err, written)
		require.Len(t, got, 1, written)
		require.Equal(t, cells, cellsOf(got[0].Board), written)
		require.Equal(t, []string{"CAT", "SEALION", "XRAY"}, got[0].Words, written)
	})
}

func TestMessyFormsGiveTheSameBoggleBoards(t *testing.T) {
	check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		var want, got [][][]string
		written := messy.Title(r)
		for range 1 + r.IntN(3) {
			cells := drawCells(r, false)
			cells[0][1] = "Qu"
			written += messy.Pick(r, "", fmt.Sprintln(len(cells), len(cells[0]))) + messy.Grid(r, cells) + "\n"
			cells[0][1], want = "Q", append(want, cells)
		}
		for _, b := range slices.Concat(collect(t, wordsearch.ParseBoggle(messy.Source(r, written), wordsearch.ParseOptions{}))...) {
			got = append(got, cellsOf(b))
		}
		require.Equal(t, want, got, written)
	})
}

func addSeeds(f *testing.F, readings []reading) {
	const longestSeed = 1000
	for _, c := range readings {
		f.Add(c.input[:min(len(c.input), longestSeed)])
	}
}

func requireRectangle(t *testing.T, b wordsearch.Board) {
	t.Helper()
	require.Positive(t, b.Rows*b.Cols)
	require.Len(t, b.Cells, b.Rows*b.Cols)
}

func FuzzParse(f *testing.F) {
	addSeeds(f, puzzleReadings)
	f.Fuzz(func(t *testing.T, input string) {
		o := wordsearch.ParseOptions{BoardOnly: len(input)%2 == 0}
		puzzles, err := wordsearch.Parse(text.FromString(input), o)
		require.True(t, err != nil || len(puzzles) > 0)
		for _, p := range puzzles {
			requireRectangle(t, p.Board)
		}
		if err == nil {
			var shown, shownAgain strings.Builder
			require.NoError(t, wordsearch.WriteInput(&shown, puzzles, o))
			again, err := wordsearch.Parse(text.FromString(shown.String()), o)
			require.NoError(t, err, shown.String())
			require.NoError(t, wordsearch.WriteInput(&shownAgain, again, o))
			require.Equal(t, shown.String(), shownAgain.String())
		}
	})
}

func FuzzParseBoggle(f *testing.F) {
	addSeeds(f, boggleReadings)
	f.Fuzz(func(t *testing.T, input string) {
		for boards, err := range wordsearch.ParseBoggle(text.FromString(input), wordsearch.ParseOptions{}) {
			require.NotEqual(t, err != nil, len(boards) > 0)
			for _, b := range boards {
				requireRectangle(t, b)
			}
		}
	})
}

func FuzzParseWords(f *testing.F) {
	addSeeds(f, dictionaryReadings)
	addSeeds(f, puzzleReadings)
	f.Fuzz(func(t *testing.T, input string) {
		words, err := wordsearch.ParseWords(text.FromString(input))
		require.True(t, err != nil || len(words) > 0)
		words, _ = wordsearch.ParseDictionary(text.FromString(input))
		require.LessOrEqual(t, len(words), len(input))
	})
}
