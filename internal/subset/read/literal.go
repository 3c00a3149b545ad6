package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// json is an array, or JSON objects.
func (in *input) json() (table, error) {
	if in.Delimiter != 0 {
		return table{}, dialect.ErrOtherLayout
	}
	ahead := in.r.Fork()
	ahead.SkipWhile(func(line text.Line) bool { return line.IsEmptyRow() || IsTitle(line) })
	if isObjects(ahead.Buffered().Text) {
		return in.objects()
	}
	return in.array()
}

// opensLiteral reports whether the input has a bracket that no amount would.
func (in *input) opensLiteral() bool {
	doc := in.r.Buffered().Text
	return strings.ContainsAny(doc, "[{") || strings.HasPrefix(strings.TrimSpace(doc), "(") && strings.Contains(doc, ", ")
}

// array is a list as a program writes it, or a pasted statement, perhaps with a target.
func (in *input) array() (table, error) {
	if in.wantsTable() || !in.opensLiteral() {
		return table{}, dialect.ErrOtherLayout
	}
	arguments, err := in.r.Statement()
	if err != nil {
		return table{}, err
	}
	if len(arguments) == 2 && arguments[1].IsList && !arguments[0].IsList { // as in "amount = 5, coins = [1,2,5]"
		slices.Reverse(arguments)
	}
	in.doc = arguments[0].Doc
	if !arguments[0].IsList {
		return table{}, in.doc.Unexpected(arguments[0].Field(), "a list first, such as [1, 4, 6]")
	}
	cells := make([]text.Field, len(arguments[0].Items))
	hasCommas := strings.Contains(in.doc.Text, ",")
	for i, item := range arguments[0].Items {
		cells[i] = cellAt(int(item.Offset), item.Field().Text)
		isDigitGroup := i > 0 && item.Text != "" && isPaddedGroup(item.Text) && !hasCommas
		if item.IsList || item.Text == "" || isDigitGroup {
			return table{}, in.notAmount(cells[i])
		}
	}
	if at := findSplitAmount(in.doc.Text, cells); at >= 0 {
		return table{}, in.doc.ErrorfAt(cells[at].Offset,
			"the comma before this may group digits; expected a space after every comma, or after none")
	}
	t := columnOf(cells)
	t.isLiteral = true
	for i, extra := range arguments[1:] {
		if i > 0 || extra.IsList || in.Bound == BoundGiven {
			return table{}, extra.Doc.ErrorfAt(int(extra.Offset),
				"one value too many; expected a list, and one target or a bound by flag")
		}
		if !isAmountWith(extra.Text, Point) {
			return table{}, extra.Doc.Unexpected(extra.Field(), "a target, such as 8")
		}
		t.bound = &text.Field{Text: extra.Text, Offset: int(arguments[0].Offset)}
		t.isTarget = true
	}
	return t, nil
}

// findSplitAmount finds the 200.50 of [1,200.50, 35]: an item after a comma that joins it to the one before into
// an amount, in an array whose other commas have a space. It is -1 if there is none.
func findSplitAmount(doc string, cells []text.Field) int {
	split, hasSpaces := -1, false
	for i := 1; i < len(cells); i++ {
		switch {
		case doc[cells[i].Offset-1] == ' ':
			hasSpaces = true
		case doc[cells[i].Offset-1] == ',' && isGroup(cells[i].Text) && len(cells[i-1].Text) <= len("-100"):
			split = i
		default:
			return -1
		}
	}
	if !hasSpaces {
		return -1
	}
	return split
}
