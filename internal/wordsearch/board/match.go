package board

import (
	"errors"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
)

// Moves is how a word may go from one cell to the next.
type Moves string

// The kinds of moves. No word uses a cell twice.
const (
	Adjacent Moves = "adjacent" // bends through the 4 neighbours
	King     Moves = "king"     // bends through all 8
	Line     Moves = "line"     // runs straight in one of 8 directions
)

// Steps is the ways to the next cell, in reading order.
func (m Moves) Steps() []grid.Cell {
	if m == King || m == Line {
		return []grid.Cell{
			{Row: -1, Col: -1}, {Row: -1}, {Row: -1, Col: 1},
			{Col: -1}, {Col: 1},
			{Row: 1, Col: -1}, {Row: 1}, {Row: 1, Col: 1},
		}
	}
	return []grid.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}
}

// Path is the cell of each letter of a word. It is nil for a word that is absent.
type Path []grid.Cell

// Match is a word, as it was given, and where it is.
type Match struct {
	Word string
	Path Path
}

// Order is the indexes of n words in alphabetical order, and their keys by index. Of the spellings
// that count as one word, the lower-case one comes last.
func Order(n int, word func(i int32) string, f Fold) (order []int32, keys []string) {
	order, keys = make([]int32, n), make([]string, n)
	for i := range int32(n) {
		order[i], keys[i] = i, f.Key(word(i))
	}
	slices.SortFunc(order, func(a, b int32) int {
		if byKey := strings.Compare(keys[a], keys[b]); byKey != 0 {
			return byKey
		}
		return strings.Compare(word(a), word(b))
	})
	return order, keys
}

// Sort returns matches in alphabetical order. Of the spellings that count as one word, it keeps the lower-case one.
func Sort(matches []Match, f Fold) []Match {
	order, keys := Order(len(matches), func(i int32) string { return matches[i].Word }, f)
	sorted := make([]Match, 0, len(order))
	for at, i := range order {
		if at+1 == len(order) || keys[i] != keys[order[at+1]] {
			sorted = append(sorted, matches[i])
		}
	}
	return sorted
}

// ErrLongWord refuses a word of more than [MaxWordLetters].
var ErrLongWord = errors.New("a word has more than 2000000 letters, the limit")
