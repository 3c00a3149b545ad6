package fast

import (
	"context"
	"math/bits"

	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
	"puzzlekit/internal/wordsearch/fast/trie"
)

// scorer is one thread's means to score Boggle boards.
type scorer struct {
	*Boggle
	trie    *tileTrie
	sweeper *trie.Sweeper // of trie, once it is needed
	walker  *trie.Walker  // likewise
	steps   int64

	isListed []uint64             // a bit for each rank
	paths    map[int32]board.Path // of the last walk, by rank
}

func (s *scorer) scoreBatch(ctx context.Context, boards []board.Board, yield func([]board.Score) bool) error {
	areMany := s.boards.Add(int64(len(boards))) > fewBoards
	scores := make([]board.Score, 0, len(boards))
	var err error
	for _, b := range boards {
		var score board.Score
		score, err = s.score(ctx, b, areMany)
		if err != nil {
			break
		}
		scores = append(scores, score)
	}
	if s.steps > 0 {
		s.options.Budget.UseEngine("sweep")
		s.options.Budget.AddWork(s.steps)
		s.steps = 0
	}
	yield(scores)
	return err
}

func (s *scorer) score(ctx context.Context, b board.Board, areMany bool) (board.Score, error) {
	if err := ctx.Err(); err != nil {
		return board.Score{}, err
	}
	var t *tileTrie
	var err error
	if areMany {
		t, err = s.wholeTrie(ctx)
	} else {
		t, err = s.newTileTrie(ctx, coded.AlphabetOf(b, s.options.Fold), 0)
	}
	if err != nil {
		return board.Score{}, err
	}
	if !areMany {
		defer s.options.Budget.Release(t.bytes)
	}
	if t != s.trie {
		s.trie, s.sweeper, s.walker = t, nil, nil
		s.isListed = make([]uint64, len(t.sources)/64+1)
	}
	words, ok := s.sweep(b)
	if !ok {
		words, err = s.walk(ctx, b)
	}
	score := board.Score{Words: len(words)}
	for _, word := range words {
		score.Points += int(t.points[word])
	}
	if s.detail != board.Totals && len(words) > 0 {
		score.Matches = s.list(words)
	}
	return score, err
}

// sweep finds the words on a board of the usual kind, and reports whether it was one.
func (s *scorer) sweep(b board.Board) ([]trie.Node, bool) {
	if s.detail == board.Paths || len(b.Cells) > trie.SweepCells {
		return nil, false
	}
	if s.sweeper == nil {
		s.sweeper = s.trie.NewSweeper()
	}
	var letters [trie.SweepCells]coded.Letter
	s.trie.alphabet.Translate(letters[:len(b.Cells)], b, 0, s.trie.alphabet.OthersOf(b))
	words, steps, ok := s.sweeper.Sweep(letters[:len(b.Cells)], b.Cols)
	s.steps += int64(steps)
	return words, ok
}

func (s *scorer) walk(ctx context.Context, b board.Board) (words []trie.Node, _ error) {
	f, err := newFinderIn(s.trie.alphabet, b, s.options)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	if s.walker == nil {
		s.walker = s.trie.NewWalker()
	}
	clear(s.paths)
	err = f.walk(ctx, s.walker, func(word trie.Node, cells []int32) {
		words = append(words, word)
		if s.detail == board.Paths {
			s.paths[s.trie.ranks[word]] = pathOf(f.grid, cells)
		}
	})
	return words, err
}

// list puts the words in alphabetical order, by marking their ranks and reading the marks off.
func (s *scorer) list(words []trie.Node) []board.Match {
	for _, word := range words {
		rank := s.trie.ranks[word]
		s.isListed[rank/64] |= 1 << (rank % 64)
	}
	matches := make([]board.Match, 0, len(words))
	for i, marks := range s.isListed {
		for ; marks != 0; marks &= marks - 1 {
			rank := int32(64*i + bits.TrailingZeros64(marks))
			matches = append(matches, board.Match{Word: s.dictionary[s.trie.sources[rank]], Path: s.paths[rank]})
		}
	}
	clear(s.isListed)
	return matches
}
