package read

import (
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

const (
	leftOutTotal = "left out %s, which totals the others (--keep-total keeps it)"
	keptTotal    = "%s totals the others, but was kept because it looks like an item"
)

// look is what tells a row of totals from an item.
type look struct {
	filled, codes int32 // cells; a code has a digit in it
	mentionsTotal bool  // in one of its words
	isNamedTotal  bool  // in a cell that says nothing else
}

func lookOf(w row) look {
	isTotal := oneOf("total", "totals", "subtotal", "sum", "summe", "gesamt", "totale", "totaal", "合计", "合計")
	isTotalPhrase := oneOf("sub-total", "sub total", "grand total", "total due", "total amount")
	l := look{filled: int32(w.filled()), codes: int32(count(w, func(s string) bool { return strings.ContainsFunc(s, text.IsDigit) }))}
	for _, cell := range w {
		for word := range strings.FieldsFuncSeq(cell.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if len(word) >= 3 && isTotal(word) {
				l.mentionsTotal, l.isNamedTotal = true, l.isNamedTotal || isTotal(cell.Text) || isTotalPhrase(cell.Text)
			}
		}
	}
	return l
}

// findTotals returns the indices of the rows that add up others: all the items above, or those since
// the last such row. One must say so, unless it is the last row and is unlike the one before, or has nothing but its amount.
// A row that is named as a total and is none would be counted twice, so it is refused.
func (t *table) findTotals(cells []text.Field, looks []look, values []exact.Decimal) (totals []int, err error) {
	if t.KeepTotal {
		return nil, nil
	}
	var whole, section exact.Decimal
	sectionStart, hasDoubted := 0, false
	for i, value := range values {
		l, before, isLast := looks[i], looks[max(i-1, 0)], i == len(values)-1
		addsUp := i > 0 && value.Cmp(whole) == 0 || i > sectionStart && value.Cmp(section) == 0
		saysTotal := l.isNamedTotal || l.mentionsTotal && (!before.mentionsTotal || i == sectionStart)
		mayBeBare := isLast && i >= 2 && value.Cmp(whole) == 0
		isUnlike := l.filled < before.filled || l.codes < before.codes || t.width == 1 && (i >= 3 || value.Places > 0)
		isBareSubtotal := addsUp && i >= sectionStart+2 && l.filled == 1 && before.filled > 1
		switch {
		case addsUp && saysTotal, mayBeBare && isUnlike, isBareSubtotal:
			if totals = append(totals, i); len(totals) <= 10 {
				t.notef(cells[i], leftOutTotal)
			}
			section, sectionStart = exact.Decimal{}, i+1
			continue
		case t.isDropped(i):
		case l.isNamedTotal, saysTotal && totals != nil:
			return nil, t.doc.Errorf(cells[i].Offset,
				"this row is named as a total, but %s is not the sum of the rows above; expected it to be removed, or --keep-total to take it as an item", text.Quote(cells[i].Text))
		case saysTotal && !hasDoubted:
			t.notef(cells[i], "kept %s, whose row mentions a total but is not the sum of the rows above")
			hasDoubted = true
		case mayBeBare:
			t.notef(cells[i], keptTotal)
		}
		whole, section = whole.Add(value), section.Add(value)
	}
	if totals != nil && sectionStart < len(cells) { // as an average or a balance would be
		t.notef(cells[sectionStart], "kept %s, which stands under the last total")
	}
	return totals, nil
}

// withoutTotal leaves out the last of a bare column if it totals the others. In a short column, or one
// that is not money, that may well be chance.
func (t Text) withoutTotal(cells []text.Field, values []exact.Decimal) []exact.Decimal {
	last := len(values) - 1
	if last < 2 || t.KeepTotal {
		return values
	}
	standsApart := strings.Count(t.doc.Text[cells[last-1].Offset:cells[last].Offset], "\n") > 1
	if mayBeTotal := values[last].Places > 0 || standsApart; !mayBeTotal || sum(values[:last]).Cmp(values[last]) != 0 {
		return values
	}
	if amount, _ := splitAmount(cells[last].Text); last >= 3 && amount.currency != "" && values[last].Places > 0 {
		t.notef(cells[last], leftOutTotal)
		return values[:last]
	}
	t.notef(cells[last], keptTotal)
	return values
}

func sum(values []exact.Decimal) (total exact.Decimal) {
	for _, value := range values {
		total = total.Add(value)
	}
	return total
}
