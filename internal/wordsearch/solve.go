package wordsearch

import (
	"context"
	"iter"
	"slices"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/trace"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/fast"
)

// Any finds a path of the word; the empty word has none. It is the first in reading order, unless
// the word bends and is so hard that auto has to prune.
func Any(ctx context.Context, b Board, word string, o Options) (path Path, found bool, err error) {
	for m, err := range FindEach(ctx, b, []string{word}, o) {
		return m.Path, m.Path != nil, err
	}
	return nil, false, nil
}

// Lister lists and counts the paths of words on one board. Close gives its memory back to the budget.
type Lister struct{ listingEngine }

type listingEngine interface {
	List(ctx context.Context, word string, visit func(Path) bool) error
	Count(ctx context.Context, word string) (int64, error)
	Close()
}

// NewLister is quickest for the expected words, in their order, but takes any.
func NewLister(ctx context.Context, b Board, expected []string, o Options) (Lister, error) {
	if o.isClassic() {
		return Lister{newClassic(b, o)}, nil
	}
	l, err := fast.NewLister(ctx, b, expected, o.forFast())
	return Lister{l}, err
}

// Solutions yields every path of the word, in reading order.
func (l Lister) Solutions(ctx context.Context, word string) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		goOn := true
		err := l.List(ctx, word, func(p Path) bool {
			goOn = yield(p, nil)
			return goOn
		})
		if err != nil && goOn {
			yield(nil, err)
		}
	}
}

// FindEach is [Any] for each of the words in turn, and much faster for many.
func FindEach(ctx context.Context, b Board, words []string, o Options) iter.Seq2[Match, error] {
	return func(yield func(Match, error) bool) {
		visit := func(m Match) bool { return yield(m, nil) }
		var err error
		if o.isClassic() {
			err = newClassic(b, o).findEach(ctx, words, visit)
		} else {
			err = fast.FindEach(ctx, b, words, o.forFast(), visit)
		}
		if err != nil {
			yield(Match{}, err)
		}
	}
}

// Present returns the words of a dictionary that are on the board, each once, in alphabetical order.
// Of several spellings that count as one word it keeps the lower-case one.
func Present(ctx context.Context, b Board, dictionary []string, o Options) (matches []Match, err error) {
	if o.isClassic() {
		matches, err = newClassic(b, o).present(ctx, dictionary, func(word string) string { return word })
	} else {
		matches, err = fast.Present(ctx, b, dictionary, o.forFast())
	}
	return board.Sort(matches, o.fold()), err
}

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

func (o Options) fold() board.Fold { return board.Fold{Case: o.IgnoreCase, Accents: o.IgnoreAccents} }

func (o Options) forFast() fast.Options {
	return fast.Options{Moves: o.Moves, Fold: o.fold(), MinLength: o.MinLength, Budget: o.Budget}
}

// classic is the engine that runs [backtrack], a word at a time.
type classic struct {
	Options
	board Board
	keys  []string
}

func newClassic(b Board, o Options) classic {
	o.Budget.UseEngine(string(engine.Classic))
	return classic{o, b, o.fold().Keys(b)}
}

func (c classic) search(ctx context.Context, word string, visit func(Path) bool) error {
	const stackPerLetter = 256
	length := board.CountLetters(word)
	switch {
	case length > board.MaxWordLetters:
		return board.ErrLongWord
	case length == 0 || ctx.Err() != nil:
		return ctx.Err()
	}
	bytes := stackPerLetter*int64(length) + int64(len(c.board.Cells))
	if err := c.Budget.Reserve(bytes, "the search"); err != nil {
		return err
	}
	defer c.Budget.Release(bytes)
	letters := slices.Collect(board.Letters(c.fold().Key(word)))
	observer := trace.New[grid.Cell](ctx, c.Budget, visit)
	if c.Trace != nil {
		observer.Watch(c.Trace, story(c.board, word, letters))
	}
	backtrack(c.board, c.keys, letters, c.Moves, observer)
	return observer.Close()
}

func (c classic) List(ctx context.Context, word string, visit func(Path) bool) error {
	return c.search(ctx, word, func(p Path) bool { return visit(slices.Clone(p)) })
}

func (c classic) Count(ctx context.Context, word string) (count int64, err error) {
	err = c.search(ctx, word, func(Path) bool {
		count++
		return true
	})
	return count, err
}

func (classic) Close() {}

func (c classic) first(ctx context.Context, word string) (path Path, err error) {
	err = c.search(ctx, word, func(p Path) bool {
		path = p
		return false
	})
	return path, err
}

func (c classic) findEach(ctx context.Context, words []string, visit func(Match) bool) error {
	for _, word := range words {
		path, err := c.first(ctx, word)
		if err != nil {
			return err
		}
		if !visit(Match{Word: word, Path: path}) {
			break
		}
	}
	return nil
}

// present looks for each word as spell writes it, which in Boggle is "qit" for "quit".
func (c classic) present(ctx context.Context, dictionary []string, spell func(string) string) ([]Match, error) {
	var matches []Match
	for _, word := range dictionary {
		path, err := c.first(ctx, spell(word))
		if err != nil {
			return nil, err
		}
		if path != nil && board.CountLetters(word) >= c.MinLength {
			matches = append(matches, Match{Word: word, Path: path})
		}
	}
	return matches, nil
}
