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

// maxCells is the most cells in a row.
const maxCells = 100_000

// csv is a table, whose cells are separated by one character or aligned. When named, it takes labelled lines too.
func (in *input) csv() (table, error) {
	if err := in.findBody(); err != nil {
		return table{}, err
	}
	if in.isForCountedRows() {
		return table{}, dialect.ErrOtherLayout
	}
	delimiter := in.chooseDelimiter()
	if delimiter == Spaces {
		return in.parseTable(in.aligned, delimiter)
	}
	if delimiter == noDelimiter {
		isLabelled := in.Maximize == "" && hasProse(in.lastLine()) && !isRow(in.lastLine())
		if in.r.IsLayoutNamed() && isLabelled {
			return in.labels()
		}
		if !in.r.IsLayoutNamed() && !in.wantsTable() {
			return table{}, dialect.ErrOtherLayout
		}
	}
	return in.parseTable(func() rows { return in.records(delimiter) }, delimiter)
}

func (in *input) lastLine() string {
	body := strings.TrimSuffix(in.doc.Text, "\n")
	return body[strings.LastIndexByte(body, '\n')+1:]
}

// chooseDelimiter returns the delimiter that a flag or a sep= line gives, or else tries each that the text has.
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
		delimiters = append(delimiters, delimiter)
		flags = append(flags, "--delimiter "+name)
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
		r.Comma = delimiter
		r.FieldsPerRecord = -1
		r.TrimLeadingSpace = delimiter != '\t'
		r.ReuseRecord = true
		return r
	}
	return func(yield func(row, error) bool) {
		var w row
		reader := newReader(doc)
		for {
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

// withoutBlankAfterQuote turns `"a" ,b`, as some banks write it, into `"a", b`, which CSV allows.
func withoutBlankAfterQuote(doc string, delimiter rune) string {
	if delimiter == '\t' || !strings.Contains(doc, "\"\t") && !strings.Contains(doc, `" `) {
		return doc
	}
	cellEnds := "\n" + string(delimiter)
	moved, rest := []byte(doc), doc
	for {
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
		const maxLeadIn = 40
		window := written.Text[at:min(len(written.Text), at+len(cell)+maxLeadIn)]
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
	isFramed := strings.ContainsRune(text.Bars, delimiter) && text.FirstRune(strings.TrimLeft(written, " ")) == delimiter
	if !isFramed || len(w) < 3 {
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
	if len(line) >= maxCells && strings.Count(line, delimiter) >= maxCells {
		return in.doc.ErrorfAt(offset, "a row has more than %d cells, the limit", maxCells)
	}
	return nil
}
