package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Encoding is a flag value that names how bytes stand for characters. The zero value names none.
type Encoding struct {
	name  string
	table encoding.Encoding
}

// Set takes a name that browsers know.
func (e *Encoding) Set(name string) (err error) {
	e.table, err = htmlindex.Get(name)
	if err != nil {
		return errors.New("expected a name such as utf-8, utf-16le, windows-1251, gbk, big5 or shift_jis")
	}
	e.name = name
	return nil
}

func (e *Encoding) String() string { return e.name }

// Type names the value in help.
func (*Encoding) Type() string { return "NAME" }

// decoder turns bytes into UTF-8. Without a name they are that already, and [normalize] replaces any that are not.
func (e *Encoding) decoder() transform.Transformer {
	if e.table == nil {
		return unicode.BOMOverride(transform.Nop)
	}
	return unicode.BOMOverride(e.table.NewDecoder())
}

// DecodeMarked decodes s as its byte-order mark says, if it has one, and drops the mark. It changes nothing else.
func DecodeMarked(s string) string {
	decoded, _, _ := transform.String(new(Encoding).decoder(), s) // bad bytes are replaced, and are no error
	return decoded
}

// Undecoded stands for bytes that are not in the input's encoding.
const Undecoded = string(utf8.RuneError)

// RequireDecoded refuses a field that is to be used or printed, if some of it could not be decoded.
func (l Line) RequireDecoded(f Field) error {
	if strings.Contains(f.Text, Undecoded) {
		return l.ErrorfAt(f.Offset, "cannot read %s", Quote(f.Text))
	}
	return nil
}

// Fold gives text from elsewhere, such as a flag, the normal form that a [Source] gives its input.
func Fold(s string) string {
	if IsASCII(s) && !strings.Contains(s, "\r") {
		return s
	}
	return string(normalize(nil, []byte(s), true))
}

// IsASCII reports whether s has only ASCII characters.
func IsASCII(s string) bool { return asciiPrefix([]byte(s)) == len(s) }

// normalize ends lines with LF alone, drops invisible marks and, if asked, folds look-alike characters
// to ASCII. It writes over spare, if that has room.
func normalize(spare, raw []byte, folds bool) []byte {
	out := slices.Grow(spare[:0], len(raw))
	for {
		n := asciiPrefix(raw)
		out = appendWithLF(out, raw[:n])
		if n == len(raw) {
			return out
		}
		r, size := utf8.DecodeRune(raw[n:])
		raw = raw[n+size:]
		if folds {
			r = foldToASCII(r)
		}
		if !isInvisible(r) {
			out = utf8.AppendRune(out, r)
		}
	}
}

// unionOfBits returns the OR of all the bytes.
func unionOfBits(b []byte) (union byte) {
	le := binary.LittleEndian
	var low, high uint64
	for ; len(b) >= 64; b = b[64:] {
		low |= le.Uint64(b) | le.Uint64(b[8:]) | le.Uint64(b[16:]) | le.Uint64(b[24:])
		high |= le.Uint64(b[32:]) | le.Uint64(b[40:]) | le.Uint64(b[48:]) | le.Uint64(b[56:])
	}
	for _, c := range b {
		union |= c
	}
	for word := low | high; word != 0; word >>= 8 {
		union |= byte(word)
	}
	return union
}

func asciiPrefix(b []byte) (n int) {
	const highBits = 0x8080808080808080
	for len(b)-n >= 8 && binary.LittleEndian.Uint64(b[n:])&highBits == 0 {
		n += 8
	}
	for n < len(b) && b[n] < utf8.RuneSelf {
		n++
	}
	return n
}

func appendWithLF(out, ascii []byte) []byte {
	for {
		before, after, found := bytes.Cut(ascii, []byte{'\r'})
		out = append(out, before...)
		if !found {
			return out
		}
		// CR CR LF is a CRLF file that was written once more in text mode.
		if !bytes.HasPrefix(after, []byte("\n")) && !bytes.HasPrefix(after, []byte("\r\n")) {
			out = append(out, '\n')
		}
		ascii = after
	}
}

// isInvisible reports whether r is the byte-order mark, or a mark that web pages leave in copied text.
func isInvisible(r rune) bool { return strings.ContainsRune("\ufeff\u200b\u200e\u200f\u2060", r) }

// foldToASCII turns a non-breaking or wide space into a plain one, and a full-width character such as ５ into 5.
func foldToASCII(r rune) rune {
	switch {
	case r == '\u00a0', r >= '\u2000' && r <= '\u200a', r == '\u202f', r == '\u3000':
		return ' '
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	}
	return r
}
