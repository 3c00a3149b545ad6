package board

import "math/bits"

// Flood removes connected regions from a board, a word at a time.
type Flood struct {
	Rest    *Board // the cells that no flood has reached; it is changed in place
	Corners bool   // cells that touch at a corner are connected

	wave, next []seeds
}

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
		f.next = f.next[:0]
		cells := 0
		for _, s := range f.wave {
			cells += f.fill(s)
		}
		if !goOn(len(f.wave), cells) {
			return false
		}
		f.wave, f.next = f.next, f.wave
	}
	return true
}

func (f *Flood) fill(s seeds) int {
	open := f.Rest.Words[s.word]
	if s.bits &= open; s.bits == 0 {
		return 0
	}
	filled := runsAbove(s.bits, open) | bits.Reverse64(runsAbove(bits.Reverse64(s.bits), bits.Reverse64(open)))
	f.Rest.Words[s.word] = open &^ filled

	rowWords := f.Rest.Stride / 64
	f.offerSides(s.word, filled)
	for _, word := range [2]int{s.word - rowWords, s.word + rowWords} {
		if f.Corners {
			f.offer(word, filled|filled<<1|filled>>1)
			f.offerSides(word, filled)
		} else {
			f.offer(word, filled)
		}
	}
	return bits.OnesCount64(filled)
}

// runsAbove extends each seed to the top of its run of open bits, which is how far a carry goes.
func runsAbove(seeds, open uint64) uint64 { return (open+seeds^open)&open | seeds }

func (f *Flood) offerSides(word int, filled uint64) {
	f.offer(word-1, filled<<63)
	f.offer(word+1, filled>>63)
}

func (f *Flood) offer(word int, cells uint64) {
	if cells != 0 && cells&f.Rest.Words[word] != 0 {
		f.next = append(f.next, seeds{word, cells})
	}
}
