package subset

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// WriteInput writes the amounts a line each, with any profits and bound that the input has, as [Parse] reads them.
func WriteInput(w io.Writer, in Input) error {
	opening, between, closing := "", "\n", "\n"
	switch {
	case in.IsTarget:
		opening, between = "values = [", ", "
		closing = "], target = " + in.Bound.String() + "\n"
	case in.Bound != nil:
		opening = fmt.Sprintf("%d %s\n", len(in.Values), in.Bound)
	case len(in.Values) == 0:
		opening = "[]"
	}
	out := bufio.NewWriter(w) // its first error sticks
	_, _ = out.WriteString(opening)
	for i, value := range in.Values {
		if i > 0 {
			_, _ = out.WriteString(between)
		}
		_, _ = out.WriteString(value.String())
		if in.Profits != nil {
			_, _ = out.WriteString(" " + in.Profits[i].String())
		}
	}
	_, _ = out.WriteString(closing)
	return out.Flush()
}

func numberWord(in Input) appendWord {
	return func(dst []byte, item int) []byte { return strconv.AppendInt(dst, int64(in.Number(item)), 10) }
}

func valueWord(in Input) appendWord {
	return func(dst []byte, item int) []byte { return in.Values[item].Append(dst) }
}

// IndexLines writes items by their numbers from 1, or by their labels if the input has any.
func IndexLines(in Input) *Lines {
	if in.Labels == nil {
		return newLines(in, ' ', numberWord(in))
	}
	return newLines(in, ' ', func(dst []byte, item int) []byte {
		label := text.Printable(in.Labels[item])
		if strings.ContainsAny(label, ` "`) {
			label = `"` + strings.ReplaceAll(label, `"`, `""`) + `"`
		}
		return append(dst, label...)
	})
}

// ValueLines writes items by their amounts.
func ValueLines(in Input) *Lines { return newLines(in, ' ', valueWord(in)) }

// Appender appends the next subset of a listing.
type Appender func(dst []byte, s Subset) []byte

// Lists writes the amounts of each subset as a LeetCode list.
func Lists(in Input) Appender {
	values := newLines(in, ',', valueWord(in))
	return func(dst []byte, s Subset) []byte {
		dst = append(dst, '[')
		dst = values.appendJoined(dst, s)
		return append(dst, ']')
	}
}

// Totals writes each subset's sum, or that of its profits if the input has any.
func Totals(in Input) Appender {
	total := New(in.Values).Adder()
	if in.Profits != nil {
		total = New(in.Profits).Adder()
	}
	return func(dst []byte, s Subset) []byte { return append(total(s.Items).Append(dst), '\n') }
}

// Objects writes each subset as a line of JSON.
func Objects(in Input) Appender {
	sum, profit := New(in.Values).Adder(), New(in.Profits).Adder()
	numbers := newLines(in, ',', numberWord(in))
	values := newLines(in, ',', func(dst []byte, item int) []byte {
		dst = append(dst, '"')
		dst = in.Values[item].Append(dst)
		return append(dst, '"')
	})
	quoted := map[int][]byte{}
	ids := newLines(in, ',', func(dst []byte, item int) []byte {
		if quoted[item] == nil {
			quoted[item] = quoteJSON(in.Labels[item])
		}
		return append(dst, quoted[item]...)
	})
	return func(dst []byte, s Subset) []byte {
		dst = numbers.appendJoined(append(dst, `{"status":"solved","items":[`...), s)
		if in.Labels != nil && len(s.Items) > 0 {
			dst = ids.appendJoined(append(dst, `],"ids":[`...), s)
		}
		dst = values.appendJoined(append(dst, `],"values":[`...), s)
		dst = sum(s.Items).Append(append(dst, `],"sum":"`...))
		if in.Profits != nil {
			dst = profit(s.Items).Append(append(dst, `","total":"`...))
		}
		return append(dst, "\"}\n"...)
	}
}

func quoteJSON(s string) []byte {
	var quoted bytes.Buffer
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string into a buffer cannot fail
	return bytes.TrimSpace(quoted.Bytes())
}
