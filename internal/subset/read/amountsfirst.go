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
	tab := newTable(t, func(visit func(row) error) error {
		for line := range t.lines {
			w := row{line}
			if amount, label, _ := strings.Cut(line.Text, " "); isAmount(amount) && hasStranger(label) && !strings.ContainsFunc(label, text.IsDigit) {
				w = rowAt(line.Offset, amount, label)
			}
			if err := visit(w); err != nil {
				return err
			}
		}
		return nil
	})
	tab.mayOmitCells = false
	return tab.claim(), tab.width == 2 && len(tab.sample) > 1 && tab.misfits == len(tab.titles)
}
