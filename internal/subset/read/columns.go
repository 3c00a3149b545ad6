package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// column is what the cells under a heading are like.
type column struct {
	hasMoneyHeading bool
	hasAmount       bool
	hasWords        bool   // in a row that has all its cells
	firstNonAmount  string // its first filled cell that is no amount
}

// moneyHeadings make a column with digits a candidate for the amounts. They never decide between candidates.
var moneyHeadings = []string{
	"price", "cost", "value", "total", "betrag", "preis", "montant", "prix", "importe", "precio",
}

// sheet is a table whose columns have been surveyed.
type sheet struct {
	*input
	table
	columns []column
	top     int // the offset of the first row
	height  int
}

// survey checks each row against the table's width, and finds what each column holds.
func (in *input) survey(t table) (*sheet, error) {
	s := &sheet{input: in, table: t, columns: make([]column, t.width)}
	for i, heading := range t.headings {
		s.columns[i].hasMoneyHeading = slices.Contains(moneyHeadings, strings.ToLower(heading.Text))
	}
	needsColumn := s.needsColumn()
	for w, err := range t.rows {
		if err != nil {
			return nil, err
		}
		if s.height == 0 {
			s.top = w[0].Offset
		}
		if err := s.checkCells(w); err != nil {
			return nil, err
		}
		if err := in.reserveValue(s.height, s.bytesPerItem(), w[0]); err != nil {
			return nil, err
		}
		s.height++
		for i, cell := range w[:min(len(w), t.width)] {
			c := &s.columns[i]
			c.hasAmount = c.hasAmount || needsColumn && s.isCandidate(i, cell.Text)
			if needsColumn && c.firstNonAmount == "" && !isAmount(cell.Text) {
				c.firstNonAmount = w.at(i).Text
			}
			c.hasWords = c.hasWords || len(w) >= t.width && hasLetter(cell.Text) && !isAmount(cell.Text)
		}
	}
	if !t.isLiteral {
		in.takeBody()
	}
	return s, nil
}

// needsColumn reports whether the column of amounts is still to be found.
func (s *sheet) needsColumn() bool { return s.Column == "" && s.amounts < 0 && s.width > 1 }

// isCandidate reports whether a cell is an amount, or may be one that cannot be read, such as "250 kuna" or "$4 each".
// Then its column is not passed over for another, which may only hold IDs.
func (s *sheet) isCandidate(column int, cell string) bool {
	const maxUnitLength = 4
	if !hasDigit(cell) {
		return false
	}
	first, _, _ := strings.Cut(cell, " ")
	unit := strings.TrimLeft(cell, "0123456789.,")
	isShort := utf8.RuneCountInString(strings.TrimSpace(unit)) <= maxUnitLength
	hasUnit := unit != cell && unit != "" && !hasDigit(unit) && isShort
	isPrice := func(word string) bool { return hasCurrency(word) || strings.ContainsAny(word, ".,") && isAmount(word) }
	last := cell[strings.LastIndexByte(cell, ' ')+1:]
	hasPrice := isPrice(first) || s.headings == nil && isPrice(last)
	return hasUnit || hasPrice || mayBeMoney(cell) || s.columns[column].hasMoneyHeading
}

// checkCells lets a row be long only by empty cells. A short one must hold an amount, or only carry on a description.
func (s *sheet) checkCells(w row) error {
	if len(w) > s.width && w[s.width:].filled() > 0 {
		return s.wrongWidth(w, " (an amount with a comma needs quotes)")
	}
	if len(w) >= s.width {
		return nil
	}
	isContinuation := w[0].Text == "" && !w.has(isAmount)
	isShortItem := s.isDelimited && len(w) > 1 && w.has(isAmount)
	if !isContinuation && !isShortItem {
		return s.wrongWidth(w, "")
	}
	return nil
}

// checkShift refuses a row whose cells may have moved: a short one with an amount in a column of words, or one
// whose amount runs on into the next cell, as 1,234.50 does without quotes.
func (s *sheet) checkShift(w row, amounts int) error {
	if len(w) < s.width {
		for i, cell := range w {
			if i != amounts && s.columns[i].hasWords && isAmount(cell.Text) {
				return s.wrongWidth(w, "")
			}
		}
	}
	next := w.at(amounts + 1)
	isMisplaced := len(w) > s.width || amounts+1 < s.width && s.columns[amounts+1].hasWords
	isAfterComma := len(next.Text) > 1 && s.isDelimited && s.doc.Text[next.Offset-1] == ','
	amount := w.at(amounts)
	if isMisplaced && isAfterComma && amount.Text != "" && isAmount(amount.Text+","+next.Text) {
		return s.doc.ErrorfAt(amount.Offset,
			"the amount seems to run on into the next cell; expected quotes around an amount with a comma")
	}
	return nil
}

func (s *sheet) wrongWidth(w row, hint string) error {
	return s.doc.ErrorfAt(w.at(s.width).Offset,
		"the row has %s; expected %d%s", text.Plural(len(w), "cell"), s.width, hint)
}

func (s *sheet) errorf(format string, args ...any) error {
	return s.doc.ErrorfAt(s.top, format, args...)
}

// chooseColumn names the column of amounts, if the user has not: the only one that holds any, or the one headed Amount.
func (s *sheet) chooseColumn(others ...int) error {
	const maxChoices = 10
	var found []int
	for i, c := range s.columns {
		isIndex := i == 0 && s.width > 1 && s.headings != nil && s.headings[0].Text == "" // the row numbers of pandas or R
		if c.hasAmount && !isIndex && !slices.Contains(others, i) && len(found) < maxChoices {
			found = append(found, i)
		}
	}
	isAmountHeading := equalTo("Amount")
	switch {
	case s.amounts >= 0 || s.width == 1:
		found = []int{max(0, s.amounts)}
	case s.headings.count(isAmountHeading) == 1 && s.Maximize == "": // beside a weight, it may be a quantity
		found = []int{slices.IndexFunc(text.Texts(s.headings), isAmountHeading)}
	case found == nil && s.Maximize != "":
		return s.errorf("no other column holds amounts; expected the weights, or --column")
	case found == nil:
		return s.errorf("no column holds amounts; expected one, or --column")
	case len(found) > 1:
		s.askColumn(found)
		return nil
	}
	s.Column = s.argument(found[0])
	return nil
}

// askColumn offers each column, and the difference of two that exclude each other, as debits and credits do.
func (s *sheet) askColumn(columns []int) {
	var names, flags []string
	var answers [][2]string
	for _, c := range columns {
		name := s.nameOf(c)
		if cell := s.columns[c].firstNonAmount; cell != "" && !isDash(cell) {
			name += " (but for " + text.Quote(cell) + ")"
		}
		names = append(names, name)
		answers = append(answers, [2]string{s.argument(c), s.Subtract})
		flags = append(flags, "--column "+text.ShellQuote(s.argument(c)))
	}
	if at := s.exclusivePair(columns); at >= 0 && s.Subtract == "" {
		a, b := s.argument(columns[at]), s.argument(columns[at+1])
		for _, pair := range [][2]string{{b, a}, {a, b}} {
			answers = append(answers, pair)
			flags = append(flags, "--column "+text.ShellQuote(pair[0])+" --subtract "+text.ShellQuote(pair[1]))
		}
	}
	answer := s.r.Ask(s.errorf("several columns hold amounts: %s", text.And(names)), flags...)
	s.Column, s.Subtract = answers[answer][0], answers[answer][1]
}

// exclusivePair is the first of the columns that is never filled in the same row as the next, or -1.
func (s *sheet) exclusivePair(columns []int) int {
	isNonzero := func(cell text.Field) bool { return strings.ContainsAny(cell.Text, "123456789") }
	overlaps := make([]bool, len(columns)-1)
	for w, err := range s.rows {
		if err != nil { // the survey has reported it
			break
		}
		for i := range overlaps {
			overlaps[i] = overlaps[i] || isNonzero(w.at(columns[i])) && isNonzero(w.at(columns[i+1]))
		}
	}
	return slices.Index(overlaps, false)
}

// findColumn finds a column by its heading, or else by its number. No name is the column -1.
func (s *sheet) findColumn(name string) (int, error) {
	const maxNames = 50
	number, err := strconv.Atoi(name)
	matches := s.headings.count(equalTo(name))
	switch {
	case name == "":
		return -1, nil
	case matches == 1:
		return slices.IndexFunc(text.Texts(s.headings), equalTo(name)), nil
	case matches > 1:
		return 0, s.errorf("%d columns are named %s; expected a column's number", matches, text.Quote(name))
	case err == nil && number >= 1 && number <= s.width:
		return number - 1, nil
	}
	names := make([]string, min(s.width, maxNames))
	for column := range names {
		names[column] = s.nameOf(column)
	}
	at := s.top
	if s.headings != nil {
		at = s.headings[0].Offset
	}
	return 0, s.doc.ErrorfAt(at, "no column is named %s; expected %s", text.Quote(name), text.Or(names))
}

func (s *sheet) heading(column int) string {
	if column < len(s.headings) {
		return s.headings[column].Text
	}
	return ""
}

// nameOf is a column in a message.
func (s *sheet) nameOf(column int) string {
	if s.heading(column) == "" {
		return "column " + strconv.Itoa(column+1)
	}
	return text.Quote(s.heading(column))
}

// argument is a column in a flag: its heading, if that can be typed and names no other.
func (s *sheet) argument(column int) string {
	heading := s.heading(column)
	canBeTyped := heading != "" && !strings.ContainsAny(heading, "="+text.Undecoded) && text.Printable(heading) == heading
	if canBeTyped && s.headings.count(equalTo(heading)) == 1 {
		return heading
	}
	return strconv.Itoa(column + 1)
}
