package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// longestPreamble is how many rows may stand above a table's headings.
const longestPreamble = 100

// headed makes a table of the rows that cut finds in doc. What stands above its headings is a preamble, such as a
// bank's. A table that has none has only titles above it.
func (in *input) headed(cut func() rows, delimiter rune) (table, error) {
	top, err := firstRows(cut())
	at := in.headingsAt(top)
	switch {
	case err != nil && at < 0:
		return table{}, err
	case delimiter == noDelimiter && slices.ContainsFunc(top, func(w row) bool { return hasDelimiter(w[0].Text) || gaps(w[0].Text) > 0 }):
		return table{}, dialect.ErrForeign
	}
	var t table
	if at >= 0 {
		t.headings = top[at]
		for headingLine := in.doc.At(t.headings[0]).Number; in.r.Buffered().Number < headingLine; {
			if line, _ := in.r.Peek(); line.IsEmptyRow() || isRule(line.Text) {
				in.r.Next()
			} else {
				in.r.SkipLine()
			}
		}
	} else if top, err = in.unheaded(cut, delimiter); err != nil {
		return table{}, err
	}
	first := top[max(at, 0)]
	t.rows, t.width, t.amounts = rowsFrom(cut(), first[0].Offset, t.headings), len(first), -1
	t.isDelimited, t.isOneEachLine, t.hasSemicolons = delimiter != Spaces, t.width == 1, delimiter == ';'
	if t.width == 1 && delimiter != noDelimiter && in.Delimiter == 0 {
		return table{}, dialect.ErrForeign
	}
	return t, nil
}

// firstRows is the rows in which the headings are looked for, with the fault that ended them early.
func firstRows(all rows) (top []row, err error) {
	for w, err := range all {
		if err != nil || len(top) > longestPreamble {
			return top, err
		}
		if !w.isEmpty() {
			top = append(top, slices.Clone(w))
		}
	}
	return top, nil
}

// headingsAt is the row with a name that the user gave. Otherwise it is the last row that has no amount and is fuller
// than all above it, which must be narrower or stand apart if they have any. It is -1 if there is none.
func (in *input) headingsAt(top []row) int {
	if !in.r.Has(dialect.ColumnNames, dialect.Yes) {
		return -1
	}
	name := cmp.Or(in.Column, in.ID)
	if name != "" && (!text.IsDigits(name) || isYear(name)) {
		if at := slices.IndexFunc(top, func(w row) bool { return w.has(equalTo(name)) }); at >= 0 {
			return at
		}
	}
	found, fullest, widestWithAmount := -1, 0, 0
	for i, w := range top {
		isApart := i > 0 && in.hasGapAbove(w)
		isFuller := w.filled() > fullest || w.filled() == fullest && widestWithAmount == 0 && (isApart || fullest == 1)
		isWide := w.filled() > 1 || w[0].Text == "" && len(w) == 2 || !slices.ContainsFunc(top, func(w row) bool { return len(w) > 1 })
		if !w.has(mayBeItemsCell) && isWide && isFuller && (len(w) > widestWithAmount || isApart) && (i+1 < len(top) || i == 0) {
			found = i
		}
		if w.has(isAmount) {
			widestWithAmount = max(widestWithAmount, len(w))
		}
		fullest = max(fullest, w.filled())
	}
	if found < 0 && len(top) > 0 && in.r.Has(dialect.ColumnNames, dialect.No) {
		return 0
	}
	return found
}

// mayBeItemsCell is also true of "500 USD net".
func mayBeItemsCell(s string) bool {
	first, _, _ := strings.Cut(s, " ")
	return resemblesAmount(s) || isAmount(first) && !isYear(first)
}

// hasGapAbove reports whether an empty row stands above a row.
func (in *input) hasGapAbove(w row) bool {
	above := in.doc.Text[:strings.LastIndexByte(in.doc.Text[:w[0].Offset], '\n')+1]
	return strings.HasSuffix(strings.TrimRight(strings.TrimSuffix(above, "\n"), text.Separators+`"`), "\n")
}

// unheaded is the first rows of a table that has no headings. Without a flag that asks for a table, amounts that
// a list would hold are none, and no comma stands within an amount.
func (in *input) unheaded(cut func() rows, delimiter rune) ([]row, error) {
	in.skipTitles()
	if err := in.findBody(); err != nil {
		return nil, err
	}
	top, err := firstRows(cut())
	if len(top) == 0 {
		return nil, cmp.Or(err, dialect.ErrForeign)
	}
	var lines []text.Field
	var labels, serials []string
	for _, w := range top {
		line, _, _ := strings.Cut(in.doc.Text[w[0].Offset:], "\n")
		lines = append(lines, text.Field{Text: strings.TrimRight(line, text.Separators), Offset: w[0].Offset})
		label := strings.TrimRightFunc(w[0].Text, text.IsDigit)
		labels, serials = append(labels, label), append(serials, w[0].Text[len(label):])
	}
	isNumbers := text.Every(top, func(w row) bool { return !w.has(isWordy) && !w.has(text.IsDate) })
	isAsked := in.Delimiter != 0 || isNumbers && (in.wantsTable() || in.r.IsNamed())
	isList := isNumbers && (len(top) == 1 || delimiter == Spaces || in.isWrapped(lines)) ||
		len(top) == 1 && top[0].count(isAmount) > 1 && !in.wantsTable()
	areNumbered := countsUp(serials) && len(slices.Compact(labels)) == 1 // as in "Item 1,10" and "Item 2,20"
	tearsAmount := delimiter == ',' && slices.ContainsFunc(lines, hasCommaInAmount) && (isNumbers || !areNumbered)
	if !isAsked && (isList || tearsAmount || in.doc.With(lines[0].Text).HasLiteral()) {
		return nil, dialect.ErrForeign
	}
	return top, nil
}

func hasCommaInAmount(line text.Field) bool {
	return !strings.Contains(line.Text, `"`) && slices.ContainsFunc(strings.FieldsFunc(line.Text, text.In(" \t;|")), func(word string) bool {
		return strings.Contains(strings.Trim(word, ","), ",") && isAmount(word)
	})
}

// rowsFrom is the rows from an offset on, without empty ones, and without the headings wherever they come.
func rowsFrom(all rows, offset int, headings row) rows {
	isSame := func(a, b text.Field) bool { return a.Text == b.Text }
	return func(yield func(row, error) bool) {
		for w, err := range all {
			isSkipped := err == nil && (w[0].Offset < offset || w.isEmpty() || slices.EqualFunc(w, headings, isSame))
			if !isSkipped && !yield(w, err) {
				return
			}
		}
	}
}

func equalTo(name string) func(string) bool {
	name = strings.TrimSpace(text.Fold(name))
	return func(s string) bool { return strings.EqualFold(s, name) }
}

// isYear is for the years that a title or a heading is likely to name.
func isYear(s string) bool { return len(s) == 4 && text.IsDigits(s) && s > "2000" && s < "2050" }
