package compare

import (
	"errors"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Literal reads an output that is one LeetCode literal, with any spacing and either kind of quote.
func Literal[T any](output string, read func(text.Value) (T, error)) (T, error) {
	value, err := parseLiteral(strings.TrimRight(output, whiteSpace))
	if err != nil {
		var none T
		return none, err
	}
	return read(value)
}

func parseLiteral(output string) (text.Value, error) {
	// A source would unpack or convert what is not ASCII.
	odd := strings.IndexFunc(output, func(r rune) bool { return r > '~' || r < ' ' && !isSpace(byte(r)) })
	switch {
	case output == "":
		return text.Value{}, verdict.Malformedf("the output is empty; expected a list")
	case odd >= 0:
		return text.Value{}, verdict.Malformedf("unexpected byte 0x%02X; expected a list", output[odd])
	case len(output) > scan.MaxLiteralBytes:
		return text.Value{}, verdict.Wrongf("the output is far longer than any answer")
	}
	var value text.Value
	var end int
	doc, err := text.FromString(output).ReadRest()
	if err == nil {
		value, end, err = text.ParseLiteral(doc, 0)
	}
	if fault, ok := errors.AsType[*text.Error](err); ok {
		return value, verdict.Malformedf("line %d, column %d: %s", fault.Line, fault.Column, fault.Message)
	}
	extra := NewOutput(doc.Text[end:]).next()
	if (value.IsList || isNull(value)) && extra != "" {
		return value, verdict.Malformedf("unexpected %s after the list", text.Quote(extra))
	}
	return value, err
}

// ListOf reads a list of what the given function reads.
func ListOf[T any](read func(text.Value) (T, error)) func(text.Value) ([]T, error) {
	return func(list text.Value) ([]T, error) {
		if !list.IsList && !isNull(list) {
			return nil, unexpected(list, "a list")
		}
		items := make([]T, len(list.Items))
		for i, item := range list.Items {
			var err error
			items[i], err = read(item)
			if err != nil {
				return nil, err
			}
		}
		return items, nil
	}
}

// isNull reports whether the value is what Go's encoding/json prints for an empty list.
func isNull(value text.Value) bool { return value.Text == "null" && !value.IsQuoted }

// Number reads a whole number.
func Number(value text.Value) (int64, error) {
	if value.IsList || value.IsQuoted {
		return 0, unexpected(value, "a number")
	}
	return parseInt(value.Text, "a number")
}

// String reads a string in quotes.
func String(value text.Value) (string, error) {
	if !value.IsQuoted {
		return "", unexpected(value, "a string in quotes")
	}
	return value.Text, nil
}

func unexpected(value text.Value, what string) error {
	found := text.Quote(value.Text)
	switch {
	case value.IsList:
		found = "a list"
	case value.IsQuoted:
		found = "the string " + found
	}
	return verdict.Malformedf("found %s, expected %s", found, what)
}
