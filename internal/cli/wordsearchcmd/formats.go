package wordsearchcmd

import (
	"cmp"
	"iter"
	"strconv"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch"
)

// answer is the words of one board, as they are settled.
type answer struct {
	task
	matches iter.Seq2[wordsearch.Match, error]
}

type writer func(q *query, a answer) error

var formats = run.Formats[writer]{
	{Name: "found", Write: eachWord(writeFound)},
	{Name: "path", Write: eachWord(writePath)},
	{Name: "grid", Write: allWords(writeGrid)},
	{Name: "leftover", Write: allWords(writeLeftover)},
	{Name: "leetcode", Write: writeLeetCode},
	{Name: "json", Write: eachWord(writeJSON)},
	{Name: "png", Write: allWords(draw)},
	{Name: "svg", Write: allWords(draw)},
	{Name: "pdf", Write: allWords(draw)},
}

// eachWord makes a writer that answers a word as soon as it is settled.
func eachWord(write func(*query, wordsearch.Match) error) writer {
	return func(q *query, a answer) error {
		for m, err := range a.matches {
			if err != nil {
				return err
			}
			if err := write(q, m); err != nil {
				return err
			}
		}
		return nil
	}
}

// allWords makes a writer that shows the words on their board. It names those that it cannot show.
func allWords(write func(*query, task, []wordsearch.Match) error) writer {
	return func(q *query, a answer) error {
		var present []wordsearch.Match
		for m, err := range a.matches {
			switch {
			case err != nil:
				return err
			case m.Path == nil:
				q.session.Notef("%s is not on the board", text.Quote(m.Word))
			default:
				present = append(present, m)
			}
		}
		return write(q, a.task, present)
	}
}

func writeFound(q *query, m wordsearch.Match) error {
	if q.hasDictionary {
		return q.session.Out.WriteLine(text.Printable(m.Word))
	}
	return writeBool(q, m)
}

func writeBool(q *query, m wordsearch.Match) error {
	return q.session.Out.WriteLine(strconv.FormatBool(m.Path != nil))
}

func writePath(q *query, m wordsearch.Match) error {
	if m.Path == nil {
		return q.session.WriteNoSolution()
	}
	return q.session.Out.Put(wordsearch.AppendMatch(nil, m))
}

func writeGrid(q *query, t task, present []wordsearch.Match) error {
	return q.session.Out.Put(wordsearch.AppendKey(q.startGrid(), t.Board, present, q.session.Pen()))
}

// startGrid returns the empty line that goes before every grid but the first.
func (q *query) startGrid() []byte {
	if q.hasGrid {
		return []byte("\n")
	}
	q.hasGrid = true
	return nil
}

func writeLeftover(q *query, t task, present []wordsearch.Match) error {
	letters, err := wordsearch.Leftover(q.session.Context(), t.Board, present, t.options)
	if err != nil {
		return err
	}
	return q.session.Out.WriteLine(text.Printable(letters))
}

func writeLeetCode(q *query, a answer) error {
	if !a.IsList {
		return eachWord(writeBool)(q, a)
	}
	present := []string{} // which is [] in JSON, and not null
	seen := map[string]bool{}
	for m, err := range a.matches {
		if err != nil {
			return err
		}
		if m.Path != nil && !seen[m.Word] {
			seen[m.Word] = true
			present = append(present, m.Word)
		}
	}
	return q.session.WriteJSON(present)
}

type matchJSON struct {
	Status run.Status  `json:"status"`
	Word   string      `json:"word"`
	Path   []grid.Cell `json:"path,omitempty"`
}

func newMatchJSON(m wordsearch.Match) matchJSON {
	if m.Path == nil {
		return matchJSON{Status: run.None, Word: m.Word}
	}
	return matchJSON{run.Solved, m.Word, m.Path}
}

func writeJSON(q *query, m wordsearch.Match) error { return q.session.WriteJSON(newMatchJSON(m)) }

func draw(q *query, t task, present []wordsearch.Match) error {
	p, err := wordsearch.Draw(t.Board, present, t.options.Moves)
	if err != nil {
		return err
	}
	labels := map[string]string{}
	for i, word := range t.Words {
		labels[word] = t.Labels[i]
	}
	for _, m := range present {
		p.Words = append(p.Words, cmp.Or(labels[m.Word], m.Word))
	}
	return q.session.Draw(p)
}
