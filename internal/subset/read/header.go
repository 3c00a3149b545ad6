package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// header is the contest form: a line "n K", and then n values. When it is named, that line may end
// anywhere, as it may for scanf.
func (in *input) header() (table, error) {
	if in.Maximize != "" {
		return in.countedRows()
	}
	if in.wantsTable() {
		return table{}, dialect.ErrOtherLayout
	}
	first, err := in.firstLine()
	if err != nil {
		return table{}, err
	}
	isHeader, atEveryComma := in.isHeader(first)
	if !isHeader && !in.r.IsLayoutNamed() {
		return table{}, dialect.ErrOtherLayout
	}
	if values := in.plainValues(); values != nil && !in.DropTotal && in.Negative == "" {
		in.takeBody()
		return table{plain: &Ledger{Values: values[1:], Bound: &values[0]}}, nil
	}
	lines, err := in.allLines()
	if err != nil {
		return table{}, err
	}
	cells, err := in.collect(lines, atEveryComma)
	if err != nil || !hasOwnCount(cells) { // the values may still have commas between them
		head, headErr := in.collect(lines[:1], atEveryComma)
		values, valuesErr := in.collect(lines[1:], true)
		if finer := slices.Concat(head, values); headErr == nil && valuesErr == nil && hasOwnCount(finer) {
			cells, err = finer, nil
		}
	}
	if err != nil {
		return table{}, err
	}
	in.takeBody()
	if err := in.checkCount(cells); err != nil {
		return table{}, err
	}
	t := columnOf(cells[2:])
	t.bound, t.prefersPoint = &cells[1], true
	return t, nil
}

// plainValues is the fast path for the usual contest input, which is n+2 plain numbers between spaces and
// line ends. It returns K and the values, or nil for any other text.
func (in *input) plainValues() (values []exact.Decimal) {
	for word := range strings.FieldsSeq(in.doc.Text) {
		value, ok := parsePlain(word, Point)
		switch {
		case !ok || value.Places > 0 || isPaddedGroup(word):
			return nil
		case len(values) < cap(values):
			values = append(values, value)
		case values != nil || parseCount(word) > min(maxValues, len(in.doc.Text)): // a value too many, or an absurd n
			return nil
		default:
			room, err := budget.Make[exact.Decimal](in.r.Budget, parseCount(word)+1, "the values")
			if err != nil {
				return nil
			}
			values = room[:0]
		}
	}
	if len(values) < cap(values) {
		return nil
	}
	return values
}

func hasOwnCount(cells []text.Field) bool {
	return len(cells) > 1 && len(cells) == parseCount(cells[0].Text)+2
}

func (in *input) checkCount(cells []text.Field) error {
	if len(cells) < 2 || !text.IsDigits(cells[0].Text) {
		return in.doc.Unexpected(cells[0], `"n K": the number of values, and the bound`)
	}
	n, found := parseCount(cells[0].Text), len(cells)-2
	at := cells[0]
	switch {
	case found == n:
		return nil
	case in.Bound == BoundGiven && !in.r.IsLayoutNamed():
		return dialect.ErrOtherLayout
	case found > n:
		at = cells[n+2]
	}
	return in.doc.ErrorfAt(at.Offset,
		"found %s; expected %s, as the first line says (for values alone, give --sum, --max or --min)",
		text.Plural(found, "value"), cells[0].Text)
}

// isHeader reports whether a line is "n K", which the amount 1 234,50 is not. It may be "n,K" if a header is
// expected, or if that is no amount.
func (in *input) isHeader(line text.Field) (ok, atEveryComma bool) {
	if len(line.Text) > 2*MaxDigits {
		return false, false
	}
	isExpected := in.Bound == BoundNeeded || in.r.IsLayoutNamed() || in.Maximize != ""
	head := slices.Collect(terms(line, false, false))
	isPadded := in.doc.Text[line.Offset+len(line.Text)] == ',' // by a spreadsheet, to the width of the values
	prefersHeader := isExpected && !strings.Contains(line.Text, ".") || isPadded
	atEveryComma = len(head) == 1 && (prefersHeader || !isAmount(line.Text))
	if atEveryComma {
		head = slices.Collect(words(line, true))
	}
	isGrouped := !isExpected && !atEveryComma && isAmount(line.Text) && !text.IsMadeOf(line.Text, "0123456789 .")
	return len(head) == 2 && text.IsDigits(head[0].Text) && isAmount(head[1].Text) && !isGrouped, atEveryComma
}

// parseCount returns 0 if s is not an integer, and more than maxValues if it overflows.
func parseCount(s string) int {
	n, _ := strconv.ParseInt(s, 10, 31)
	return int(n)
}
