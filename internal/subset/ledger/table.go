package ledger

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

const (
	leftOutTotal = "left out the last row, which totals the others (--keep-total keeps it)"
	keptTotal    = "the last amount totals the others, but was kept because it looks like an item"
)

// table is rows under their headings.
type table struct {
	reader
	headings row // nil if there are none
	body     []row
	width    int
}

func (r reader) readTable() (Ledger, error) {
	delimiter := r.delimiter()
	rows, err := r.rows(delimiter)
	if err != nil {
		return Ledger{}, err
	}
	if len(rows) == 0 {
		return Ledger{}, r.doc.Errorf(0, "every row is empty; expected amounts")
	}
	return r.newTable(rows).ledger(delimiter == ';')
}

func (t table) ledger(likelyComma bool) (_ Ledger, err error) {
	id := -1
	if t.ID != "" {
		if id, err = t.named(t.ID); err != nil {
			return Ledger{}, err
		}
	}
	column, err := t.amountColumn(id)
	if err != nil {
		return Ledger{}, err
	}
	items, err := t.items(column)
	if err != nil {
		return Ledger{}, err
	}
	cells := make([]text.Field, len(items))
	for i, w := range items {
		cells[i] = w[column]
	}
	t.addSides(items, cells)
	values, err := t.amounts(cells, likelyComma)
	if err != nil {
		return Ledger{}, err
	}
	if items, err = t.withoutTotal(items, values); err != nil {
		return Ledger{}, err
	}
	l := Ledger{Values: values[:len(items)], Headings: t.headings.texts(), Column: column}
	for i, w := range items {
		if l.Rows = append(l.Rows, w.texts()); id >= 0 {
			l.Labels = append(l.Labels, cmp.Or(w.at(id).Text, "#"+strconv.Itoa(i+1)))
		}
	}
	return l, nil
}

// newTable finds the headings: the row with a name that the user gave, or else the last of the
// fullest rows of words above the first full row of data. What stands above them is titles.
func (r reader) newTable(rows []row) table {
	full, head := usual(rows, row.filled), -1
	for i, w := range rows {
		if name := cmp.Or(r.Column, r.ID); name != "" && (!text.IsDigits(name) || isYear(name)) && len(w) >= full && w.count(equalTo(name)) > 0 {
			head = i
			break
		}
		isWords := w.count(resemblesAmount) == 0 || head < 0 && w.count(resemblesAmount) == w.count(isYear) && w.count(isHeadingWord) > 0
		isWords = isWords && (len(w) > 1 || isTitle(w[0]))
		if !isWords && w.filled() >= full {
			break
		}
		if isWords && w.filled() >= min(full, 2) && (head < 0 || w.filled() > rows[head].filled() || full == 1 && head == i-1) {
			head = i
		}
	}
	titles := max(head, 0)
	for head < 0 && titles < len(rows)-1 && full > 1 && rows[titles].filled() == 1 && rows[titles].count(resemblesAmount) == 0 {
		titles++
	}
	for _, w := range rows[:titles] {
		r.noteTitle(text.Field{Text: strings.Join(w.texts(), " "), Offset: w[0].Offset})
	}
	t := table{reader: r, body: rows[titles:]}
	if head >= 0 {
		t.headings, t.body = rows[head], rows[head+1:]
		if len(t.headings) == 1 && r.Column == "" {
			r.noteTitle(t.headings[0]) // a lone heading cannot be told from a title
		}
	}
	t.width = cmp.Or(len(t.headings), usual(t.body, func(w row) int { return len(w) }), 1)
	return t
}

func equalTo(name string) func(string) bool {
	return func(s string) bool { return strings.EqualFold(s, strings.TrimSpace(text.Fold(name))) }
}

func isOneOf(s, words string) bool {
	return slices.Contains(strings.Split(words, ","), strings.Trim(strings.ToLower(s), " :*"))
}

func isHeadingWord(s string) bool {
	return isOneOf(s, "name,id,item,invoice,date,account,description,category,customer")
}

func isTotalWord(s string) bool {
	return isOneOf(s, "total,totals,subtotal,sub-total,sub total,grand total,total due,total amount,sum,summe,gesamt,totale,totaal,合计,合計")
}

// named finds a column by its heading, or else by its number.
func (t table) named(name string) (int, error) {
	at, matches := t.top(), t.headings.count(equalTo(name))
	if matches == 1 {
		return slices.IndexFunc(t.headings.texts(), equalTo(name)), nil
	}
	if matches > 1 {
		return 0, t.doc.Errorf(at, "%d columns are named %s; expected a column's number", matches, text.Quote(name))
	}
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= t.width {
		return number - 1, nil
	}
	names := make([]string, min(t.width, 50))
	for column := range names {
		names[column] = t.nameOf(column)
	}
	return 0, t.doc.Errorf(at, "no column is named %s; expected %s", text.Quote(name), text.Or(names))
}

func (t table) top() int {
	if t.headings != nil {
		return t.headings[0].Offset
	}
	return t.body[0][0].Offset
}

func (t table) nameOf(column int) string {
	if column < len(t.headings) && t.headings[column].Text != "" {
		return text.Quote(t.headings[column].Text)
	}
	return strconv.Itoa(column + 1)
}

// amountColumn is the column that was named, or the only one that may hold the amounts. A column
// of unreadable amounts counts, so that a column of numeric codes is not taken in its place.
func (t table) amountColumn(id int) (int, error) {
	if t.Column != "" {
		return t.named(t.Column)
	}
	var names []string
	found := 0
	for column := range t.width {
		var cells row
		for _, w := range t.body {
			if column < len(w) {
				cells = append(cells, w[column])
			}
		}
		amounts := cells.count(func(s string) bool { return isAmount(s) || resemblesAmount(s) && isPriceLike(s) })
		isTitled := column < len(t.headings) && isOneOf(t.headings[column].Text, "amount,betrag,montant,importe,price,cost")
		if column != id && (isTitled || amounts > 0 && 3*amounts >= cells.filled()) {
			found, names = column, append(names, t.nameOf(column))
		}
	}
	switch {
	case len(names) > 1 && t.headings == nil:
		return 0, t.doc.Errorf(t.top(), "several columns hold amounts; expected --column %s, or --input-format list for them all", text.Or(names))
	case len(names) > 1:
		return 0, t.doc.Errorf(t.top(), "several columns hold amounts; expected --column with one of %s", text.Or(names))
	case len(names) == 0 && t.width > 1:
		return 0, t.doc.Errorf(t.top(), "no column holds amounts; expected one, or --column")
	}
	return found, nil
}

// isPriceLike tells 12.50 net from a date or a code.
func isPriceLike(s string) bool {
	number := strings.TrimFunc(s, func(r rune) bool { return !isDigit(r) })
	return strings.ContainsFunc(s, isSymbol) || strings.ContainsAny(number, ".,") && isAmount(number)
}

// items is the rows that have something in the column. A row of the wrong width may have its cells
// in the wrong columns, as when 1,234.50 is not quoted.
func (t table) items(column int) ([]row, error) {
	var items []row
	isTorn := func(w row) bool {
		next := w.at(column + 1).Text
		return len(next) >= 2 && text.IsDigits(next[:2]) && isAmount(w[column].Text+","+next)
	}
	nextIsWords := slices.ContainsFunc(t.body, func(w row) bool {
		next := w.at(column + 1).Text
		return hasLetter(next) && !isAmount(next)
	})
	for i, w := range t.body {
		isLast := i == len(t.body)-1 && i > 0
		switch {
		case len(w) == 1 && t.width > 1 && isLast && isTitle(w[0]):
			t.notef(w[0].Offset, "skipped the footer %s", text.Quote(w[0].Text))
		case len(w) > t.width && (w[t.width:].filled() > 0 || isTorn(w)):
			return nil, t.wrongWidth(w, " (an amount with a comma needs quotes)")
		case nextIsWords && isTorn(w) && strings.Contains(w[column+1].Text, ".") && t.doc.Text[max(w[column+1].Offset-1, 0)] == ',':
			return nil, t.doc.Errorf(w[column].Offset, "the amount seems to run on into the next cell; expected quotes around an amount with a comma")
		case len(w) < t.width && (len(w) <= column || w[column].Text == "" || w.count(isAmount) > 1):
			return nil, t.wrongWidth(w, "")
		case w[column].Text != "":
			items = append(items, w)
		}
	}
	if len(items) == 0 {
		return nil, t.doc.Errorf(t.top(), "column %s is empty; expected amounts", t.nameOf(column))
	}
	return items, nil
}

func (t table) wrongWidth(w row, hint string) error {
	return t.doc.Errorf(w.at(t.width).Offset, "the row has %s; expected %d%s", text.Plural(len(w), "cell"), t.width, hint)
}

// withoutTotal drops a last row that adds up the others, unless it looks like one of them.
// Any other row that calls itself a total would be counted twice, so it is refused.
func (t table) withoutTotal(items []row, values []exact.Decimal) ([]row, error) {
	if t.KeepTotal {
		return items, nil
	}
	if n := len(items) - 1; n >= 1 && totals(values) {
		last, before := items[n], items[n-1]
		isCode := func(s string) bool { return strings.ContainsFunc(s, isDigit) }
		saysTotal := last.count(func(s string) bool {
			return slices.ContainsFunc(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }), isTotalWord)
		}) > before.count(isTotalWord)
		isUnlike := last.filled() < before.filled() || last.count(isCode) < before.count(isCode)
		if saysTotal || n >= 2 && (isUnlike || t.width == 1) {
			t.notef(last[0].Offset, leftOutTotal)
			items = items[:n]
		} else if n >= 2 {
			t.notef(last[0].Offset, keptTotal)
		}
	}
	for _, w := range items {
		if at := slices.IndexFunc(w.texts(), isTotalWord); at >= 0 {
			return nil, t.doc.Errorf(w[at].Offset,
				"the row %s is not the total of all the others; expected it to be removed, or --keep-total to take it as an item", text.Quote(w[at].Text))
		}
	}
	return items, nil
}

// totals reports whether the last value is the sum of the others.
func totals(values []exact.Decimal) bool {
	rest := values[len(values)-1]
	for _, value := range values[:len(values)-1] {
		rest = rest.Sub(value)
	}
	return rest.Units.Sign() == 0
}
