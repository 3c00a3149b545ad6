package wordsearch_test

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/hide"
)

func generate(t require.TestingT, g wordsearch.GenerateOptions, seed uint64) wordsearch.Generated {
	p, err := wordsearch.Generate(context.Background(), g, rand.New(rand.NewPCG(seed, 1)), wordsearch.Options{})
	require.NoError(t, err)
	return p
}

func linesOf(t require.TestingT, b wordsearch.Board, word string) []wordsearch.Path {
	o := wordsearch.Options{Moves: wordsearch.Line, IgnoreCase: true, Engine: engine.Classic}
	return collect(t, newLister(t, b, nil, o).Solutions(context.Background(), word))
}

func TestGenerateHidesEachWordOnce(t *testing.T) {
	check(t, func(t *rapid.T) {
		letter := rapid.RuneFrom([]rune(rapid.SampledFrom([]string{"ABC", "ABCDEFGHIJ", "ΑΒΓ中"}).Draw(t, "alphabet")))
		words := rapid.SliceOfNDistinct(rapid.StringOfN(letter, 1, 7, -1), 1, 5, rapid.ID).Draw(t, "words")
		rows, cols := rapid.IntRange(1, 8).Draw(t, "rows"), rapid.IntRange(6, 8).Draw(t, "cols")
		p := generate(t, wordsearch.GenerateOptions{Words: words, Rows: rows, Cols: cols}, 1)
		require.Len(t, words, len(p.Words)+len(p.Omissions))
		for _, word := range p.Words {
			paths := linesOf(t, p.Board, word)
			if len(paths) == 2 { // a palindrome
				slices.Reverse(paths[1])
				paths = slices.CompactFunc(paths, slices.Equal)
			}
			require.Len(t, paths, 1, word)
		}
		read, err := wordsearch.Parse(text.FromString(string(wordsearch.AppendPuzzle(nil, p.Puzzle))), wordsearch.ParseOptions{})
		require.NoError(t, err)
		require.Len(t, read, 1)
		require.True(t, p.Board.Equal(read[0].Board))
		require.Equal(t, p.Words, read[0].Words)
	})
}

func TestWordsRunOnlyInTheDirections(t *testing.T) {
	steps := map[string]grid.Cell{
		"N": {Row: -1}, "NE": {Row: -1, Col: 1}, "E": {Col: 1}, "SE": {Row: 1, Col: 1},
		"S": {Row: 1}, "SW": {Row: 1, Col: -1}, "W": {Col: -1}, "NW": {Row: -1, Col: -1},
	}
	check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(steps))), 1, 4).Draw(t, "directions")
		g := wordsearch.GenerateOptions{Words: []string{"star", "rats", "magnet", "ten", "otter", "whale"}}
		require.NoError(t, g.Directions.Set(strings.Join(names, ",")))
		p := generate(t, g, rapid.Uint64().Draw(t, "seed"))
		require.Empty(t, p.Omissions)
		key, err := p.Key(t.Context())
		require.NoError(t, err)
		for i, word := range p.Words {
			allowed := slices.DeleteFunc(linesOf(t, p.Board, word), func(path wordsearch.Path) bool {
				step := grid.Cell{Row: path[1].Row - path[0].Row, Col: path[1].Col - path[0].Col}
				return !slices.ContainsFunc(names, func(name string) bool { return steps[name] == step })
			})
			require.Equal(t, []wordsearch.Path{key[i].Path}, allowed, word)
		}
	})
}

func TestNoBannedWordAppearsByChance(t *testing.T) {
	// Short words to avoid, of the words' own letters, make both the fillers and the crossings offend.
	g := wordsearch.GenerateOptions{Words: strings.Fields("grape otter walrus dolphin seal starfish oyster"), Avoid: []string{"ao", "e'e", "z"}, Rows: 10, Cols: 10}
	banned := append(hide.Offensive(), "ao", "ee", "z")
	for seed := range uint64(100) {
		p := generate(t, g, seed)
		require.Empty(t, p.Omissions)
		present, err := wordsearch.Present(t.Context(), p.Board, banned, wordsearch.Options{Moves: wordsearch.Line, IgnoreCase: true})
		require.NoError(t, err)
		require.Len(t, present, 1)
		require.Equal(t, []wordsearch.Path{linesOf(t, p.Board, "grape")[0][1:]}, linesOf(t, p.Board, "rape"), "only inside GRAPE")
	}
}

func TestOnlyTheFillerAtFaultIsRedrawn(t *testing.T) {
	g := wordsearch.GenerateOptions{Words: []string{"otter"}, Rows: 8, Cols: 8}
	before := generate(t, g, 1).Board.Lines()
	g.Avoid = []string{before[0]}
	after := generate(t, g, 1).Board.Lines()
	assert.NotEqual(t, before[0][0], after[0][0])
	assert.Equal(t, strings.Join(before, "")[1:], strings.Join(after, "")[1:])
}

func TestAChosenSizeHoldsEveryWord(t *testing.T) {
	words := strings.Fields("hippopotamus cat dog giraffe zebra lion tiger monkey elephant kangaroo penguin ostrich")
	for _, c := range []struct{ rows, cols, wantRows, wantCols int }{{0, 0, 13, 13}, {5, 0, 5, 30}, {0, 20, 12, 20}} {
		p := generate(t, wordsearch.GenerateOptions{Words: words, Rows: c.rows, Cols: c.cols}, 1)
		assert.Equal(t, words, p.Labels)
		assert.Equal(t, [2]int{c.wantRows, c.wantCols}, [2]int{p.Board.Rows, p.Board.Cols})
	}
}
