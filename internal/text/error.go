package text

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Error is a fault in the input. Line and Column start at 1, and Column counts characters.
type Error struct {
	File         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// InFile names the file that an error of the system is about, once.
func InFile(name string, err error) error { return fmt.Errorf("%s: %w", name, WithoutPath(err)) }

// WithoutPath drops the system call and path from an error, for a message that names the file itself.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// RaggedRow is the message for a row, its cells and the cells that it should have.
const RaggedRow = "row %d has %s; expected %d, like the first row"

// Quote shows a user's text in a message: in quotes, with control characters escaped, and cut short.
func Quote(s string) string {
	const maxCharacters = 40
	characters := 0
	for i := range s {
		characters++
		if characters > maxCharacters {
			return strconv.Quote(s[:i]) + "..."
		}
	}
	return strconv.Quote(s)
}

// Printable escapes the control characters of s, so that it is one line and cannot drive a terminal.
func Printable(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, isControl) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		if isControl(r) {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}

func isControl(r rune) bool {
	return unicode.IsControl(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r)
}

// ShellQuote returns a flag's value as a shell takes it, for a message.
func ShellQuote(s string) string {
	isPlain := func(r rune) bool { return unicode.IsLetter(r) || IsDigit(r) || strings.ContainsRune("=/:._-", r) }
	if s != "" && strings.TrimLeftFunc(s, isPlain) == "" {
		return s
	}
	return "'" + strings.ReplaceAll(Printable(s), "'", `'\''`) + "'"
}

// Or lists alternatives for a message: "a, b or c".
func Or[S ~string](choices []S) string { return list(choices, " or ") }

// And lists items for a message: "a, b and c".
func And(items []string) string { return list(items, " and ") }

func list[S ~string](items []S, beforeLast string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			b.WriteString(beforeLast)
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

// Plural counts a noun that takes a plain s: "1 cell", "2 cells".
func Plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
