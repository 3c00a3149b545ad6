package text

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Kind is what a file holds, going by its first bytes.
type Kind string

// The kinds that a reader may want to tell apart. Other values only name a file in a refusal.
const (
	Text Kind = "text"
	PNG  Kind = "a PNG image"
	GIF  Kind = "a GIF image"
	JPEG Kind = "a JPEG image"
)

var signatures = []struct {
	magic string
	kind  Kind
}{
	{"\x89PNG", PNG},
	{"GIF87a", GIF},
	{"GIF89a", GIF},
	{"\xff\xd8\xff", JPEG},
	{"PK\x03\x04", "a zip archive or an office document (unpack it, or save it as text or CSV)"},
	{"\xd0\xcf\x11\xe0", "an office document (save it as text or CSV)"},
	{"%PDF-", "a PDF document"},
	{`{\rtf`, "an RTF document (save it as plain text)"},
}

// unwrap takes off gzip and UTF-16. It looks only at what the first read brings, so that a
// program that writes one short puzzle and waits is not kept waiting.
func unwrap(r io.Reader) (io.Reader, Kind, error) {
	buffered, head, err := peek(r)
	if err == nil && bytes.HasPrefix(head, []byte("\x1f\x8b")) {
		var unzipped *gzip.Reader
		if unzipped, err = gzip.NewReader(buffered); err == nil {
			buffered, head, err = peek(unzipped)
		}
	}
	if err != nil {
		return nil, Text, err
	}
	for _, s := range signatures {
		if bytes.HasPrefix(head, []byte(s.magic)) {
			return buffered, s.kind, nil
		}
	}
	if order, ok := utf16Order(head); ok {
		return transform.NewReader(buffered, unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()), Text, nil
	}
	return buffered, Text, nil
}

func peek(r io.Reader) (*bufio.Reader, []byte, error) {
	buffered := bufio.NewReader(r)
	if head, err := buffered.Peek(2); err == io.EOF {
		return bufio.NewReader(bytes.NewReader(head)), head, nil // a terminal would not repeat its end
	} else if err != nil {
		return nil, nil, err
	}
	head, err := buffered.Peek(buffered.Buffered())
	return buffered, head, err
}

// utf16Order knows UTF-16 by its byte-order mark, or by the zero half of a first ASCII character.
func utf16Order(head []byte) (order unicode.Endianness, ok bool) {
	switch {
	case len(head) < 2:
		return order, false
	case head[0] == 0xff && head[1] == 0xfe, head[0] != 0 && head[1] == 0:
		return unicode.LittleEndian, true
	case head[0] == 0xfe && head[1] == 0xff, head[0] == 0 && head[1] != 0:
		return unicode.BigEndian, true
	}
	return order, false
}

// Fold gives text from elsewhere, such as a flag, the normal form that a [Source] gives its input.
func Fold(s string) string { return normalize([]byte(s)) }

// normalize ends lines with LF alone and folds look-alike characters to ASCII. Bytes that are not
// UTF-8 are read as Windows-1252, which is what a spreadsheet saves.
func normalize(raw []byte) string {
	if bytes.IndexByte(raw, '\r') < 0 && asciiPrefix(raw) == len(raw) {
		return string(raw)
	}
	out := make([]byte, 0, len(raw))
	for len(raw) > 0 {
		n := asciiPrefix(raw)
		out = appendWithLF(out, raw[:n])
		if raw = raw[n:]; len(raw) == 0 {
			break
		}
		r, size := utf8.DecodeRune(raw)
		if size == 1 {
			r = fromWindows1252(raw[0])
		}
		out, raw = appendFolded(out, r), raw[size:]
	}
	return string(out)
}

func asciiPrefix(b []byte) int {
	const highBits = 0x8080808080808080
	le := binary.LittleEndian
	rest := b
	for ; len(rest) >= 64; rest = rest[64:] {
		low := le.Uint64(rest) | le.Uint64(rest[8:]) | le.Uint64(rest[16:]) | le.Uint64(rest[24:])
		high := le.Uint64(rest[32:]) | le.Uint64(rest[40:]) | le.Uint64(rest[48:]) | le.Uint64(rest[56:])
		if (low|high)&highBits != 0 {
			break
		}
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(b) - len(rest)
}

func appendWithLF(out, ascii []byte) []byte {
	for {
		before, after, found := bytes.Cut(ascii, []byte{'\r'})
		if out = append(out, before...); !found {
			return out
		}
		// CR CR LF is a CRLF file that was written once more in text mode.
		if !bytes.HasPrefix(after, []byte("\n")) && !bytes.HasPrefix(after, []byte("\r\n")) {
			out = append(out, '\n')
		}
		ascii = after
	}
}

func appendFolded(out []byte, r rune) []byte {
	switch {
	case r == '\ufeff', r == '\u200b', r == '\u200e', r == '\u200f', r == '\u2060':
		return out // invisible marks, the byte-order mark among them
	case r == '\u00a0', r >= '\u2000' && r <= '\u200a', r == '\u202f', r == '\u3000':
		return append(out, ' ')
	case r >= '！' && r <= '～':
		return append(out, byte(r-'！'+'!'))
	}
	return utf8.AppendRune(out, r)
}

// fromWindows1252 avoids x/text's charmap, whose tables for all code pages would be linked in.
func fromWindows1252(b byte) rune {
	if b >= 0xa0 {
		return rune(b)
	}
	return []rune("€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ")[b-0x80]
}
