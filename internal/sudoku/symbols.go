package sudoku

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Symbols is the character for each digit, from 1 up.
type Symbols string

// The usual symbols. Smaller grids use the start of them.
const (
	Digits  Symbols = "123456789"
	Letters Symbols = "ABCDEFGHIJKLMNOPQRSTUVWXY"
	Numbers Symbols = "" // digits are written as the numbers 1 to 25, with spaces between them

	fromOne  = Digits + Letters
	fromZero = "0" + fromOne
)

// blankMarks stand for an empty cell, unless they are among the symbols.
const blankMarks = ".0_*-xX?"

func usualSymbols(size int) Symbols {
	if size <= len(Digits) {
		return Digits[:size]
	}
	return Letters[:size]
}

// ParseSymbols reads a list of letters and digits with ranges in it, such as "1-9A-G" or "0-F".
func ParseSymbols(list string) (Symbols, error) {
	const order = fromZero + "Zabcdefghijklmnopqrstuvwxyz"
	var symbols Symbols
	for rest := list; rest != ""; rest = rest[1:] {
		first := strings.IndexByte(string(order), rest[0])
		if len(rest) > 2 && rest[1] == '-' {
			rest = rest[2:]
		}
		last := strings.IndexByte(string(order), rest[0])
		if first < 0 || last < first || strings.ContainsAny(string(symbols), string(order[first:last+1])) {
			return "", errors.New("expected distinct letters and digits, such as 1-9A-G or 0-F")
		}
		symbols += order[first : last+1]
	}
	if !IsSize(len(symbols)) {
		return "", fmt.Errorf("that makes %d symbols; expected %s", len(symbols), Sizes)
	}
	return symbols, nil
}

// Name is how a digit is written. A blank is a dot.
func (s Symbols) Name(digit uint8) string {
	switch {
	case digit == 0:
		return "."
	case s == Numbers:
		return strconv.Itoa(int(digit))
	}
	return string(s[digit-1 : digit])
}

// digit reads a cell as it was written. Letters may be in either case.
func (s Symbols) digit(written string, size int) (digit uint8, ok bool) {
	if s == Numbers {
		n, err := strconv.ParseUint(written, 10, 8)
		if err == nil {
			return uint8(n), int(n) <= size
		}
	} else if len(written) == 1 {
		if i := strings.IndexByte(string(s), written[0]); i >= 0 {
			return uint8(i + 1), true
		}
		if isLetter(written[0]) && !isBlank(written) {
			i := strings.IndexByte(string(s), written[0]^caseBit)
			return uint8(i + 1), i >= 0
		}
	}
	return 0, isBlank(written)
}

// describe is for a message that says what was expected.
func (s Symbols) describe(size int) string {
	if s == Numbers || size <= nine && s == Digits[:size] {
		return fmt.Sprintf("1 to %d", size)
	}
	return "one of " + string(s)
}

const caseBit = 'a' - 'A'

func isLetter(c byte) bool { return c|caseBit >= 'a' && c|caseBit <= 'z' }

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isBlank(written string) bool {
	return strings.Trim(written, blankMarks) == "" || written == "·"
}
