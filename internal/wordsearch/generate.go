package wordsearch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/grid"
	"puzzlekit/internal/wordsearch/hide"
)

// Omission is a word that a generated puzzle does not have, and why.
type Omission struct{ Word, Reason string }

const latinCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Generate makes a printed puzzle in capitals, in which each of its words lies along exactly one line
// of cells. Words of A to Z are hidden among all those letters, and others among their own.
func Generate(ctx context.Context, words []string, rows, cols int, random *rand.Rand, b *budget.Budget) (Puzzle, []Omission, error) {
	if int64(rows)*int64(cols) > MaxCells {
		return Puzzle{}, nil, fmt.Errorf("the board would have more than %d cells, the limit", MaxCells)
	}
	words = distinctCapitals(Joined(words, Board{}))
	written, total := lettersOf(words)
	if len(written) > MaxLetters {
		return Puzzle{}, nil, fmt.Errorf("the words have more than %d different letters, the limit", MaxLetters)
	}
	own := slices.Sorted(maps.Keys(written))
	if at := slices.IndexFunc(own, cannotBeCell); at >= 0 {
		return Puzzle{}, nil, fmt.Errorf("a word has the character %s, which cannot be a cell; expected letters", text.Quote(own[at]))
	}
	latin := strings.Split(latinCapitals, "")
	fillers := [][]string{latin}
	if slices.ContainsFunc(own, func(letter string) bool { return letter > "~" }) {
		fillers = [][]string{own, latin}
	}
	for _, letter := range latin {
		written[letter]++
	}
	a := newAlphabet(written, false)
	l := newLexicon(words, a.spell, total)

	bytes := 8*int64(grid.Size(rows, cols)) + 2*l.trieBytes()
	if err := b.Reserve(bytes, "the puzzle"); err != nil {
		return Puzzle{}, nil, err
	}
	defer b.Release(bytes)
	task := hide.Task{Rows: rows, Cols: cols, Random: random, Budget: b}
	for i := range words {
		task.Words = append(task.Words, l.word(i))
	}
	for _, filler := range fillers {
		task.Fillers = append(task.Fillers, a.othersOf(Board{others: filler}))
	}
	g, fates, err := hide.Words(ctx, task)
	if err != nil {
		return Puzzle{}, nil, err
	}
	p := Puzzle{Board: a.boardOf(g)}
	var omissions []Omission
	for i, fate := range fates {
		if fate == hide.Hidden {
			p.Words = append(p.Words, words[i])
		} else {
			omissions = append(omissions, Omission{words[i], string(fate)})
		}
	}
	return p, omissions, nil
}

func cannotBeCell(letter string) bool {
	return strings.ContainsFunc(letter, isControl) || strings.ContainsAny(letter, separators)
}

func distinctCapitals(words []string) []string {
	var distinct []string
	seen := map[string]bool{"": true}
	for _, word := range words {
		word = norm.NFC.String(strings.ToUpper(keyOf(word, true)))
		if !seen[word] {
			seen[word], distinct = true, append(distinct, word)
		}
	}
	return distinct
}

// boardOf is the inverse of gridOf.
func (a *alphabet) boardOf(g *grid.Grid) Board {
	keys := slices.SortedFunc(maps.Keys(a.byKey), func(x, y string) int { return cmp.Compare(a.byKey[x], a.byKey[y]) })
	b := boardBuilder{Board: Board{cells: make([]symbol, 0, g.Rows*g.Cols)}}
	for row := range g.Rows {
		for _, letter := range g.Row(row) {
			b.add(keys[letter-1])
		}
	}
	b.Rows, b.Cols = g.Rows, g.Cols
	return b.Board
}
