package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// header is the contest form: a line "n K", and then n values. When it is named, that line may end
// anywhere, as it may for scanf.
func (in *input) header() (table, error) {
	if in.wantsTable() {
		return table{}, dialect.ErrForeign
	}
	lines, err := in.readLines()
	if err != nil {
		return table{}, err
	}
	head, isHeader := in.headerOf(lines[0])
	isCommaList := isHeader && strings.Contains(lines[0].Text, ",") && !strings.Contains(head[1].Text, ",")
	if !isHeader && !in.r.IsNamed() {
		return table{}, dialect.ErrForeign
	}
	cells, err := in.collect(lines, isCommaList)
	if len(cells) == 0 || len(cells) != wholeOf(cells[0].Text)+2 {
		if finer, finerErr := in.collect(lines, true); err != nil || finerErr == nil && len(finer) == wholeOf(finer[0].Text)+2 {
			cells, err = finer, finerErr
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

func (in *input) checkCount(cells []text.Field) error {
	if len(cells) < 2 || !text.IsDigits(cells[0].Text) {
		return in.doc.Unexpected(cells[0], `"n K": the number of values, and the bound`)
	}
	n, found, at := wholeOf(cells[0].Text), len(cells)-2, cells[0]
	switch {
	case found == n:
		return nil
	case in.Bound == BoundGiven && !in.r.IsNamed():
		return dialect.ErrForeign
	case found > n:
		at = cells[n+2]
	}
	return in.doc.Errorf(at.Offset, "found %s; expected %s, as the first line says (for values alone, give --sum, --max or --min)",
		text.Plural(found, "value"), cells[0].Text)
}

// headerOf reads a line as "n K". It may be "n,K", if a bound is due or that is no amount.
func (in *input) headerOf(line text.Field) (head []text.Field, ok bool) {
	if len(line.Text) > 2*MaxDigits {
		return nil, false
	}
	head = slices.Collect(terms(line, false, false))
	isPadded := in.doc.Text[line.Offset+len(line.Text)] == ',' // by a spreadsheet, to the width of the values
	if len(head) == 1 && (in.Bound == BoundNeeded && !strings.Contains(line.Text, ".") || in.r.IsNamed() || isPadded || !isAmount(line.Text)) {
		head = slices.Collect(words(line, true))
	}
	return head, len(head) == 2 && text.IsDigits(head[0].Text) && isAmount(head[1].Text)
}

// wholeOf is 0 for what is no whole number, and too many values for one that is too large.
func wholeOf(s string) int {
	n, _ := strconv.ParseInt(s, 10, 31)
	return int(n)
}
