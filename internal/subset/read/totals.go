package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

var (
	// totalNames is what a cell says if its row is a total. Only one of these ever leaves a row out without a flag.
	totalNames = []string{
		"total", "totals", "subtotal", "sub-total", "sub total", "grand total", "total due", "total amount",
		"sum", "summe", "gesamt", "totale", "totaal", "合计", "合計",
	}
	// totalHints is the words of a total's label, and the longer of them also end one. They only raise a doubt.
	totalHints = []string{
		"total", "totals", "totale", "totaal", "sum", "summe", "summa", "somme", "gesamt", "gesamtbetrag",
		"net", "netto", "gross", "brutto", "balance", "saldo", "due", "合计", "合計", "小计", "小計",
	}
)

// look is what may tell a row of totals from an item.
type look struct {
	filled, numbers int32 // cells, and those with a digit
	hasWords        bool
	saysTotal       bool
}

func lookOf(w row) (l look) {
	for _, cell := range w {
		if cell.Text != "" {
			l.filled++
		}
		if hasDigit(cell.Text) {
			l.numbers++
		}
		if !hasLetter(cell.Text) {
			continue
		}
		label := strings.Trim(cell.Text, " :*")
		isLabel := func(name string) bool { return len(name) == len(label) && strings.EqualFold(name, label) }
		l.hasWords, l.saysTotal = true, l.saysTotal || slices.ContainsFunc(totalNames, isLabel)
	}
	return l
}

// hintsTotal looks at the text around an amount, which is its row.
func (s *sheet) hintsTotal(cell text.Field) bool {
	const rowBreaks = "\n{}"
	start := max(0, cell.Offset-longestTitle)
	before, after := s.doc.Text[start:cell.Offset], s.doc.Text[cell.Offset:min(len(s.doc.Text), cell.Offset+longestTitle)]
	written := strings.ToLower(before[strings.LastIndexAny(before, rowBreaks)+1:] + after[:text.IndexAny(after, rowBreaks)])
	return slices.ContainsFunc(text.Words(written), func(word string) bool {
		isHinted := func(hint string) bool { return strings.HasSuffix(word, hint) && (word == hint || len(hint) > 3) }
		return slices.ContainsFunc(totalHints, isHinted) && !strings.Contains(written, `"`+word+`":`)
	})
}

// tally is the sums that a row of totals may equal: of all the items above it, or of those since the last total.
type tally struct {
	whole, section exact.Decimal
}

func (t tally) has(value exact.Decimal) bool {
	return value.Cmp(t.whole) == 0 || value.Cmp(t.section) == 0
}

func (t *tally) add(value exact.Decimal) {
	t.whole, t.section = t.whole.Add(value), t.section.Add(value)
}

// findTotals returns the indices of the rows that are no items: those that say so and add up the rows above,
// as they are written or with their signs. With --drop-total a row need not say so; without, such a row is refused.
func (s *sheet) findTotals(it items, written []exact.Decimal) (totals []int, err error) {
	if s.KeepTotal || s.width == 1 && !s.isOneEachLine && !s.DropTotal {
		return nil, nil
	}
	if last := len(written) - 1; s.DropTotal && last > 1 && written[last].Units.Sign() != 0 && sum(written[:last]).Cmp(written[last]) == 0 {
		return []int{last}, nil // which shows that any row above it is an item, as the 30 of 10, 20, 30, 60 is
	}
	var asWritten, signed tally
	sectionStart := 0
	for i, next := range it.all {
		above := i - len(totals)
		addsUp := above > 0 && (asWritten.has(written[i]) || signed.has(written[i]))
		addsSeveral := addsUp && written[i].Units.Sign() != 0 && (i-sectionStart > 1 || above > 1 && written[i].Cmp(asWritten.section) != 0)
		isHinted := addsUp && s.width > 1 && s.hintsTotal(next.cell)
		switch {
		case addsUp && next.look.saysTotal, s.DropTotal && (addsSeveral || isHinted):
			totals, sectionStart = append(totals, i), i+1
			asWritten.section, signed.section = exact.Decimal{}, exact.Decimal{}
			continue
		case next.look.saysTotal && !next.isDropped:
			return nil, s.askAboutTotal(next, "says that it is a total, but is not the sum of the rows above")
		case isHinted, addsSeveral && s.mayBeTotal(it, i, above):
			return s.askTotals(it, written, next, "adds up the rows above, and so may be their total")
		}
		asWritten.add(written[i])
		signed.add(it.Values[i])
	}
	if totals != nil && sectionStart < len(it.all) && !s.DropTotal { // as an average or a balance would
		return s.askTotals(it, written, it.all[sectionStart], "stands under the last total, and so may be no item")
	}
	if totals != nil && !s.DropTotal {
		s.r.Assume("left out %s, from line %d", text.Plural(len(totals), "total"), s.doc.At(it.all[totals[0]].cell).FileNumber())
	}
	return totals, nil
}

// mayBeTotal is for a row that adds up several others. That is left to be chance, as in 10, 20, 30, unless the row
// lacks a label or is otherwise emptier than the one above, or ends a longer column of money.
func (s *sheet) mayBeTotal(it items, i, above int) bool {
	this, before := it.all[i].look, it.all[i-1].look
	isMoney := it.Values[i].Places > 0 || hasCurrency(it.all[i].cell.Text)
	isLastOfMany := i == len(it.all)-1 && above > 2
	if s.width == 1 {
		isApart := strings.Count(s.doc.Text[it.all[i-1].cell.Offset:it.all[i].cell.Offset], "\n") > 1
		return isMoney || isLastOfMany && s.headings != nil || isApart && i == len(it.all)-1
	}
	return isMoney && isLastOfMany || this.filled < before.filled || this.numbers < before.numbers
}

func (s *sheet) totalDoubt(row item, why string) error {
	return s.doc.Errorf(row.cell.Offset, "the row of %s %s", text.Quote(row.cell.Text), why)
}

// askAboutTotal is for a row that no flag would leave out.
func (s *sheet) askAboutTotal(row item, why string) error {
	if s.DropTotal {
		return s.totalDoubt(row, why)
	}
	s.r.Ask(s.totalDoubt(row, why+" (--lines can leave it out)"), "--keep-total")
	return nil
}

func (s *sheet) askTotals(it items, written []exact.Decimal, row item, why string) ([]int, error) {
	s.DropTotal = s.r.Ask(s.totalDoubt(row, why), "--drop-total", "--keep-total") == 0
	s.KeepTotal = !s.DropTotal
	return s.findTotals(it, written)
}
