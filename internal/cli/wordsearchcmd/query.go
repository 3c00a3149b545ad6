package wordsearchcmd

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"strings"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
	"puzzlekit/internal/wordsearch/board"
)

// query is what a run asks of each board.
type query struct {
	*options
	session *run.Session
	listed  []string // the dictionary, or else the words of --words
	hasGrid bool     // one has been printed, so the next needs an empty line before it
}

// task is a puzzle with the words that are asked for, and how to search it.
type task struct {
	wordsearch.Puzzle
	options wordsearch.Options
	cached  []wordsearch.Match // for each word, if they have been searched for already
}

func (q *query) newTask(p wordsearch.Puzzle, flagsGiveWords bool) task {
	if flagsGiveWords {
		hasList := !q.hasDictionary && len(q.listed) > 0
		p = wordsearch.Puzzle{Board: p.Board, IsList: hasList, IsLiteral: p.IsLiteral, IsPrinted: hasList && !p.IsLiteral}
	}
	moves := cmp.Or(q.moves, wordsearch.Adjacent)
	if q.moves == "" && p.IsPrinted {
		moves = wordsearch.Line
	}
	if flagsGiveWords && !q.hasDictionary {
		p.Labels = append(folded(q.words), q.listed...)
		p.Words = board.Joined(p.Labels, p.Board)
		if moves != wordsearch.Line { // a word of -w is then taken as typed
			copy(p.Words, folded(q.words))
		}
	}
	return task{Puzzle: p, options: q.solverOptions(q.session, moves)}
}

// answerInput answers the puzzles of one input, unless any of them is refused.
func (q *query) answerInput(src *text.Source, parse wordsearch.ParseOptions) error {
	s := q.session
	puzzles, err := wordsearch.Parse(src, parse)
	if err != nil {
		return err
	}
	if s.ShowsInput() && s.Format("") == "" {
		return wordsearch.WriteInput(s.Out, puzzles, parse)
	}
	tasks := make([]task, len(puzzles))
	for i, p := range puzzles {
		if parse.BoardOnly && len(p.Words) > 0 {
			unused := text.Plural(len(p.Words), "word")
			s.Notef("%s: the flags give the words, so the %s after the board went unused", src.Name(), unused)
		}
		tasks[i] = q.newTask(p, parse.BoardOnly)
		if err := q.checkTask(&tasks[i]); err != nil {
			return fmt.Errorf("%s: %w", src.Name(), err)
		}
	}
	for _, t := range tasks {
		if err := q.answer(t); err != nil {
			return err
		}
	}
	return nil
}

func (q *query) answer(t task) error {
	switch {
	case q.session.ShowsInput():
		return inputFormats.Pick(q.session, "grid")(q, t.Puzzle)
	case q.session.Trace != nil:
		return q.trace(t)
	case q.hasDictionary:
		return q.listPresent(t)
	case q.search.Count || q.search.Lists():
		return q.listPaths(t)
	}
	return q.findWords(t)
}

// findWords gives one path for each word, or says that it is absent.
func (q *query) findWords(t task) error {
	found := matchSeq(t.cached...)
	if t.cached == nil {
		found = wordsearch.FindEach(q.session.Context(), t.Board, t.Words, t.options)
	}
	var absent []string
	matches := func(yield func(wordsearch.Match, error) bool) {
		for m, err := range found {
			if err == nil && m.Path == nil {
				q.session.MarkUnsolved()
				absent = append(absent, m.Word)
			}
			if !yield(m, err) {
				return
			}
		}
	}
	if err := formats.Pick(q.session, "found")(q, answer{t, matches}); err != nil {
		return err
	}
	q.hintAtDiagonals(t, absent)
	return nil
}

func (q *query) listPresent(t task) error {
	dictionary := q.listed
	if q.moves == wordsearch.Line {
		dictionary = board.JoinedEntries(dictionary, t.Board)
	}
	present, err := wordsearch.Present(q.session.Context(), t.Board, dictionary, t.options)
	if err != nil {
		return err
	}
	present = present[:limited(len(present), q.search)]
	if q.search.Count {
		return q.session.WriteCount(big.NewInt(int64(len(present))))
	}
	if len(present) == 0 {
		q.session.MarkUnsolved()
	}
	t.IsList = true
	return formats.Pick(q.session, "found")(q, answer{t, matchSeq(present...)})
}

// limited is how many of n words the flags ask for.
func limited(n int, search run.Search) int {
	switch {
	case search.Any:
		return min(n, 1)
	case search.Limit > 0:
		return int(min(int64(n), search.Limit))
	}
	return n
}

func matchSeq(matches ...wordsearch.Match) iter.Seq2[wordsearch.Match, error] {
	return func(yield func(wordsearch.Match, error) bool) {
		for _, m := range matches {
			if !yield(m, nil) {
				return
			}
		}
	}
}

// listPaths lists or counts the paths of each word.
func (q *query) listPaths(t task) error {
	ctx := q.session.Context()
	write := formats.Pick(q.session, "path")
	lister, err := wordsearch.NewLister(ctx, t.Board, t.Words, t.options)
	if err != nil {
		return err
	}
	defer lister.Close()
	for _, word := range t.Words {
		questions := run.Questions[wordsearch.Path]{
			All: lister.Solutions(ctx, word),
			Write: func(path wordsearch.Path) error {
				return write(q, answer{t, matchSeq(wordsearch.Match{Word: word, Path: path})})
			},
		}
		if q.search.Limit == 0 {
			questions.Count = func(int64) (*big.Int, error) {
				count, err := lister.Count(ctx, word)
				return big.NewInt(count), err
			}
		}
		if err := run.Answer(q.session, q.search, questions); err != nil {
			return err
		}
	}
	return nil
}

// trace follows the search for each word in turn.
func (q *query) trace(t task) error {
	s := q.session
	t.options.Trace = s.Trace
	lister, err := wordsearch.NewLister(s.Context(), t.Board, t.Words, t.options)
	if err != nil {
		return err
	}
	defer lister.Close()
	limit := q.search.Limit
	if !q.search.Lists() {
		limit = 1
	}
	for _, word := range t.Words {
		err := run.List(s, lister.Solutions(s.Context(), word), limit, func(path wordsearch.Path) error {
			line := wordsearch.AppendMatch(nil, wordsearch.Match{Word: word, Path: path})
			return s.Trace.Found(strings.TrimSuffix(string(line), "\n"))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
