package wordsearch

import (
	"context"
	"fmt"
	"iter"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/wordsearch/grid"
	"puzzlekit/internal/wordsearch/trie"
)

// ShortestBoggleWord is the fewest letters that score.
const ShortestBoggleWord = 3

// fewBoards is how many boards get a trie of just the words that their own letters can spell,
// before it pays to build one of the whole dictionary.
const fewBoards = 6

// Points is what a word of so many letters scores in Boggle.
func Points(letters int) int { return [...]int{0, 0, 0, 1, 1, 2, 3, 5, 11}[min(letters, 8)] }

// WordPoints is what a word scores in Boggle.
func WordPoints(word string) int { return Points(countLetters(word)) }

// Score is the result of one board.
type Score struct {
	Points, Words int
	Matches       []Match // in alphabetical order, if they were asked for
}

// Boggle scores boards against a dictionary: with king moves, each word once, and Q for "qu".
// It is safe for concurrent use.
type Boggle struct {
	options    Options
	dictionary []string
	listsWords bool

	boards   atomic.Int64
	once     sync.Once
	whole    *tileTrie
	wholeErr error
}

// NewBoggle keeps the dictionary. It lists each board's words only if asked, as that is much slower.
func NewBoggle(dictionary []string, listWords bool, o Options) *Boggle {
	o.Moves, o.MinLength = King, max(o.MinLength, ShortestBoggleWord)
	return &Boggle{options: o, dictionary: dictionary, listsWords: listWords}
}

// Scores scores batches of boards on all threads, and yields them in order.
func (g *Boggle) Scores(ctx context.Context, batches iter.Seq2[[]Board, error]) iter.Seq2[[]Score, error] {
	return batch.Ordered(ctx, g.options.Budget.Jobs(), batches, func() batch.Worker[[]Board, []Score] {
		s := &scorer{Boggle: g}
		return s.scoreBatch
	})
}

// spelling writes "qu" as the one tile, and leaves out the words that cannot score.
func (g *Boggle) spelling(a *alphabet) spelling {
	hasQ := a.ascii['q'] != grid.None || a.ascii['Q'] != grid.None
	return func(to []grid.Letter, word string) []grid.Letter {
		tiles := word
		if hasQ {
			tiles = asTiles(word)
		}
		spelled := a.spell(to, tiles)
		if len(spelled)-len(to)+len(word)-len(tiles) < g.options.MinLength {
			return spelled[:len(to)]
		}
		return spelled
	}
}

// asTiles drops the u after each q. It returns "" if a q has none.
func asTiles(word string) string {
	for i := 0; i < len(word); i++ {
		if word[i] != 'q' && word[i] != 'Q' {
			continue
		}
		if !startsWithQu(word[i:]) {
			return ""
		}
		word = word[:i+1] + word[i+2:]
	}
	return word
}

// tileTrie is a dictionary that is spelled in tiles.
type tileTrie struct {
	*trie.Trie
	alphabet *alphabet
	points   []uint8 // by node
	sources  []int32 // by node: the word's place in the dictionary; only for listing
	bytes    int64   // reserved
}

func (g *Boggle) newTileTrie(ctx context.Context, a *alphabet, expected int) (*tileTrie, error) {
	l := newLexicon(g.dictionary, g.spelling(a), expected)
	if err := g.options.Budget.Reserve(l.trieBytes(), "the dictionary"); err != nil {
		return nil, err
	}
	built, err := trie.New(ctx, l.Words)
	if err != nil {
		return nil, err
	}
	t := &tileTrie{Trie: built, alphabet: a, points: make([]uint8, built.Len()), bytes: l.trieBytes()}
	if g.listsWords {
		t.sources = make([]int32, built.Len())
	}
	for i, end := range t.Ends {
		word := g.dictionary[l.sources[i]]
		if g.listsWords && (t.points[end] == 0 || word > g.dictionary[t.sources[end]]) {
			t.sources[end] = l.sources[i]
		}
		if len(word) == len(l.word(i)) {
			t.points[end] = uint8(Points(len(word)))
		} else {
			t.points[end] = uint8(WordPoints(word))
		}
	}
	return t, nil
}

func (g *Boggle) wholeTrie(ctx context.Context) (*tileTrie, error) {
	g.once.Do(func() {
		written, total := lettersOf(g.dictionary)
		if len(written) > MaxLetters {
			g.wholeErr = fmt.Errorf("the dictionary has more than %d different letters, the limit", MaxLetters)
			return
		}
		g.whole, g.wholeErr = g.newTileTrie(ctx, newAlphabet(written, g.options.IgnoreCase), total)
	})
	return g.whole, g.wholeErr
}

// lettersOf counts each letter of the words, and all of them.
func lettersOf(words []string) (written map[string]int, total int) {
	var ascii [utf8.RuneSelf]int
	written = map[string]int{}
	for _, word := range words {
		if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf }) {
			for i := range len(word) {
				ascii[word[i]%utf8.RuneSelf]++
			}
			continue
		}
		for letter := range letters(word) {
			written[letter]++
		}
	}
	for character, n := range ascii {
		if n > 0 {
			written[string(rune(character))] += n
		}
	}
	for _, n := range written {
		total += n
	}
	return written, total
}
