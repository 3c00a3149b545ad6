package read

import (
	"strings"

	"puzzlekit/internal/text"
)

// AmountsFirst is lines such as "500 Rent": an amount, a space, and words with no number in them.
func AmountsFirst(t Text) (Claim, bool) {
	if isDigitsAndSeparators(t.doc.Text) {
		return Claim{}, false
	}
	tab := newTable(t, t.lineRows(func(line text.Field) row {
		if amount, label, _ := strings.Cut(line.Text, " "); isAmount(amount) && isLabel(label) {
			return rowAt(line.Offset, amount, label)
		}
		return row{line}
	}))
	tab.mayOmitCells = false
	read := func() (Ledger, error) {
		t.notef(tab.top(), "took %s and the like for the amounts, and the words after them for labels")
		return tab.read()
	}
	return Claim{tab.misfits, read}, tab.width == 2 && len(tab.sample) > 1 && tab.misfits == len(tab.titles)
}

// isLabel rules out words that may change the amount before them: another number, or CR or DR.
func isLabel(words string) bool {
	_, side := cutSide(" " + words)
	return hasStranger(words) && !strings.ContainsFunc(words, text.IsDigit) && side == ""
}
