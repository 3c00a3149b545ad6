// Package bitset is a set of sums, a bit for each, to all of which a value is added by one shift.
package bitset

import (
	"iter"
	"math/bits"

	"puzzlekit/internal/simd"
)

// Margin is how many bits at each end of a set must lie outside every range given to
// [Set.OrShifted], which works on whole words.
const Margin = 128

// Set holds n if bit n%64 of word n/64 is set.
type Set []uint64

// Words is the length of a set that can hold the numbers below n.
func Words(n int) int { return (n + 63) / 64 }

// Fill adds the numbers from lo to hi.
func (s Set) Fill(lo, hi int) {
	for lo <= hi {
		count := min(64-lo%64, hi-lo+1)
		s[lo/64] |= ^uint64(0) >> (64 - count) << (lo % 64)
		lo += count
	}
}

// OrShifted adds n+shift for every n of src from lo to hi, and perhaps for some others of src
// within a word of those. src may be s. Before each piece of work it passes the number of words
// to goOn, and stops if that says no.
func (s Set) OrShifted(src Set, lo, hi, shift int, goOn func(words int64) bool) bool {
	const wordsPerPiece = 1 << 17
	first, end := (lo+shift)/64, (hi+shift)/64+1
	// In place, each word must be read before it is written, so the work runs against the shift.
	backwards := shift >= 0
	for first < end {
		words := min(end-first, wordsPerPiece)
		at := first
		if backwards {
			end -= words
			at = end
		} else {
			first += words
		}
		if !goOn(int64(words)) {
			return false
		}
		from := at - shift>>6 - 1
		orShifted(s[at:at+words], src[from:from+words+1], uint(shift&63), backwards)
	}
	return true
}

func orShifted(dst, src []uint64, up uint, backwards bool) {
	width := simd.Width()
	vectors, odd := len(dst)*8/width, len(dst)%(width/8)
	switch {
	case vectors == 0 || !simd.Enabled():
		orShiftedPortable(dst, src, up, backwards)
	case backwards:
		last := len(dst) - width/8
		orShiftedKernel(&dst[last], &src[last], vectors, -width, uint64(up))
		orShiftedPortable(dst[:odd], src, up, backwards)
	default:
		orShiftedKernel(&dst[0], &src[0], vectors, width, uint64(up))
		orShiftedPortable(dst[len(dst)-odd:], src[len(dst)-odd:], up, backwards)
	}
}

// orShiftedPortable needs src to be one word longer than dst.
func orShiftedPortable(dst, src []uint64, up uint, backwards bool) {
	low, high := src[:len(dst)], src[1:][:len(dst)]
	up &= 63
	if backwards {
		for i := len(dst) - 1; i >= 0; i-- {
			dst[i] |= high[i]<<up | low[i]>>1>>(63-up)
		}
		return
	}
	for i := range dst {
		dst[i] |= high[i]<<up | low[i]>>1>>(63-up)
	}
}

// Ascending yields the members from lo to hi.
func (s Set) Ascending(lo, hi int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := lo / 64; i <= hi/64; i++ {
			for word := s[i]; word != 0; word &= word - 1 {
				if n := i*64 + bits.TrailingZeros64(word); n >= lo && n <= hi && !yield(n) {
					return
				}
			}
		}
	}
}

// Last is the greatest member from lo to hi, or -1.
func (s Set) Last(lo, hi int) int {
	for ; hi >= lo; hi = hi&^63 - 1 {
		if word := s[hi/64] << (63 - hi%64); word != 0 {
			if n := hi - bits.LeadingZeros64(word); n >= lo {
				return n
			}
			break
		}
	}
	return -1
}

// CatchUp copies from newer, a superset, the words that cover lo to hi, and marks each new member.
func (s Set) CatchUp(newer Set, lo, hi int, marks []int32, mark int32) {
	first := lo / 64
	old := s[first : hi/64+1]
	for i, word := range newer[first:][:len(old)] {
		if word == old[i] {
			continue
		}
		for fresh := word &^ old[i]; fresh != 0; fresh &= fresh - 1 {
			marks[(first+i)*64+bits.TrailingZeros64(fresh)] = mark
		}
		old[i] = word
	}
}
