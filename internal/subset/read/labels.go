package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// Labels is lines such as "Rent 500": some words, a space and an amount.
func Labels(t Text) (Claim, bool) {
	isNamed := t.Format == LabelsFormat
	if isDigitsAndSeparators(t.doc.Text) && !isNamed {
		return Claim{}, false
	}
	allowsSpaces := !isNamed
	heading, start := t.firstLabelled()
	tab := newTable(t, t.lineRows(func(line text.Field) row {
		if line.Offset >= start || line.Offset == heading {
			return cutLabel(line, allowsSpaces)
		}
		return row{line}
	}))
	tab.mayOmitCells, tab.mayBeTitled = false, true
	allowsSpaces = allowsSpaces && !areNumbered(tab.sample, " ")
	if areNumbered(tab.sample, ",") && t.Mark == 0 && !isNamed {
		t.Delimiter = ','
		c, _ := t.claimDelimited(',')
		return Claim{tab.misfits, c.Read}, true
	}
	if tab.headings != nil && !t.WantsTable() {
		tab.misfits++
	}
	unlabelled, delimited := t.strayLines(tab.sample)
	isMostlyLabelled := 2*unlabelled < len(tab.sample) && len(tab.sample)+len(tab.headings) > 1
	return Claim{tab.misfits + unlabelled + delimited, func() (Ledger, error) {
		if err := t.checkTitle(heading, start); err != nil && !t.WantsTable() {
			return Ledger{}, err
		}
		if err := tab.body(t.checkLabel); err != nil && allowsSpaces {
			return Ledger{}, err
		}
		t.notePriceInLabel(tab.sample)
		return tab.read()
	}}, isNamed || isMostlyLabelled
}

// strayLines counts those that lack a label or an amount, and those whose label is rather some cells.
// A plain column needs no labels if its last line is named as the total.
func (t Text) strayLines(rows []row) (unlabelled, delimited int) {
	isTotalled := len(rows) > 2 && lookOf(rows[len(rows)-1]).isNamedTotal
	for _, w := range rows {
		if hasLabel := hasStranger(w[0].Text) || isTotalled && w[0].Text == ""; !hasLabel || !isAmount(w.at(1).Text) {
			unlabelled++
		} else if holdsDelimiter(t.doc.Text[w[0].Offset:w[1].Offset]) {
			delimited++
		}
	}
	return unlabelled, delimited
}

// firstLabelled is the offset of the first line that ends in an amount, and of the last before it that
// does not, or -1. A line such as "Week 12" is a title if it stands apart from the next two.
func (t Text) firstLabelled() (heading, start int) {
	heading = -1
	for line := range t.lines {
		if line.Offset > text.PrefixBytes {
			break
		}
		switch {
		case !isAmount(cutLabel(line, true)[1].Text):
			heading = line.Offset
		case t.standsApart(line.Offset) && namesReport(line.Text):
			heading = -1
		default:
			return heading, line.Offset
		}
	}
	return -1, 0
}

// checkTitle refuses a line directly above the first item that may be a mistyped one, as "Rent 500 paid" is.
func (t Text) checkTitle(heading, start int) error {
	if heading < 0 || strings.Count(t.doc.Text[heading:start], "\n") > 1 {
		return nil
	}
	title := text.Field{Text: t.restOfLine(heading), Offset: heading}
	_, value, _ := strings.Cut(title.Text, ": ")
	afterColon, _, _ := strings.Cut(value, " ")
	isLikeNext := isAmount(afterColon) && strings.Contains(t.restOfLine(start), ": ")
	if hidesAmount(title.Text) || isLikeNext && !namesReport(title.Text) {
		return t.ambiguous(title, "be a title or an item", "an empty line under a title, or a space and the amount at the end of an item")
	}
	return nil
}

// cutLabel finds the longest amount that ends the line, or else takes the last word for one.
func cutLabel(line text.Field, allowsSpaces bool) row {
	s := line.Text
	if isAmount(s) && allowsSpaces || !strings.ContainsAny(s, text.Blanks) {
		return row{{Offset: line.Offset}, line}
	}
	const longestAmount = 100
	for i := max(1, len(s)-longestAmount); i < len(s); i++ {
		if s[i] != ' ' && s[i] != '\t' || !isAmount(s[i+1:]) {
			continue
		}
		if amount, _ := splitAmount(s[i+1:]); allowsSpaces || !strings.Contains(amount.number, " ") {
			return rowAt(line.Offset, s[:i], s[i+1:])
		}
	}
	last := strings.LastIndexAny(s, text.Blanks)
	return rowAt(line.Offset, s[:last], s[last+1:])
}

// holdsDelimiter reports whether a label is rather some cells.
func holdsDelimiter(label string) bool {
	return strings.ContainsAny(strings.ReplaceAll(label, ", ", ""), Delimiters) || strings.Contains(strings.TrimSpace(label), "  ")
}

// areNumbered reports whether the rows run "Item 1", "Item 2" and so on, up to a separator.
// Those numbers then belong to the labels, although they could begin the amounts.
func areNumbered(rows []row, separator string) bool {
	serial := func(w row) int {
		before, _, found := strings.Cut(w.at(1).Text, separator)
		if n, err := strconv.Atoi(before); found && err == nil && w[0].Text == rows[0][0].Text {
			return n
		}
		return -1
	}
	for i, w := range rows {
		if serial(w) < 0 || serial(w) != serial(rows[0])+i {
			return false
		}
	}
	return len(rows) > 1
}

// checkLabel refuses a line that could end its label elsewhere.
func (t Text) checkLabel(w row) error {
	cell := w.at(1)
	amount, _ := splitAmount(cell.Text)
	_, rest, isGrouped := strings.Cut(amount.number, " ")
	mayEndLabel := isGrouped && text.IsDigit(rune(cell.Text[0])) && rest[0] != '0' && t.doc.Text[cell.Offset] != ' '
	if mayEndLabel && t.Mark == 0 {
		return t.ambiguous(cell, "be one amount, or the end of a label and an amount", markFlags(cell)+" for one, or --input-format labels")
	}
	if last := w[0].Text[strings.LastIndexByte(w[0].Text, ' ')+1:]; isAmount(last) && hasCents(last) && hasCents(cell.Text) {
		return t.ambiguous(w[0], "end in a second amount", "two spaces between the columns, or --input-format labels for the last amount of each line")
	}
	if money, found := firstWord(w[0], hasCurrency); found && !hasCurrency(cell.Text) {
		return t.ambiguous(money, "be the amount, though the line ends in "+text.Quote(cell.Text), "the amount at the end, or --input-format labels for the last number")
	}
	return nil
}

// notePriceInLabel points out the first line such as "Beer 6.50 x 2", whose last number may not be its amount.
func (t Text) notePriceInLabel(rows []row) {
	for _, w := range rows {
		price, found := firstWord(w[0], func(word string) bool { return isAmount(word) && hasCents(word) })
		if amount := w.at(1).Text; found && !hasCents(amount) && !hasCurrency(amount) {
			t.notef(price, "took %s for a part of the label, and the last number of its line for the amount")
			return
		}
	}
}

func firstWord(line text.Field, test func(string) bool) (text.Field, bool) {
	for word := range words(false, line) {
		if test(word.Text) {
			return word, true
		}
	}
	return text.Field{}, false
}

func hasCents(s string) bool {
	amount, _ := splitAmount(s)
	return strings.LastIndexAny(amount.number, ".,") == len(amount.number)-3 && len(amount.number) > 3
}

// cutDashes takes off the dash of "Rent - 500", if every amount has one. On a few, it is a minus sign.
func (t *table) cutDashes(cells []text.Field) error {
	hasDash := func(s string) bool { return strings.HasPrefix(s, "- ") || strings.HasPrefix(s, "– ") }
	at := slices.IndexFunc(cells, func(cell text.Field) bool { return hasDash(cell.Text) })
	if at < 0 || t.width != 2 || t.mayOmitCells && t.headings != nil {
		return nil
	}
	first := cells[at]
	if 2*count(cells, hasDash) <= len(cells) {
		t.notef(first, "took the dash in %s for a minus sign, as most lines have none")
		return nil
	}
	if !all(cells, hasDash) {
		return t.ambiguous(first, "have a dash or a minus sign", "a dash on every line, or no space after a minus sign")
	}
	t.notef(first, "took the dash in %s for a separator, as every line has one")
	for i := range cells {
		_, cells[i].Text, _ = strings.Cut(cells[i].Text, " ")
	}
	return nil
}
