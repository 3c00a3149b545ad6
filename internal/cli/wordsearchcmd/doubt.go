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
	switch {
	case q.moves != "":
	case t.IsPrinted:
		looser.Moves = wordsearch.Adjacent
		rivals = append(rivals, rival{"--moves", "line", "adjacent", "by bending", looser})
	case !t.IsLiteral && len(q.words) == 0: // a lone word, such as generate may write
		looser.Moves = wordsearch.Line
		rivals = append(rivals, rival{"--moves", "adjacent", "line", "on a diagonal", looser})
	}
	return rivals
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
	rivals := q.rivals(*t)
	if rivals == nil && !slices.ContainsFunc(t.Labels[len(q.words):], q.maySplit) {
		return nil
	}
	var err error
	t.settled, err = q.findAll(*t, t.Words)
	if err != nil {
		return err
	}
	var absent, phrases []string
	for i, m := range t.settled {
		if m.Path != nil {
			continue
		}
		absent = append(absent, m.Word)
		if i >= len(q.words) && t.Labels[i] != t.Words[i] && q.maySplit(t.Labels[i]) {
			phrases = append(phrases, t.Labels[i])
		}
	}
	err = q.checkPhrases(*t, phrases)
	for i := 0; err == nil && absent != nil && i < len(rivals); i++ {
		err = q.checkRival(*t, absent, rivals[i])
	}
	return err
}

func (q *query) maySplit(entry string) bool {
	return q.parse.Spaces == "" && strings.Contains(entry, " ")
}

func (q *query) findAll(t task, words []string) ([]wordsearch.Match, error) {
	var matches []wordsearch.Match
	for m, err := range wordsearch.FindEach(q.session.Context(), t.Board, words, t.options) {
		if err == nil {
			bytes := unsafe.Sizeof(m) + uintptr(len(m.Path))*unsafe.Sizeof(m.Path[0])
			err = q.session.Budget.Reserve(int64(bytes), "the words' paths")
		}
		if err != nil {
			return nil, err
		}
		matches = append(matches, m)
	}
	return matches, nil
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

// checkPhrases refuses an absent entry with spaces, if each of its words is present.
func (q *query) checkPhrases(t task, phrases []string) error {
	if phrases == nil {
		return nil
	}
	parts, err := q.findAll(t, wordsearch.Joined(wordsearch.SplitAtSpaces(phrases...), t.Board))
	if err != nil {
		return err
	}
	for _, phrase := range phrases {
		count := len(wordsearch.SplitAtSpaces(phrase))
		if text.Every(parts[:count], func(m wordsearch.Match) bool { return m.Path != nil }) {
			return rival{flag: "--spaces", assumed: "join", other: "split", how: "as several words"}.refuse(text.Quote(phrase))
		}
		parts = parts[count:]
	}
	return nil
}

// hintAtLines names an absent word of -w that lies on a diagonal. A failure only costs the hint.
func (q *query) hintAtLines(t task, absent []string) {
	if q.moves != "" || t.IsPrinted || t.IsLiteral || len(q.words) == 0 || len(absent) == 0 {
		return
	}
	at, err := wordsearch.Glance(q.session.Context(), t.Board, absent, q.solverOptions(wordsearch.Line))
	if err == nil && at >= 0 {
		q.session.Notef("%s would be found with --moves line", text.Quote(absent[at]))
	}
}
