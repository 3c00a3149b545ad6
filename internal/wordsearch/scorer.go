package wordsearch

import (
	"context"

	"puzzlekit/internal/wordsearch/grid"
	"puzzlekit/internal/wordsearch/trie"
)

// scorer is one thread's means to score Boggle boards.
type scorer struct {
	*Boggle
	trie    *tileTrie
	sweeper *trie.Sweeper // of trie, once it is needed
	walker  *trie.Walker  // likewise
	steps   int64
}

func (s *scorer) scoreBatch(ctx context.Context, boards []Board, yield func([]Score) bool) error {
	areMany := s.boards.Add(int64(len(boards))) > fewBoards
	scores := make([]Score, 0, len(boards))
	var err error
	for _, b := range boards {
		var score Score
		if score, err = s.score(ctx, b, areMany); err != nil {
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

func (s *scorer) score(ctx context.Context, b Board, areMany bool) (Score, error) {
	if err := ctx.Err(); err != nil {
		return Score{}, err
	}
	if s.options.Engine == Classic {
		return s.searchEachWord(ctx, b)
	}
	var t *tileTrie
	var err error
	if areMany {
		t, err = s.wholeTrie(ctx)
	} else if t, err = s.newTileTrie(ctx, alphabetOfBoard(b, s.options.IgnoreCase), 0); err == nil {
		defer s.options.Budget.Release(t.bytes)
	}
	if err != nil {
		return Score{}, err
	}
	if t != s.trie {
		s.trie, s.sweeper, s.walker = t, nil, nil
	}
	if score, ok := s.sweep(b); ok {
		return score, nil
	}
	return s.walk(ctx, b)
}

// sweep scores a board of the usual kind, and reports whether it was one.
func (s *scorer) sweep(b Board) (Score, bool) {
	if s.listsWords || len(b.cells) > trie.SweepCells {
		return Score{}, false
	}
	if s.sweeper == nil {
		s.sweeper = s.trie.NewSweeper()
	}
	var letters [trie.SweepCells]grid.Letter
	s.trie.alphabet.translate(letters[:len(b.cells)], b, 0, s.trie.alphabet.othersOf(b))
	words, steps, ok := s.sweeper.Sweep(letters[:len(b.cells)], b.Cols)
	s.steps += int64(steps)
	score := Score{Words: len(words)}
	for _, word := range words {
		score.Points += int(s.trie.points[word])
	}
	return score, ok
}

func (s *scorer) walk(ctx context.Context, b Board) (score Score, err error) {
	f, err := newFinderIn(s.trie.alphabet, b, s.options)
	if err != nil {
		return Score{}, err
	}
	defer f.close()
	if s.walker == nil {
		s.walker = s.trie.NewWalker()
	}
	err = f.walk(ctx, s.walker, func(word trie.Node, cells []int32) {
		score.Points, score.Words = score.Points+int(s.trie.points[word]), score.Words+1
		if s.listsWords {
			score.Matches = append(score.Matches, Match{s.dictionary[s.trie.sources[word]], pathOf(f.grid, cells)})
		}
	})
	score.Matches = sortMatches(score.Matches, s.options.IgnoreCase)
	return score, err
}

func (s *scorer) searchEachWord(ctx context.Context, b Board) (score Score, err error) {
	f, err := newFinder(b, s.options)
	if err != nil {
		return Score{}, err
	}
	defer f.close()
	var matches []Match
	l := newLexicon(s.dictionary, s.spelling(f.alphabet), 0)
	for i, source := range l.sources {
		cells, err := f.find(ctx, l.word(i))
		if err != nil {
			return Score{}, err
		}
		if cells != nil {
			matches = append(matches, Match{s.dictionary[source], pathOf(f.grid, cells)})
		}
	}
	matches = sortMatches(matches, s.options.IgnoreCase)
	for _, m := range matches {
		score.Points, score.Words = score.Points+WordPoints(m.Word), score.Words+1
	}
	if s.listsWords {
		score.Matches = matches
	}
	return score, nil
}
