package subset

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/text"
)

// cell is printable text, and how wide a terminal shows it.
type cell struct {
	text  string
	width int
}

// Tables writes the rows of each subset, with the amounts last and their total under them. Profits have a total too.
func Tables(in Input) Appender {
	headings := newRow(in, "Item", nil, "Amount")
	if in.Column < len(in.Headings) {
		headings = newRow(in, "Item", in.Headings, in.Headings[in.Column])
	}
	totals := newRow(in, "Total", nil, "")
	sum, profit := New(in.Values).Adder(), New(in.Profits).Adder()
	zero := sum(nil) // gives every amount the same decimal places
	byItem := make([][]cell, len(in.Values))
	widths := make([]int, len(headings))
	var rows [][]cell
	return func(dst []byte, s Subset) []byte {
		rows = append(rows[:0], headings)
		for _, item := range s.Items {
			if byItem[item] == nil {
				var fields []string
				if in.Rows != nil {
					fields = in.Rows[item]
				}
				byItem[item] = newRow(in, strconv.Itoa(in.Number(item)), fields, zero.Add(in.Values[item]).String())
			}
			rows = append(rows, byItem[item])
		}
		if in.Profits != nil && in.ProfitColumn != in.Column {
			fields := make([]string, in.ProfitColumn+1)
			fields[in.ProfitColumn] = profit(s.Items).String()
			totals = newRow(in, "Total", fields, "")
		}
		total := sum(s.Items).String()
		totals[len(totals)-1] = cell{total, len(total)}
		rows = append(rows, totals)
		return appendAligned(dst, rows, widths)
	}
}

// newRow returns first, the fields other than the input's column of amounts, and then amount.
func newRow(in Input, first string, fields []string, amount string) (row []cell) {
	if in.Rows != nil {
		padded := make([]string, max(len(in.Headings), len(in.Rows[0]), in.Column+1))
		copy(padded, fields)
		fields = slices.Delete(padded, in.Column, in.Column+1)
	}
	for _, field := range slices.Concat([]string{first}, fields, []string{amount}) {
		field = text.Printable(field)
		row = append(row, cell{field, uniseg.StringWidth(field)})
	}
	return row
}

// appendAligned pads the columns, the last of them on the left. widths is scratch space.
func appendAligned(dst []byte, rows [][]cell, widths []int) []byte {
	const gap = 2
	clear(widths)
	for _, row := range rows {
		for i, c := range row {
			widths[i] = max(widths[i], c.width)
		}
	}
	for _, row := range rows {
		last := len(row) - 1
		for i, c := range row[:last] {
			dst = append(dst, c.text...)
			dst = text.AppendSpaces(dst, widths[i]-c.width+gap)
		}
		dst = text.AppendSpaces(dst, widths[last]-row[last].width)
		dst = append(dst, row[last].text...)
		dst = append(bytes.TrimRight(dst, " "), '\n')
	}
	return dst
}
