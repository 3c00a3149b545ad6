package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// template is the form of the last puzzle, an ordinary 9x9 one. The quick way through a stream of grids,
// tables or literals is to take each text that differs from that puzzle's only in its cells.
type template struct {
	Puzzle
	lines int
	cells board.Packed // of the last match
	// match fills in the cells if s begins with a puzzle of this form, and returns its length; or else 0.
	match func(s string, cells *board.Packed) int
}

// newTemplate learns from the block with which the puzzles began, and is nil if it cannot read them again.
func newTemplate(puzzles []Puzzle, block text.Line, lines int) *template {
	const longest = 4 << 10
	p := puzzles[0]
	isPlain := p.Candidates == nil && p.rules.IsOrdinary() && p.variants == nil && p.byPlayer == nil && !p.isSolution
	if len(puzzles) > 1 || p.Symbols != board.Digits || !isPlain {
		return nil
	}
	ahead := strings.SplitAfterN(block.Text[:min(len(block.Text), longest)], "\n", lines+1)
	if len(ahead) <= lines {
		return nil
	}
	written := strings.Join(ahead[:lines], "")
	t := &template{Puzzle: Puzzle{Grid: p.Grid, Form: p.Form, Unquoted: p.Unquoted}, lines: lines, match: likeText(written)}
	if t.match == nil {
		t.match = likeTable(written[min(text.IndexAny(written, ",;\t"), len(written)-1)])
	}
	if t.match(written, &t.cells) != len(written) || !slices.Equal(board.Unpack(&t.cells, nil).Cells, p.Cells) {
		return nil
	}
	return t
}

// likeText is for a text whose only digits and dots are the cells, and is nil for any other.
func likeText(written string) func(string, *board.Packed) int {
	var places []int
	like := []byte(written)
	for at, c := range like {
		if c == '.' || text.IsDigit(rune(c)) {
			places = append(places, at)
		}
	}
	if len(places) != board.UsualCells {
		return nil
	}
	return func(s string, cells *board.Packed) int {
		if len(s) < len(like) {
			return 0
		}
		for cell, at := range places {
			cells[cell], like[at] = s[at], s[at]
		}
		if s[:len(like)] != string(like) || !arePlain(string(cells[:])) {
			return 0
		}
		return len(like)
	}
}

// likeTable is for a spreadsheet whose blanks are empty cells. An empty row may be a margin, and is left to the vote.
func likeTable(delimiter byte) func(string, *board.Packed) int {
	return func(s string, cells *board.Packed) int {
		at, rowStart := 0, 0
		for cell := range cells {
			cells[cell] = '.'
			if at < len(s) && s[at] >= '1' && s[at] <= '9' {
				cells[cell] = s[at]
				at++
			}
			endsRow := (cell+1)%board.UsualSize == 0
			if at == len(s) || !endsRow && s[at] != delimiter || endsRow && (s[at] != '\n' || at-rowStart < board.UsualSize) {
				return 0
			}
			at++
			if endsRow {
				rowStart = at
			}
		}
		return at
	}
}

// takeByTemplate takes a run of puzzles like the last, with any empty lines between them, and reports whether there was one.
func (s *stream) takeByTemplate() bool {
	t, block := s.template, s.src.Buffered()
	rest, line, taken := block.Text, block, 0
	for ; t != nil && taken < s.size && !s.stopped; taken++ {
		next := strings.TrimLeft(rest, "\n")
		length := t.match(next, &t.cells)
		cells := string(t.cells[:])
		firstRow := cells[:board.UsualSize]
		mayHaveHeading := firstRow == "123456789" || firstRow == "012345678"
		if length == 0 || mayHaveHeading || isSukakuRow(cells) || mayBeRegions(cells) {
			break
		}
		line.Number += len(rest) - len(next)
		b := s.withRoom(t.Form, t.Unquoted)
		b.Packed, b.Lines = append(b.Packed, t.cells), append(b.Lines, line.FileNumber())
		rest = next[length:]
		line.Number += t.lines
	}
	if taken > 0 {
		s.src.Discard(len(block.Text) - len(rest))
		s.counted(taken, t.Puzzle)
	}
	return taken > 0
}
