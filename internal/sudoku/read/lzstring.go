package read

import (
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf16"

	"puzzlekit/internal/text"
)

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// bitReader reads base 64 as links hold it: a character may be percent-escaped, '+' may have become a space,
// and '-' is '/'.
type bitReader struct {
	text        string
	at          int
	digit, left int // the last digit, and how many of its bits are unread
	isCutShort  bool
}

func (r *bitReader) nextDigit() {
	char, length := byte(0), 1
	if r.at < len(r.text) {
		char = r.text[r.at]
	}
	if char == '%' && r.at+3 <= len(r.text) {
		code, _ := strconv.ParseUint(r.text[r.at+1:r.at+3], 16, 8) // 0 is no digit either
		char, length = byte(code), 3
	}
	switch char {
	case ' ':
		char = '+'
	case '-':
		char = '/'
	}
	r.digit, r.left = strings.IndexByte(base64Digits, char), 6
	if r.digit < 0 {
		r.isCutShort = true
		return
	}
	r.at += length
}

// read takes a number whose lowest bit comes first, from digits whose highest does.
func (r *bitReader) read(width int) (n int) {
	for i := range width {
		if r.left == 0 {
			r.nextDigit()
		}
		r.left--
		bit := (r.digit >> r.left) & 1
		n |= bit << i
	}
	return n
}

// decompress undoes lz-string's LZW, which starts at an offset of the line, and returns the offset at which that ends.
// A code is as wide as the size of the dictionary. Codes 0 and 1 precede a new character of 8 or 16 bits,
// and 2 is the end.
func decompress(line text.Line, offset int) (unpacked string, end int, err error) {
	const endCode = 2
	type phrase struct{ start, end int } // in the output
	r := bitReader{text: line.Text, at: offset}
	dictionary := make([]phrase, endCode+1)
	var out []uint16
	for previous := 0; len(out) <= maxJSONBytes; {
		start := len(out)
		code := r.read(bits.Len(uint(len(dictionary))))
		if code < endCode {
			out = append(out, uint16(r.read(8<<code)))
			dictionary = append(dictionary, phrase{start, start + 1})
		}
		if start > 0 {
			dictionary = append(dictionary, phrase{previous, start + 1})
		}
		switch {
		case r.isCutShort || code >= len(dictionary):
			return "", 0, line.ErrorfAt(r.at, "the link is damaged or cut short here")
		case code == endCode:
			return string(utf16.Decode(out)), r.at, nil
		}
		for i := dictionary[code].start; i < dictionary[code].end; i++ {
			out = append(out, out[i]) // one by one, since the newest phrase ends with the first of these
		}
		previous = start
	}
	return "", 0, line.ErrorfAt(offset, "the link unpacks to more than %d MiB, the limit", maxJSONBytes>>20)
}
