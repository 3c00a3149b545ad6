package read

import (
	"cmp"
	"slices"
	"strconv"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
)

// column is what the cells under a heading are like.
type column struct {
	filled, amounts, sides, words int
	kinds                         []string // its first different cells, in the rows that are kept
}

// survey goes over the rows once, for what each column holds.
func (t *table) survey() error {
	const enough = 1000 // cells to judge a column by
	t.columns = make([]column, t.width)
	const bytesPerRow = 24 + 12 + 24 + 16 // its amount as text, its look, its value and its label
	bytes := int64(len(t.doc.Text))
	err := t.body(func(w row) error {
		if t.rows++; t.rows > MaxValues {
			return t.doc.Errorf(w[0].Offset, "more than %d rows, the limit", MaxValues)
		}
		if bytes += bytesPerRow; t.KeepRows {
			bytes += 24 + 16*int64(len(w))
		}
		if len(w) == 1 && t.width > 1 {
			return nil
		}
		for i, cell := range w[:min(len(w), t.width)] {
			if c, s := &t.columns[i], cell.Text; s != "" && (c.filled < enough || c.filled == c.sides) {
				switch c.filled++; {
				case mayBeMoney(s):
					c.amounts++
				case isSide(s):
					c.sides++
				case hasLetter(s):
					c.words++
				}
			}
		}
		return nil
	})
	return cmp.Or(err, t.budget.Reserve(bytes, "reading "+t.src.Name()))
}

// amountColumn is the column that was named, or the only one that may hold the amounts. A column
// of unreadable amounts counts, so that a column of numeric codes is not taken in its place.
func (t *table) amountColumn(others ...int) (int, error) {
	if t.Column != "" {
		return t.named(t.Column)
	}
	if len(t.headings) > 1 && t.headings[0].Text == "" && hasRowNumbers(t.sample) {
		others = append(others, 0)
	}
	var names []string
	found, isMoney := 0, oneOf("amount", "betrag", "montant", "importe", "price", "cost")
	for i, c := range t.columns {
		isTitled := i < len(t.headings) && isMoney(t.headings[i].Text)
		isNumeric := c.amounts > 0 && 3*c.amounts >= c.filled
		if (isTitled || isNumeric) && !slices.Contains(others, i) && len(names) < 50 {
			found, names = i, append(names, t.nameOf(i))
		}
	}
	switch {
	case len(names) > 1 && t.headings == nil:
		return 0, t.errorf("several columns hold amounts; expected --column %s, or --input-format list for them all", text.Or(names))
	case len(names) > 1:
		return 0, t.errorf("several columns hold amounts; expected --column with one of %s, and for debits and credits --subtract with the other", text.Or(names))
	case len(names) == 0 && t.width > 1:
		return 0, t.errorf("no column holds amounts; expected one, or --column")
	}
	return found, nil
}

// hasRowNumbers reports whether the first column counts up from 0, as the index of pandas does.
func hasRowNumbers(rows []row) bool {
	var names []string
	for _, w := range rows {
		names = append(names, w[0].Text)
	}
	return len(rows) > 1 && names[0] == "0" && grid.IsCounting(names)
}

// named finds a column by its heading, or else by its number.
func (t *table) named(name string) (int, error) {
	switch matches := count(t.headings, equalTo(name)); {
	case matches == 1:
		return slices.IndexFunc(text.Texts(t.headings), equalTo(name)), nil
	case matches > 1:
		return 0, t.errorf("%d columns are named %s; expected a column's number", matches, text.Quote(name))
	}
	if number, err := strconv.Atoi(name); err == nil && number >= 1 && number <= t.width {
		return number - 1, nil
	}
	names := make([]string, min(t.width, 50))
	for column := range names {
		names[column] = t.nameOf(column)
	}
	return 0, t.errorf("no column is named %s; expected %s", text.Quote(name), text.Or(names))
}

func (t *table) nameOf(column int) string {
	if column < len(t.headings) && t.headings[column].Text != "" {
		return text.Quote(t.headings[column].Text)
	}
	return strconv.Itoa(column + 1)
}
