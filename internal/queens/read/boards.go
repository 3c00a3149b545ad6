package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Boards takes placements that are drawn as boards, up to an empty line or a line of another kind.
// A rule that stands alone gives none.
func Boards(src *text.Source) ([]board.Placement, error) {
	lines, err := takeDrawing(src)
	if err != nil || len(lines) == 1 && isRule(lines[0]) {
		return nil, err
	}
	queen := slices.IndexFunc(lines, func(line text.Line) bool { return strings.ContainsAny(line.Text, queenMarks) && !isAxis(line) })
	marks := marksOf(queen >= 0)
	if sample := max(queen, slices.IndexFunc(lines, func(line text.Line) bool { return !isRule(line) })); sample >= 0 {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line text.Line) bool { return isRule(line) && !isLike(line, lines[sample]) })
	}
	g, err := oldgrid.Parse(lines, marks)
	if err != nil {
		return nil, err
	}
	placements, err := placementsIn(src, g)
	if next, _ := src.Peek(); err != nil && !isProse(next) {
		if _, slip := marks.Split(nil, next); slip != nil { // it cut the board short
			return nil, slip
		}
	}
	return placements, err
}

// takeDrawing takes rows and rules, under any size, and with any coordinates.
func takeDrawing(src *text.Source) (lines []text.Line, err error) {
	first, _ := src.Next()
	second, _ := src.Peek()
	isHeader := first.IsSize() && len(text.Numbers(first.Text)) == 2 || isAxis(first) && isDrawn(second)
	if !isHeader && !isDrawn(first) {
		return nil, layout.Foreign(first.Refusef("expected a row of a board"))
	}
	width := marksOf(true).Width(first)
	isDoubleSpaced := second.IsBlank() && width > 3 && !isRule(first)
	lines = []text.Line{first}
	for line, ok := second, true; ok; line, ok = src.Peek() {
		isRowOfEmptyCells := line.IsEmptyRow() && !line.IsBlank() && !strings.ContainsAny(first.Text, freeMarks)
		isRow := isDrawn(line) || isRowOfEmptyCells || isAxis(line) && slices.ContainsFunc(lines, isNumberedRow)
		switch {
		case line.IsBlank() && isDoubleSpaced && len(lines) < width:
		case !isRow, line.StartsWith("[["):
			return lines, src.Err()
		case len(lines) > 2*board.MaxDrawnSide+2:
			return nil, line.Errorf(0, "a board of more than %d rows, the limit; expected an empty line between boards", board.MaxDrawnSide)
		default:
			lines = append(lines, line)
		}
		if err := src.Afford(len(lines) * len(line.Text)); err != nil {
			return nil, err
		}
		src.Next()
	}
	return lines, src.CutOrErr()
}

func isDrawn(line text.Line) bool {
	row := text.Without(line.Text, oldgrid.Padding+"[]'`")
	return row != "" && text.IsMadeOf(row, placementMarks+text.Bars) || isRule(line) || isNumberedRow(line)
}

func isRule(line text.Line) bool {
	drawn := line.Trimmed().Text
	if strings.ContainsAny(drawn, "*#~") { // among dashes, a star is a queen
		return len(drawn) > 2 && text.IsMadeOf(drawn, "*#~")
	}
	return oldgrid.Alphabet{}.IsRule(line)
}

// isLike tells a row with no queen, such as "- - - -", from a rule, by a row that has one.
func isLike(line, row text.Line) bool {
	isGap, a, b := text.In(" \t|"), line.Trimmed().Text, row.Trimmed().Text
	return text.IsMadeOf(a, b) && slices.EqualFunc([]rune(a), []rune(b), func(x, y rune) bool { return isGap(x) == isGap(y) })
}

// isNumberedRow wants one queen after the number, since the 1 of "1 . . ." is the queen, and "2 0 1" is columns.
func isNumberedRow(line text.Line) bool {
	row := strings.TrimLeftFunc(line.Trimmed().Text, text.IsDigit)
	marks := text.Without(row, oldgrid.Padding+text.Bars+":")
	hasQueen := strings.ContainsAny(marks, "Q♛♕") || len(marks) > 2 && text.Without(marks, "0") == "1"
	return row != line.Trimmed().Text && hasQueen && text.IsMadeOf(marks, placementMarks)
}

func isAxis(line text.Line) bool {
	return !line.GoesOn() && oldgrid.IsAxis(line) && len(oldgrid.Fields(line.Text)) > 2
}
