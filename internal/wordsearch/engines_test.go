package wordsearch_test

import (
	"context"
	"flag"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/board"
)

func check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, property)
}

func collect[T any](t require.TestingT, items iter.Seq2[T, error]) (all []T) {
	for item, err := range items {
		require.NoError(t, err)
		all = append(all, item)
	}
	return all
}

// The last has more letters than a trie's masks.
var alphabets = []string{"ab", "abcAB", "aquQt", "αβΣσς中", "eéÉèøo", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяabcdefg"}

// drawCase is a board, and words of which many are on it or nearly so.
func drawCase(t *rapid.T) (wordsearch.Board, []string) {
	letters := []rune(rapid.SampledFrom(alphabets).Draw(t, "alphabet"))
	rows, cols := rapid.IntRange(1, 9).Draw(t, "rows"), rapid.IntRange(1, 9).Draw(t, "cols")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	spell := func(n int) string {
		word := make([]rune, n)
		for i := range word {
			word[i] = letters[random.IntN(len(letters))]
		}
		return string(word)
	}
	var lines, words []string
	for range rows {
		lines = append(lines, spell(cols))
	}
	for range 100 {
		row := []rune(lines[random.IntN(rows)])
		words = append(words, spell(random.IntN(7)), string(row[random.IntN(cols):]))
	}
	return boardOf(t, strings.Join(lines, "/")), words
}

func TestAutoAgreesWithClassic(t *testing.T) {
	check(t, func(t *rapid.T) {
		b, words := drawCase(t)
		auto := wordsearch.Options{
			Moves:      rapid.SampledFrom([]wordsearch.Moves{wordsearch.Adjacent, wordsearch.King, wordsearch.Line}).Draw(t, "moves"),
			IgnoreCase: rapid.Bool().Draw(t, "ignore case"), IgnoreAccents: rapid.Bool().Draw(t, "ignore accents"),
		}
		classic := auto
		classic.Engine = engine.Classic
		ctx := t.Context()
		require.Equal(t, collect(t, wordsearch.FindEach(ctx, b, words, classic)), collect(t, wordsearch.FindEach(ctx, b, words, auto)))
		short := slices.DeleteFunc(words, func(word string) bool { return len([]rune(word)) > 4 })
		requireSameLists(t, b, short[:min(len(short), rapid.SampledFrom([]int{1, 60}).Draw(t, "words"))], auto)
	})
}

func newLister(t require.TestingT, b wordsearch.Board, expected []string, o wordsearch.Options) wordsearch.Lister {
	l, err := wordsearch.NewLister(context.Background(), b, expected, o)
	require.NoError(t, err)
	return l
}

// requireSameLists compares every path and count with classic's. The first word is asked for without being expected.
func requireSameLists(t require.TestingT, b wordsearch.Board, words []string, o wordsearch.Options) {
	ctx, auto := context.Background(), newLister(t, b, words[min(1, len(words)):], o)
	defer auto.Close()
	o.Engine = engine.Classic
	classic := newLister(t, b, nil, o)
	for _, word := range words {
		want := collect(t, classic.Solutions(ctx, word))
		require.True(t, slices.EqualFunc(want, collect(t, auto.Solutions(ctx, word)), slices.Equal), word)
		count, err := auto.Count(ctx, word)
		require.NoError(t, err)
		require.Equal(t, int64(len(want)), count, word)
	}
}

func TestPathsOfSeveralBatchesAgreeWithClassic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	rows, words := make([]string, 150), []string{"a", "ab"}
	for i := range 150 * 150 {
		rows[i/150] += string(rune('a' + random.IntN(2)))
	}
	for n := 1 << 5; n < 1<<7; n++ { // every word of 5 or 6 letters, which together have 350,000 paths
		words = append(words, strings.NewReplacer("0", "a", "1", "b").Replace(strconv.FormatInt(int64(n), 2)[1:]))
	}
	slices.Reverse(words)
	requireSameLists(t, boardOf(t, strings.Join(rows, "/")), words, wordsearch.Options{Moves: wordsearch.Line})
}

func TestThePrunedSearchGoesOnWhereDepthFirstStopped(t *testing.T) {
	requireSameLists(t, field(5, 5).board(t), []string{"AAAAAAAAAAAA"}, wordsearch.Options{})
}

func scoresOf(ctx context.Context, t require.TestingT, game *wordsearch.Boggle, boards ...wordsearch.Board) []wordsearch.Score {
	return slices.Concat(collect(t, game.Scores(ctx, func(yield func([]wordsearch.Board, error) bool) { yield(boards, nil) }))...)
}

func TestBoggleAgreesWithClassic(t *testing.T) {
	check(t, func(t *rapid.T) {
		b, words := drawCase(t)
		detail := rapid.SampledFrom([]board.Detail{board.Totals, board.Words, board.Paths}).Draw(t, "detail")
		o := wordsearch.Options{IgnoreCase: rapid.Bool().Draw(t, "ignore case")}
		// Many boards use a trie of the whole dictionary, and one board a trie of its own.
		boards := slices.Repeat([]wordsearch.Board{b}, rapid.SampledFrom([]int{1, 10}).Draw(t, "boards"))
		got := scoresOf(t.Context(), t, wordsearch.NewBoggle(words, detail, o), boards...)
		o.Engine = engine.Classic
		want := scoresOf(t.Context(), t, wordsearch.NewBoggle(words, detail, o), b)
		require.Equal(t, slices.Repeat(want, len(boards)), got)
	})
}

func TestHardWordsDoNotStallADictionary(t *testing.T) {
	b := boardOf(t, "baaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaaa/aaaaac")
	as := strings.Repeat("a", 30)
	words := []string{as + "bc", as + "b", "c" + as + "b", as + as, "aab"}
	assert.Equal(t, []wordsearch.Score{{Points: 23, Words: 3}},
		scoresOf(t.Context(), t, wordsearch.NewBoggle(words, board.Totals, wordsearch.Options{}), b))

	present, err := wordsearch.Present(t.Context(), b, slices.Repeat(words, 10), wordsearch.Options{})
	require.NoError(t, err)
	require.Len(t, present, 2, "without diagonals, the corners are an odd number of cells apart")
	assert.Equal(t, []string{as + "b", "aab"}, []string{present[0].Word, present[1].Word})
}

// The long word is settled singly, part of the way through the walk. The others need the cells that it was on.
func TestAStalledWalkLeavesTheBoardWhole(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	row := make([]byte, 300)
	for i := range row {
		row[i] = 'a' + byte(random.IntN(26))
	}
	words := []string{string(row)}
	for piece := range slices.Chunk(row, 6) {
		words = append(words, string(piece))
	}
	b := boardOf(t, string(row))
	for _, m := range collect(t, wordsearch.FindEach(t.Context(), b, words, wordsearch.Options{})) {
		assert.NotNil(t, m.Path, m.Word)
	}
	requireSameLists(t, b, append([]string{"a"}, words...), wordsearch.Options{})
}

func TestAWordLongerThanAnyLineTakesNoMemory(t *testing.T) {
	o := wordsearch.Options{Moves: wordsearch.Line, Budget: budget.New(1, 1<<16)}
	words := []string{strings.Repeat("a", 100_000), "aab"}
	matches := collect(t, wordsearch.FindEach(t.Context(), boardOf(t, "aab/bba"), words, o))
	assert.Nil(t, matches[0].Path)
	assert.Len(t, matches[1].Path, 3)
}

// So many words make the automaton take the short ones apart and use its filter, and the walk take several passes.
func TestManyWordsAgreeWithClassic(t *testing.T) {
	const side = 65
	random := rand.New(rand.NewPCG(1, 1))
	spell := func(n int) string {
		word := make([]byte, n)
		for i := range word {
			word[i] = 'a' + byte(random.IntN(20))
		}
		return string(word)
	}
	var rows, words []string
	for range side {
		rows = append(rows, spell(side))
	}
	for range 1100 {
		row, col, down, across := 12+random.IntN(side-24), 12+random.IntN(side-24), random.IntN(3)-1, random.IntN(3)-1
		var word []byte
		for i := range 1 + random.IntN(12) {
			word = append(word, rows[row+i*down][col+i*across])
		}
		words = append(words, string(word), spell(16)+string(word))
	}
	b := boardOf(t, strings.Join(rows, "/"))
	for _, moves := range []wordsearch.Moves{wordsearch.Adjacent, wordsearch.Line} {
		want := collect(t, wordsearch.FindEach(t.Context(), b, words, wordsearch.Options{Moves: moves, Engine: engine.Classic}))
		require.Equal(t, want, collect(t, wordsearch.FindEach(t.Context(), b, words, wordsearch.Options{Moves: moves})))
	}
}

func TestLimitsEndASearchWithAnError(t *testing.T) {
	b, word := field(40, 40).with(0, 2, 'B').board(t), strings.Repeat("A", 1599)+"B"
	_, _, err := wordsearch.Any(t.Context(), b, word, wordsearch.Options{Budget: budget.New(1, 1<<16)})
	require.ErrorAs(t, err, new(*budget.MemoryError))

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, err = range newLister(t, b, nil, wordsearch.Options{}).Solutions(ctx, word[:100]) {
		cancel()
	}
	require.ErrorIs(t, err, context.Canceled)
}
