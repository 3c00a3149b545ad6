package fast

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// fewBoards is how many boards get a trie of just the words that their own letters can spell,
// before it pays to build one of the whole dictionary.
const fewBoards = 6

// Boggle scores boards against a dictionary: with king moves, each word once, and Q for "qu".
// It is safe for concurrent use.
type Boggle struct {
	options    Options
	dictionary []string
	detail     board.Detail

	boards   atomic.Int64
	once     sync.Once
	whole    *tileTrie
	wholeErr error
}

// NewBoggle keeps the dictionary.
func NewBoggle(dictionary []string, detail board.Detail, o Options) *Boggle {
	return &Boggle{options: o, dictionary: dictionary, detail: detail}
}

// NewScorer returns what scores boards on one thread.
func (g *Boggle) NewScorer() batch.Worker[[]board.Board, []board.Score] {
	return (&scorer{Boggle: g, paths: map[int32]board.Path{}}).scoreBatch
}

// spelling writes "qu" as the one tile, and leaves out the words that cannot score.
func (g *Boggle) spelling(a *coded.Alphabet) spelling {
	hasQ := a.LookUp("q") != coded.None || a.LookUp("Q") != coded.None
	return func(to []coded.Letter, word string) []coded.Letter {
		tiles := word
		if hasQ {
			tiles = board.AsTiles(word)
		}
		spelled := a.Spell(to, tiles)
		if len(spelled)-len(to)+len(word)-len(tiles) < g.options.MinLength {
			return spelled[:len(to)]
		}
		return spelled
	}
}

// tileTrie is a dictionary that is spelled in tiles.
type tileTrie struct {
	*trie.Trie
	alphabet *coded.Alphabet
	points   []uint8 // by node
	bytes    int64   // reserved

	// Only for listing:
	ranks   []int32 // by node: the word's place in alphabetical order
	sources []int32 // by rank: the word's place in the dictionary
}

func (g *Boggle) newTileTrie(ctx context.Context, a *coded.Alphabet, expected int) (*tileTrie, error) {
	l := newLexicon(g.dictionary, g.spelling(a), expected)
	if err := g.options.Budget.Reserve(l.trieBytes(), "the dictionary"); err != nil {
		return nil, err
	}
	built, err := trie.New(ctx, l.Words)
	if err != nil {
		return nil, err
	}
	t := &tileTrie{Trie: built, alphabet: a, points: make([]uint8, built.Len()), bytes: l.trieBytes()}
	for i, end := range t.Ends {
		word := g.dictionary[l.sources[i]]
		if len(word) == len(l.word(i)) {
			t.points[end] = uint8(board.Points(len(word)))
		} else {
			t.points[end] = uint8(board.WordPoints(word))
		}
	}
	if g.detail != board.Totals {
		g.rank(t, l)
	}
	return t, nil
}

// rank sorts the words once for all boards. Of the spellings that share a node, the last stays.
func (g *Boggle) rank(t *tileTrie, l lexicon) {
	order, _ := board.Order(len(l.sources), func(i int32) string { return g.dictionary[l.sources[i]] }, g.options.Fold)
	t.ranks, t.sources = make([]int32, t.Len()), order
	for rank, i := range order {
		t.ranks[t.Ends[i]], t.sources[rank] = int32(rank), l.sources[i]
	}
}

func (g *Boggle) wholeTrie(ctx context.Context) (*tileTrie, error) {
	g.once.Do(func() {
		written, total := board.Frequencies(g.dictionary)
		if len(written) > board.MaxLetters {
			g.wholeErr = fmt.Errorf("the dictionary has more than %d different letters, the limit", board.MaxLetters)
			return
		}
		g.whole, g.wholeErr = g.newTileTrie(ctx, coded.NewAlphabet(written, g.options.Fold), total)
	})
	return g.whole, g.wholeErr
}
