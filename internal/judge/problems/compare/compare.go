// Package compare reads a contestant's output, and says how it differs from a right one.
//
// An output may be anything, so it is taken as the bytes that it is, and a token or a line at a
// time: splitting 64 MiB of newlines would take a gigabyte. Every error is a [verdict.Verdict].
package compare

import (
	"fmt"
	"strings"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Tokens compares the runs of characters between white space.
func Tokens(right, output string) error { return Leniency{}.Tokens(right, output) }

// Values is [Tokens] for an output whose format is known: no token at all, or a word in place of a
// number, is a presentation error.
func Values(right, output string) error {
	return Leniency{}.tokens(right, output, func(want, got string) verdict.Code {
		isWordForNumber := got != "" && text.IsInteger(want) && !text.IsInteger(got)
		if isWordForNumber || isBlank(output) {
			return verdict.PresentationError
		}
		return verdict.WrongAnswer
	})
}

func (l Leniency) tokens(right, output string, codeFor func(want, got string) verdict.Code) error {
	wanted, given := NewOutput(right), NewOutput(output)
	for {
		want, got := wanted.next(), given.next()
		switch {
		case want == "" && got == "":
			return nil
		case want == got || l.allows(want, got):
			continue
		case got == "":
			return verdict.New(codeFor(want, got), "%s; expected %s", given.ending(), text.Quote(want))
		case want == "":
			return verdict.Wrongf("%s: unexpected %s after the answer", given.place(), text.Quote(got))
		default:
			return verdict.New(codeFor(want, got), "%s: %s", given.place(), difference(want, got))
		}
	}
}

// FirstDifference is the offset, in each text, of the first token that differs. If none does, it is that
// of the first byte that differs.
func (l Leniency) FirstDifference(right, output string) (inRight, inOutput int) {
	wanted, given := NewOutput(right), NewOutput(output)
	for !wanted.AtEnd() || !given.AtEnd() {
		want, got := wanted.next(), given.next()
		if want != got && !l.allows(want, got) {
			same := commonPrefix(want, got)
			return len(right) - len(wanted.rest) - len(want) + same, len(output) - len(given.rest) - len(got) + same
		}
	}
	same := commonPrefix(right, output)
	return same, same
}

func commonPrefix(a, b string) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// Lines compares line by line. It allows only CRLF, and blanks at the end of a line or of the
// output; any other difference in white space alone is a presentation error.
func Lines(right, output string) error {
	if err := Tokens(right, output); err != nil {
		return err
	}
	for number := 1; right != "" && output != ""; number++ {
		var want, got string
		want, right, _ = strings.Cut(right, "\n")
		got, output, _ = strings.Cut(output, "\n")
		want, got = strings.TrimRight(want, whiteSpace), strings.TrimRight(got, whiteSpace)
		if want != got {
			return verdict.Malformedf("only white space differs: line %d: %s", number, difference(want, got))
		}
	}
	return nil
}

// difference shows two texts from shortly before their first difference.
func difference(want, got string) string {
	const context = 20
	same := commonPrefix(want, got)
	if same <= context {
		return fmt.Sprintf("found %s, expected %s", text.Quote(got), text.Quote(want))
	}
	return fmt.Sprintf("from character %d, found %s, expected %s", same+1, text.Quote(got[same:]), text.Quote(want[same:]))
}

// Set holds the items that an output must list, once each and in any order.
type Set struct {
	noun   string
	items  []string
	listed map[string]bool
}

// NewSet takes the items as messages show them, after the noun.
func NewSet(noun string, items []string) *Set {
	listed := make(map[string]bool, len(items))
	for _, item := range items {
		listed[item] = false
	}
	return &Set{noun, items, listed}
}

// Mark records an item of the output.
func (s *Set) Mark(item string) error {
	listed, has := s.listed[item]
	switch {
	case !has:
		return verdict.Wrongf("%s is not part of the answer", s.describe(item))
	case listed:
		return verdict.Wrongf("%s is listed twice", s.describe(item))
	}
	s.listed[item] = true
	return nil
}

// Complete names the first item that the output left out.
func (s *Set) Complete() error {
	for _, item := range s.items {
		if !s.listed[item] {
			return verdict.Wrongf("%s is missing", s.describe(item))
		}
	}
	return nil
}

func (s *Set) describe(item string) string {
	if item == "" {
		return "the empty " + s.noun
	}
	return s.noun + " " + item
}
