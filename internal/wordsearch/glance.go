package wordsearch

import (
	"context"
	"errors"
	"maps"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/coded"
)

// ErrUnsettled ends a [Glance] that has used up its steps.
var ErrUnsettled = errors.New("a brief search did not settle the words")

// Glance is the index of the first of the words that is on the board, or -1. It serves a question that nobody asked,
// so its steps are bounded by the size of the puzzle, and are no part of the budget's counters.
func Glance(ctx context.Context, b Board, words []string, o Options) (int, error) {
	const leastSteps, stepsPerCell = 1 << 21, 16
	o.Engine, o.Budget = engine.Auto, o.Budget.Scratch()
	brief := stepLimit{ctx, o.Budget, leastSteps + stepsPerCell*int64(len(b.Cells)+len(words))}
	at := 0
	for m, err := range FindEach(brief, b, words, o) {
		if err != nil || m.Path != nil {
			return at, err
		}
		at++
	}
	return -1, nil
}

// stepLimit ends a search after so many steps, which unlike a time are the same on every machine.
// The engines poll only Err.
type stepLimit struct {
	context.Context
	budget *budget.Budget
	steps  int64
}

func (l stepLimit) Err() error {
	if l.budget.Report().Work > l.steps {
		return ErrUnsettled
	}
	return l.Context.Err()
}

// JoinsLetters reports whether the looser options could change the answer for any of the words, which
// is so only if they make two letters of the words and the board the same.
func JoinsLetters(b Board, words []string, o, looser Options) bool {
	if o.IgnoreCase == looser.IgnoreCase && len(b.Others) == 0 && text.Every(words, text.IsASCII) {
		return false // no letter has an accent
	}
	written, _ := board.Frequencies(words)
	maps.Copy(written, b.Frequencies())
	return coded.NewAlphabet(written, looser.fold()).Len() < coded.NewAlphabet(written, o.fold()).Len()
}
