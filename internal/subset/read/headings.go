package read

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

var errEnough = errors.New("enough rows")

// newTable finds the shape of a table from the rows of its prefix.
func newTable(t Text, source rows) *table {
	tab := &table{Text: t, all: source, mayOmitCells: true}
	var sample []row
	err := source(func(w row) error {
		if len(sample) > 0 && w[0].Offset > text.PrefixBytes {
			return errEnough
		}
		if !w.isEmpty() {
			sample = append(sample, slices.Clone(w))
		}
		return nil
	})
	if fault, ok := errors.AsType[*text.Error](err); ok && !t.src.IsCut() {
		tab.misfits = t.doc.Number + strings.Count(strings.TrimRight(t.doc.Text, "\n"), "\n") - fault.Line + 1
	}
	full := usual(sample, row.filled)
	titles := t.headingsAt(sample, full)
	if titles >= 0 {
		tab.headings, tab.sample = sample[titles], sample[titles+1:]
	} else {
		isTitle := func(w row) bool { return full > 1 && w.filled() == 1 && !some(w, resemblesAmount) }
		titles = max(0, slices.IndexFunc(sample, func(w row) bool { return !isTitle(w) }))
		tab.sample = sample[titles:]
	}
	for _, w := range sample[:titles] {
		tab.titles = append(tab.titles, w.joined())
	}
	tab.width, tab.hasAmounts = cmp.Or(len(tab.headings), usual(tab.sample, func(w row) int { return len(w) }), 1), full > 0
	tab.misfits += titles
	for _, w := range tab.sample {
		isShort, isLong := len(w) < tab.width && !isRunOn(w), len(w) > tab.width && w[tab.width:].filled() > 0
		if isShort || isLong || !tab.hasAmounts {
			tab.misfits++
		}
	}
	return tab
}

// usual is the most common measure of the rows that hold an amount; of two, the greater.
func usual(rows []row, measure func(row) int) int {
	seen, best := map[int]int{}, 0
	for _, w := range rows {
		if m := measure(w); some(w, isAmount) {
			if seen[m]++; seen[m] > seen[best] || seen[m] == seen[best] && m > best {
				best = m
			}
		}
	}
	return best
}

// headingsAt is the row with a name that the user gave, or else the last of the fullest rows of words
// above the first full row of data; or -1. What stands above it is titles.
func (t Text) headingsAt(rows []row, full int) int {
	head, name := -1, cmp.Or(t.Column, t.ID)
	isName := name != "" && (!text.IsDigits(name) || isYear(name))
	if named := slices.IndexFunc(rows, func(w row) bool { return isName && len(w) >= full && some(w, equalTo(name)) }); named >= 0 {
		return named
	}
	for i, w := range rows {
		isWords := !some(w, resemblesAmount) && (len(w) > 1 || isTitle(w[0].Text)) || head < 0 && namesYears(w)
		if !isWords && w.filled() >= full {
			break
		}
		isBetter := head < 0 || w.filled() > rows[head].filled() || full == 1 && head == i-1
		lacksOnlyCorner := len(w) == full && w[0].Text == "" && w.filled() == full-1 // over the row numbers of pandas or R
		if isWords && (w.filled() >= min(full, 2) || lacksOnlyCorner) && isBetter {
			head = i
		}
	}
	return head
}

// namesYears knows headings such as "Name,2023,2024".
func namesYears(w row) bool {
	isHeading := oneOf("name", "id", "item", "invoice", "date", "account", "description", "category", "customer")
	return count(w, resemblesAmount) == count(w, isYear) && some(w, isHeading)
}

func equalTo(name string) func(string) bool {
	name = strings.TrimSpace(text.Fold(name))
	return func(s string) bool { return strings.EqualFold(s, name) }
}

func oneOf(names ...string) func(string) bool {
	return func(s string) bool {
		s = strings.Trim(s, " :*")
		return slices.ContainsFunc(names, func(name string) bool { return len(s) == len(name) && strings.EqualFold(s, name) })
	}
}

// checkHeadings says what was taken for titles and headings. A year may be a heading or an amount.
func (t *table) checkHeadings() error {
	t.noteTitles(t.titles)
	mayBeNumberedItem := t.headings.filled() == 2 && count(t.headings, isYear) == 1 && some(t.headings, oneOf("account", "invoice"))
	switch {
	case t.headings == nil:
		if !t.mayBeTitled || len(t.sample) == 0 {
			break
		}
		if first := t.sample[0].joined(); isYear(t.sample[0].at(1).Text) || t.isFirstUnlikeRest() || isTitle(first.Text) && t.standsApart(first.Offset) {
			t.notef(first, "took %s for an item, although it may be a title")
		}
	case (len(t.headings) == 1 || t.mayBeTitled) && t.Column == "":
		t.doc.At(t.headings.joined()).NoteTitle()
	case t.Column == "" && mayBeNumberedItem:
		return t.ambiguous(t.headings.joined(), "be headings or an item", "--column with the year for headings, or a row of headings above it")
	case t.Column == "" && some(t.headings, hidesAmount):
		t.notef(t.headings.joined(), "took %s for the headings, although it has a number")
	default:
		t.src.Detailf("took %s for the headings", text.Quote(t.headings.joined().Text))
	}
	return nil
}

// isFirstUnlikeRest reports whether every amount but the first has a currency, as under "Invoice 1042".
func (t *table) isFirstUnlikeRest() bool {
	isMoney := func(w row) bool { return hasCurrency(w.at(1).Text) }
	return len(t.sample) > 2 && !isMoney(t.sample[0]) && text.Every(t.sample[1:], isMoney)
}
