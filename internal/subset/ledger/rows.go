package ledger

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// row is the cells of a record, trimmed.
type row []text.Field

func (w row) count(test func(string) bool) int {
	n := 0
	for _, cell := range w {
		if test(cell.Text) {
			n++
		}
	}
	return n
}

func (w row) filled() int { return w.count(func(s string) bool { return s != "" }) }

// at is empty past the end of the row.
func (w row) at(column int) text.Field {
	if column < len(w) {
		return w[column]
	}
	return text.Field{Offset: w[len(w)-1].Offset + len(w[len(w)-1].Text)}
}

// padded has at least so many cells.
func (w row) padded(width int) row {
	for len(w) < width {
		w = append(w, text.Field{Offset: w[0].Offset})
	}
	return w
}

func (w row) texts() []string {
	texts := make([]string, len(w))
	for i, cell := range w {
		texts[i] = cell.Text
	}
	return texts
}

const (
	aligned   = ' '    // columns are lined up with runs of spaces
	labelled  = '\x1e' // a label, a space and an amount
	oneColumn = '\x1f' // no text has it
)

// delimiter is the first candidate that stands, outside quotes, on most of the first lines.
func (r reader) delimiter() rune {
	lines := strings.Split(r.doc.Text[:min(len(r.doc.Text), 64<<10)], "\n")
	lines = slices.DeleteFunc(lines, func(line string) bool { return strings.Trim(line, blanks) == "" })
	for _, candidate := range []string{"\t", ";", "|", ",", "  "} {
		holding, inWords := 0, false
		for _, line := range lines {
			var bare strings.Builder
			for i, part := range strings.Split(line, `"`) {
				if i%2 == 0 {
					bare.WriteString(part + `'`)
				}
			}
			if strings.Contains(strings.Trim(bare.String(), " '"), candidate) {
				holding++
				inWords = inWords || !isAmount(strings.Trim(line, blanks))
			}
		}
		if 2*holding >= len(lines) && (inWords || r.Format == CSV && len(lines) == holding) {
			return rune(candidate[0])
		}
	}
	if 2*len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return labelEnd(strings.Trim(line, blanks)) < 0 })) > len(lines) {
		return labelled
	}
	return oneColumn
}

// labelEnd is the space between some words and the amount that ends a line, or -1.
func labelEnd(line string) int {
	for i, r := range line {
		if r == ' ' && isAmount(line[i+1:]) && hasLetter(line[:i]) && !isAmount(line) {
			return i
		}
	}
	return -1
}

func (r reader) labelledRows() []row {
	var rows []row
	for _, line := range r.lines() {
		end := labelEnd(line.Text)
		if end < 0 {
			end = strings.LastIndexByte(line.Text, ' ')
		}
		if end < 0 {
			rows = append(rows, row{{Offset: line.Offset}, line})
		} else {
			rows = append(rows, rowAt([]string{line.Text[:end], line.Text[end+1:]}, line.Offset))
		}
	}
	return rows
}

// rows reads the records that are not empty.
func (r reader) rows(delimiter rune) ([]row, error) {
	switch delimiter {
	case aligned:
		return r.alignedRows(), nil
	case labelled:
		return r.labelledRows(), nil
	}
	starts := []int{0}
	for line := range strings.Lines(r.doc.Text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	records := csv.NewReader(strings.NewReader(r.doc.Text))
	records.Comma, records.FieldsPerRecord, records.TrimLeadingSpace = delimiter, -1, delimiter != '\t'
	var rows []row
	for {
		record, err := records.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrBareQuote) {
			record, err = readLeniently(r.doc.Text[starts[fault.StartLine-1]:starts[fault.Line]], delimiter)
			if err == nil {
				rows = append(rows, rowAt(record, starts[fault.StartLine-1]))
				continue
			}
		} else if ok {
			return nil, r.doc.Errorf(starts[fault.StartLine-1], "a quoted cell does not end; expected a closing quote, and then the next cell")
		}
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		w := rowAt(record, 0)
		for i := range w {
			line, column := records.FieldPos(i)
			w[i].Offset = starts[line-1] + column - 1
		}
		if len(rows) > MaxValues {
			return nil, r.doc.Errorf(w[0].Offset, "more than %d rows, the limit", MaxValues)
		}
		if w.filled() > 0 && (delimiter != '|' || w.count(isRule) < w.filled()) && (len(w) > 1 || !isFence(w[0].Text)) && (len(rows) > 0 || !strings.HasPrefix(w[0].Text, "sep=")) {
			rows = append(rows, w)
		}
	}
}

// isRule reports whether a cell is part of the line under a Markdown table's headings.
func isRule(s string) bool { return strings.Contains(s, "--") && strings.Trim(s, "-:") == "" }

// readLeniently reads one record with a stray quote, as in 12" pipe. Over a whole file, leniency
// would let a quote that is never closed swallow rows.
func readLeniently(record string, delimiter rune) ([]string, error) {
	lenient := csv.NewReader(strings.NewReader(record))
	lenient.Comma, lenient.LazyQuotes = delimiter, true
	return lenient.Read()
}

func rowAt(record []string, offset int) row {
	w := make(row, len(record))
	for i, cell := range record {
		w[i] = text.Field{Text: strings.TrimSpace(cell), Offset: offset}
		offset += len(cell) + 1
	}
	return w
}

func (r reader) alignedRows() []row {
	var rows []row
	for _, line := range r.lines() {
		var w row
		for rest := line.Text; rest != ""; {
			cell, after, _ := strings.Cut(rest, "  ")
			w = append(w, text.Field{Text: cell, Offset: line.Offset + len(line.Text) - len(rest)})
			rest = strings.TrimLeft(after, " ")
		}
		rows = append(rows, w)
	}
	return rows
}

// usual is the most common measure of the rows that hold an amount; of two, the greater.
func usual(rows []row, measure func(row) int) int {
	seen, best := map[int]int{}, 0
	for _, w := range rows {
		if m := measure(w); w.count(isAmount) > 0 {
			if seen[m]++; seen[m] > seen[best] || seen[m] == seen[best] && m > best {
				best = m
			}
		}
	}
	return best
}
