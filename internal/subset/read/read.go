// Package read holds the layouts in which amounts are written, one to a file.
//
// Nearly any text is some kind of list or table, so a fault in the right layout must not hand the
// input to a wrong one. Layouts therefore compete on shape alone: each makes a [Claim] that says how
// many lines it cannot place. Only the best is then read, strictly, and its faults stand.
package read

import (
	"cmp"
	"iter"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/layout"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// MaxValues is the most amounts in an input.
const MaxValues = 2_000_000

// The names of the layouts.
const (
	HeaderFormat = "header"
	ListFormat   = "list"
	CSVFormat    = "csv"
	LabelsFormat = "labels"
	JSONFormat   = "json"
)

// Bound says where the bound on the sum comes from.
type Bound int

// Under BoundUnknown, a first line is "n K" only if n values follow.
const (
	BoundUnknown  Bound = iota
	BoundGiven          // by the user
	BoundNeeded         // from the input
	BoundOptional       // from the input, if it has one
)

// Options says what the user knows of an input.
type Options struct {
	Format     string // "" lets all the layouts compete
	Bound      Bound
	Mark       Mark
	Delimiter  rune
	Column, ID string      // a heading, or a number from 1
	Subtract   string      // a column whose size is taken from the amount
	Where      []Condition // a row is kept if, in each of their columns, it meets one
	NegativeIf []Condition // a row that meets any is negative
	Negative   Side        // for amounts that are marked CR or DR
	KeepTotal  bool
	KeepRows   bool
}

// WantsTable reports whether the options make sense only for rows and columns.
func (o Options) WantsTable() bool {
	return cmp.Or(o.Column, o.ID, o.Subtract) != "" || o.Delimiter != 0 || len(o.Where)+len(o.NegativeIf) > 0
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
}

// Number is what an item is called, from 1.
func (l Ledger) Number(item int) int {
	if l.Numbers != nil {
		return l.Numbers[item]
	}
	return item + 1
}

// Claim is a layout's offer to read an input.
type Claim struct {
	Misfits int // lines of the prefix that it would skip or refuse
	Read    func() (Ledger, error)
}

// Text is an input, and what is known of it.
type Text struct {
	Options
	src       *text.Source
	budget    *budget.Budget
	doc       text.Line
	unfolded  string              // doc, with its full-width characters
	isDropped func(cell int) bool // its row is filtered out, so it need not be an amount; may be nil
	isLiteral bool                // a number without quotes then has a decimal point, whatever the mark
}

// Layout claims a text, or reports that it has nothing of this layout.
type Layout func(Text) (c Claim, ok bool)

// Try offers a layout the prefix of an input, or the whole, which it has won by then and cannot decline.
func Try(part, whole *text.Source, o Options, l Layout) (Claim, error) {
	doc, err := part.Rest()
	if err != nil {
		return Claim{}, err
	}
	t := Text{Options: o, src: part, budget: whole.Budget, doc: doc, unfolded: doc.Text}
	if t.doc.Text = text.Fold(doc.Text); strings.Trim(t.doc.Text, " \t\n,;") == "" {
		return Claim{}, doc.Errorf(0, "the input is empty; expected amounts")
	}
	if c, ok := l(t); ok || part == whole && c.Read != nil {
		return c, nil
	}
	return Claim{}, layout.Foreign(doc.Errorf(0, "expected amounts in the layout %s", cmp.Or(o.Format, "of the first lines")))
}

// collect gathers lines or cells, up to a limit. What it reserves also covers their values.
func (t Text) collect(fields iter.Seq[text.Field], most int) (kept []text.Field, err error) {
	for field := range fields {
		if err := t.makeRoom(len(kept), most, field); err != nil {
			return nil, err
		}
		kept = append(kept, field)
	}
	return kept, nil
}

// makeRoom allows for one more field after so many.
func (t Text) makeRoom(count, most int, next text.Field) error {
	const batch, bytesEach = 1 << 12, 64
	if count == most {
		return t.doc.Errorf(next.Offset, "more than %d values, the limit", MaxValues)
	}
	if count%batch < batch-1 {
		return nil
	}
	return t.budget.Reserve(batch*bytesEach, "reading "+t.src.Name())
}

func (t Text) ambiguous(at text.Field, readings, flags string) error {
	return t.doc.Errorf(at.Offset, "%s is ambiguous: it may %s; expected %s", text.Quote(at.Text), readings, flags)
}

// notef is given a format whose one verb is for the field, quoted.
func (t Text) notef(at text.Field, format string) { t.doc.At(at).Notef(format, text.Quote(at.Text)) }
