package read

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// Spaces is the [Options.Delimiter] of a table whose columns are lined up with runs of spaces.
const Spaces = -1

// noDelimiter is that of a table of one column.
const noDelimiter = '\x1f'

// MaxCells is the most cells in a row.
const MaxCells = 100_000

// csv is a table, whose cells are separated by one character or lined up. When it is named, it may be labelled lines too.
func (in *input) csv() (table, error) {
	if err := in.findBody(); err != nil {
		return table{}, err
	}
	if in.isForCountedRows() {
		return table{}, dialect.ErrOtherLayout
	}
	delimiter := in.chooseDelimiter()
	switch {
	case delimiter == noDelimiter && in.r.IsLayoutNamed() && in.Maximize == "" && isWordy(in.lastLine()) && !isRow(in.lastLine()):
		return in.labels()
	case delimiter == noDelimiter && !in.r.IsLayoutNamed() && !in.wantsTable():
		return table{}, dialect.ErrOtherLayout
	case delimiter == Spaces:
		return in.headed(in.aligned, delimiter)
	}
	return in.headed(func() rows { return in.records(delimiter) }, delimiter)
}

func (in *input) lastLine() string {
	body := strings.TrimSuffix(in.doc.Text, "\n")
	return body[strings.LastIndexByte(body, '\n')+1:]
}

// chooseDelimiter is among those that the text has.
func (in *input) chooseDelimiter() rune {
	switch {
	case in.Delimiter != 0:
		return in.Delimiter
	case in.r.Delimiter() != 0:
		return in.r.Delimiter()
	}
	var delimiters []rune
	var flags []string
	add := func(delimiter rune, name string) {
		delimiters, flags = append(delimiters, delimiter), append(flags, "--delimiter "+name)
	}
	for _, d := range ",;|│，；" {
		if strings.ContainsRune(in.doc.Text, d) {
			add(d, text.ShellQuote(string(d)))
		}
	}
	switch {
	case strings.Contains(in.doc.Text, "\t"):
		add('\t', "tab")
	case strings.Contains(in.doc.Text, "  ") && !strings.ContainsAny(in.lastLine(), "|│"):
		add(Spaces, "spaces")
	}
	if in.Maximize != "" && strings.Contains(in.doc.Text, " ") { // a knapsack is no list, so a space may part its cells
		add(' ', "' '")
	}
	if !slices.Contains(delimiters, ';') {
		add(noDelimiter, "';'") // which reads a file that has none as one column
	}
	return delimiters[in.r.Choose(flags...)]
}

// records reads doc as CSV.
func (in *input) records(delimiter rune) rows {
	doc := withoutBlankAfterQuote(in.doc.Text, delimiter)
	newReader := func(s string) *csv.Reader {
		r := csv.NewReader(strings.NewReader(s))
		r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace, r.ReuseRecord = delimiter, -1, delimiter != '\t', true
		return r
	}
	return func(yield func(row, error) bool) {
		var w row
		for reader := newReader(doc); ; {
			start := len(doc) - len(strings.TrimLeft(doc[reader.InputOffset():], "\n"))
			if err := in.checkWidth(start, string(delimiter)); err != nil {
				yield(nil, err)
				return
			}
			record, err := reader.Read()
			if errors.Is(err, csv.ErrBareQuote) {
				// As in 12" pipe. Over a whole file, leniency would let a quote that is never closed swallow rows.
				lenient := newReader(doc[start:reader.InputOffset()])
				lenient.LazyQuotes = true
				record, err = lenient.Read()
			}
			if errors.Is(err, io.EOF) {
				return
			}
			if err != nil {
				yield(nil, in.doc.ErrorfAt(start, "a quoted cell does not end; expected a closing quote, and then the next cell"))
				return
			}
			w = appendCells(w[:0], record, text.Field{Text: doc[start:reader.InputOffset()], Offset: start})
			if !yield(withoutFrame(w, delimiter, doc[start:]), nil) {
				return
			}
		}
	}
}

// withoutBlankAfterQuote moves the blanks that some banks put after a closing quote past the delimiter, where CSV allows them.
func withoutBlankAfterQuote(doc string, delimiter rune) string {
	if delimiter == '\t' || !strings.Contains(doc, "\"\t") && !strings.Contains(doc, `" `) {
		return doc
	}
	moved, cellEnds := []byte(doc), "\n"+string(delimiter)
	for rest := doc; ; {
		rest = afterQuoted(rest)
		gap := strings.IndexAny(rest, cellEnds)
		if gap < 0 {
			return string(moved)
		}
		between, end := rest[:gap], string(text.FirstRune(rest[gap:]))
		if gap > 0 && strings.Trim(between, " \t") == "" {
			copy(moved[len(doc)-len(rest):], end+between)
		}
		rest = rest[gap+len(end):]
	}
}

// afterQuoted passes over the blanks that a cell starts with, and any text in quotes.
func afterQuoted(s string) string {
	s = strings.TrimLeft(s, " \t")
	for strings.HasPrefix(s, `"`) { // a doubled quote closes the text and opens it again
		_, s, _ = strings.Cut(s[1:], `"`)
	}
	return s
}

// appendCells finds each cell's place in the text of its record. The text's own copy lets the reader's be freed.
func appendCells(w row, record []string, written text.Field) row {
	at := 0
	for _, cell := range record {
		const longestLeadIn = 40
		window := written.Text[at:min(len(written.Text), at+len(cell)+longestLeadIn)]
		if found := strings.Index(window, cell); found >= 0 {
			at += found
			cell = written.Text[at : at+len(cell)]
		}
		w = append(w, cellAt(written.Offset+at, cell))
		at = min(len(written.Text), at+len(cell)+1)
	}
	return w
}

// withoutFrame drops what lies outside the bars of a Markdown table, whose first column is the one after its first bar.
func withoutFrame(w row, delimiter rune, written string) row {
	if !strings.ContainsRune(text.Bars, delimiter) || text.FirstRune(strings.TrimLeft(written, " ")) != delimiter || len(w) < 3 {
		return w
	}
	if w[len(w)-1].Text == "" {
		return w[1 : len(w)-1]
	}
	return w[1:]
}

// checkWidth refuses the line at an offset, before it is cut up, if it has too many delimiters.
func (in *input) checkWidth(offset int, delimiter string) error {
	line, _, _ := strings.Cut(in.doc.Text[offset:], "\n")
	if len(line) >= MaxCells && strings.Count(line, delimiter) >= MaxCells {
		return in.doc.ErrorfAt(offset, "a row has more than %d cells, the limit", MaxCells)
	}
	return nil
}
