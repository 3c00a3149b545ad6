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
	"puzzlekit/internal/golden"
	"puzzlekit/internal/messy"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/read"
)

func TestALiteralListMayBeLongerThanAPieceOfALine(t *testing.T) {
	const repeats = 20_000
	input := "AB\n\n[" + strings.Repeat(`"AB",`, repeats) + `"B"]`
	puzzles, err := wordsearch.Parse(text.FromString(input), wordsearch.ParseOptions{})
	require.NoError(t, err)
	require.Len(t, puzzles, 1)
	assert.Equal(t, []string{"AB"}, puzzles[0].Board.Lines())
	assert.Equal(t, append(slices.Repeat([]string{"AB"}, repeats), "B"), puzzles[0].Words)
}

func TestLimitsComeBeforeMemory(t *testing.T) {
	src := text.FromString(strings.Repeat(strings.Repeat("A", 2500)+"\n", 2000))
	src.Budget = budget.New(1, 8<<20)
	_, err := wordsearch.Parse(src, wordsearch.ParseOptions{})
	require.ErrorAs(t, err, new(*budget.MemoryError))
	_, err = wordsearch.ParseWords(text.FromString(strings.Repeat("A,", 10_000_001)), wordsearch.ParseOptions{})
	require.ErrorContains(t, err, "more than 10000000 words")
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

func addSeeds(f *testing.F) {
	for _, input := range golden.Inputs(f, "wordsearch") {
		f.Add(input)
	}
}

func requireRectangle(t *testing.T, b wordsearch.Board) {
	t.Helper()
	require.Positive(t, b.Rows*b.Cols)
	require.Len(t, b.Cells, b.Rows*b.Cols)
}

func FuzzParse(f *testing.F) {
	addSeeds(f)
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
	addSeeds(f)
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
	addSeeds(f)
	f.Fuzz(func(t *testing.T, input string) {
		words, err := wordsearch.ParseWords(text.FromString(input), wordsearch.ParseOptions{})
		require.True(t, err != nil || len(words) > 0)
		words, _ = wordsearch.ParseDictionary(text.FromString(input), wordsearch.ParseOptions{})
		require.LessOrEqual(t, len(words), len(input))
	})
}
