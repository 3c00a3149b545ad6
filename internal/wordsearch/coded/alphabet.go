package coded

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/wordsearch/board"
)

// QuickLetters is how many of the commonest letters get the lowest numbers: as many as a trie has bits for.
const QuickLetters = 31

// Alphabet numbers the letters of a board or a dictionary. Any other letter is [None].
type Alphabet struct {
	fold   board.Fold
	ascii  [utf8.RuneSelf]Letter
	byKey  map[string]Letter
	counts []int // by letter
}

// NewAlphabet takes how often each letter occurs. The commonest get the numbers that a trie is
// quickest with, in alphabetical order so that a sorted dictionary stays sorted.
func NewAlphabet(written map[string]int, fold board.Fold) *Alphabet {
	counts := make(map[string]int, len(written))
	for letter, n := range written {
		counts[fold.Key(letter)] += n
	}
	keys := slices.AppendSeq(make([]string, 0, len(counts)), maps.Keys(counts))
	if len(keys) > QuickLetters {
		slices.SortFunc(keys, func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	}
	slices.Sort(keys[:min(len(keys), QuickLetters)])

	a := &Alphabet{fold: fold, byKey: make(map[string]Letter, len(keys)), counts: make([]int, 1, 1+len(keys))}
	for _, key := range keys {
		letter := Letter(len(a.counts))
		a.byKey[key], a.counts = letter, append(a.counts, counts[key])
		if len(key) == 1 && key[0] < utf8.RuneSelf {
			a.ascii[key[0]] = letter
		}
	}
	if fold.Case {
		copy(a.ascii['A':'Z'+1], a.ascii['a':])
	}
	return a
}

// AlphabetOf numbers the letters of a board.
func AlphabetOf(b board.Board, fold board.Fold) *Alphabet {
	return NewAlphabet(b.Frequencies(), fold)
}

// Counts is how often each letter occurs.
func (a *Alphabet) Counts() []int { return a.counts }

// Len is one more than the highest letter.
func (a *Alphabet) Len() int { return len(a.counts) }

// LookUp is the number of a letter.
func (a *Alphabet) LookUp(letter string) Letter {
	if len(letter) == 1 && letter[0] < utf8.RuneSelf {
		return a.ascii[letter[0]]
	}
	if known, ok := a.byKey[letter]; ok {
		return known
	}
	return a.byKey[a.fold.Key(letter)]
}

// Spell appends the letters of a word. If one is not in the alphabet, it appends nothing.
func (a *Alphabet) Spell(to []Letter, word string) []Letter {
	start := len(to)
	for word != "" {
		letter, size := a.ascii[word[0]%utf8.RuneSelf], 1
		if word[0] >= utf8.RuneSelf || len(word) > 1 && word[1] >= utf8.RuneSelf {
			size = board.LetterSize(word)
			letter = a.LookUp(word[:size])
		}
		if letter == None {
			return to[:start]
		}
		to, word = append(to, letter), word[size:]
	}
	return to
}

// Translate writes the letter of each of the board's cells that start at an offset.
func (a *Alphabet) Translate(to []Letter, b board.Board, offset int, others []Letter) {
	for i, s := range b.Cells[offset:][:len(to)] {
		if s < utf8.RuneSelf {
			to[i] = a.ascii[s]
		} else {
			to[i] = others[s-utf8.RuneSelf]
		}
	}
}

// OthersOf is the letter of each of the board's symbols beyond ASCII.
func (a *Alphabet) OthersOf(b board.Board) []Letter {
	others := make([]Letter, len(b.Others))
	for i, letter := range b.Others {
		others[i] = a.LookUp(letter)
	}
	return others
}

// GridOf is the board in numbers.
func (a *Alphabet) GridOf(b board.Board, moves board.Moves) *Grid {
	g, others := New(b.Rows, b.Cols, moves == board.King || moves == board.Line), a.OthersOf(b)
	for row := range b.Rows {
		a.Translate(g.Row(row), b, row*b.Cols, others)
	}
	return g
}

// BoardOf is the inverse of [Alphabet.GridOf], with each letter as write gives it.
func (a *Alphabet) BoardOf(g *Grid, write func(string) string) board.Board {
	keys := slices.SortedFunc(maps.Keys(a.byKey), func(x, y string) int { return cmp.Compare(a.byKey[x], a.byKey[y]) })
	for i, key := range keys {
		keys[i] = write(key)
	}
	b := board.Builder{Board: board.Board{Cells: make([]board.Symbol, 0, g.Rows*g.Cols)}}
	for row := range g.Rows {
		for _, letter := range g.Row(row) {
			b.Add(keys[letter-1])
		}
	}
	b.Rows, b.Cols = g.Rows, g.Cols
	return b.Board
}
