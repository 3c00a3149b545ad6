package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// template is the form of the last puzzle, one that can be packed. The fast path through a stream of lines,
// grids, tables or literals is to take each text that differs from that puzzle's only in its cells.
type template struct {
	Puzzle
	layout string
	lines  int
	// hasGap says that one of the lines is empty. The layouts may allow that only if the paragraph ends with the grid.
	hasGap bool
	// takesSolutions says that the layouts took a solution in this form. They refuse one after "Total,,".
	takesSolutions bool
	cells          board.Packed // of the last match
	// match fills in the cells if s begins with a puzzle of this form, and returns its length; or else 0.
	match func(s string, cells *board.Packed) int
}

// isPlain reports whether a puzzle is its cells, and rules that need no more than their names.
func (p *Puzzle) isPlain() bool {
	hasAreas := !p.rules.IsOrdinary() || slices.Contains(p.variants, shape.Jigsaw)
	return p.CanBePacked() && !hasAreas && p.byPlayer == nil && !p.isSolution
}

// newTemplate learns from the block with which a plain puzzle began, and is nil if it cannot read that again.
func newTemplate(p Puzzle, layout string, block text.Line, lines int) *template {
	const maxBytes = 4 << 10
	ahead := strings.SplitAfterN(block.Text[:min(len(block.Text), maxBytes)], "\n", lines+1)
	if len(ahead) <= lines {
		return nil
	}
	written := strings.Join(ahead[:lines], "")
	t := &template{Puzzle: Puzzle{Grid: p.Grid, Form: p.Form, Unquoted: p.Unquoted}, layout: layout, lines: lines}
	t.hasGap = slices.ContainsFunc(ahead[:lines], func(line string) bool { return strings.TrimSpace(line) == "" })
	t.takesSolutions = isSolution(p.String())
	t.cells = board.Pack(board.Blank(board.UsualSize))
	t.match = textMatcher(written, p.Size)
	if t.match == nil {
		delimiter := written[min(text.IndexAny(written, ",;\t"), len(written)-1)]
		t.match = tableMatcher(delimiter, p.Size)
	}
	matched := t.match(written, &t.cells)
	if matched != len(written) || !slices.Equal(p.Kind().Unpack(&t.cells, nil).Cells, p.Cells) {
		return nil
	}
	return t
}

// textMatcher is for a text whose only digits and dots are the cells, and is nil for any other.
func textMatcher(written string, size int) func(string, *board.Packed) int {
	var places []int
	like := []byte(written)
	for at, c := range like {
		if c == '.' || text.IsDigit(rune(c)) {
			places = append(places, at)
		}
	}
	if len(places) != size*size {
		return nil
	}
	return func(s string, cells *board.Packed) int {
		if len(s) < len(like) {
			return 0
		}
		for cell, at := range places {
			cells[cell], like[at] = s[at], s[at]
		}
		if s[:len(like)] != string(like) || !arePlain(string(cells[:])) || !areAtMost(string(cells[:]), size) {
			return 0
		}
		return len(like)
	}
}

// areAtMost reports whether none of 81 plain cells has a greater digit.
func areAtMost(s string, digit int) bool {
	return digit == board.UsualSize || areInRange(s, 0, 0, uint64(0x7f-'0'-digit)*eachByte)
}

// tableMatcher is for a spreadsheet whose blanks are empty cells.
// An empty row may be a margin, and is left to the layouts.
func tableMatcher(delimiter byte, size int) func(string, *board.Packed) int {
	return func(s string, cells *board.Packed) int {
		at, rowStart, rowEnd := 0, 0, size
		for cell := range size * size {
			cells[cell] = '.'
			if at < len(s) && s[at] >= '1' && s[at] <= '0'+byte(size) {
				cells[cell] = s[at]
				at++
			}
			if at == len(s) {
				return 0
			}
			if cell+1 < rowEnd {
				if s[at] != delimiter {
					return 0
				}
			} else {
				if s[at] != '\n' || at-rowStart < size {
					return 0
				}
				rowStart, rowEnd = at+1, rowEnd+size
			}
			at++
		}
		return at
	}
}

// takeByTemplate takes a run of puzzles like the last, with any empty lines between them.
// It reports whether there was one.
func (s *stream) takeByTemplate() bool {
	t, block := s.template, s.src.Buffered()
	if t == nil || t.Size != s.lastSize {
		return false
	}
	rest, line, taken := block.Text, block, 0
	for ; taken < s.size && !s.stopped; taken++ {
		next := strings.TrimLeft(rest, "\n")
		length := t.match(next, &t.cells)
		cells := string(t.cells[:len(t.Cells)])
		firstRow := cells[:t.Size]
		mayHaveHeading := firstRow == string(board.FromOne[:t.Size]) || firstRow == string(board.FromZero[:t.Size])
		if length == 0 || mayHaveHeading || isSukakuRow(cells) || mayBeRegions(cells, t.Size) {
			break
		}
		lacksGap := t.hasGap && !strings.HasPrefix(next[length:], "\n")
		if lacksGap || !t.takesSolutions && isSolution(cells) {
			break
		}
		line.Number += len(rest) - len(next)
		s.withRoom(t.Kind(), t.Form, t.Unquoted).addPacked(line.FileNumber(), &t.cells)
		rest = next[length:]
		line.Number += t.lines
	}
	if taken > 0 {
		s.src.Discard(len(block.Text) - len(rest))
		s.layout = t.layout
		s.counted(taken, t.Puzzle)
	}
	return taken > 0
}
