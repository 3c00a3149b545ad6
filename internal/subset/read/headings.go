package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// maxPreambleRows is how many rows may stand above a table's headings.
const maxPreambleRows = 100

// parseTable makes a table of the rows that cut finds in doc. What stands above its headings is a preamble, such as a
// bank's. A table that has none has only titles above it.
func (in *input) parseTable(cut func() rows, delimiter rune) (table, error) {
	top, err := firstRows(cut())
	at := in.headingsAt(top)
	var t table
	switch {
	case delimiter == noDelimiter && slices.ContainsFunc(top, func(w row) bool { return isRow(w[0].Text) }):
		return table{}, dialect.ErrOtherLayout
	case at >= 0:
		t.headings = top[at]
		err = nil // a later fault is met again among the rows
		in.skipPreamble(t.headings)
	case err == nil:
		top, err = in.firstRowsWithoutHeadings(cut, delimiter)
	}
	if err != nil {
		return table{}, err
	}
	first := top[max(at, 0)]
	t.rows = rowsFrom(cut(), first[0].Offset, t.headings)
	t.width, t.amounts = len(first), -1
	isSpaced := delimiter == Spaces || delimiter == ' ' && in.Maximize != "" // so that an empty cell leaves no trace
	t.isDelimited = !isSpaced
	t.isOneEachLine = t.width == 1
	t.hasSemicolons = delimiter == ';'
	if t.width == 1 && delimiter != noDelimiter && in.Delimiter == 0 {
		return table{}, dialect.ErrOtherLayout
	}
	return t, nil
}

func (in *input) skipPreamble(headings row) {
	end := in.doc.FieldLine(headings[0]).Number
	for in.r.Buffered().Number < end {
		if line, _ := in.r.Peek(); line.IsEmptyRow() || isRule(line.Text) {
			in.r.Next()
		} else {
			in.r.SkipLine()
		}
	}
}

// firstRows is the rows in which the headings are looked for, with the fault that ended them early.
func firstRows(all rows) (top []row, err error) {
	for w, err := range all {
		if err != nil || len(top) > maxPreambleRows {
			return top, err
		}
		if !w.isEmpty() {
			top = append(top, slices.Clone(w))
		}
	}
	return top, nil
}

// headingsAt is the row that has a name which the user gave, or else the one that [input.findHeadings] finds; or -1.
// Several amounts above that one may be the items themselves, and are not passed over without a flag.
func (in *input) headingsAt(top []row) int {
	if in.r.IsWithout(dialect.ColumnNames) || len(top) == 0 {
		return -1
	}
	if name := cmp.Or(in.Column, in.ID, in.Maximize); name != "" && (!text.IsDigits(name) || isYear(name)) {
		if at := slices.IndexFunc(top, func(w row) bool { return w.has(equalTo(name)) }); at >= 0 {
			return at
		}
	}
	at := in.findHeadings(top)
	if at < 0 && in.r.IsWith(dialect.ColumnNames) {
		return 0
	}
	withAmounts := slices.DeleteFunc(slices.Clone(top[:max(at, 0)]), func(w row) bool { return !w.has(isAmount) })
	if len(withAmounts) > 1 && !in.r.IsWith(dialect.Title) {
		doubt := in.doc.ErrorfAt(top[at][0].Offset, "the amounts above these headings may be items, or only a preamble")
		in.r.Ask(doubt, "--with title")
	}
	return at
}

// findHeadings is the last row of names that has more of them than any row above has cells. As many will do under
// an empty row, if no amount came before. A row with an amount above it must be narrower, or stand apart.
func (in *input) findHeadings(top []row) int {
	isOneColumn := text.Every(top, func(w row) bool { return len(w) == 1 })
	found := -1
	var fullest, widestWithAmount int
	for i, w := range top[:max(1, len(top)-1)] {
		isNames := !w.has(mayBeData) || w.has(equalTo("Amount")) && !w.has(isAmount)
		isWide := w.filled() > 1 || isOneColumn || len(w) == 2 && w[0].Text == "" // over the row numbers of pandas
		isApart := i > 0 && in.hasGapAbove(w[0])
		winsTie := widestWithAmount == 0 && (isApart || fullest == 1)
		isFullest := w.filled() > fullest || w.filled() == fullest && winsTie
		endsPreamble := len(w) > widestWithAmount || isApart
		if isNames && isWide && isFullest && endsPreamble {
			found = i
		}
		if w.has(isAmount) {
			widestWithAmount = max(widestWithAmount, len(w))
		}
		fullest = max(fullest, w.filled())
	}
	return found
}

// mayBeData reports whether a cell is too like an amount to be a heading, as "12.5O" and "500 USD net" are.
func mayBeData(s string) bool {
	first, _, _ := strings.Cut(s, " ")
	return resemblesAmount(s) || isAmount(first) && !isYear(first)
}

// hasGapAbove reports whether an empty row stands above that of a cell.
func (in *input) hasGapAbove(cell text.Field) bool {
	above := in.doc.Text[:strings.LastIndexByte(in.doc.Text[:cell.Offset], '\n')+1]
	return strings.HasSuffix(strings.TrimRight(strings.TrimSuffix(above, "\n"), text.Separators+`"`), "\n")
}

// firstRowsWithoutHeadings returns the first rows of a table. Unless a flag asks for a table, it leaves
// "1, 2, 3" to the list, and does not cut "Rent 1,200" at its comma.
func (in *input) firstRowsWithoutHeadings(cut func() rows, delimiter rune) ([]row, error) {
	in.skipTitles()
	if err := in.findBody(); err != nil {
		return nil, err
	}
	top, err := firstRows(cut())
	if len(top) == 0 {
		return nil, cmp.Or(err, dialect.ErrOtherLayout)
	}
	lines, labels := make([]text.Field, len(top)), make([]string, len(top))
	for i, w := range top {
		line, _, _ := strings.Cut(in.doc.Text[w[0].Offset:], "\n")
		lines[i] = text.Field{Text: strings.TrimRight(line, text.Separators), Offset: w[0].Offset}
		labels[i] = w[0].Text
	}
	isNumbers := text.Every(top, func(w row) bool { return !w.has(hasProse) && !w.has(text.IsDate) })
	hasTableFlag := in.wantsTable() || in.r.IsLayoutNamed()
	isAsked := in.Delimiter != 0 || hasTableFlag && (isNumbers || len(top) == 1)
	isList := isNumbers && (len(top) == 1 || delimiter == Spaces || in.isWrapped(lines))
	isSpaced := strings.Contains(lines[0].Text, string(delimiter)+" ") && !strings.Contains(lines[0].Text, `"`)
	isSentence := len(top) == 1 && top[0].count(containsAmount) > 1 && isSpaced
	isLiteral := in.doc.WithText(lines[0].Text).HasLiteral() || isBracketed(lines[0].Text) && !isAmount(labels[0])
	hasInnerComma := delimiter == ',' && slices.ContainsFunc(lines, hasCommaInAmount)
	splitsAmount := hasInnerComma && (isNumbers || !areSequential(labels))
	if isLiteral && in.Maximize != "" && in.Delimiter == 0 {
		return nil, in.doc.ErrorfAt(top[0][0].Offset,
			"an array has no columns; expected a line for each item, or JSON objects")
	}
	isOtherLayout := isList || isSentence || isLiteral || splitsAmount
	if isOtherLayout && !isAsked {
		return nil, dialect.ErrOtherLayout
	}
	return top, nil
}

func isBracketed(line string) bool {
	return line != "" && slices.Contains([]string{"[]", "{}", "()"}, line[:1]+line[len(line)-1:])
}

func hasCommaInAmount(line text.Field) bool {
	hasComma := func(word string) bool { return strings.Contains(strings.Trim(word, ","), ",") && isAmount(word) }
	fields := strings.FieldsFunc(line.Text, text.InSet(" \t;|"))
	return !strings.Contains(line.Text, `"`) && slices.ContainsFunc(fields, hasComma)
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

func isYear(s string) bool { return len(s) == 4 && text.IsDigits(s) && s >= "1900" && s < "2100" }
