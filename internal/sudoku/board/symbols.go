package board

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

	FromOne  = Digits + Letters // as in 1-9A-G
	FromZero = "0" + FromOne    // as in 0-F
)

// UsualSymbols is digits up to 9x9, and letters above.
func UsualSymbols(size int) Symbols {
	if size <= len(Digits) {
		return Digits[:size]
	}
	return Letters[:size]
}

// ParseSymbols reads a list of letters and digits with ranges in it, such as "1-9A-G" or "0-F".
func ParseSymbols(list string) (Symbols, error) {
	const order = FromZero + "Zabcdefghijklmnopqrstuvwxyz"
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

// Append appends the names of some cells.
func (s Symbols) Append(out []byte, cells []uint8) []byte {
	if s == Numbers {
		for _, digit := range cells {
			out = append(out, s.Name(digit)...)
			out = append(out, ' ')
		}
		return out[:len(out)-1]
	}
	symbols := [256]byte{'.'}
	copy(symbols[1:], s)
	out = append(out, cells...)
	written := out[len(out)-len(cells):]
	for i, digit := range written {
		written[i] = symbols[digit]
	}
	return out
}
