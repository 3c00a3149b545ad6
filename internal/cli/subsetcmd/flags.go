package subsetcmd

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/subset"
	"puzzlekit/internal/subset/read"
	"puzzlekit/internal/text"
)

// amountFlag is nil until it is given.
type amountFlag struct{ Amount *subset.Amount }

func (*amountFlag) Type() string { return "AMOUNT" }

func (f *amountFlag) String() string {
	if f.Amount == nil {
		return ""
	}
	return f.Amount.String()
}

func (f *amountFlag) Set(value string) error {
	amount, ok := read.ParseFlag(text.Fold(value))
	if !ok {
		return errors.New("expected a number such as 250 or 1173.76, with a decimal point whatever the input has")
	}
	f.Amount = &amount
	return nil
}

// delimiterFlag is 0 until it is given.
type delimiterFlag rune

func (*delimiterFlag) Type() string   { return "C" }
func (*delimiterFlag) String() string { return "" }

func (f *delimiterFlag) Set(value string) error {
	switch value {
	case "spaces":
		*f = read.Spaces
		return nil
	case "tab", `\t`:
		value = "\t"
	}
	r, size := utf8.DecodeRuneInString(value)
	if size != len(value) || strings.ContainsRune("\"\r\n\x00\ufffd", r) {
		return errors.New(`expected one character other than a quote, "tab" or "spaces"`)
	}
	*f = delimiterFlag(r)
	return nil
}

// conditionsFlag takes a COLUMN=VALUE each time it is given.
type conditionsFlag []read.Condition

func (*conditionsFlag) Type() string   { return "COLUMN=VALUE" }
func (*conditionsFlag) String() string { return "" }

func (f *conditionsFlag) Set(value string) error {
	column, cell, found := strings.Cut(value, "=")
	if !found || column == "" {
		return errors.New("expected COLUMN=VALUE, where COLUMN is a heading or a number")
	}
	*f = append(*f, read.Condition{Column: column, Value: cell})
	return nil
}

// negativeFlag takes COLUMN=VALUE, cr or dr.
type negativeFlag struct{ *subset.ParseOptions }

func (negativeFlag) Type() string   { return "COLUMN=VALUE" }
func (negativeFlag) String() string { return "" }

func (f negativeFlag) Set(value string) error {
	if side := read.Side(strings.ToLower(value)); side == read.Credit || side == read.Debit {
		if f.Negative != "" && f.Negative != side {
			return errors.New("expected cr or dr, and not both")
		}
		f.Negative = side
		return nil
	}
	if err := (*conditionsFlag)(&f.NegativeIf).Set(value); err != nil {
		return fmt.Errorf("%w; or cr or dr", err)
	}
	return nil
}
