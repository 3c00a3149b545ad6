package board

import (
	"math/bits"
	"slices"
)

// Flood removes connected regions from a board, a word at a time.
type Flood struct {
	Rest    *Board // the cells that no flood has reached; it is changed in place
	Corners bool   // cells that touch at a corner are connected

	CountsOddOnly bool // only the bits of odd row and column count as cells, as with thin walls

	wave, next []seeds
}

// OddColumns is the bits of a word that are cells where walls are thin.
const OddColumns = 0xaaaaaaaaaaaaaaaa

// seeds is some cells of one word, which the flood has come to.
type seeds struct {
	word int
	bits uint64
}

// From removes the region around an index. After each wave it tells goOn how many words and cells
// that took, and gives up if the answer is no. It reports whether it finished.
func (f *Flood) From(index int, goOn func(words, cells int) bool) bool {
	f.wave = append(f.wave[:0], seeds{index >> 6, 1 << (index & 63)})
	for len(f.wave) > 0 {
		cells := f.spread()
		if !goOn(len(f.wave), cells) {
			return false
		}
		f.wave, f.next = f.next, f.wave
	}
	return true
}

// Fill removes the whole region around an index, and counts its cells.
func (f *Flood) Fill(index int) (size int) {
	f.From(index, func(_, cells int) bool {
		size += cells
		return true
	})
	return size
}

// spread fills the runs that the wave has come to, makes the next wave, and counts the cells.
func (f *Flood) spread() (cells int) {
	const mostOffers = 8
	rest, rowWords := f.Rest.Words, f.Rest.Stride/64
	next := f.next[:0]
	// Among scattered walls it is a coin toss whether seeds fall on open cells, so that is not branched on.
	offer := func(word int, reached uint64) {
		reached &= rest[word]
		n := len(next)
		next[:n+1][n] = seeds{word, reached}
		next = next[:n+int((reached|-reached)>>63)]
	}
	for _, s := range f.wave {
		open := rest[s.word]
		s.bits &= open
		if s.bits == 0 {
			continue
		}
		filled := runsAbove(s.bits, open) | runsBelow(s.bits, open)
		rest[s.word] = open &^ filled
		if !f.CountsOddOnly {
			cells += bits.OnesCount64(filled)
		} else if (s.word/rowWords-padding)%2 == 1 {
			cells += bits.OnesCount64(filled & OddColumns)
		}

		next = slices.Grow(next, mostOffers)
		across, rows := filled, 0
		if f.Corners {
			across, rows = filled|filled<<1|filled>>1, rowWords
		}
		for word := s.word - rows; filled&(1<<63|1) != 0 && word <= s.word+rows; word += rowWords {
			offer(word-1, filled<<63)
			offer(word+1, filled>>63)
		}
		offer(s.word-rowWords, across)
		offer(s.word+rowWords, across)
	}
	f.next = next
	return cells
}

// runsAbove extends each seed to the top of its run of open bits, which is how far a carry goes.
func runsAbove(seeds, open uint64) uint64 { return (open+seeds^open)&open | seeds }

// runsBelow extends each seed to the bottom of its run, by steps that double.
func runsBelow(seeds, open uint64) uint64 {
	seeds, open = seeds|seeds>>1&open, open&(open>>1)
	seeds, open = seeds|seeds>>2&open, open&(open>>2)
	seeds, open = seeds|seeds>>4&open, open&(open>>4)
	seeds, open = seeds|seeds>>8&open, open&(open>>8)
	seeds, open = seeds|seeds>>16&open, open&(open>>16)
	return seeds | seeds>>32&open
}
