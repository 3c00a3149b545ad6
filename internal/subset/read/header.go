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

// plainValues is the quick way through the usual contest input, which is n+2 plain numbers between spaces and
// line ends. It returns K and the values, or nil for any other text.
func (in *input) plainValues() (values []exact.Decimal) {
	for word := range strings.FieldsSeq(in.doc.Text) {
		value, ok := parsePlain(word, Point)
		switch {
		case !ok || value.Places > 0 || !standsAlone(word) || values != nil && len(values) == cap(values):
			return nil
		case values != nil:
			values = append(values, value)
		case wholeOf(word) > min(MaxValues, len(in.doc.Text)):
			return nil
		default:
			room, err := budget.Make[exact.Decimal](in.r.Budget, wholeOf(word)+1, "the values")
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
	return len(cells) > 1 && len(cells) == wholeOf(cells[0].Text)+2
}

func (in *input) checkCount(cells []text.Field) error {
	if len(cells) < 2 || !text.IsDigits(cells[0].Text) {
		return in.doc.Unexpected(cells[0], `"n K": the number of values, and the bound`)
	}
	n, found, at := wholeOf(cells[0].Text), len(cells)-2, cells[0]
	switch {
	case found == n:
		return nil
	case in.Bound == BoundGiven && !in.r.IsLayoutNamed():
		return dialect.ErrOtherLayout
	case found > n:
		at = cells[n+2]
	}
	return in.doc.ErrorfAt(at.Offset, "found %s; expected %s, as the first line says (for values alone, give --sum, --max or --min)",
		text.Plural(found, "value"), cells[0].Text)
}

// isHeader knows a line "n K", but not the amount 1 234,50. It may be "n,K", if a bound is due or that is no amount.
func (in *input) isHeader(line text.Field) (ok, atEveryComma bool) {
	if len(line.Text) > 2*MaxDigits {
		return false, false
	}
	isDue := in.Bound == BoundNeeded || in.r.IsLayoutNamed() || in.Maximize != ""
	head := slices.Collect(terms(line, false, false))
	isPadded := in.doc.Text[line.Offset+len(line.Text)] == ',' // by a spreadsheet, to the width of the values
	if len(head) == 1 && (isDue && !strings.Contains(line.Text, ".") || isPadded || !isAmount(line.Text)) {
		head, atEveryComma = slices.Collect(words(line, true)), true
	}
	isGrouped := !isDue && !atEveryComma && isAmount(line.Text) && !text.IsMadeOf(line.Text, "0123456789 .")
	return len(head) == 2 && text.IsDigits(head[0].Text) && isAmount(head[1].Text) && !isGrouped, atEveryComma
}

// wholeOf is 0 for what is no whole number, and too many values for one that is too large.
func wholeOf(s string) int {
	n, _ := strconv.ParseInt(s, 10, 31)
	return int(n)
}
