package fast

import (
	"encoding/binary"
	"math/big"
	"math/bits"
	"slices"
)

// counter is a count in a fixed number of words, the least significant first. Counts lie side by side
// in one slice, with no pointers. They wrap, which is harmless as long as the final answer fits.
type counter []uint64

// at is one count out of many.
func (t counter) at(i, words int) counter { return t[i*words : (i+1)*words] }

func (t counter) add(u counter) {
	var carry uint64
	for i, word := range u[:len(t)] {
		t[i], carry = bits.Add64(t[i], word, carry)
	}
}

// addEach adds some counts of u to as many of t, from an index of each on and a step apart.
// It looks only at the first words of each.
func (t counter) addEach(i int, u counter, j, step, counts, words int) {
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
			t[i:][:words].add(u[j:])
		}
	}
}

func (t counter) sub(u counter) {
	var borrow uint64
	for i, word := range u[:len(t)] {
		t[i], borrow = bits.Sub64(t[i], word, borrow)
	}
}

func (t counter) addProduct(u, v counter) {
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

func (t counter) big() *big.Int {
	var bytes []byte
	for _, word := range slices.Backward(t) {
		bytes = binary.BigEndian.AppendUint64(bytes, word)
	}
	return new(big.Int).SetBytes(bytes)
}
