package compare

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Leniency is how a token may differ from the right one. The zero value allows nothing.
type Leniency struct {
	Absolute, Relative *float64 // a number may be off by either
	IgnoresCase        bool
}

// ParseTolerance reads an error that is allowed.
func ParseTolerance(s string) (*float64, error) {
	tolerance, ok := parseDecimal(s)
	if !ok || tolerance < 0 {
		return nil, errors.New("expected a number such as 1e-6, at least 0")
	}
	return &tolerance, nil
}

// Tokens compares the runs of characters between white space.
func (l Leniency) Tokens(right, output string) error {
	return l.tokens(right, output, func(string, string) verdict.Code { return verdict.WrongAnswer })
}

func (l Leniency) allows(want, got string) bool {
	if l.IgnoresCase && equalButForCase(want, got) {
		return true
	}
	wanted, wantsNumber := parseDecimal(want)
	given, givesNumber := parseDecimal(got)
	if !wantsNumber || !givesNumber {
		return false
	}
	// Both were rounded to binary, which must not push a number at the very limit over it.
	rounding := math.Abs(wanted) * 0x1p-52
	isWithin := func(allowed float64) bool {
		if text.IsInteger(want) && text.IsInteger(got) && allowed < 1 {
			return strings.TrimLeft(want, "-0") == strings.TrimLeft(got, "-0") && given == wanted // past 2^53 too
		}
		return math.Abs(given-wanted) <= allowed+min(rounding+allowed*0x1p-50, allowed)
	}
	if l.Absolute != nil && isWithin(*l.Absolute) {
		return true
	}
	return l.Relative != nil && isWithin(*l.Relative*math.Abs(wanted))
}

// equalButForCase needs valid UTF-8, since to [strings.EqualFold] "\xe8" equals "\xe9".
func equalButForCase(a, b string) bool {
	return strings.EqualFold(a, b) && utf8.ValidString(a) && utf8.ValidString(b)
}

// parseDecimal refuses what is only a number to Go, such as NaN, Inf and 0x10.
func parseDecimal(s string) (float64, bool) {
	if strings.Trim(s, "0123456789+-.eE") != "" {
		return 0, false
	}
	n, err := strconv.ParseFloat(s, 64)
	return n, err == nil
}

// Spacing compares the white space, byte for byte, of two texts that have the same tokens.
func Spacing(right, output string) error {
	wanted, given := NewOutput(right), NewOutput(output)
	for {
		want, got := wanted.space(), given.space()
		given.next()
		if want != got {
			return verdict.Malformedf("only white space differs: %s: %s", given.place(), difference(want, got))
		}
		token := wanted.next()
		if token == "" {
			return nil
		}
	}
}

// space is the white space that comes next.
func (o *Output) space() string {
	return o.rest[:len(o.rest)-len(strings.TrimLeft(o.rest, whiteSpace))]
}
