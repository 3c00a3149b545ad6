package wordsearch_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/read"
)

type reading struct{ input, want string }

var puzzleReadings = []reading{
	{"AB\nCD\n\nAB\nCD\n", "AB/CD AB CD"},
	{"\ufeff\r\n  A B \r\n  C D\r\n\r\nAB\r\n", "AB/CD AB"},
	{"\"A\";\"B\";;\n\"C\";\"D\";;\n;;;\n\"AB\";;;\n", "AB/CD AB"},
	{"2 2\nA B\nC D\n", "AB/CD"},
	{"2\n\nAB\nCD\n\nAB", "AB/CD AB"},
	{"12\n34\n\n124", "12/34 124"},
	{"A B\n\nC D\n\nE F\n\nAB", "AB/CD/EF AB"},
	{"Word Search 1\nAB\nCD", "AB/CD"},
	{"Animals\n=======\nAB\nCD", "AB/CD"},
	{"ANIMALS\n\nA B\nC D", "AB/CD"},
	{"ANIMALS\n\nAB\nCD\n\nAB", "AB/CD AB"},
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
	{"A B\n# #\n\n#A", "AB/## #A"},
	{"CAT\nMOUSE\n\nC A T X X\nM O U S E", "CATXX/MOUSE CAT MOUSE"},
	{"Words: CAT, AT\n\n2 3\nC A T\nX Y Z", "CAT/XYZ CAT AT"},
	{"AB\nCD\nwords = [\"AB\"]", "AB/CD AB"},
	{"A B\nC D\n\nOUTPUT\nFOLLOW\nWORD", "AB/CD OUTPUT FOLLOW WORD"},
	{"A;B,,\nC;D,,", "AB/CD"},
	{"PETS\n\n2 2\nAB\nCD\n\nAB", "AB/CD AB"},
	{"CAT,DOG\nC,A,T,X\nD,O,G,X", "CATX/DOGX CAT DOG"},
	{"A   B C\nD E   F", "ABC/DEF"},
	{"AB\n\n\"Washington, D.C.\",CAN’T,A#B", "AB WashingtonDC CANT A#B"},
	{"A'\n\nA'A.", "A' A'A"},
	{"AB\n\n[" + strings.Repeat(`"AB",`, 20_000) + `"B"]`, "AB" + strings.Repeat(" AB", 20_000) + " B"},
	{"AB\n\nCircle the words below.\n___ AB\n- [x] BA\nA|B", "AB AB BA A B"},
	{"AB\n\nAfrica\nlion\nzebra\nKenya", "AB Africa lion zebra Kenya"},
	{`{"title":"Pets","grid":["AB","CD"],"words":["AB"]}`, "AB/CD AB"},
	{"PETS\n\nboard = [['A', 'B']]\nAB", "AB AB"},
	{"AB\nCD\n\npets = ['AB', 'AC']", "AB/CD AB AC"},
	{"pets = ['AB', 'AC']\npuzzle = ['AB', 'CD']", "AB/CD AB AC"},

	{"", "input:1:1: the input is empty"},
	{"ABC\nABC\nAB", "input:3:3: row 3 has 2 cells; expected 3"},
	{"É É\nÉ É É", "input:2:5: row 2 has 3 cells; expected 2"},
	{"ABCD\nABC\nABC", "input:2:4: row 2 has 3 cells; expected 4"},
	{"A B CD\nA B C D", `input:1:5: unexpected "CD"`},
	{"A,,B\nA,B", "input:2:4: row 2 has 2 cells"},
	{"3 3\nABC\nABC", "input:1:1: the size is 3 by 3, but the grid has 2 rows"},
	{"A\x1bB", "input:1:2: unexpected '\\x1b'"},
	{`[["A","B"],["C"]]`, "input:1:12: row 2 has 1 cell; expected 2"},
	{",1,2\n1,A,B\n2,C,D", "AB/CD"},
	{"A B C\nD E F\nG HIJ K\n\nAB", "input:3:1: this is no row of the board above"},
	{"2 3\nABC\nDEF\nGHI\n", "input:4:1: this is no row of the board above"},
	{"AB\nCD\n\nCAF\xc9\n", "input:4:1: cannot read"},
	{`[["A"]], word = "` + "\xc9" + `"`, "input:1:17: cannot read"},
	{`[["AB"]]`, `input:1:3: unexpected "AB"`},
}

func TestParse(t *testing.T) {
	for _, c := range puzzleReadings {
		puzzles, err := wordsearch.Parse(text.FromString(c.input), wordsearch.ParseOptions{})
		c.check(t, describe(puzzles), err)
	}
}

func describe(puzzles []wordsearch.Puzzle) []string {
	var all []string
	for _, p := range puzzles {
		all = append(all, strings.Join(append([]string{strings.Join(p.Board.Lines(), "/")}, p.Words...), " "))
	}
	return all
}

func TestLimitsComeBeforeMemory(t *testing.T) {
	src := text.FromString(strings.Repeat(strings.Repeat("A", 2500)+"\n", 2000))
	src.Budget = budget.New(1, 8<<20)
	_, err := wordsearch.Parse(src, wordsearch.ParseOptions{})
	require.ErrorAs(t, err, new(*budget.MemoryError))
	_, err = wordsearch.ParseWords(text.FromString(strings.Repeat("A,", wordsearch.MaxWords+1)), wordsearch.ParseOptions{})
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
	{"BOARDS\n\nabcdefghi\nabcdefghi", "input:1:1: this may be a title"},
	{"AB\nCD\n\nFOLLOW\nABCDEF", "AB/CD | FOLLOW/ABCDEF"},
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
	{"2024-05-01\na Qu\nb c\n\nMy own\né f\ng h", "aQ/bc | éf/gh"},
	{strings.Repeat("a b c d e f g h i\n", 9), strings.Repeat("abcdefghi/", 8) + "abcdefghi"},

	{"\n", "input:1:1: the input is empty"},
	{strings.Repeat("abcdefghi\n", 9), "input: this can be read in more than one way"},
	{"abcdefghi\nabcdefgh", "input:2:1: the line has 8 letters"},
	{"abcdefghijklmno", "input:1:1: the line has 15 letters"},
	{"abc def gh\nabc def ghi", "input:1:1: this may be a title, or a board with a slip"},
	{"AB\nCD\n\nabcdefghi", "input:4:1: this is a board of one line, among grids"},
	{"A B C\nD E F\nG HIJ K\nL M N", `input:3:1: unexpected "G HIJ K"`},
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
	{" \n", "input:2:1: the dictionary is empty"},
	{"cat\ncaf\xe9\n", "input:2:1: cannot read"},
	{"cat dog\npig hen\nox\n", "input: this can be read in more than one way"},
}

func TestParseDictionary(t *testing.T) {
	for _, c := range dictionaryReadings {
		words, err := wordsearch.ParseDictionary(text.FromString(c.input), wordsearch.ParseOptions{})
		c.check(t, words, err)
	}
}

// drawCells is a board in one script. If it has holes, its edges still have a letter in every cell.
func drawCells(r *rand.Rand, hasHoles bool) [][]string {
	alphabet := messy.Pick(r, strings.Split("ABCDEFGH", ""), strings.Split("abcdefgh", ""), strings.Split("КОТДМ", ""), []string{"E\u0301", "中", "A"})
	cells := make([][]string, 1+messy.Side(r))
	for row, cols := 0, 1+messy.Side(r); row < len(cells); row++ {
		for col := range cols {
			cells[row] = append(cells[row], messy.Pick(r, alphabet...))
			if hasHoles && row > 0 && col > 0 && r.IntN(3) == 0 {
				cells[row][col] = ""
			}
		}
	}
	return cells
}

// stating adds a choice of a refusal to the options.
func stating(o wordsearch.ParseOptions, flags string) wordsearch.ParseOptions {
	if colon, ok := strings.CutPrefix(flags, "--colon "); ok {
		o.Colon = read.Colon(colon)
	}
	if spaces, ok := strings.CutPrefix(flags, "--spaces "); ok {
		o.Spaces = read.Spaces(spaces)
	}
	o.Options = messy.Stating(o.Options, flags)
	return o
}

// outcomes is what an input is read as, or else what each choice of its refusal leads to.
func outcomes(t require.TestingT, open func() *text.Source, o wordsearch.ParseOptions) [][]wordsearch.Puzzle {
	puzzles, err := wordsearch.Parse(open(), o)
	refusal, isRefused := errors.AsType[*dialect.Refusal](err)
	if !isRefused {
		require.NoError(t, err)
		return [][]wordsearch.Puzzle{puzzles}
	}
	var all [][]wordsearch.Puzzle
	for _, choice := range refusal.Choices {
		all = append(all, outcomes(t, open, stating(o, choice.Flags))...)
	}
	return all
}

func TestEachChoiceGivesItsReading(t *testing.T) {
	for input, want := range map[string][]string{
		"ABCD\n\nAB\nCD":                      {"AB/CD", "ABCD AB CD"},
		"AB\nCD\n\nAB: top":                   {"AB/CD AB", "AB/CD top"},
		"AB\nCD\n\n1. AB - top\n2. CD - foot": {"AB/CD AB CD", "AB/CD top foot"},
		"AB\nCD\n\nAB CD\nAC BD":              {"AB/CD AB CD AC BD", "AB/CD ABCD ACBD"},
		"AB\nCD\n\nAB\nA\n\nGood luck":        {"AB/CD AB A", "AB/CD AB A Goodluck"},
		"AB\nCD\n\nPets\n1. AB\n2. CD":        {"AB/CD AB CD", "AB/CD Pets AB CD"},
		"AB\nCD\n\nPETS\nab\ncd":              {"AB/CD ab cd", "AB/CD PETS ab cd"},
		"AB\nCD\n\nPets\nab, cd":              {"AB/CD ab cd", "AB/CD Pets ab cd"},
		"AB\nCD\n\n2\nAB\nCD":                 {"AB/CD AB CD", "AB/CD 2 AB CD"},
		"AB\nCD\n\nAB — top\nCD = foot":       {"AB/CD AB CD", "AB/CD top foot"},
		"AB\nCD\n\nAB: top\nFIND: seek":       {"AB/CD AB FIND", "AB/CD top seek"},
		"AB\nCD\n\nAB - CD - AC":              {"AB/CD AB CD AC", "AB/CD ABCDAC"},
		"PETS\n\n['AB', 'CD']":                {"AB/CD", "PETS AB CD"},
		"AB\nCD\n\nABC\nDEF":                  {"AB/CD ABC DEF", "ABC/DEF AB CD"},
		"AB\nCD\n\nA\nBC\n\nEF\nGH":           {"AB/CD A BC EF GH"},
		"Cat\nMouse\n\nC A T\nX Y Z":          {"CAT/XYZ", "CAT/XYZ Cat Mouse"},
	} {
		_, err := wordsearch.Parse(text.FromString(input), wordsearch.ParseOptions{})
		require.ErrorAs(t, err, new(*dialect.Refusal), "%q", input)
		var got []string
		for _, puzzles := range outcomes(t, func() *text.Source { return text.FromString(input) }, wordsearch.ParseOptions{}) {
			got = append(got, describe(puzzles)...)
		}
		assert.Equal(t, want, got, "%q", input)
	}
}

func TestMessyFormsAreReadRightlyOrRefused(t *testing.T) {
	plainLists := []string{
		"CAT\nSEA LION\nX-RAY\n", "Words: CAT, SEA LION, X-RAY\n", "Word list\n1. CAT   2. SEA LION\n3. X-RAY\n",
		"CAT,\"SEA LION\",\nX-RAY,,\n", "- CAT\n- SEA LION\n\n- X-RAY\n", "| CAT | SEA LION |\n|---|---|\n| X-RAY | |\n",
		"words = [\"CAT\", \"SEA LION\",\n\"X-RAY\"]\n",
	}
	doubtfulLists := []string{
		"CAT: it purrs, at times\nSEA LION: it swims\nX-RAY: a picture\n", "Things: CAT, SEA LION, X-RAY\n",
		"Some things\n\nCAT\nSEA LION\nX-RAY\n",
	}
	check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		cells := drawCells(r, r.IntN(4) == 0)
		written := messy.Pick(r, "", "", fmt.Sprintln(len(cells), len(cells[0]))) + messy.Grid(r, cells)
		list := messy.Pick(r, slices.Concat(plainLists, doubtfulLists)...)
		o, isOrdinary := wordsearch.ParseOptions{}, slices.Contains(plainLists, list)
		if r.IntN(3) == 0 {
			written, isOrdinary = list+"\n"+written, false
			if len(cells)*len(cells[0]) <= len("CAT SEA LION X-RAY") || r.IntN(2) == 0 {
				o.Layout = "words-first"
			}
		} else {
			written = messy.Title(r) + written + messy.Pick(r, "\n", ",,\n") + list
		}
		t.Logf("%.600s", written)
		got := outcomes(t, func() *text.Source { return messy.Source(r, written) }, o)
		require.True(t, len(got) == 1 || !isOrdinary, "an ordinary form was refused")
		require.True(t, slices.ContainsFunc(got, func(all []wordsearch.Puzzle) bool {
			return len(all) == 1 && slices.EqualFunc(cells, all[0].Board.Table(), slices.Equal) &&
				slices.Equal(all[0].Labels, []string{"CAT", "SEA LION", "X-RAY"})
		}))
	})
}

func TestALongStreamOfLinesIsReadAlike(t *testing.T) {
	check(t, func(t *rapid.T) {
		r := messy.Rand(t)
		var want, got []string
		written := messy.Title(r)
		for range 10 * messy.Side(r) {
			rows := []string{messy.Pick(r, "abcd", "expe", "Кошк"), "cted", "ijkl", "mnop"}
			written += strings.Join(rows, messy.Pick(r, "", "", " ", "/")) + messy.Pick(r, "\n", "\n", ": 12\n", "\n\n")
			want = append(want, strings.Join(rows, "/"))
		}
		for _, b := range slices.Concat(collect(t, wordsearch.ParseBoggle(messy.Source(r, written), wordsearch.ParseOptions{}))...) {
			got = append(got, strings.Join(b.Lines(), "/"))
		}
		require.Equal(t, want, got)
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
		t.Logf("%.600s", written)
		for _, b := range slices.Concat(collect(t, wordsearch.ParseBoggle(messy.Source(r, written), wordsearch.ParseOptions{}))...) {
			got = append(got, b.Table())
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
		words, err := wordsearch.ParseWords(text.FromString(input), wordsearch.ParseOptions{})
		require.True(t, err != nil || len(words) > 0)
		words, _ = wordsearch.ParseDictionary(text.FromString(input), wordsearch.ParseOptions{})
		require.LessOrEqual(t, len(words), len(input))
	})
}
