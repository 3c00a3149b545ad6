package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// charset gives each character of a maze one byte, so that a column is an offset. Codes beyond
// ASCII are UTF-8's continuation bytes, which a message counts as a column each.
type charset struct{ wide []rune }

const (
	firstWideCode = 0x80
	maxWideCodes  = 0x40

	emojiStyle = "\ufe0f" // may follow a character, and is no cell
)

func (c *charset) narrow(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return s
	}
	codes := make([]byte, 0, len(s))
	for _, r := range s {
		if r != text.First(emojiStyle) {
			codes = append(codes, c.code(r))
		}
	}
	return string(codes)
}

// code is shared by all characters beyond the limit, which makes them one unknown symbol.
func (c *charset) code(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	i := slices.Index(c.wide, r)
	if i < 0 && len(c.wide) < maxWideCodes-1 {
		i, c.wide = len(c.wide), append(c.wide, r)
	}
	return firstWideCode + byte(i)%maxWideCodes
}

func (c *charset) character(code byte) rune {
	switch i := int(code) - firstWideCode; {
	case i < 0:
		return rune(code)
	case i < len(c.wide):
		return c.wide[i]
	}
	return utf8.RuneError
}

// histogram is how often each code occurs.
type histogram [256]int

func countCodes(rows []string) (h histogram) {
	for _, row := range rows {
		for i := range len(row) {
			h[row[i]]++
		}
	}
	return h
}

// commonest lists the codes that occur, the commonest first.
func (h *histogram) commonest() (codes []byte) {
	for code, count := range h {
		if count > 0 {
			codes = append(codes, byte(code))
		}
	}
	slices.SortStableFunc(codes, func(a, b byte) int { return h[b] - h[a] })
	return codes
}

// among is the first character of s that is in the set, or 0.
func among(s, set string) rune {
	if i := strings.IndexAny(s, set); i >= 0 {
		return text.First(s[i:])
	}
	return 0
}
