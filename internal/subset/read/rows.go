package read

import (
	"slices"
	"strconv"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// countedRows is the contest form of a knapsack: a line "n K", and then n rows of amounts.
func (in *input) countedRows() (table, error) {
	first, err := in.firstLine()
	if err != nil {
		return table{}, err
	}
	isHeader, atEveryComma := in.isHeader(first)
	switch {
	case !in.r.IsLayoutNamed() && (!isHeader || in.Delimiter != 0):
		return table{}, dialect.ErrOtherLayout
	case !isHeader:
		return table{}, in.doc.Unexpected(first, `"n K": the number of rows, and the bound`)
	}
	lines, err := in.allLines()
	if err != nil {
		return table{}, err
	}
	in.takeBody()
	head := slices.Collect(terms(first, atEveryComma, false))
	n, found := parseCount(head[0].Text), len(lines)-1
	switch {
	case found != n && in.endsInCount(first, atEveryComma):
		return table{}, in.doc.ErrorfAt(first.Offset, `this line may be "K n" (if so, give --lines %d- --max %s) or an item`,
			in.doc.FieldLine(first).FileNumber()+1, head[0].Text)
	case found != n && in.Bound == BoundGiven && !in.r.IsLayoutNamed():
		return table{}, dialect.ErrOtherLayout
	case found != n:
		return table{}, in.doc.ErrorfAt(lines[min(found, n+1)].Offset,
			"found %s; expected %s, as the first line says (for rows alone, give --sum, --max or --min)",
			text.Plural(found, "row"), head[0].Text)
	case n == 0:
		return table{}, in.doc.ErrorfAt(first.Offset, "there are no rows; expected one for each item")
	}
	top, err := in.collect(lines[1:2], atEveryComma)
	if err != nil {
		return table{}, err
	}
	in.KeepTotal = !in.DropTotal // the first line counts each row as an item
	t := table{width: len(top), amounts: -1, bound: &head[1], prefersPoint: true}
	t.rows = in.rowsOf(lines[1:], t.width, atEveryComma)
	return t, nil
}

func (in *input) rowsOf(lines []text.Field, width int, atEveryComma bool) rows {
	return func(yield func(row, error) bool) {
		var w row
		for _, line := range lines {
			w = w[:0]
			for cell := range terms(line, atEveryComma, false) {
				if len(w) <= width {
					w = append(w, cell)
				}
			}
			if len(w) != width {
				yield(nil, in.doc.ErrorfAt(line.Offset, "expected %s, as in the first row", text.Plural(width, "amount")))
				return
			}
			if !yield(w, nil) {
				return
			}
		}
	}
}

// endsInCount reports whether the first line is "K n": its second number counts the other lines.
func (in *input) endsInCount(first text.Field, atEveryComma bool) bool {
	others := -1
	for range in.lines {
		others++
	}
	head := slices.Collect(terms(first, atEveryComma, false))
	return head[1].Text == strconv.Itoa(others) && head[0].Text != head[1].Text
}

// isForCountedRows reports whether the input is for [input.countedRows] and not for csv: it begins "n K", and no flag
// gives the bound or names a table. So is one that begins "K n", even with a bound, or that line would become an item.
func (in *input) isForCountedRows() bool {
	if in.Maximize == "" || in.r.IsLayoutNamed() || in.Delimiter != 0 {
		return false
	}
	for first := range in.lines {
		isHeader, atEveryComma := in.isHeader(first)
		isClaimed := isHeader && (in.Bound != BoundGiven || in.endsInCount(first, atEveryComma))
		return isClaimed && !in.r.Offer("--input-format csv")
	}
	return false
}
