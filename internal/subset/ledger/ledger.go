// Package ledger reads amounts from lists, JSON arrays and CSV exports.
//
// A layout first finds the cells that should hold amounts. The decimal mark is then settled once,
// for all of them, so that 1,234 never means two things in one file.
package ledger

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/text"
)

// MaxValues is the most amounts in an input.
const MaxValues = 2_000_000

// Format is the layout of an input.
type Format string

// The layouts. The zero Format is for the input to settle.
const (
	Header Format = "header" // "n K", then n values
	List   Format = "list"
	CSV    Format = "csv"
)

// Formats lists the layouts.
var Formats = []Format{Header, List, CSV}

// Options says what the user knows of an input.
type Options struct {
	Format     Format
	Mark       Mark
	Column, ID string // a heading, or a number from 1
	Negative   Side   // for amounts that end in CR or DR
	KeepTotal  bool
	HasBound   bool // a bound on the sum came from elsewhere
	NeedsBound bool // without one, the input must bring its own
}

// Ledger is what an input holds.
type Ledger struct {
	Values   []exact.Decimal
	Labels   []string       // from the ID column, or nil
	Bound    *exact.Decimal // K, or a statement's target
	IsTarget bool           // the sum must equal the bound
	Headings []string       // of a table; may be nil
	Rows     [][]string     // of a table, one for each value; nil for a list
	Column   int            // of the amounts in Rows
}

type reader struct {
	Options
	doc       text.Line
	isLiteral bool // a number without quotes then has a decimal point, whatever the mark
}

// Read reads all of src.
func Read(src *text.Source, o Options) (Ledger, error) {
	doc, err := src.Rest()
	if err != nil {
		return Ledger{}, err
	}
	doc.Text = withSquareBrackets(doc.Text)
	r := reader{Options: o, doc: doc}
	l, err := r.read()
	if err == nil && l.Bound == nil && o.NeedsBound && !o.HasBound {
		err = doc.Errorf(0, `there is no bound; expected a first line "n K", or --sum, --max or --min`)
	}
	return l, err
}

func (r reader) read() (Ledger, error) {
	switch {
	case strings.Trim(r.doc.Text, " \t\n,;") == "":
		return Ledger{}, r.doc.Errorf(0, "the input is empty; expected amounts")
	case r.Format != Header && r.Format != CSV && isObjects(r.doc.Text):
		return r.readObjects()
	case r.Format == CSV || r.Column != "" || r.ID != "":
		return r.readTable()
	case r.Format != Header && isLiteral(r.doc.Text):
		return r.readLiteral()
	}
	return r.readLines()
}

// amounts reads cells under one decimal mark and one currency.
func (r reader) amounts(cells []text.Field, likelyComma bool) ([]exact.Decimal, error) {
	if len(cells) > MaxValues {
		return nil, r.tooMany(cells[MaxValues].Offset)
	}
	mark, err := r.settleMark(cells, likelyComma)
	if err != nil {
		return nil, err
	}
	values, currency, hasSides := make([]exact.Decimal, len(cells)), "", false
	for i, cell := range cells {
		if n, ok := parseDigits(cell.Text); ok {
			values[i].Units = exact.NewInt(n)
			continue
		}
		ownMark := mark
		if r.isBare(cell) {
			ownMark = Point
		}
		var ok bool
		if values[i], ok = ParseAmount(cell.Text, ownMark); !ok {
			return nil, r.notAmount(cell, ownMark)
		}
		own := currencyOf(cell.Text)
		if currency = cmp.Or(currency, own); own != "" && own != currency {
			return nil, r.doc.Errorf(cell.Offset, "%s is in another currency; expected %s, as before", text.Quote(cell.Text), currency)
		}
		_, side := cutSide(cell.Text)
		hasSides = hasSides || side != ""
	}
	if hasSides {
		err = r.signSides(cells, values)
	}
	return values, err
}

func (r reader) tooMany(offset int) error {
	return r.doc.Errorf(offset, "more than %d values, the limit", MaxValues)
}

func (r reader) isBare(cell text.Field) bool {
	return r.isLiteral && !strings.ContainsRune(`"'`, rune(r.doc.Text[cell.Offset]))
}

func (r reader) notAmount(cell text.Field, mark Mark) error {
	example := "1234.50, $1,234.50 or (250.00)"
	if mark == Comma {
		example = "1234,50 or 1.234,50, with a decimal comma"
	}
	if len(cell.Text) > MaxDigits {
		return r.doc.Errorf(cell.Offset, "an amount is longer than %d characters, the limit", MaxDigits)
	}
	return r.doc.Errorf(cell.Offset, "%s is not an amount; expected one such as %s", text.Quote(cell.Text), example)
}

// settleMark goes by the first cell that can be read only one way. With none, it takes the point,
// unless there are signs of a country that writes a comma.
func (r reader) settleMark(cells []text.Field, likelyComma bool) (Mark, error) {
	if r.Mark != 0 || !strings.Contains(r.doc.Text, ",") && !strings.Contains(r.doc.Text, ".") {
		return cmp.Or(r.Mark, Point), nil
	}
	var doubtful *text.Field
	for i, cell := range cells {
		if !strings.ContainsAny(cell.Text, ".,") || r.isBare(cell) {
			continue
		}
		switch point, comma := readsWith(cell.Text, Point), readsWith(cell.Text, Comma); {
		case point && !comma:
			return Point, nil
		case comma && !point && (strings.Contains(cell.Text, ",") || likelyComma || currencyOf(cell.Text) != ""):
			if currencyOf(cell.Text) != "$" && !slices.ContainsFunc(cells[i:], r.needsPoint) {
				r.notef(cell.Offset, "read the amounts with a decimal comma, because of %s", text.Quote(cell.Text))
				return Comma, nil
			}
			return Point, nil
		case point && doubtful == nil:
			doubtful = &cells[i]
		}
	}
	if doubtful != nil && (likelyComma || strings.Contains(doubtful.Text, "€")) {
		return 0, r.ambiguous(*doubtful, "have a decimal mark or a thousands separator", "--decimal-comma or --decimal-point")
	}
	return Point, nil
}

func (r reader) needsPoint(cell text.Field) bool {
	return !r.isBare(cell) && readsWith(cell.Text, Point) && !readsWith(cell.Text, Comma)
}

func (r reader) ambiguous(at text.Field, readings, flags string) error {
	return r.doc.Errorf(at.Offset, "%s is ambiguous: it may %s; expected %s", text.Quote(at.Text), readings, flags)
}

func (r reader) notef(offset int, format string, args ...any) {
	line := r.doc
	line.Number += strings.Count(r.doc.Text[:offset], "\n")
	line.Notef(format, args...)
}

func (r reader) noteTitle(title text.Field) {
	r.notef(title.Offset, "skipped the title %s", text.Quote(strings.Trim(title.Text, " \t,;")))
}

// withSquareBrackets makes an array of a set or a tuple, {1, 2} or (1, 2). Places stay as they were.
func withSquareBrackets(doc string) string {
	body := strings.TrimSpace(doc)
	isSet := strings.HasPrefix(body, "{") && strings.HasSuffix(body, "}")
	isTuple := strings.HasPrefix(body, "(") && strings.HasSuffix(body, ")") && strings.Contains(body, ", ")
	if !isSet && !isTuple || strings.ContainsAny(body[1:len(body)-1], `(){}":`) {
		return doc
	}
	return strings.NewReplacer("{", "[", "(", "[", "}", "]", ")", "]").Replace(doc)
}

func isLiteral(doc string) bool {
	before, after, found := strings.Cut(doc, "[")
	before, after = strings.TrimRight(before, " \t"), strings.TrimLeft(after, " \t\n")
	isPlaced := before == "" || strings.ContainsAny(before[len(before)-1:], "\n=:")
	return found && isPlaced && after != "" && !unicode.IsLetter(rune(after[0]))
}

// readLiteral reads a JSON array, or a LeetCode statement with one list and perhaps a target.
func (r reader) readLiteral() (Ledger, error) {
	r.isLiteral = true
	arguments, err := text.Arguments(r.doc)
	if err != nil {
		return Ledger{}, err
	}
	if len(arguments) == 0 || !arguments[0].IsList {
		return Ledger{}, r.doc.Errorf(0, "expected a list first, such as [1, 4, 6]")
	}
	items := arguments[0].Items
	for i, extra := range arguments[1:] {
		if i > 0 || extra.IsList || r.HasBound {
			return Ledger{}, r.doc.Errorf(int(extra.Offset), "one value too many; expected a list, and one target or a bound by flag")
		}
		items = append(items, extra.Value)
	}
	cells := make([]text.Field, len(items))
	for i, item := range items {
		if item.IsList {
			return Ledger{}, r.doc.Errorf(int(item.Offset), "a list in a list; expected an amount")
		}
		cells[i] = text.Field{Text: item.Text, Offset: int(item.Offset)}
	}
	values, err := r.amounts(cells, false)
	if n := len(arguments[0].Items); err == nil && n < len(values) {
		return Ledger{Values: values[:n], Bound: &values[n], IsTarget: true}, nil
	}
	return Ledger{Values: values}, err
}
