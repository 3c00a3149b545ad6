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

	emojiStyle = "\ufe0f" // may follow a character, and is no cell
)

// narrow is a row of characters in codes.
func (c *charset) narrow(s string) string {
	if text.IsASCII(s) {
		return s
	}
	codes := make([]byte, 0, len(s))
	for s = strings.ReplaceAll(s, emojiStyle, ""); s != ""; {
		size := characterLength(s)
		codes, s = append(codes, c.code(s[:size])), s[size:]
	}
	return string(codes)
}

func (c *charset) code(cell string) byte {
	if len(cell) > 1 {
		cell = plainest(cell)
	}
	if len(cell) <= 1 {
		return (cell + ".")[0] // an empty cell is open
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

// plainest is one spelling for the cells that mean the same, such as 1, 1.0 and 1e+00.
func plainest(cell string) string {
	if x, ok := parseNumber(cell); ok && !text.IsDigits(cell) {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strings.TrimSuffix(cell, emojiStyle)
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
	isForeign := func(r rune) bool { return !text.IsDigit(r) && !strings.ContainsRune("+-.eE", r) }
	if strings.ContainsFunc(s, isForeign) {
		return 0, false
	}
	x, err := strconv.ParseFloat(s, 64)
	return x, err == nil
}
