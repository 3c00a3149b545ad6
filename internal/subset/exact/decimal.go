package exact

import (
	"bytes"
	"slices"
	"strconv"
)

// Decimal is Units / 10^Places. It keeps the places that it was written with, so 2.50 prints as 2.50.
type Decimal struct {
	Units  Int
	Places int
}

// Floor is the value in units of 10^-places, rounded down.
func (d Decimal) Floor(places int) Int {
	switch {
	case places == d.Places:
		return d.Units
	case places > d.Places:
		return d.Units.Mul(Pow10(places - d.Places))
	}
	return d.Units.FloorDiv(Pow10(d.Places - places))
}

// Ceil is the value in units of 10^-places, rounded up.
func (d Decimal) Ceil(places int) Int { return d.Neg().Floor(places).Neg() }

// Add returns d + e, with the places of whichever has more.
func (d Decimal) Add(e Decimal) Decimal {
	places := max(d.Places, e.Places)
	return Decimal{d.Floor(places).Add(e.Floor(places)), places}
}

// Sub returns d - e.
func (d Decimal) Sub(e Decimal) Decimal { return d.Add(e.Neg()) }

// Neg returns -d.
func (d Decimal) Neg() Decimal { return Decimal{d.Units.Neg(), d.Places} }

// Abs returns the magnitude.
func (d Decimal) Abs() Decimal { return Decimal{d.Units.Abs(), d.Places} }

// Cmp is -1, 0 or 1 as d is less than, equal to or greater than e.
func (d Decimal) Cmp(e Decimal) int { return d.Sub(e).Units.Sign() }

// Equal reports whether the values are equal, as 2.5 and 2.50 are.
func (d Decimal) Equal(e Decimal) bool { return d.Cmp(e) == 0 }

// Int64 is the value, rounded down, which must fit.
func (d Decimal) Int64() int64 { return d.Floor(0).Big().Int64() }

// String is plain digits, with a minus sign and a decimal point if they are needed.
func (d Decimal) String() string { return string(d.Append(make([]byte, 0, 32))) }

// Append appends [Decimal.String].
func (d Decimal) Append(dst []byte) []byte {
	if d.Units.IsNegative() {
		dst = append(dst, '-')
	}
	start := len(dst)
	if magnitude := d.Units.Abs(); magnitude.IsSmall() {
		dst = strconv.AppendInt(dst, magnitude.small, 10)
	} else {
		dst = append(dst, magnitude.String()...)
	}
	if d.Places == 0 {
		return dst
	}
	if zeros := d.Places + 1 - (len(dst) - start); zeros > 0 {
		dst = slices.Insert(dst, start, bytes.Repeat([]byte{'0'}, zeros)...)
	}
	return slices.Insert(dst, len(dst)-d.Places, '.')
}
