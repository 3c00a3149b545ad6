package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Number reads N: alone, or as in "N: 8" and "Board size = 8".
func Number(r *dialect.Reader) (board.Board, error) {
	line, ok := r.SkipTitles()
	for isRule(line) {
		r.SkipLine()
		line, ok = r.SkipTitles()
	}
	number := contentOf(withoutName(line))
	isNumeric := text.IsDigit(text.FirstRune(strings.TrimLeft(number.Text, "+-")))
	if !ok || !r.IsLayoutNamed() && !isNumeric {
		return board.Board{}, dialect.ErrOtherLayout
	}
	r.Next()
	r.SkipRemarks()
	return sideAt(line, number)
}

// withoutName blanks a label that says that the number after it is N.
func withoutName(line text.Line) text.Line {
	label, value := cutLabel(line)
	words := text.Words(strings.ToLower(label))
	isName := len(words) > 0 && slices.Contains([]string{"n", "size", "queens", "input"}, words[len(words)-1])
	if isName && text.IsDigits(contentOf(value).Text) {
		return value
	}
	return line
}

// contentOf is a line without a spreadsheet's padding.
func contentOf(line text.Line) text.Field {
	rest := strings.TrimLeft(line.Text, grid.Padding)
	return text.Field{Text: strings.TrimRight(rest, grid.Padding), Offset: len(line.Text) - len(rest)}
}

func sideAt(line text.Line, number text.Field) (board.Board, error) {
	b, err := board.ParseSide(number.Text)
	if err != nil {
		return b, line.ErrorfAt(number.Offset, "%s", err)
	}
	return b, nil
}
