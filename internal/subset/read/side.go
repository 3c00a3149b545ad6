package read

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// Side is the side of an account, as a suffix on an amount names it.
type Side string

// The sides. The zero Side is none.
const (
	Credit Side = "cr"
	Debit  Side = "dr"
)

// Sides lists the sides.
var Sides = []Side{Credit, Debit}

// cutSide takes CR, Dr. or the like off the end of an amount.
func cutSide(s string) (amount string, side Side) {
	bare := strings.TrimSuffix(s, ".")
	if end := len(bare) - 2; end > 0 && bare[end+1]|' ' == 'r' && !unicode.IsLetter(rune(bare[end-1])) {
		if side = Side(strings.ToLower(bare[end:])); slices.Contains(Sides, side) {
			return strings.TrimRight(bare[:end], " "), side
		}
	}
	return s, ""
}

// signSides negates the amounts of one side. A bank and its customer's books disagree on which, so
// it is only taken as known where one side is marked as the exception to unmarked amounts.
func (t Text) signSides(cells []text.Field, values []exact.Decimal) error {
	first := map[Side]text.Field{}
	for i, cell := range slices.Backward(cells) {
		if _, side := cutSide(cell.Text); side != "" && values[i].Units.IsNegative() {
			return t.doc.Errorf(cell.Offset, "%s has two signs; expected one", text.Quote(cell.Text))
		} else if values[i].Units.Sign() != 0 {
			first[side] = cell
		}
	}
	negative := t.Negative
	credit, hasCredit := first[Credit]
	_, hasDebit := first[Debit]
	switch {
	case negative != "" || len(first) < 2:
	case hasCredit && hasDebit:
		return t.ambiguous(credit, "be positive or negative", "--negative dr, as on a bank statement, or --negative cr")
	default:
		if negative = Debit; hasCredit {
			negative = Credit
		}
		t.notef(first[negative], "read amounts such as %s as negative")
	}
	for i, cell := range cells {
		if _, side := cutSide(cell.Text); side != "" && side == negative {
			values[i] = values[i].Neg()
		}
	}
	return nil
}

func isSide(s string) bool { return oneOf("cr", "dr", "cr.", "dr.")(s) }

// sideColumn returns a function that gives an amount the side from a column of nothing but CR and DR,
// if the user has said which is negative.
func (t *table) sideColumn() func(row, text.Field) text.Field {
	sides := slices.IndexFunc(t.columns, func(c column) bool { return c.sides > 0 && c.sides == c.filled })
	if sides >= 0 && t.Negative == "" && t.NegativeIf == nil && t.Subtract == "" {
		t.doc.At(t.top()).Notef("took no signs from column %s (--negative cr or --negative dr does)", t.nameOf(sides))
	}
	return func(w row, cell text.Field) text.Field {
		if sides >= 0 && t.Negative != "" && w.at(sides).Text != "" {
			cell.Text += " " + w[sides].Text
		}
		return cell
	}
}
