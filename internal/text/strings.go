package text

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

// IsDigit reports whether r is a decimal digit of ASCII.
func IsDigit(r rune) bool { return r >= '0' && r <= '9' }

// IsDigits reports whether s is one or more decimal digits.
func IsDigits(s string) bool { return s != "" && strings.TrimLeftFunc(s, IsDigit) == "" }

// IsInteger reports whether s is decimal digits, after an optional minus sign.
func IsInteger(s string) bool { return IsDigits(strings.TrimPrefix(s, "-")) }

// IsDate reports whether s is a date such as 2026-01-31 or 31/01/2026. Dots may be cells, so they do not count.
func IsDate(s string) bool {
	if len(s) > len(time.DateOnly) || !strings.ContainsAny(s, "-/") {
		return false
	}
	for _, layout := range []string{time.DateOnly, "2006/1/2", "1/2/2006", "2/1/2006"} {
		if _, err := time.Parse(layout, s); err == nil {
			return true
		}
	}
	return false
}

// Numbers returns the runs of digits in s.
func Numbers(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !IsDigit(r) })
}

// FirstRune returns the first character of s, or 0.
func FirstRune(s string) rune {
	for _, r := range s {
		return r
	}
	return 0
}

// InSet returns a test for the characters of a set.
func InSet(set string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(set, r) }
}

// IsMadeOf reports whether s has no characters but those of the set.
func IsMadeOf(s, set string) bool { return strings.TrimLeft(s, set) == "" }

// RemoveAny returns s less the characters of the set.
func RemoveAny(s, set string) string { return strings.Join(strings.FieldsFunc(s, InSet(set)), "") }

// Every reports whether all the items pass a test.
func Every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// LinesContainAny reports whether one of the lines has a character of the set.
func LinesContainAny(lines []Line, set string) bool {
	return slices.ContainsFunc(lines, func(line Line) bool { return strings.ContainsAny(line.Text, set) })
}

// IndexAny is like [strings.IndexAny], but returns len(s) if there is none. It is quicker over the few bytes of a cell.
func IndexAny(s, set string) int {
	for i, r := range s {
		for _, c := range set {
			if r == c {
				return i
			}
		}
	}
	return len(s)
}

// Words returns the runs of letters in s.
func Words(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

// AppendSpaces appends count spaces, or none if count is negative.
func AppendSpaces(dst []byte, count int) []byte {
	end := len(dst) + max(0, count)
	for len(dst) < end {
		dst = append(dst, "        "...)
	}
	return dst[:end]
}
