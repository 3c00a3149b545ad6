package read

import (
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// Grid reads a puzzle with a row on each line. It may have a frame, gaps, a spreadsheet's margins, and
// names for its rows and columns.
func (o Options) Grid(src *text.Source) ([]Puzzle, error) {
	if first, _ := src.Peek(); len(first.Text) > MaxLineBytes || o.isFrame(o.splitRow(first)) {
		return nil, errForeign
	}
	scan := o.scanRows(src.Trial())
	if len(scan.rows) == 0 {
		return nil, errForeign
	}
	g, err := scan.decode(false)
	if below, headed := o.belowHeading(src, scan, g, err); below != nil {
		audible(src, scan.rows[0].line).NoteTitle()
		scan, g, err = below, headed, nil
	}
	if scan.mayBeLower {
		audible(src, scan.rows[0].line).Notef("took this blank row as the grid's first; if it is a margin, remove it, or write '.' in the blank cells")
	}
	for _, r := range scan.skipped {
		audible(src, r.line).Notef("skipped a blank row, since the grid is whole without it")
	}
	src.SkipTo(scan.rows[len(scan.rows)-1].line.Number + 1)
	p := Puzzle{Grid: g, Form: GridForm, Line: scan.rows[0].line.Number}
	if err == nil && o.WantsProgress {
		p.byPlayer = outsideBrackets(withoutMargins(scan.rows, scan.size, true))
	}
	return []Puzzle{p}, err
}

// belowHeading is the grid under a first line such as "1 2 3", if that names the columns. It is the first row
// instead if the reading g, which took it so, is sound and ends where the lines do.
func (o Options) belowHeading(src *text.Source, scan *rowScan, g board.Grid, err error) (*rowScan, board.Grid) {
	heading := scan.rows[0]
	if !isCounting(heading.filled()) {
		return nil, g
	}
	if isSound := err == nil && !clashes(g); isSound && !scan.goesOn() && len(scan.skipped) == 0 {
		return nil, g
	}
	ahead := src.Trial()
	ahead.SkipTo(heading.line.Number + 1)
	below := o.scanRows(ahead)
	headed, headedErr := below.decode(true)
	if headedErr != nil {
		return nil, g
	}
	if isBetter := err != nil || clashes(g) && !clashes(headed); isBetter || !below.goesOn() {
		return below, headed
	}
	return nil, g
}

// audible makes a line that was seen in a fork one of src's own, so that a note on it is printed.
func audible(src *text.Source, ahead text.Line) text.Line {
	line := src.Buffered()
	line.Text, line.Number = ahead.Text, ahead.Number
	return line
}

// outsideBrackets is the cells that are not in brackets of their own, as givens are in a boxed grid; or nil if none is.
func outsideBrackets(rows []row) (cells []int) {
	count := 0
	for _, r := range rows {
		for _, cell := range r.cells {
			before, after := strings.TrimRight(r.line.Text[:cell.Offset], " "), r.line.Text[cell.Offset+len(cell.Text):]
			if !strings.HasSuffix(before, "[") || !strings.HasPrefix(after, "]") {
				cells = append(cells, count)
			}
			count++
		}
	}
	if len(cells) == count {
		return nil
	}
	return cells
}

// decode checks that the rows make a square, and reads it.
func (s *rowScan) decode(hasHeading bool) (board.Grid, error) {
	if len(s.rows) == 0 {
		return board.Grid{}, errForeign
	}
	return s.options.decodeSquare(withoutMargins(s.rows, s.size, hasHeading), s.size)
}
