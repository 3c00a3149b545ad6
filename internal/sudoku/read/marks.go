package read

import (
	"math/bits"
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// NoCandidate stands among pencil marks for a cell that has none left.
const NoCandidate = "!"

// PencilMarks reads a group of candidates for each cell, a row a line or all 81 on one. A lone
// candidate is a given. Candidates that are numbers above 9 have slashes between them.
func (o Options) PencilMarks(src *text.Source) ([]Puzzle, error) {
	first, _ := src.Peek()
	rows, size := []row{o.splitGroups(first)}, 0
	switch groups := len(rows[0].cells); {
	case groups == board.UsualCells:
		size = board.UsualSize
	case o.isSize(groups):
		size = groups
	default:
		return nil, errForeign
	}
	// Two groups tell pencil marks from a grid with a slip in it.
	_, err := o.decodeMarks(rows, size)
	isCertain := err == nil && size <= board.UsualSize && countWiderThan(rows[0].cells, 1) > 1
	if err != nil && size <= board.UsualSize {
		return nil, errForeign
	}
	src.Next()
	for len(rows)*len(rows[0].cells) < size*size {
		line, ok := src.Next()
		r := o.splitGroups(line)
		switch {
		case ok && (isComment(line.Text) || o.isFrame(o.splitRow(line))):
		case len(r.cells) == size:
			rows = append(rows, r)
		case !isCertain:
			return nil, errForeign
		case !ok:
			return nil, layout.Certain(src.Errorf("the pencil marks end after %s; expected %d", text.Plural(len(rows), "row"), size))
		default:
			return nil, layout.Certain(line.Refusef("expected %d groups of candidates in row %d, and no blanks", size, len(rows)+1))
		}
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return hasMarks(r, size) }) {
		return nil, errForeign
	}
	g, err := o.decodeMarks(rows, size)
	if err != nil && !isCertain {
		return nil, errForeign
	}
	return onePuzzle(Puzzle{Grid: g, Form: GridForm}, first, err)
}

// splitGroups gives no cells for a line that has a blank, spelled or empty.
func (o Options) splitGroups(line text.Line) row {
	line = withoutComment(line)
	if len(line.Text) > MaxLineBytes || strings.ContainsAny(line.Text, "._-?") || slices.ContainsFunc(o.splitRow(line).filled(), oldgrid.IsEmpty) {
		return row{}
	}
	const around = " \t,;:"
	bare := blankOut(line, brackets+text.Bars)
	groups := slices.Collect(bare.FieldsBetween(around))
	// On forums a pattern's cells are flagged, as in "*12". A star is a blank only in groups of one length.
	if len(groups) == board.UsualSize && slices.ContainsFunc(groups, func(f text.Field) bool { return len(f.Text) != len(groups[0].Text) }) {
		groups = slices.Collect(bare.FieldsBetween(around + "*#^"))
	}
	if slices.ContainsFunc(groups, func(f text.Field) bool { return strings.Contains(f.Text, "*") }) {
		return row{}
	}
	return row{line: line, cells: groups}
}

// hasMarks reports whether some group is other than one digit. Above 9x9, "12" is one.
func hasMarks(r row, size int) bool {
	return slices.ContainsFunc(r.cells, func(f text.Field) bool {
		isNumber := size > board.UsualSize && len(f.Text) == 2 && text.IsDigits(f.Text)
		return f.Text == NoCandidate || len(f.Text) > 1 && !isNumber
	})
}

func (o Options) decodeMarks(rows []row, size int) (board.Grid, error) {
	areNumbers := slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(r.line.Text, "/") })
	groups := make([]row, 0, size*size)
	for _, r := range rows {
		for _, group := range r.cells {
			groups = append(groups, row{r.line, candidatesOf(group, areNumbers), areNumbers})
		}
	}
	all, err := o.decode(groups, size)
	if err != nil {
		return all, err
	}
	g := all.With(make([]uint8, size*size))
	for cell, group := range groups {
		digits := all.Cells[:len(group.cells)]
		all.Cells = all.Cells[len(digits):]
		var set uint32
		for _, digit := range digits {
			set |= board.Bit(digit)
		}
		// All the digits out of order are a solved row, not one cell's candidates.
		if bits.OnesCount32(set) < len(digits) || len(digits) == size && !slices.IsSorted(digits) {
			return g, group.errorf(0, "expected a cell's candidates, each once and in order")
		}
		g.Mark(cell, set)
	}
	return g, nil
}

func candidatesOf(group text.Field, areNumbers bool) (candidates []text.Field) {
	switch {
	case group.Text == NoCandidate:
		return nil
	case !areNumbers:
		return text.Characters(group)
	}
	for number := range strings.SplitSeq(group.Text, "/") {
		candidates, group.Offset = append(candidates, text.Field{Text: number, Offset: group.Offset}), group.Offset+len(number)+1
	}
	return candidates
}
