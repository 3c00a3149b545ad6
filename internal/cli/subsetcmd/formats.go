package subsetcmd

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

// writer writes the subsets of one input. A failed write sticks in the output, and close returns it.
type writer struct {
	write       func(subset.Subset) bool
	writeFamily func(subset.Family) bool // may be nil
	close       func(isWholeListing bool) error
}

var formats = run.Formats[func(s *run.Session, input subset.Input, p subset.Problem) writer]{
	{Name: "indices", Write: indicesWriter},
	{Name: "values", Write: valuesWriter},
	{Name: "table", Write: tableWriter},
	{Name: "leetcode", Write: leetcodeWriter},
	{Name: "json", Write: jsonWriter},
}

// plainWriter is for a format that keeps nothing back.
func plainWriter(s *run.Session, write func(items []int, isFirst bool) error) writer {
	var err error
	isEmpty := true
	return writer{
		write: func(found subset.Subset) bool {
			err, isEmpty = write(found.Items, isEmpty), false
			return err == nil
		},
		close: func(isWholeListing bool) error {
			if isEmpty && isWholeListing {
				s.MarkUnsolved()
			}
			return err
		},
	}
}

func indicesWriter(s *run.Session, input subset.Input, p subset.Problem) writer {
	if input.Labels == nil {
		return newLines(s, p, func(line []byte, item int) []byte { return strconv.AppendInt(line, int64(item+1), 10) })
	}
	return newLines(s, p, func(line []byte, item int) []byte {
		label := text.Printable(input.Labels[item])
		if strings.ContainsAny(label, ` "`) {
			label = `"` + strings.ReplaceAll(label, `"`, `""`) + `"`
		}
		return append(line, label...)
	})
}

func valuesWriter(s *run.Session, _ subset.Input, p subset.Problem) writer {
	return newLines(s, p, func(line []byte, item int) []byte { return append(line, p.Values[item].String()...) })
}

func valueTexts(p subset.Problem, items []int) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = p.Values[item].String()
	}
	return texts
}

func jsonWriter(s *run.Session, input subset.Input, p subset.Problem) writer {
	return plainWriter(s, func(items []int, _ bool) error {
		numbers := make([]int, len(items))
		var ids []string
		for i, item := range items {
			if numbers[i] = item + 1; input.Labels != nil {
				ids = append(ids, input.Labels[item])
			}
		}
		return s.WriteJSON(struct {
			Status run.Status `json:"status"`
			Items  []int      `json:"items"`
			IDs    []string   `json:"ids,omitempty"`
			Values []string   `json:"values"`
			Sum    string     `json:"sum"`
		}{run.Solved, numbers, ids, valueTexts(p, items), p.Sum(items).String()})
	})
}

// outerList streams a LeetCode list on one line.
type outerList struct {
	out    *run.Output
	isOpen bool
}

func (l *outerList) add(element []byte) error {
	lead := byte(',')
	if !l.isOpen {
		lead, l.isOpen = '[', true
	}
	return l.out.Put(append([]byte{lead}, element...))
}

func (l *outerList) close(isWhole bool) error {
	switch {
	case l.isOpen:
		return l.out.WriteLine("]")
	case isWhole:
		return l.out.WriteLine("[]")
	}
	return nil
}

func leetcodeWriter(s *run.Session, _ subset.Input, p subset.Problem) writer {
	literal := outerList{out: s.Out}
	w := plainWriter(s, func(items []int, _ bool) error {
		return literal.add([]byte("[" + strings.Join(valueTexts(p, items), ",") + "]"))
	})
	return writer{write: w.write, close: func(isWholeListing bool) error {
		if err := w.close(isWholeListing); err != nil {
			return err
		}
		return literal.close(isWholeListing)
	}}
}

// tableWriter shows each subset's rows, with the amounts last and their total under them.
func tableWriter(s *run.Session, input subset.Input, p subset.Problem) writer {
	zero := p.Sum(nil) // gives every amount the same decimal places
	others := func(cells []string) []string {
		padded := make([]string, max(len(input.Headings), len(input.Rows[0]), input.Column+1))
		copy(padded, cells)
		return slices.Delete(padded, input.Column, input.Column+1)
	}
	return plainWriter(s, func(items []int, isFirst bool) error {
		var rows [][]string
		add := func(first string, cells []string, amount string) {
			if input.Rows != nil {
				cells = others(cells)
			}
			rows = append(rows, slices.Concat([]string{first}, cells, []string{amount}))
		}
		if input.Column < len(input.Headings) {
			add("Item", input.Headings, input.Headings[input.Column])
		} else {
			add("Item", nil, "Amount")
		}
		for _, item := range items {
			var cells []string
			if input.Rows != nil {
				cells = input.Rows[item]
			}
			add(strconv.Itoa(item+1), cells, zero.Add(p.Values[item]).String())
		}
		add("Total", nil, p.Sum(items).String())
		if isFirst {
			return s.Out.Put(align(rows))
		}
		return s.Out.Put(append([]byte("\n"), align(rows)...))
	})
}

// align pads the columns, the last of them on the left.
func align(rows [][]string) []byte {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i := range row {
			row[i] = text.Printable(row[i])
			widths[i] = max(widths[i], uniseg.StringWidth(row[i]))
		}
	}
	var out []byte
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)); i == len(row)-1 {
				line.WriteString(padding + cell)
			} else {
				line.WriteString(cell + padding + "  ")
			}
		}
		out = append(out, strings.TrimRight(line.String(), " ")+"\n"...)
	}
	return out
}
