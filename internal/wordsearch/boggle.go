package wordsearch

import (
	"context"
	"iter"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/fast"
)

// Score is the result of one Boggle board.
type Score = board.Score

// Points is what a word scores in Boggle.
func Points(word string) int { return board.WordPoints(word) }

// Boggle scores boards against a dictionary: with king moves, each word once, and Q for "qu".
// It is safe for concurrent use.
type Boggle struct {
	jobs      int
	newScorer func() batch.Worker[[]Board, []Score]
}

// NewBoggle overrides the moves in o, and keeps the dictionary without copying it.
func NewBoggle(dictionary []string, detail board.Detail, o Options) *Boggle {
	o.Moves = King
	o.MinLength = max(o.MinLength, board.ShortestBoggleWord)
	if o.Engine != engine.Classic {
		return &Boggle{o.Budget.Jobs(), fast.NewBoggle(dictionary, detail, o.forFast()).NewScorer}
	}
	scoreBatch := func(ctx context.Context, boards []Board, yield func([]Score) bool) error {
		for _, b := range boards {
			score, err := scoreClassic(ctx, b, dictionary, detail, o)
			if err != nil {
				return err
			}
			if !yield([]Score{score}) {
				break
			}
		}
		return nil
	}
	return &Boggle{o.Budget.Jobs(), func() batch.Worker[[]Board, []Score] { return scoreBatch }}
}

// Scores scores batches of boards on all threads, and yields them in order.
func (g *Boggle) Scores(ctx context.Context, batches iter.Seq2[[]Board, error]) iter.Seq2[[]Score, error] {
	return batch.Ordered(ctx, g.jobs, batches, g.newScorer)
}

func scoreClassic(ctx context.Context, b Board, dictionary []string, detail board.Detail, o Options) (Score, error) {
	matches, err := newClassic(b, o).present(ctx, dictionary, board.AsTiles)
	var score Score
	for _, m := range board.Sort(matches, o.fold()) {
		score.Points += Points(m.Word)
		score.Words++
		if detail != board.Paths {
			m.Path = nil
		}
		if detail != board.Totals {
			score.Matches = append(score.Matches, m)
		}
	}
	return score, err
}

// WithoutNames is a dictionary less its names and abbreviations, which Boggle does not count and a
// system's word list writes with capitals. A dictionary that has capitals in every word keeps them all.
func WithoutNames(dictionary []string) []string {
	words := slices.DeleteFunc(slices.Clone(dictionary), hasCapital)
	if slices.ContainsFunc(words, hasLowerCase) {
		return words
	}
	return dictionary
}

// FirstName is the first entry that may be a name and could score, as "Ted" may if "ted" is not listed too.
// It is "" if there is none, or if no entry is in lower case.
func FirstName(dictionary []string) string {
	startsWithCapital := func(word string) bool {
		if word == "" || 'a' <= word[0] && word[0] <= 'z' { // the usual case, without decoding
			return false
		}
		return unicode.IsUpper(text.FirstRune(word))
	}
	isPlain := func(word string) bool { return !hasCapital(word) && hasLowerCase(word) }
	if !slices.ContainsFunc(dictionary, startsWithCapital) || !slices.ContainsFunc(dictionary, isPlain) {
		return ""
	}
	isListed := map[string]bool{}
	for _, word := range dictionary {
		isListed[word] = true
	}
	for _, word := range dictionary {
		canScore := board.CountLetters(word) >= board.ShortestBoggleWord && !strings.ContainsFunc(word, board.IsPunctuation)
		if startsWithCapital(word) && canScore && !isListed[strings.ToLower(word)] {
			return word
		}
	}
	return ""
}

func hasCapital(word string) bool   { return strings.ContainsFunc(word, unicode.IsUpper) }
func hasLowerCase(word string) bool { return strings.ContainsFunc(word, unicode.IsLower) }
