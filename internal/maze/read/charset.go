package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// charset gives each kind of cell one byte, so that a column is an offset. An ASCII character is its own
// code. The others are UTF-8's continuation bytes, which a message counts as a column each.
type charset struct{ wide []string }

const (
	firstWideCode = 0x80
	lastWideCode  = 0xbf // is shared by all the kinds that come too late for one of their own

	variationSelector = "\ufe0f" // may follow a character, and is no cell
)

// encode returns a row with a code in place of each character.
func (c *charset) encode(s string) string {
	if text.IsASCII(s) {
		return s
	}
	codes := make([]byte, 0, len(s))
	s = strings.ReplaceAll(s, variationSelector, "")
	for s != "" {
		size := characterLength(s)
		codes = append(codes, c.code(s[:size]))
		s = s[size:]
	}
	return string(codes)
}

func (c *charset) code(cell string) byte {
	if len(cell) > 1 {
		cell = canonical(cell)
	}
	if cell == "" {
		return '.' // an empty cell is open
	}
	if len(cell) == 1 {
		return cell[0]
	}
	at := slices.Index(c.wide, cell)
	switch {
	case at >= 0:
		return firstWideCode + byte(at)
	case len(c.wide) == lastWideCode-firstWideCode:
		return lastWideCode
	}
	c.wide = append(c.wide, strings.Clone(cell))
	return firstWideCode + byte(len(c.wide)-1)
}

func (c *charset) cell(code byte) string {
	switch at := int(code) - firstWideCode; {
	case at < 0:
		return string(rune(code))
	case at < len(c.wide):
		return c.wide[at]
	}
	return text.Undecoded
}

// canonical is one spelling for the cells that mean the same, such as 1, 1.0 and 1e+00.
func canonical(cell string) string {
	if x, ok := parseNumber(cell); ok && !text.IsDigits(cell) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strings.TrimSuffix(cell, variationSelector)
}

func isNumber(s string) bool {
	_, ok := parseNumber(s)
	return ok
}

// parseNumber takes decimals, as in -2, 1. or 1.5e+03, but no word such as "inf".
func parseNumber(s string) (float64, bool) {
	const longestExact = 15
	whole := int64(0)
	for i := range len(s) {
		digit := s[i] - '0'
		if digit > 9 || i == longestExact {
			return parseDecimal(s)
		}
		whole = 10*whole + int64(digit)
	}
	return float64(whole), s != ""
}

func parseDecimal(s string) (float64, bool) {
	isOther := func(r rune) bool { return !text.IsDigit(r) && !strings.ContainsRune("+-.eE", r) }
	if strings.ContainsFunc(s, isOther) {
		return 0, false
	}
	x, err := strconv.ParseFloat(s, 64)
	return x, err == nil
}
