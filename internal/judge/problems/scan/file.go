package scan

import (
	"fmt"
	"strings"

	"puzzlekit/internal/text"
)

// Limits on an input, once it is unpacked. Its values take many times its size in memory. The
// largest valid inputs are 2.7 MB of Boggle words, 2 MB for each number maze, and a literal of 0.4 MB.
const (
	MaxInputBytes   = 8 << 20
	MaxLiteralBytes = 2 << 20
)

// File is a file's content, and its name for messages.
type File struct{ Name, Content string }

// Plain is the content as a program can read it. What is not ASCII, such as gzip, UTF-16 or a
// byte-order mark, is decoded if it can be.
func (f File) Plain() string {
	if strings.ContainsFunc(f.Content, func(r rune) bool { return r == 0 || r > '~' }) {
		if doc, err := f.decode(); err == nil {
			return doc.Text
		}
	}
	return f.Content
}

// decode is [text.Source.ReadRest] under a lower limit.
func (f File) decode() (text.Line, error) {
	src := text.NewSource(f.Name, strings.NewReader(f.Content))
	src.KeepsWrapping = true
	doc := src.Buffered()
	tooLarge := doc.ErrorfAt(0, "the input is larger than %d MiB, the limit", MaxInputBytes>>20)
	if len(f.Content) > MaxInputBytes {
		return doc, tooLarge
	}
	var whole strings.Builder
	for {
		if _, ok := src.Peek(); !ok {
			break
		}
		block := src.Buffered().Text
		if whole.Len()+len(block) > MaxInputBytes {
			return doc, tooLarge
		}
		whole.WriteString(block)
		src.Discard(len(block))
	}
	doc.Text = whole.String()
	return doc, src.Err()
}

// requirePlain refuses what a [text.Source] would convert, such as CRLF or UTF-16.
func (f File) requirePlain() error {
	at := strings.IndexFunc(f.Content, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') })
	var message string
	switch {
	case at >= 0 && f.Content[at] == '\r':
		message = "unexpected carriage return; expected lines that end in LF alone"
	case at >= 0:
		message = fmt.Sprintf("unexpected byte 0x%02X; expected printable ASCII", f.Content[at])
	case f.Content != "" && !strings.HasSuffix(f.Content, "\n"):
		at, message = len(f.Content), "the input ends here; expected a newline"
	default:
		return nil
	}
	before := f.Content[:at]
	return &text.Error{
		File:    f.Name,
		Line:    1 + strings.Count(before, "\n"),
		Column:  at - strings.LastIndexByte(before, '\n'),
		Message: message,
	}
}
