package wordsearchcmd

import (
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/wordsearch"
)

// inputFormats are those that can show a puzzle unsolved.
var inputFormats = run.Formats[func(*query, wordsearch.Puzzle) error]{
	{Name: "grid", Write: showGrid},
	{Name: "leetcode", Write: showLeetCode},
	{Name: "json", Write: showJSON},
	{Name: "png", Write: showSheet},
	{Name: "svg", Write: showSheet},
	{Name: "pdf", Write: showSheet},
}

func showGrid(q *query, p wordsearch.Puzzle) error {
	p.Words = p.Labels
	return q.session.Out.Put(wordsearch.AppendPuzzle(q.startGrid(), p))
}

// showLeetCode writes the board and the words on a line each, as LeetCode's console takes them.
func showLeetCode(q *query, p wordsearch.Puzzle) error {
	if err := q.session.WriteJSON(p.Board.Table()); err != nil {
		return err
	}
	switch {
	case len(p.Words) == 0:
		return nil
	case len(p.Words) == 1 && !p.IsList:
		return q.session.WriteJSON(p.Words[0])
	}
	return q.session.WriteJSON(p.Words)
}

func showJSON(q *query, p wordsearch.Puzzle) error { return wordsearch.WriteJSON(q.session.Out, p) }

func showSheet(q *query, p wordsearch.Puzzle) error { return drawSheet(q.session, p) }

// drawSheet draws a board with its words under it, as they were typed.
func drawSheet(s *run.Session, p wordsearch.Puzzle) error {
	draw := wordsearch.DrawPuzzle
	if s.IsPDF() {
		draw = wordsearch.DrawPage
	}
	sheet, err := draw(p)
	if err != nil {
		return err
	}
	return s.Draw(sheet)
}
