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

// ErrStepLimit ends a [Probe] that has used up its steps.
var ErrStepLimit = errors.New("the search reached its limit of steps")

// Probe is the index of the first of the words that is on the board, or -1. It is for trying options that the user
// did not ask for, so its steps are bounded by the size of the puzzle, and are no part of the budget's counters.
func Probe(ctx context.Context, b Board, words []string, o Options) (int, error) {
	const leastSteps, stepsPerCell = 1 << 21, 16
	o.Engine = engine.Auto
	o.Budget = o.Budget.Scratch()
	ctx = withStepLimit(ctx, o.Budget, leastSteps+stepsPerCell*int64(len(b.Cells)+len(words)))
	at := 0
	for m, err := range FindEach(ctx, b, words, o) {
		if err != nil || m.Path != nil {
			return at, err
		}
		at++
	}
	return -1, nil
}

// withStepLimit ends a search once the budget has counted so many steps, which unlike a time are the same
// on every machine. It closes no Done channel, since the engines poll only Err.
func withStepLimit(ctx context.Context, spent *budget.Budget, steps int64) context.Context {
	return stepLimit{ctx, spent, steps}
}

type stepLimit struct {
	context.Context
	budget *budget.Budget
	steps  int64
}

func (l stepLimit) Err() error {
	if l.budget.Report().Work > l.steps {
		return ErrStepLimit
	}
	return l.Context.Err()
}

// MergesLetters reports whether the looser options make two letters of the words and the board the same,
// as ignoring case does to "a" and "A". If not, they cannot change any answer.
func MergesLetters(b Board, words []string, o, looser Options) bool {
	if o.IgnoreCase == looser.IgnoreCase && len(b.Others) == 0 && text.Every(words, text.IsASCII) {
		return false // no letter has an accent
	}
	written, _ := board.Frequencies(words)
	maps.Copy(written, b.Frequencies())
	return coded.NewAlphabet(written, looser.fold()).Len() < coded.NewAlphabet(written, o.fold()).Len()
}
