package pruned

import (
	"math/bits"

	"puzzlekit/internal/wordsearch/coded"
)

// cellSet has a bit for each cell.
type cellSet []uint64

func (s cellSet) has(cell int32) bool { return s[cell>>6]>>(cell&63)&1 != 0 }
func (s cellSet) add(cell int32)      { s[cell>>6] |= 1 << (cell & 63) }

func (s cellSet) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// firstOutside is the lowest cell that is not in other, or -1.
func (s cellSet) firstOutside(other cellSet) int32 {
	for i, word := range s {
		word &^= other[i]
		if word != 0 {
			return int32(64*i + bits.TrailingZeros64(word))
		}
	}
	return -1
}

// pairSet is a set of unordered pairs of letters. In a huge alphabet some pairs share a bit, which
// only weakens the pruning.
type pairSet struct {
	bits []uint64
	side uint
}

func newPairSet(letters int) pairSet {
	const longestSide = 1 << 10
	side := min(uint(1)<<bits.Len(uint(letters)), longestSide)
	return pairSet{make([]uint64, side*side/64+1), side}
}

func (s pairSet) index(a, b coded.Letter) uint {
	return uint(min(a, b))&(s.side-1)*s.side + uint(max(a, b))&(s.side-1)
}

func (s pairSet) add(a, b coded.Letter) {
	i := s.index(a, b)
	s.bits[i/64] |= 1 << (i % 64)
}

func (s pairSet) has(a, b coded.Letter) bool {
	i := s.index(a, b)
	return b != coded.None && s.bits[i/64]>>(i%64)&1 != 0
}
