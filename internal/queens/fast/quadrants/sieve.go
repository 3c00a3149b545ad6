package quadrants

import (
	"math/bits"

	"puzzlekit/internal/simd"
)

// The shape of a sieve, which the kernels' generator repeats.
const (
	blockWords = 8
	blockKeys  = 64 * blockWords
	digitBits  = 6
	minDigits  = 5
	maxDigits  = (4*(MaxSide/2) + digitBits - 1) / digitBits
	slack      = simd.MaxWidth / 8 // the kernel that pairs keys loads and stores a whole vector past the last
)

// keySet has a bit for each key of a block.
type keySet = [blockWords]uint64

// sieve counts the keys of a block that share no bit with a query. For each digit of a query, a
// look-up gives the keys that are clear of it; the answer is the size of their intersection.
type sieve struct {
	clearOf lookUps // first, so that each set is one cache line
	block   [blockKeys]uint64
	digits  int
}

// lookUps has, for each digit of a query and each value of it, the keys that are clear of that.
type lookUps = [maxDigits][1 << digitBits]keySet

func newSieve(l *layer) *sieve {
	width := l.sharedBits()
	if l.isFolded {
		width += tagBits
	}
	if l.avoided != nil {
		width = l.firstBoardBit() + len(l.avoided)
	}
	return &sieve{digits: max(minDigits, (width+digitBits-1)/digitBits)}
}

// padding fills a short block. No key has this bit.
const padding = 63

func (s *sieve) load(keys []uint64) {
	rest := s.block[copy(s.block[:], keys):]
	for i := range rest {
		rest[i] = 1 << padding
	}
	if simd.Enabled() {
		tabulateKernel(&s.clearOf, &s.block, s.digits)
	} else {
		tabulatePortable(&s.clearOf, &s.block, s.digits)
	}
}

// count needs at least one query.
func (s *sieve) count(queries []uint64) uint64 {
	if simd.Enabled() {
		return intersectKernel(&s.clearOf, queries, s.digits)
	}
	return intersectPortable(&s.clearOf, queries, s.digits)
}

func pair(out, as, bs []uint64, tag uint64) int {
	if simd.Enabled() && len(as) > 0 && len(bs) > 0 {
		return pairKernel(out, as, bs, tag)
	}
	return pairPortable(out, as, bs, tag)
}

// pairPortable writes a|b|tag for each pair that shares no bit, in any order, and returns how many.
// out must have room for all pairs and [slack] more.
func pairPortable(out, as, bs []uint64, tag uint64) int {
	n := 0
	for _, a := range as {
		for _, b := range bs {
			out[n] = a | b | tag
			if a&b == 0 {
				n++
			}
		}
	}
	return n
}

// tabulatePortable fills the look-up tables, and uses up the block.
func tabulatePortable(clearOf *lookUps, block *[blockKeys]uint64, digits int) {
	transpose(block)
	for digit := range digits {
		sets := &clearOf[digit]
		for word := range blockWords {
			sets[0][word] = ^block[padding*blockWords+word]
		}
		for value := 1; value < len(sets); value++ {
			holders := (*keySet)(block[(digit*digitBits+bits.TrailingZeros(uint(value)))*blockWords:])
			for word := range holders {
				sets[value][word] = sets[value&(value-1)][word] &^ holders[word]
			}
		}
	}
}

// transpose turns the keys into a [keySet] for each bit, as eight interleaved 64 by 64 matrices.
func transpose(block *[blockKeys]uint64) {
	for span, mask := 32, uint64(1<<32-1); span > 0; span, mask = span/2, mask^mask<<(span/2) {
		for i := range block {
			if stride := span * blockWords; i&stride == 0 {
				swap := (block[i]>>span ^ block[i+stride]) & mask
				block[i] ^= swap << span
				block[i+stride] ^= swap
			}
		}
	}
}

// intersectPortable counts the pairs of a query and a loaded key that share no bit.
func intersectPortable(clearOf *lookUps, queries []uint64, digits int) uint64 {
	const digitMask = 1<<digitBits - 1
	count := 0
	for _, query := range queries {
		s := &clearOf[0][query&digitMask]
		a, b := s[0], s[1] // an array would not stay in registers
		c, d := s[2], s[3]
		e, f := s[4], s[5]
		g, h := s[6], s[7]
		for digit := 1; digit < digits; digit++ {
			query >>= digitBits
			s = &clearOf[digit][query&digitMask]
			a, b = a&s[0], b&s[1]
			c, d = c&s[2], d&s[3]
			e, f = e&s[4], f&s[5]
			g, h = g&s[6], h&s[7]
		}
		if a|b|c|d|e|f|g|h != 0 {
			for _, word := range [...]uint64{a, b, c, d, e, f, g, h} {
				count += bits.OnesCount64(word)
			}
		}
	}
	return uint64(count)
}
