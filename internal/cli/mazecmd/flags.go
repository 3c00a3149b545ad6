package mazecmd

import (
	"errors"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/text"
)

// characters is a flag that takes one character or more.
type characters string

func (c *characters) String() string { return string(*c) }
func (*characters) Type() string     { return "CHARS" }

func (c *characters) Set(value string) error {
	if *c = characters(strings.ReplaceAll(text.Fold(value), "\ufe0f", "")); *c == "" {
		return errors.New("expected one character or more")
	}
	return nil
}

// mark is a flag that takes one character, or a number.
type mark string

func (m *mark) String() string { return string(*m) }
func (*mark) Type() string     { return "C" }

func (m *mark) Set(value string) error {
	var all characters
	err := all.Set(value)
	*m = mark(all)
	if err != nil || utf8.RuneCountInString(string(all)) != 1 && !text.IsDigits(strings.TrimPrefix(string(all), "-")) {
		return errors.New("expected one character, or a whole number")
	}
	return nil
}

// moves is a flag that takes some of the letters UDLR.
type moves string

func (m *moves) String() string { return string(*m) }
func (*moves) Type() string     { return "LETTERS" }

func (m *moves) Set(value string) error {
	letters := strings.ToUpper(value)
	if *m = moves(letters); !strings.ContainsAny(letters, "UDLR") || strings.Trim(letters, "UDLR, ") != "" {
		return errors.New("expected some of the letters U, D, L and R, such as RD")
	}
	return nil
}
