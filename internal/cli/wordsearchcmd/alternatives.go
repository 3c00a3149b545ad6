package wordsearchcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/board"
	"puzzlekit/internal/wordsearch/read"
)

// alternative is another value for a flag that was not given. It could find a word that the default does not.
type alternative struct {
	flag, assumed, other string
	how                  string // as in "may be found by bending"
	options              wordsearch.Options
}

func (a alternative) refuse(word string) error {
	return &dialect.Refusal{
		Reason: fmt.Errorf("%s is absent, but may be found %s", word, a.how),
		Choices: []dialect.Choice{
			{Flags: a.flag + " " + a.assumed, Glimpse: "it is absent"},
			{Flags: a.flag + " " + a.other, Glimpse: "looks for it " + a.how},
		},
	}
}

func (q *query) alternatives(t task) []alternative {
	var alternatives []alternative
	looser := t.options
	isLeetCode := t.IsLiteral && len(q.words)+len(q.listed) == 0 // whose rule is that case matters
	if q.caseRule == "" && !looser.IgnoreCase && !isLeetCode {
		looser.IgnoreCase = true
		if wordsearch.MergesLetters(t.Board, t.Words, t.options, looser) {
			alternatives = append(alternatives, alternative{"--case", "match", "ignore", "in another case", looser})
		}
	}
	anyAccent := looser
	anyAccent.IgnoreAccents = true
	if q.accents == "" && wordsearch.MergesLetters(t.Board, t.Words, looser, anyAccent) {
		alternatives = append(alternatives, alternative{"--accents", "match", "ignore", "with other accents", anyAccent})
	}
	if q.moves != "" {
		return alternatives
	}
	switch {
	case t.IsPrinted:
		looser.Moves = wordsearch.Adjacent
		alternatives = append(alternatives, alternative{"--moves", "line", "adjacent", "by bending", looser})
	case !t.IsLiteral && len(q.words) == 0: // a lone word, such as generate may write
		looser.Moves = wordsearch.Line
		alternatives = append(alternatives, alternative{"--moves", "adjacent", "line", "on a diagonal", looser})
	}
	return alternatives
}

// checkTask refuses a puzzle that has no words, or a word that is absent only by a default.
// If it has to search, it leaves the matches in the task.
func (q *query) checkTask(t *task) error {
	if q.hasDictionary || q.session.ShowsInput() {
		return nil
	}
	if len(t.Words) == 0 && !t.IsList {
		return errors.New("no words to look for; expected them after the board and an empty line, " +
			"above it with --input-format words-first, or from -w, --words or --dictionary")
	}
	alternatives := q.alternatives(*t)
	if alternatives == nil && !slices.ContainsFunc(t.Labels[len(q.words):], q.maySplit) {
		return nil
	}
	var err error
	t.cached, err = q.findAll(*t, t.Words)
	if err != nil {
		return err
	}
	var absent, phrases []string
	for i, m := range t.cached {
		if m.Path != nil {
			continue
		}
		absent = append(absent, m.Word)
		if i >= len(q.words) && t.Labels[i] != t.Words[i] && q.maySplit(t.Labels[i]) {
			phrases = append(phrases, t.Labels[i])
		}
	}
	if absent == nil {
		return nil
	}
	if err := q.checkPhrases(*t, phrases); err != nil {
		return err
	}
	for _, a := range alternatives {
		if err := q.checkAlternative(*t, absent, a); err != nil {
			return err
		}
	}
	return nil
}

func (q *query) maySplit(entry string) bool {
	return q.parse.Spaces == "" && strings.Contains(entry, " ")
}

func (q *query) findAll(t task, words []string) ([]wordsearch.Match, error) {
	var matches []wordsearch.Match
	for m, err := range wordsearch.FindEach(q.session.Context(), t.Board, words, t.options) {
		if err != nil {
			return nil, err
		}
		bytes := unsafe.Sizeof(m) + uintptr(len(m.Path))*unsafe.Sizeof(m.Path[0])
		if err := q.session.Budget.Reserve(int64(bytes), "the words' paths"); err != nil {
			return nil, err
		}
		matches = append(matches, m)
	}
	return matches, nil
}

func (q *query) checkAlternative(t task, absent []string, a alternative) error {
	at, err := wordsearch.Probe(q.session.Context(), t.Board, absent, a.options)
	switch {
	case errors.Is(err, wordsearch.ErrStepLimit):
		return a.refuse("a word")
	case err == nil && at >= 0:
		return a.refuse(text.Quote(absent[at]))
	}
	return err
}

// checkPhrases refuses an absent entry with spaces, if each of its words is present.
func (q *query) checkPhrases(t task, phrases []string) error {
	if phrases == nil {
		return nil
	}
	parts, err := q.findAll(t, board.Joined(read.SplitAtSpaces(phrases...), t.Board))
	if err != nil {
		return err
	}
	for _, phrase := range phrases {
		count := len(read.SplitAtSpaces(phrase))
		if text.Every(parts[:count], func(m wordsearch.Match) bool { return m.Path != nil }) {
			split := alternative{flag: "--spaces", assumed: "join", other: "split", how: "as several words"}
			return split.refuse(text.Quote(phrase))
		}
		parts = parts[count:]
	}
	return nil
}

// hintAtDiagonals names an absent word of -w that lies on a diagonal. A failure only costs the hint.
func (q *query) hintAtDiagonals(t task, absent []string) {
	bendsByDefault := q.moves == "" && !t.IsPrinted
	if !bendsByDefault || t.IsLiteral || len(q.words) == 0 || len(absent) == 0 {
		return
	}
	at, err := wordsearch.Probe(q.session.Context(), t.Board, absent, q.solverOptions(q.session, wordsearch.Line))
	if err == nil && at >= 0 {
		q.session.Notef("%s would be found with --moves line", text.Quote(absent[at]))
	}
}
