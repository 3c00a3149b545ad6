package read

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// roles is the columns that the options name; -1 is none.
type roles struct {
	amount, subtract, id int
	where, negative      filter
}

func (t *table) findRoles() (r roles, err error) {
	optional := func(name string) int {
		if name == "" {
			return -1
		}
		column, fault := t.named(name)
		err = cmp.Or(err, fault)
		return column
	}
	if r.id, r.subtract = optional(t.ID), optional(t.Subtract); err != nil {
		return r, err
	}
	var faults [3]error
	r.amount, faults[0] = t.amountColumn(r.id, r.subtract)
	r.where, faults[1] = t.newFilter(t.Where)
	r.negative, faults[2] = t.newFilter(t.NegativeIf)
	if err = cmp.Or(faults[:]...); err == nil && r.amount == r.subtract {
		err = t.errorf("--subtract names the column of amounts; expected another")
	}
	return r, err
}

// items is what is kept of the rows that have an amount.
type items struct {
	Ledger
	cells, subtracted []text.Field
	looks             []look
	dropped, negated  []int // indices, ascending
}

func (t *table) read() (Ledger, error) {
	if err := cmp.Or(t.checkHeadings(), t.survey()); err != nil {
		return Ledger{}, err
	}
	r, err := t.findRoles()
	if err != nil {
		return Ledger{}, err
	}
	it, err := t.gather(r)
	if err != nil {
		return Ledger{}, err
	}
	totals, err := t.evaluate(&it)
	if err != nil {
		return Ledger{}, err
	}
	isSigned := t.Negative != "" || t.NegativeIf != nil || slices.ContainsFunc(it.Values, func(v exact.Decimal) bool { return v.Units.IsNegative() })
	t.suggestFlags(!isSigned && t.Subtract == "")
	return it.without(totals), nil
}

func (t *table) gather(r roles) (items, error) {
	it := items{Ledger: Ledger{Headings: text.Texts(t.headings), Column: r.amount}, cells: make([]text.Field, 0, t.rows), looks: make([]look, 0, t.rows)}
	withSide := t.sideColumn()
	err := t.eachRow(r.amount, func(w row) error {
		cell := w[r.amount]
		if cell.Text == "NULL" || cell.Text == `\N` { // a database's empty cell
			cell.Text = ""
		}
		switch {
		case r.subtract >= 0 && (cell.Text != "" || w.at(r.subtract).Text != ""):
			cell, it.subtracted = orZero(cell), append(it.subtracted, orZero(w.at(r.subtract)))
		case cell.Text == "":
			return nil
		}
		if r.where.matches(w) < len(r.where) {
			it.dropped = append(it.dropped, len(it.cells))
		} else {
			t.noteKinds(w)
		}
		if r.negative.matches(w) > 0 {
			it.negated = append(it.negated, len(it.cells))
		}
		if r.id >= 0 {
			it.Labels = append(it.Labels, w.at(r.id).Text)
		}
		if t.KeepRows {
			it.Rows = append(it.Rows, text.Texts(w))
		}
		it.cells, it.looks = append(it.cells, withSide(w, cell)), append(it.looks, lookOf(w))
		return nil
	})
	switch {
	case err != nil:
		return it, err
	case len(it.cells) == 0:
		return it, t.errorf("column %s is empty; expected amounts", t.nameOf(r.amount))
	case len(it.cells) == len(it.dropped):
		return it, t.errorf("--where keeps no row; expected a value that the column has")
	case t.NegativeIf != nil && it.negated == nil:
		column, _ := t.named(t.NegativeIf[0].Column) // findRoles has found it
		t.doc.At(t.top()).Notef("no row has the value that --negative names; column %s has %s", t.nameOf(column), text.Quote(strings.Join(t.columns[column].kinds, ", ")))
	}
	return it, t.cutDashes(it.cells)
}

// orZero reads an empty cell, or an accountant's dash, as 0.
func orZero(cell text.Field) text.Field {
	if cell.Text == "" || cell.Text == "-" || cell.Text == "–" {
		cell.Text = "0"
	}
	return cell
}

// evaluate gives the items their values, and returns the indices of those that are totals.
func (t *table) evaluate(it *items) (totals []int, err error) {
	n := len(it.cells)
	t.isDropped = func(cell int) bool {
		_, found := slices.BinarySearch(it.dropped, cell%n)
		return found
	}
	values, err := t.amounts(append(it.cells, it.subtracted...), t.likelyComma)
	if err != nil {
		return nil, err
	}
	written := values[:n]
	for i, value := range values[n:] {
		written[i] = written[i].Sub(value.Abs())
	}
	if it.Values = written; it.negated != nil {
		it.Values = slices.Clone(written)
	}
	for _, i := range it.negated {
		it.Values[i] = written[i].Abs().Neg()
	}
	// A total may add up the amounts as they are written, or with their signs.
	if it.negated != nil && sum(it.Values[:n-1]).Cmp(it.Values[n-1]) == 0 {
		written = it.Values
	}
	return t.findTotals(it.cells, it.looks, written)
}

// without leaves out the totals, which have no number, and the dropped rows, which keep theirs.
func (it items) without(totals []int) Ledger {
	l := it.Ledger
	gone := slices.Compact(slices.Sorted(slices.Values(slices.Concat(totals, it.dropped))))
	if it.dropped != nil {
		l.Numbers = make([]int, len(l.Values))
		for i := range l.Numbers {
			totalsAbove, _ := slices.BinarySearch(totals, i)
			l.Numbers[i] = i + 1 - totalsAbove
		}
	}
	l.Values, l.Labels, l.Rows, l.Numbers = without(l.Values, gone), without(l.Labels, gone), without(l.Rows, gone), without(l.Numbers, gone)
	for i, label := range l.Labels {
		if label == "" {
			l.Labels[i] = "#" + strconv.Itoa(l.Number(i))
		}
	}
	return l
}

// without deletes the elements at some ascending indices.
func without[T any](elements []T, indices []int) []T {
	kept := elements[:0]
	for i, element := range elements {
		if len(indices) > 0 && indices[0] == i {
			indices = indices[1:]
		} else {
			kept = append(kept, element)
		}
	}
	return kept
}
