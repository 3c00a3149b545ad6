// Package exact is integers and decimals of any size that cost no allocation while they are small.
//
// Nearly every input fits a machine word, and math/big would allocate for each value and each sum.
// With one type for both cases, a search is written once and cannot overflow.
package exact

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
)

// smallLimit bounds the magnitude of a small Int, so that the sum of two fits an int64.
const smallLimit = 1 << 62

// Int is an immutable integer. The zero value is 0.
type Int struct {
	small int64
	large *big.Int // nil if and only if the value is small
}

func isSmall(n int64) bool { return uint64(n+(smallLimit-1)) < 2*smallLimit-1 }

// NewInt converts n.
func NewInt(n int64) Int {
	if isSmall(n) {
		return Int{small: n}
	}
	return Int{large: big.NewInt(n)}
}

// FromBig converts n, which must not change afterwards.
func FromBig(n *big.Int) Int {
	if n.IsInt64() && isSmall(n.Int64()) {
		return Int{small: n.Int64()}
	}
	return Int{large: n}
}

// Big converts a. The result must not be changed.
func (a Int) Big() *big.Int {
	if a.large != nil {
		return a.large
	}
	return big.NewInt(a.small)
}

// IsSmall reports whether the magnitude is below 2^62.
func (a Int) IsSmall() bool { return a.large == nil }

// Small is the value of an Int that [Int.IsSmall].
func (a Int) Small() int64 { return a.small }

// Float is the nearest float64, which may be infinite.
func (a Int) Float() float64 {
	if a.large == nil {
		return float64(a.small)
	}
	nearest, _ := a.large.Float64()
	return nearest
}

// LowWord is the value modulo 2^64.
func (a Int) LowWord() uint64 {
	if a.large == nil {
		return uint64(a.small)
	}
	return new(big.Int).And(a.large, new(big.Int).SetUint64(math.MaxUint64)).Uint64()
}

// Bytes is about how much memory an Int of this size takes.
func (a Int) Bytes() int64 {
	const inline, bigOverhead = 16, 80
	if a.large == nil {
		return inline
	}
	return inline + bigOverhead + int64(a.large.BitLen()/8)
}

// Add returns a + b.
func (a Int) Add(b Int) Int {
	if sum := a.small + b.small; a.large == nil && b.large == nil && isSmall(sum) {
		return Int{small: sum}
	}
	return a.viaBig((*big.Int).Add, b)
}

// Sub returns a - b.
func (a Int) Sub(b Int) Int {
	if difference := a.small - b.small; a.large == nil && b.large == nil && isSmall(difference) {
		return Int{small: difference}
	}
	return a.viaBig((*big.Int).Sub, b)
}

// Mul returns a * b.
func (a Int) Mul(b Int) Int {
	product := float64(a.small) * float64(b.small)
	if a.large == nil && b.large == nil && max(product, -product) < smallLimit/2 {
		return Int{small: a.small * b.small}
	}
	return a.viaBig((*big.Int).Mul, b)
}

// Mod returns the remainder, from 0 to b-1, of dividing by a positive b.
func (a Int) Mod(b Int) Int {
	if a.large == nil && b.large == nil {
		remainder := a.small % b.small
		return Int{small: remainder + b.small&(remainder>>63)}
	}
	return a.viaBig((*big.Int).Mod, b)
}

// FloorDiv divides by a positive b, rounding down.
func (a Int) FloorDiv(b Int) Int {
	if a.large == nil && b.large == nil {
		return Int{small: a.small/b.small + (a.small%b.small)>>63}
	}
	return a.viaBig((*big.Int).Div, b)
}

// CeilDiv divides by a positive b, rounding up.
func (a Int) CeilDiv(b Int) Int { return a.Neg().FloorDiv(b).Neg() }

func (a Int) viaBig(operation func(z, x, y *big.Int) *big.Int, b Int) Int {
	return FromBig(operation(new(big.Int), a.Big(), b.Big()))
}

// Neg returns -a.
func (a Int) Neg() Int { return Int{}.Sub(a) }

// Abs returns the magnitude.
func (a Int) Abs() Int {
	if a.large != nil {
		return Int{large: new(big.Int).Abs(a.large)}
	}
	return Int{small: max(a.small, -a.small)}
}

// IsNegative reports whether a < 0.
func (a Int) IsNegative() bool { return a.small < 0 || a.large != nil && a.large.Sign() < 0 }

// Sign is -1, 0 or 1.
func (a Int) Sign() int {
	if a.large != nil {
		return a.large.Sign()
	}
	return cmp.Compare(a.small, 0)
}

// Cmp is -1, 0 or 1 as a is less than, equal to or greater than b.
func (a Int) Cmp(b Int) int {
	switch {
	case a.large == nil && b.large == nil:
		return cmp.Compare(a.small, b.small)
	case a.large == nil:
		return -b.large.Sign()
	case b.large == nil:
		return a.large.Sign()
	}
	return a.large.Cmp(b.large)
}

// Less reports whether a < b.
func (a Int) Less(b Int) bool {
	if a.large == b.large {
		return a.small < b.small
	}
	return a.Cmp(b) < 0
}

func (a Int) String() string {
	if a.large != nil {
		return a.large.String()
	}
	return strconv.FormatInt(a.small, 10)
}

// Min returns the lesser.
func Min(a, b Int) Int {
	if b.Less(a) {
		return b
	}
	return a
}

// Max returns the greater.
func Max(a, b Int) Int {
	if a.Less(b) {
		return b
	}
	return a
}

// GCD returns the greatest common divisor, which is 0 only for two zeros.
func GCD(a, b Int) Int {
	a, b = b.Abs(), a.Abs()
	for b.Sign() != 0 {
		a, b = b, a.Mod(b)
	}
	return a
}

// Pow10 returns 10 to a power that is not negative.
func Pow10(power int) Int {
	const largestSmall = 18
	if power > largestSmall {
		return FromBig(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(power)), nil))
	}
	n := int64(1)
	for range power {
		n *= 10
	}
	return Int{small: n}
}
