package read

import (
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// bytesPerCell covers a cell's text and place, in a slice that grows.
const bytesPerCell = 48

// table is what every layout makes of an input.
type table struct {
	headings row // nil if there are none
	rows     rows
	width    int
	amounts  int // their column, or -1 if the layout does not say

	bound    *text.Field
	isTarget bool
	plain    *Ledger // in place of all the rest, if the cells can raise no question

	isDelimited   bool // a row may leave off its last cells, since each before them keeps its column
	isOneEachLine bool // a list that is a column, and so may end in a total
	hasSemicolons bool // as in the countries that write a decimal comma
	prefersPoint  bool // it is written for a program
	isLiteral     bool // a number without quotes has a decimal point, whatever the mark
}

// rows yields a table's rows, and stops after a fault. A row is valid only until the next.
type rows = iter.Seq2[row, error]

func tableOf(all []row, width int) table {
	return table{width: width, amounts: -1, rows: func(yield func(row, error) bool) {
		for _, w := range all {
			if !yield(w, nil) {
				return
			}
		}
	}}
}

func columnOf(cells []text.Field) table {
	return table{width: 1, rows: func(yield func(row, error) bool) {
		for i := range cells {
			if !yield(cells[i:i+1], nil) {
				return
			}
		}
	}}
}

// row is the cells of a record.
type row []text.Field

// cellAt makes a cell of some text, without its outer spaces or, for an amount, Markdown's bold.
func cellAt(offset int, cell string) text.Field {
	cell = strings.TrimSpace(text.Fold(cell))
	if strings.HasPrefix(cell, "**") && isAmount(strings.Trim(cell, "*")) {
		cell = strings.Trim(cell, "*")
	}
	return text.Field{Text: cell, Offset: offset}
}

// at returns a cell. It is empty for the column -1, past the end of the row, and for a database's NULL.
func (w row) at(column int) text.Field {
	switch {
	case column < 0 || column >= len(w):
		return text.Field{Offset: w[len(w)-1].Offset + len(w[len(w)-1].Text)}
	case w[column].Text == "NULL" || w[column].Text == `\N`:
		return text.Field{Offset: w[column].Offset}
	}
	return w[column]
}

func (w row) has(test func(string) bool) bool {
	return slices.ContainsFunc(w, func(cell text.Field) bool { return test(cell.Text) })
}

func (w row) count(test func(string) bool) (n int) {
	for _, cell := range w {
		if test(cell.Text) {
			n++
		}
	}
	return n
}

func (w row) filled() int { return w.count(func(s string) bool { return s != "" }) }

// isEmpty reports whether each cell is empty, or a rule such as "-----".
func (w row) isEmpty() bool { return !w.has(func(s string) bool { return s != "" && !isRule(s) }) }

// String is the filled cells, for a message.
func (w row) String() string {
	return strings.Join(slices.DeleteFunc(text.Texts(w), func(s string) bool { return s == "" }), ", ")
}
