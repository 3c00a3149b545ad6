package text

import (
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
)

// span is the lines from first to last.
type span struct{ first, last int }

func (s span) String() string {
	if s.first == s.last {
		return strconv.Itoa(s.first)
	}
	return strconv.Itoa(s.first) + "-" + strconv.Itoa(s.last)
}

// mergeSpans sorts the spans in place, and joins those that touch.
func mergeSpans(spans []span) []span {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.first, b.first) })
	merged := spans[:0]
	for _, s := range spans {
		if n := len(merged); n > 0 && s.first-1 <= merged[n-1].last {
			merged[n-1].last = max(merged[n-1].last, s.last)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}

// Selection is a flag value that says which lines are read. The zero value is all of them.
type Selection struct {
	spans []span // in order, and apart
}

// Set adds lines such as "5-40", "5-", "5" or "1,3-7".
func (s *Selection) Set(value string) error {
	all := s.spans
	for part := range strings.SplitSeq(value, ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(part), "-")
		first, firstErr := strconv.Atoi(from)
		last, lastErr := strconv.Atoi(cmp.Or(to, from))
		if firstErr != nil || lastErr != nil || first < 1 || last < first {
			return errors.New("expected lines from 1, such as 5-40, 5- or 1,3-7")
		}
		if isRange && to == "" {
			last = math.MaxInt
		}
		all = append(all, span{first, last})
	}
	s.spans = mergeSpans(all)
	return nil
}

// IsSet reports whether any lines were named.
func (s *Selection) IsSet() bool { return s.spans != nil }

func (*Selection) String() string { return "" }

// Type names the value in help.
func (*Selection) Type() string { return "A-B" }

// fileNumber returns where the selected line with that number stands in the file.
func (s *Selection) fileNumber(number int) int {
	for i, sp := range s.spans {
		if number-1 <= sp.last-sp.first || i == len(s.spans)-1 {
			return sp.first + number - 1
		}
		number -= sp.last - sp.first + 1
	}
	return number
}

// keepSelected leaves out the lines that are not selected, and ends the input after the last that is.
func (s *Source) keepSelected(lines string) string {
	spans := s.Selection.spans
	if spans == nil {
		return lines
	}
	var kept strings.Builder
	for line := range strings.Lines(lines) {
		for len(spans) > 1 && spans[0].last <= s.linesRead {
			spans = spans[1:]
		}
		number := s.linesRead + 1
		if number >= spans[0].first && number <= spans[0].last {
			kept.WriteString(line)
		}
		if strings.HasSuffix(line, "\n") { // and is not a piece of a long one
			s.linesRead++
		}
	}
	if s.linesRead >= spans[len(spans)-1].last {
		s.err = io.EOF
	}
	return kept.String()
}
