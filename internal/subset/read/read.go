// Package read turns text into amounts.
//
// Each layout cuts its text into a [table], of one column if it is a list. What the cells mean is then the same
// in every layout.
//
//	list.go, header.go, labels.go       lines of amounts
//	rows.go                             the contest form of a knapsack
//	delimited.go, aligned.go            tables; headings.go finds where one starts
//	literal.go, json.go                 arrays and objects
//	titles.go, words.go, amount.go      what is prose, where an amount stands in a line, and what it is worth
//	table.go, columns.go, items.go      from cells to a [Ledger]
//	mark.go, signs.go, totals.go        the questions that its amounts may raise
package read

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// maxValues is the most amounts in an input.
const maxValues = 2_000_000

// The names of the layouts that some flags do not apply to.
const (
	HeaderFormat = "header"
	ListFormat   = "list"
	CSVFormat    = "csv"
	LabelsFormat = "labels"
)

// Bound says where the bound on the sum comes from.
type Bound int

// The values of [Bound].
const (
	BoundOptional Bound = iota // from the input, if it has one
	BoundGiven                 // by the user
	BoundNeeded                // from the input
)

// Options says what the user knows of an input.
type Options struct {
	dialect.Options
	Bound      Bound
	Mark       Mark
	Delimiter  rune
	Position   Position
	Column, ID string      // a heading, or a number from 1
	Subtract   string      // a column whose absolute value is taken from the amount
	Maximize   string      // the column of profits
	Where      []Condition // a row is kept if, in each of their columns, it meets one
	NegativeIf []Condition // a row that meets any is negative
	Negative   Side        // for amounts that are marked CR or DR
	AsWritten  bool        // no sign or currency beside the amounts is questioned
	KeepTotal  bool
	DropTotal  bool
	KeepRows   bool
}

// wantsTable reports whether the options make sense only for rows and columns.
func (o Options) wantsTable() bool {
	namesColumn := cmp.Or(o.Column, o.ID, o.Subtract, o.Maximize) != "" || len(o.Where)+len(o.NegativeIf) > 0
	return namesColumn || o.Delimiter != 0
}

// Ledger is what an input holds.
type Ledger struct {
	Values   []exact.Decimal
	Numbers  []int          // of the items, if some rows were filtered out; or nil
	Labels   []string       // from the ID column, or nil
	Bound    *exact.Decimal // K, or a statement's target
	IsTarget bool           // the sum must equal the bound
	Headings []string       // of a table; may be nil
	Rows     [][]string     // of a table, one for each value, if they were to be kept
	Column   int            // of the amounts in Rows

	Profits      []exact.Decimal // one for each value, from the column to maximize; or nil
	ProfitColumn int
}

// Number returns the number that an item has in the output, from 1.
func (l Ledger) Number(item int) int {
	if l.Numbers != nil {
		return l.Numbers[item]
	}
	return item + 1
}

// Same reports whether two readings pose the same problem.
func (l Ledger) Same(other Ledger) bool {
	sameAmounts := slices.EqualFunc(l.Values, other.Values, exact.Decimal.Equal) &&
		slices.EqualFunc(l.Profits, other.Profits, exact.Decimal.Equal)
	sameNames := slices.Equal(l.Numbers, other.Numbers) && slices.Equal(l.Labels, other.Labels)
	return sameAmounts && sameNames && fmt.Sprint(l.Bound) == fmt.Sprint(other.Bound)
}

// Glimpse is the first few values, their number and their total.
func (l Ledger) Glimpse() string {
	const shown = 3
	var first []string
	for _, value := range l.Values[:min(shown, len(l.Values))] {
		first = append(first, value.String())
	}
	if len(l.Values) > shown {
		first = append(first, fmt.Sprintf("... (%d amounts, total %s)", len(l.Values), sum(l.Values)))
	}
	return strings.Join(first, ", ")
}

func sum(values []exact.Decimal) (total exact.Decimal) {
	for _, value := range values {
		total = total.Add(value)
	}
	return total
}

// input is a text as one dialect reads it. Its options grow by the answers that the dialect gives.
type input struct {
	Options
	r   *dialect.Reader
	doc text.Line // the lines that the cells' offsets point into

	hasNumberedTitle bool
}

// cutter is a layout's own part: it finds the cells.
type cutter func(*input) (table, error)

// Layouts lists the layouts, under what the options say.
func (o Options) Layouts() []dialect.Layout[Ledger] {
	layout := func(name string, cut cutter) dialect.Layout[Ledger] {
		return dialect.Layout[Ledger]{Name: name, Read: func(r *dialect.Reader) (Ledger, error) {
			in := &input{Options: o, r: r}
			t, err := cut(in)
			if err != nil {
				return Ledger{}, err
			}
			return in.ledger(t)
		}}
	}
	return []dialect.Layout[Ledger]{
		layout(HeaderFormat, (*input).header),
		layout(ListFormat, (*input).list),
		layout(CSVFormat, (*input).csv),
		layout(LabelsFormat, (*input).labels),
		layout("json", (*input).json),
	}
}

// reserveValue checks the limit on values before the next is added, and reserves memory for them in batches.
func (in *input) reserveValue(count, bytesEach int, next text.Field) error {
	const batch = 1 << 12
	switch {
	case count > maxValues+1: // the two of "n K" are no values
		return in.doc.ErrorfAt(next.Offset, "more than %d values, the limit", maxValues)
	case count%batch < batch-1:
		return nil
	}
	return in.reserve(int64(batch * bytesEach))
}

func (in *input) reserve(bytes int64) error {
	return in.r.Budget.Reserve(bytes, "reading "+in.r.Name())
}
