package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// fieldEnds separate a one-line puzzle from its label, and from whatever follows it.
const fieldEnds = " \t,;:|=#\"'"

// Line reads a puzzle with all its cells on one line: separated, or packed into a field among others.
func (o Options) Line(src *text.Source) ([]Puzzle, error) {
	line, _ := src.Next()
	if len(line.Text) > MaxLineBytes {
		return nil, line.Errorf(0, "the line is longer than %d KiB, the limit", MaxLineBytes>>10)
	}
	r, isField := o.splitLine(line)
	if len(r.cells) == 0 {
		return nil, errForeign
	}
	g, err := o.decodeLine(r)
	if err == nil && isField {
		g, err = o.withOtherFields(src, r, g)
	}
	return []Puzzle{{Grid: g, Form: LineForm, Line: line.Number}}, err
}

func (o Options) splitLine(line text.Line) (r row, isField bool) {
	if field, ok := puzzleField(line); ok {
		return row{line: line, cells: text.Characters(field)}, true
	}
	r = o.splitRow(line)
	if last := len(r.cells) - 1; o.sideOf(last) > 0 && oldgrid.IsEmpty(r.cells[last]) {
		r.cells = r.cells[:last]
	}
	return r, false
}

// puzzleField finds a one-line puzzle among labels, ratings and its solution: the first field that
// is nearly as long as the longest. So a puzzle that lacks a cell does not lose to its solution.
func puzzleField(line text.Line) (puzzle text.Field, ok bool) {
	fields, longest := slices.Collect(line.FieldsBetween(fieldEnds+"[]")), 0
	for _, field := range fields {
		isFourByFour := len(field.Text) == 16 && len(fields) <= 4 && strings.Trim(field.Text, "1234"+blankMarks) == ""
		if isFourByFour || len(field.Text) >= longerThanARow && isCellRun(field.Text) {
			longest = max(longest, len(field.Text))
		}
	}
	for i := 0; i < len(fields) && longest > 0; i++ {
		// A puzzle that a stray space has cut in two has blanks; a hash or a date has none.
		run := fields[i].Text
		isPiece := len(run) > longerThanARow/2 && hasManyBlanks(run)
		if isCellRun(run) && (5*len(run) > 4*longest || isPiece) {
			return fields[i], true
		}
	}
	return puzzle, false
}

func hasManyBlanks(s string) bool { return strings.Count(s, ".")+strings.Count(s, "00") > 4 }

// isCellRun allows for slips: it rules out only a word, a path, or groups of cells with slashes between.
func isCellRun(s string) bool {
	k := countKinds(s)
	hasFewStrays := 4*(k.others+min(k.upper, k.lower)) < len(s)
	isNoWord := 3*(k.digits+k.blanks)+2*k.upper+k.lower > len(s)
	return hasFewStrays && isNoWord && strings.Count(s, "/") < 3
}

// withOtherFields accounts for the rest of the line. A second grid may be another stage of the first, or the
// puzzle of which the first is the solution, but not another puzzle.
func (o Options) withOtherFields(src *text.Source, r row, g board.Grid) (board.Grid, error) {
	for field := range r.line.FieldsBetween(fieldEnds + "[]") {
		if field.Offset == r.cells[0].Offset {
			continue
		}
		if len(field.Text) != len(r.cells) || !hasManyBlanks(field.Text) {
			src.Detailf("skipped the field %s", text.Quote(field.Text))
			continue
		}
		switch second, err := o.decodeLine(row{line: r.line, cells: text.Characters(field)}); {
		case err == nil && g.Solves(second):
			g = second
		case err != nil, clashes(second), second.KeepsGivens(g), g.KeepsGivens(second):
			r.line.Notef("skipped a second grid on the line; expected one puzzle a line")
		default:
			return g, r.line.Errorf(field.Offset, "this is a second puzzle; expected one puzzle a line")
		}
	}
	return g, nil
}
