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
	const variationSelector = "\ufe0f" // may follow an emoji
	*c = characters(strings.ReplaceAll(text.Fold(value), variationSelector, ""))
	if *c == "" {
		return errors.New("expected one character or more")
	}
	return nil
}

// mark is a flag that takes one character, or a number.
type mark string

func (m *mark) String() string { return string(*m) }
func (*mark) Type() string     { return "C" }

func (m *mark) Set(value string) error {
	var folded characters
	err := folded.Set(value)
	*m = mark(folded)
	isCharacter := utf8.RuneCountInString(string(folded)) == 1
	if err != nil || !isCharacter && !text.IsInteger(string(folded)) {
		return errors.New("expected one character, or a whole number")
	}
	return nil
}

// moves is a flag that takes some of the letters UDLR, or a knight's moves.
type moves string

const knight moves = "KNIGHT"

func (m *moves) String() string { return string(*m) }
func (*moves) Type() string     { return "LETTERS" }

func (m *moves) Set(value string) error {
	letters := strings.ToUpper(value)
	*m = moves(letters)
	areMoves := strings.ContainsAny(letters, "UDLR") && text.IsMadeOf(letters, "UDLR, ")
	if *m != knight && !areMoves {
		return errors.New("expected some of the letters U, D, L and R, such as RD, or knight")
	}
	return nil
}

// keys is a flag that takes small letters, and ranges of them.
type keys string

func (k *keys) String() string { return string(*k) }
func (*keys) Type() string     { return "LETTERS" }

func (k *keys) Set(value string) error {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	for from := range len(alphabet) {
		for to := from + 1; to < len(alphabet); to++ {
			value = strings.ReplaceAll(value, alphabet[from:from+1]+"-"+alphabet[to:to+1], alphabet[from:to+1])
		}
	}
	*k = keys(value)
	if value == "" || !text.IsMadeOf(value, alphabet) {
		return errors.New("expected small letters, such as abc or a-f")
	}
	return nil
}
