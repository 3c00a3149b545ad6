package fast

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"

	"puzzlekit/internal/subset/exact"
)

// fixed is an integer in a fixed number of words, the least significant first: a count, or a sum in two's
// complement. Many lie side by side in one slice, with no pointers. Counts wrap, which is harmless as long
// as the final answer fits. A method reads as many words of its arguments as its receiver has.
type fixed []uint64

// at is one integer out of many.
func (t fixed) at(i, words int) fixed { return t[i*words : (i+1)*words] }

func (t fixed) add(u fixed) { t.setSum(t, u) }
func (t fixed) sub(u fixed) { t.setDifference(t, u) }

func (t fixed) setSum(u, v fixed) {
	var carry uint64
	for i, word := range v[:len(t)] {
		t[i], carry = bits.Add64(u[i], word, carry)
	}
}

func (t fixed) setDifference(u, v fixed) {
	var borrow uint64
	for i := range t {
		t[i], borrow = bits.Sub64(u[i], v[i], borrow)
	}
}

// less compares sums, whose difference must fit.
func (t fixed) less(u fixed) bool {
	var top, borrow uint64
	for i, word := range t {
		top, borrow = bits.Sub64(word, u[i], borrow)
	}
	return int64(top) < 0
}

// set makes t a sum, and returns it.
func (t fixed) set(sum exact.Int) fixed {
	if len(t) == 1 {
		t[0] = sum.LowWord()
		return t
	}
	clear(t)
	for i, word := range sum.Big().Bits() {
		t[i*bits.UintSize/64] |= uint64(word) << (i * bits.UintSize % 64)
	}
	if sum.IsNegative() {
		t.setDifference(make(fixed, len(t)), t)
	}
	return t
}

// sum undoes [fixed.set].
func (t fixed) sum() exact.Int {
	if len(t) == 1 {
		return exact.NewInt(int64(t[0]))
	}
	sign := new(big.Int).SetUint64(t[len(t)-1] >> 63)
	return exact.FromBig(sign.Sub(t.big(), sign.Lsh(sign, uint(64*len(t)))))
}

// addEach adds some counts of u to as many of t, from an index of each on and a step apart.
// It looks only at the first words of each.
func (t fixed) addEach(i int, u fixed, j, step, counts, words int) {
	switch end := j + counts*step; words {
	case 1:
		for ; j != end; i, j = i+step, j+step {
			t[i] += u[j]
		}
	case 2:
		for ; j != end; i, j = i+step, j+step {
			low, carry := bits.Add64(t[i], u[j], 0)
			high, _ := bits.Add64(t[i+1], u[j+1], carry)
			t[i], t[i+1] = low, high
		}
	default:
		for ; j != end; i, j = i+step, j+step {
			var carry uint64
			for k := range words {
				t[i+k], carry = bits.Add64(t[i+k], u[j+k], carry)
			}
		}
	}
}

func (t fixed) addProduct(u, v fixed) {
	for i, factor := range u {
		var carry uint64
		for j := 0; factor != 0 && i+j < len(t); j++ {
			high, low := bits.Mul64(factor, v[j])
			low, first := bits.Add64(low, carry, 0)
			sum, second := bits.Add64(t[i+j], low, 0)
			t[i+j], carry = sum, high+first+second
		}
	}
}

func (t fixed) big() *big.Int {
	var bytes []byte
	for _, word := range slices.Backward(t) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return new(big.Int).SetBytes(bytes)
}
