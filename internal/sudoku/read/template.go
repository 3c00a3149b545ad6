package read

import (
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// template is the text of the last puzzle, and where its cells stand in that. The quick way through a stream
// of grids, tables or literals is to take each text that differs from it only in those.
type template struct {
	Puzzle
	text   []byte
	places [board.UsualCells]int
	lines  int
}

// newTemplate is nil unless the lines up to the one with that number hold one ordinary 9x9 puzzle, and no other digit or dot.
func newTemplate(puzzles []Puzzle, block text.Line, end int) *template {
	const longest = 4 << 10
	p := puzzles[0]
	if len(puzzles) > 1 || p.Symbols != board.Digits || p.Candidates != nil || !p.rules.IsOrdinary() || p.variants != nil || p.isSolution {
		return nil
	}
	t := &template{Puzzle: Puzzle{Grid: p.Grid, Form: p.Form, Unquoted: p.Unquoted}, lines: end - block.Number}
	cells, lines := 0, 0
	for at, c := range []byte(block.Text[:min(len(block.Text), longest)]) {
		switch {
		case c == '.' || text.IsDigit(rune(c)):
			if cells == board.UsualCells || p.Cells[cells] != max(c, '0')-'0' {
				return nil
			}
			t.places[cells] = at
			cells++
		case c == '+' && p.byPlayer != nil:
			return nil
		case c == '\n':
			lines++
		}
		if lines == t.lines {
			t.text = []byte(block.Text[:at+1])
			break
		}
	}
	if t.text == nil || cells < board.UsualCells || hasLongRun(block.With(string(t.text))) {
		return nil
	}
	return t
}

// match fills in the cells if s begins with a puzzle like the last. A first row that counts up may be a heading.
func (t *template) match(s string, cells *board.Packed) bool {
	if len(s) < len(t.text) {
		return false
	}
	for cell, at := range &t.places {
		cells[cell], t.text[at] = s[at], s[at]
	}
	packed := string(cells[:])
	isCounting := strings.Contains("0"+string(board.Digits), packed[:board.UsualSize])
	return s[:len(t.text)] == string(t.text) && arePlain(packed) && !mayBeOther(packed) && !isCounting
}

// takeByTemplate takes a run of puzzles like the last, with any empty lines between them, and reports whether there was one.
func (s *stream) takeByTemplate() bool {
	t, block := s.template, s.src.Buffered()
	if t == nil {
		return false
	}
	rest, line, taken := block.Text, block, 0
	var cells board.Packed
	for ; taken < s.size && !s.stopped; taken++ {
		next := strings.TrimLeft(rest, "\n")
		if !t.match(next, &cells) {
			break
		}
		line.Number += len(rest) - len(next)
		b := s.withRoom(t.Form, t.Unquoted)
		b.Packed, b.Lines = append(b.Packed, cells), append(b.Lines, line.FileNumber())
		rest = next[len(t.text):]
		line.Number += t.lines
	}
	if taken > 0 {
		s.src.Discard(len(block.Text) - len(rest))
		s.counted(taken, t.Puzzle)
	}
	return taken > 0
}
