package read

import (
	"slices"
	"strings"
	"sync"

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
		"net", "netto", "gross", "brutto", "balance", "saldo", "due",
		"итого", "всего", "合计", "合計", "小计", "小計",
	}
)

// features is what may tell a row of totals from an item.
type features struct {
	filled, numbers int32 // cells, and those with a digit
	hasWords        bool
	saysTotal       bool
}

func featuresOf(w row) (f features) {
	for _, cell := range w {
		if cell.Text != "" {
			f.filled++
		}
		if hasDigit(cell.Text) {
			f.numbers++
		}
		if !hasLetter(cell.Text) {
			continue
		}
		label := strings.Trim(cell.Text, " :*")
		isLabel := func(name string) bool { return len(name) == len(label) && strings.EqualFold(name, label) }
		f.hasWords = true
		f.saysTotal = f.saysTotal || slices.ContainsFunc(totalNames, isLabel)
	}
	return f
}

// mentions reports whether the row of an amount has one of some words, or a compound that ends in a longer one.
func (s *sheet) mentions(cell text.Field, hints ...string) bool {
	const rowBreaks = "\n{}"
	before := s.doc.Text[max(0, cell.Offset-maxTitleBytes):cell.Offset]
	after := s.doc.Text[cell.Offset:min(len(s.doc.Text), cell.Offset+maxTitleBytes)]
	before = before[strings.LastIndexAny(before, rowBreaks)+1:]
	written := strings.ToLower(before + after[:text.IndexAny(after, rowBreaks)])
	return s.width > 1 && slices.ContainsFunc(text.Words(written), func(word string) bool {
		isHinted := func(hint string) bool { return word == hint || len(hint) > 3 && strings.HasSuffix(word, hint) }
		isKey := strings.Contains(written, `"`+word+`":`)
		return slices.ContainsFunc(hints, isHinted) && !isKey
	})
}

// runningSums is the sums that a row of totals may equal: of all the items above it, or of those since the last total.
type runningSums struct {
	whole, section exact.Decimal
}

func (t runningSums) has(value exact.Decimal) bool {
	return value.Equal(t.whole) || value.Equal(t.section)
}

func (t *runningSums) add(value exact.Decimal) {
	t.whole, t.section = t.whole.Add(value), t.section.Add(value)
}

// laterTotals tells a row that adds up by chance, as the 30 of 10, 20, 30, 60 does: a later row counts it as an item.
type laterTotals struct {
	before []exact.Decimal // the sum of all the rows above each
	last   map[string]int  // for a value of before, the last row that adds up the rows from that point on
	places int
}

func newLaterTotals(values []exact.Decimal) *laterTotals {
	t := &laterTotals{before: make([]exact.Decimal, len(values)), last: map[string]int{}, places: sum(values).Places}
	var running exact.Decimal
	for i, value := range values {
		if value.Units.Sign() != 0 {
			t.last[t.key(running.Sub(value))] = i
		}
		t.before[i] = running
		running = running.Add(value)
	}
	return t
}

func (t *laterTotals) key(sum exact.Decimal) string { return sum.Floor(t.places).String() }

// counts reports whether a later row adds up a run that includes this one.
func (t *laterTotals) counts(row int, above runningSums) bool {
	return t.last[t.key(t.before[row].Sub(above.section))] > row || t.last[t.key(t.before[row].Sub(above.whole))] > row
}

// findTotals returns the indices of the rows that are no items: those that say so and add up the rows above,
// as they are written or with their signs. With --drop-total a row need not say so; without, such a row is refused.
func (s *sheet) findTotals(it items, written []exact.Decimal) (totals []int, err error) {
	if s.KeepTotal || s.width == 1 && !s.isOneEachLine && !s.DropTotal {
		return nil, nil
	}
	later := sync.OnceValue(func() *laterTotals { return newLaterTotals(written) })
	var asWritten, signed runningSums
	sectionStart := 0
	for i, next := range it.all {
		above := i - len(totals)
		addsUp := above > 0 && (asWritten.has(written[i]) || signed.has(written[i]))
		isOfSeveral := i-sectionStart > 1 || above > 1 && !written[i].Equal(asWritten.section)
		addsSeveral := addsUp && isOfSeveral && written[i].Units.Sign() != 0
		isHinted := addsUp && s.mentions(next.cell, totalHints...)
		isAtEnd := i == 0 || i == len(it.all)-1
		switch {
		case addsUp && next.features.saysTotal, s.DropTotal && (isHinted || addsSeveral && !later().counts(i, asWritten)):
			totals = append(totals, i)
			sectionStart = i + 1
			asWritten.section, signed.section = exact.Decimal{}, exact.Decimal{}
			continue
		case s.DropTotal && addsUp, next.isDropped && !addsUp:
			// It adds up by chance, or --where drops it, so there is nothing to ask.
		case isHinted, addsSeveral && s.mayBeTotal(it, i, above):
			return s.askTotals(it, written, next, "adds up the rows above, and so may be their total")
		case next.features.saysTotal, isAtEnd && !s.DropTotal && s.mentions(next.cell, "total", "balance", "saldo"):
			return nil, s.askAboutTotal(next, "seems to be a total or a balance, but is not the sum of the rows above")
		}
		asWritten.add(written[i])
		signed.add(it.Values[i])
	}
	if totals == nil || s.DropTotal {
		return totals, nil
	}
	if sectionStart < len(it.all) { // as an average or a balance would
		return s.askTotals(it, written, it.all[sectionStart], "stands under the last total, and so may be no item")
	}
	firstLine := s.doc.FieldLine(it.all[totals[0]].cell).FileNumber()
	s.r.Assume("left out %s, from line %d", text.Plural(len(totals), "total"), firstLine)
	return totals, nil
}

// mayBeTotal reports whether a row that adds up several others is suspect, and not mere chance as in 10, 20, 30.
// It is if it lacks a label or is otherwise emptier than the row above, or is the last and ends a longer column or
// has cents.
func (s *sheet) mayBeTotal(it items, i, above int) bool {
	this, before := it.all[i], it.all[i-1].features
	value := it.Values[i]
	isLast := i == len(it.all)-1
	if s.width == 1 {
		isMoney := value.Places > 1 || hasCurrency(this.cell.Text)
		isApart := strings.Count(s.doc.Text[it.all[i-1].cell.Offset:this.cell.Offset], "\n") > 1 // under a gap or a rule
		isLongColumn := above > 2 && (s.headings != nil || value.Places > 0)
		return isMoney || isLast && (isLongColumn || isApart)
	}
	hasCents := value.Floor(0).Cmp(value.Ceil(0)) != 0
	lacksLabel := before.hasWords && !this.features.hasWords
	isEmptier := lacksLabel || this.features.filled < before.filled || this.features.numbers < before.numbers
	return isEmptier || isLast && (above > 2 || hasCents)
}

func (s *sheet) totalDoubt(row item, why string) error {
	return s.doc.ErrorfAt(row.cell.Offset, "the row of %s %s", text.Quote(row.cell.Text), why)
}

// askAboutTotal is for a row that --drop-total would not leave out, such as a Total that does not add up.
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
