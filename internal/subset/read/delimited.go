package read

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"puzzlekit/internal/text"
)

// Delimited is a table whose cells are separated by one character, and quoted as in CSV.
// A "sep=" line puts its own character in place of the comma, and rules out the others.
func Delimited(delimiter rune) Layout {
	return func(t Text) (Claim, bool) {
		delimiter := delimiter
		if named := t.src.Delimiter(); named != 0 && t.Delimiter == 0 && delimiter != named {
			if delimiter != ',' || strings.ContainsRune(Delimiters, named) {
				return Claim{}, false
			}
			delimiter = named
		}
		// A full-width comma is part of a cell, unless the rows agree better when it is not.
		unfolded := t
		unfolded.doc.Text = t.unfolded
		c, ok := unfolded.claimDelimited(delimiter)
		if (!ok || c.Misfits > 0) && t.doc.Text != t.unfolded {
			if folded, fits := t.claimDelimited(delimiter); fits && (!ok || folded.Misfits < c.Misfits) {
				return folded, true
			}
		}
		return c, ok
	}
}

// Delimiters are those that are tried, in order of precedence.
const Delimiters = "\t;|│,"

func (t Text) claimDelimited(delimiter rune) (Claim, bool) {
	if !strings.ContainsRune(t.doc.Text, delimiter) && t.Delimiter == 0 {
		return Claim{}, false
	}
	tab := newTable(t, t.records(delimiter))
	tab.likelyComma = delimiter == ';'
	var torn []text.Field
	// Only headings that are written the same way show that a comma between digits separates cells.
	if delimiter == ',' && t.Delimiter == 0 && (tab.headings == nil || strings.Contains(t.restOfLine(tab.headings[0].Offset), ", ")) {
		for _, w := range tab.sample {
			line := t.restOfLine(w[0].Offset)
			isSaidToBeCells := isAmount(line) && (t.Format == CSVFormat || t.Column == "2")
			if len(w) == tab.width && hasCommaInAmount(line) && !isSaidToBeCells {
				torn = append(torn, text.Field{Text: line, Offset: w[0].Offset})
			}
		}
	}
	c := Claim{tab.misfits + len(torn), tab.read}
	if 2*len(torn) > len(tab.sample) {
		c.Read = func() (Ledger, error) {
			return Ledger{}, t.ambiguous(torn[0], "have a comma within an amount, or between cells", "--input-format labels or --delimiter ,")
		}
	}
	isTable := tab.width > 1 && (tab.hasAmounts || tab.headings != nil)
	return c, isTable || t.Delimiter != 0
}

func hasCommaInAmount(line string) bool {
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t;|", r) }) {
		if strings.Contains(strings.TrimLeft(word, ","), ",") && isAmount(word) {
			return strings.Count(line, `"`) < 2
		}
	}
	return false
}

// OneColumn is a table with no delimiter: an amount a line, under a heading or in quotes.
func OneColumn(t Text) (Claim, bool) {
	const noDelimiter = '\x1f'
	titles, first := t.cutTitles()
	isAskedFor := t.Format == CSVFormat || t.WantsTable()
	isHeaded := len(titles) > 0 && t.Bound == BoundGiven && !strings.ContainsAny(strings.TrimSpace(t.doc.Text[first.Offset:]), text.Separators)
	if !isAskedFor && !isHeaded && !strings.Contains(t.doc.Text, `"`) {
		return Claim{}, false
	}
	tab := newTable(t, t.records(noDelimiter))
	for _, w := range tab.sample {
		if !isAmount(w[0].Text) {
			tab.misfits++
		}
	}
	return tab.claim(), true
}

// records reads the text as CSV.
func (t Text) records(delimiter rune) rows {
	newReader := func(s string) *csv.Reader {
		r := csv.NewReader(strings.NewReader(s))
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace, r.ReuseRecord = delimiter, -1, delimiter != '\t', true
		return r
	}
	return func(visit func(row) error) error {
		var w row
		doc, reader, separator := t.doc.Text, newReader(t.doc.Text), string(delimiter)
		for number, lineStart := 1, 0; ; {
			start := len(doc) - len(strings.TrimLeft(doc[reader.InputOffset():], "\n"))
			if err := t.checkWidth(start, separator); err != nil {
				return err
			}
			record, err := reader.Read()
			switch {
			case errors.Is(err, io.EOF):
				return nil
			case errors.Is(err, csv.ErrBareQuote):
				// As in 12" pipe. Over a whole file, leniency would let a quote that is never closed swallow rows.
				lenient := newReader(doc[start:reader.InputOffset()])
				lenient.LazyQuotes = true
				record, _ = lenient.Read() // nothing is a fault to it
				w = rowAt(start, record...)
			case err != nil:
				return t.doc.Errorf(start, "a quoted cell does not end; expected a closing quote, and then the next cell")
			default:
				w = w[:0]
				for i, cell := range record {
					line, column := reader.FieldPos(i)
					for ; number < line; number++ {
						lineStart += strings.IndexByte(doc[lineStart:], '\n') + 1
					}
					// The text's own copy, where it has one, lets the reader's be freed.
					at := lineStart + column - 1
					if own := strings.TrimPrefix(doc[at:], `"`); strings.HasPrefix(own, cell) {
						cell = own[:len(cell)]
					}
					w = append(w, cellAt(at, cell))
				}
			}
			if err := visit(w); err != nil {
				return err
			}
		}
	}
}
