package wordsearch_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/wordsearch"
)

func boardOf(t require.TestingT, rows string) wordsearch.Board {
	b, err := wordsearch.NewBoard(strings.Split(rows, "/"))
	require.NoError(t, err)
	return b
}

func TestFind(t *testing.T) {
	for _, c := range []struct {
		rows, word string
		options    wordsearch.Options
		want       wordsearch.Path
	}{
		{"ABCE/SFAS/AEFE", "ABFE", wordsearch.Options{}, wordsearch.Path{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 1, Col: 1}, {Row: 2, Col: 1}}},
		{"ABCE/SFAS/AEFE", "ADEF", wordsearch.Options{}, nil},
		{"ABCE/SFAS/AEFE", "", wordsearch.Options{}, nil},
		{"AB", "ABA", wordsearch.Options{}, nil},
		{"AB", "AB#", wordsearch.Options{}, nil},
		{"AB/CD", "BC", wordsearch.Options{}, nil},
		{"AB/CD", "BC", wordsearch.Options{Moves: wordsearch.King}, wordsearch.Path{{Row: 0, Col: 1}, {Row: 1, Col: 0}}},
		{"AB/CD", "ABD", wordsearch.Options{Moves: wordsearch.Line}, nil},
		{"XBA/ABX", "AB", wordsearch.Options{Moves: wordsearch.Line}, wordsearch.Path{{Row: 0, Col: 2}, {Row: 0, Col: 1}}},
		{"AB", "ab", wordsearch.Options{}, nil},
		{"ΟΣ", "ος", wordsearch.Options{IgnoreCase: true}, wordsearch.Path{{Row: 0, Col: 0}, {Row: 0, Col: 1}}},
		{"E\u0301T", "TÉ", wordsearch.Options{}, wordsearch.Path{{Row: 0, Col: 1}, {Row: 0, Col: 0}}},
		{"E\u0301T", "TE", wordsearch.Options{}, nil},
		{"👍🏽🇫🇷", "🇫🇷👍🏽", wordsearch.Options{}, wordsearch.Path{{Row: 0, Col: 1}, {Row: 0, Col: 0}}},
	} {
		for _, c.options.Engine = range wordsearch.Engines {
			got, _, err := wordsearch.Any(t.Context(), boardOf(t, c.rows), c.word, c.options)
			require.NoError(t, err)
			assert.True(t, slices.Equal(c.want, got), "%+v: got %v", c, got)
		}
	}
}
