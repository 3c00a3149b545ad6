package trie

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/wordsearch/coded"
)

func randomLetters(random *rand.Rand, n, lowest, highest int) []coded.Letter {
	letters := make([]coded.Letter, n)
	for i := range letters {
		letters[i] = coded.Letter(lowest + random.IntN(highest-lowest+1))
	}
	return letters
}

func randomTrie(t *testing.T, random *rand.Rand, count, letters int) *Trie {
	words := Words{Starts: []int32{0}}
	for range count {
		words.Letters = append(words.Letters, randomLetters(random, 1+random.IntN(6), 1, letters)...)
		words.Starts = append(words.Starts, int32(len(words.Letters)))
	}
	built, err := New(t.Context(), words)
	require.NoError(t, err)
	return built
}

func TestKernelMatchesItsTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	s := randomTrie(t, random, 20_000, coded.QuickLetters).NewSweeper()
	for range 200 {
		rows, cols := 1+random.IntN(8), 1+random.IntN(8)
		require.True(t, s.load(randomLetters(random, rows*cols, 0, coded.QuickLetters), cols))
		for paths := s.paths; len(paths) > 0; {
			n := len(paths)
			want, wantWords := make([]partialPath, 2*n), make([]Node, n)
			got, gotWords := make([]partialPath, 2*n), make([]Node, n)
			wantPaths, wantFound := advancePortable(s.nodes, &s.board, paths, want, wantWords)
			gotPaths, gotFound := advance(s.nodes, &s.board, paths, got, gotWords)
			require.True(t, slices.Equal(want[:wantPaths], got[:gotPaths]))
			require.Equal(t, wantWords[:wantFound], gotWords[:gotFound])
			paths = got[:gotPaths]
		}
	}
}

// The wider the alphabet is said to be, the fewer nodes get a row of the table.
func TestAutomatonBeyondItsTable(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	words, g := randomTrie(t, random, 500, 4), coded.New(12, 12, true)
	for row := range g.Rows {
		copy(g.Row(row), randomLetters(random, g.Cols, 1, 4))
	}
	want, err := words.NewAutomaton(5, len(g.Cells)).Scan(t.Context(), g, nil)
	require.NoError(t, err)
	sparse := words.NewAutomaton(fewestEntries/8, 0)
	require.Less(t, int(sparse.tabled), words.Len())
	got, err := sparse.Scan(t.Context(), g, nil)
	require.NoError(t, err)
	require.Equal(t, want[1:], got[1:], "the root is no word")
}
