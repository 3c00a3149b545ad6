package wordsearchcmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

// rival is another value for a flag that was not given. It could find a word that the default does not.
type rival struct {
	flag, assumed, other string
	how                  string // the word would be found
	options              wordsearch.Options
}

func (r rival) refuse(word string) error {
	return &dialect.Refusal{
		Reason: fmt.Errorf("%s is absent, but may be found %s", word, r.how),
		Choices: []dialect.Choice{
			{Flags: r.flag + " " + r.assumed, Glimpse: "it is absent"},
			{Flags: r.flag + " " + r.other, Glimpse: "looks for it " + r.how},
		},
	}
}

func (q *query) rivals(t task) []rival {
	var rivals []rival
	looser := t.options
	isLeetCode := t.IsLiteral && len(q.words)+len(q.listed) == 0 // whose rule is that case matters
	if q.caseRule == "" && !looser.IgnoreCase && !isLeetCode {
		looser.IgnoreCase = true
		if wordsearch.JoinsLetters(t.Board, t.Words, t.options, looser) {
			rivals = append(rivals, rival{"--case", "match", "ignore", "in another case", looser})
		}
	}
	anyAccent := looser
	anyAccent.IgnoreAccents = true
	if q.accents == "" && wordsearch.JoinsLetters(t.Board, t.Words, looser, anyAccent) {
		rivals = append(rivals, rival{"--accents", "match", "ignore", "with other accents", anyAccent})
	}
	if q.moves == "" && t.IsPrinted {
		looser.Moves = wordsearch.Adjacent
		rivals = append(rivals, rival{"--moves", "line", "adjacent", "by bending", looser})
	}
	return rivals
}

// checkTask refuses a puzzle that has no words, or a word that is absent only by a default.
func (q *query) checkTask(t task) error {
	if q.hasDictionary || q.session.ShowsInput() {
		return nil
	}
	if len(t.Words) == 0 && !t.IsList {
		return errors.New("no words to look for; expected them after the board and an empty line, " +
			"above it with --input-format words-first, or from -w, --words or --dictionary")
	}
	if err := q.checkPhrases(t); err != nil {
		return err
	}
	rivals := q.rivals(t)
	if rivals == nil {
		return nil
	}
	absent, err := q.absent(t, t.Words)
	for i := 0; err == nil && len(absent) > 0 && i < len(rivals); i++ {
		err = q.checkRival(t, absent, rivals[i])
	}
	return err
}

func (q *query) absent(t task, words []string) ([]string, error) {
	var absent []string
	for m, err := range wordsearch.FindEach(q.session.Context(), t.Board, words, t.options) {
		if err != nil {
			return nil, err
		}
		if m.Path == nil {
			absent = append(absent, m.Word)
		}
	}
	return absent, nil
}

func (q *query) checkRival(t task, absent []string, r rival) error {
	at, err := wordsearch.Glance(q.session.Context(), t.Board, absent, r.options)
	switch {
	case errors.Is(err, wordsearch.ErrUnsettled):
		return r.refuse("a word")
	case err == nil && at >= 0:
		return r.refuse(text.Quote(absent[at]))
	}
	return err
}

// checkPhrases refuses an entry with spaces that is absent, if each of its words is present.
func (q *query) checkPhrases(t task) error {
	var phrases, joined []string
	for i := len(q.words); i < len(t.Words); i++ {
		if t.Labels[i] != t.Words[i] && strings.Contains(t.Labels[i], " ") {
			phrases, joined = append(phrases, t.Labels[i]), append(joined, t.Words[i])
		}
	}
	if q.parse.Spaces != "" || phrases == nil {
		return nil
	}
	parts := wordsearch.Joined(strings.Fields(strings.Join(phrases, " ")), t.Board)
	absent, err := q.absent(t, slices.Concat(joined, parts))
	if err != nil {
		return err
	}
	isAbsent := map[string]bool{}
	for _, word := range absent {
		isAbsent[word] = true
	}
	for i, phrase := range phrases {
		count := len(strings.Fields(phrase))
		if isAbsent[joined[i]] && !slices.ContainsFunc(parts[:count], func(part string) bool { return isAbsent[part] }) {
			return rival{flag: "--spaces", assumed: "join", other: "split", how: "as several words"}.refuse(text.Quote(phrase))
		}
		parts = parts[count:]
	}
	return nil
}

// hintAtLines names an absent word that lies on a diagonal, where words bend by default. A failure only costs the hint.
func (q *query) hintAtLines(t task, absent []string) {
	if q.moves != "" || t.IsPrinted || t.IsLiteral || len(absent) == 0 {
		return
	}
	at, err := wordsearch.Glance(q.session.Context(), t.Board, absent, q.solverOptions(wordsearch.Line))
	if err == nil && at >= 0 {
		q.session.Notef("%s would be found with --moves line", text.Quote(absent[at]))
	}
}
