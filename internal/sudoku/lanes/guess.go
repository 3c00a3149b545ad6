package lanes

import (
	"math/bits"
	"unsafe"

	"puzzlekit/internal/simd"
)

// machine is the eight lanes.
type machine struct {
	*state
	kernels
}

func newMachine() machine {
	// A vector that straddles two cache lines costs two loads, and Go aligns nothing to 32 bytes.
	const alignment = 64
	memory := make([]byte, unsafe.Sizeof(state{})+alignment)
	skip := -uintptr(unsafe.Pointer(&memory[0])) % alignment
	return machine{(*state)(unsafe.Pointer(&memory[skip])), kernels{simd.HasAVX2()}}
}

// cell is a band, and a mask of one bit in it.
type cell struct {
	band int
	bit  uint32
}

// guess gives the cell of a stalled lane its smallest candidate, and takes that candidate from
// otherwise, which is a copy of the lane.
func (m *machine) guess(lane int, at cell, otherwise *position) {
	lane %= laneCount
	band := uint(at.band) % bandCount
	choices := uint32(0)
	for digit := range digits {
		cells := otherwise.candidates[digit][band]
		m.candidates[digit][band][lane] = cells &^ at.bit
		choices |= (-(cells & at.bit) >> 31) << digit
	}
	smallest := bits.TrailingZeros32(choices)
	m.candidates[smallest][band][lane] |= at.bit
	m.lone[band][lane] = at.bit
	otherwise.candidates[smallest][band] &^= at.bit
	otherwise.lone[band] = at.bit & m.pairs[band][lane]
}

// firstOpen is the cell to guess if solutions must come in lexicographic order.
func (s *state) firstOpen(lane int) cell {
	band := 0
	for s.known[band][lane] == allCells {
		band++
	}
	open := allCells &^ s.known[band][lane]
	return cell{band, open & -open}
}

// mostTelling is the pair that sees the most open cells, which takes 40% fewer guesses than the first pair.
func (s *state) mostTelling(lane int) cell {
	lane %= laneCount
	open := [bandCount]uint32{allCells &^ s.known[0][lane], allCells &^ s.known[1][lane], allCells &^ s.known[2][lane]}
	choices := [bandCount]uint32{s.pairs[0][lane], s.pairs[1][lane], s.pairs[2][lane]}
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = s.fewestCandidates(lane, open)
	}
	others := [bandCount]uint64{
		uint64(open[1])<<32 | uint64(open[2]), uint64(open[0])<<32 | uint64(open[2]), uint64(open[0])<<32 | uint64(open[1]),
	}
	best := 0 // the score, then the band and the bit, so that max carries them along
	for band, cells := range choices {
		for ; cells != 0; cells &= cells - 1 {
			bit := bits.TrailingZeros32(cells) % 32
			seen := bits.OnesCount32(open[band]&sight[bit].rowAndBox) + bits.OnesCount64(others[band]&sight[bit].columns)
			best = max(best, seen<<7|band<<5|bit)
		}
	}
	return cell{best >> 5 % 4, 1 << (best % 32)}
}

// nearlyDone is a pair in the box with the fewest open cells. Finishing one region before the next
// makes a count meet the same residues often.
func (s *state) nearlyDone(lane int) cell {
	lane %= laneCount
	best := uint64(0) // the score, then the band and the box's pairs
	for band := range bandCount {
		known, pairs := s.known[band][lane], s.pairs[band][lane]
		for stack := range 3 {
			box := uint32(7*eachRow) << (3 * stack)
			score := uint64(1+bits.OnesCount32(known&box))<<34 | uint64(bandCount-1-band)<<32 | uint64(pairs&box)
			if pairs&box == 0 {
				score = 0
			}
			best = max(best, score)
		}
	}
	if best == 0 {
		return s.mostTelling(lane)
	}
	return cell{bandCount - 1 - int(best>>32%4), uint32(best) & -uint32(best)}
}

// fewestCandidates is the open cells that have the fewest.
func (s *state) fewestCandidates(lane int, open [bandCount]uint32) [bandCount]uint32 {
	var moreThan [digits + 1][bandCount]uint32
	for band := range bandCount {
		for digit := range digits {
			cells := s.candidates[digit][band][lane]
			for n := digit; n > 0; n-- {
				moreThan[n][band] |= moreThan[n-1][band] & cells
			}
			moreThan[0][band] |= cells
		}
	}
	for n := 2; ; n++ {
		fewest := [bandCount]uint32{open[0] &^ moreThan[n][0], open[1] &^ moreThan[n][1], open[2] &^ moreThan[n][2]}
		if fewest != [bandCount]uint32{} {
			return fewest
		}
	}
}

// sight is what each bit of a band sees: in that band, and in two other bands side by side.

var sight = func() (table [32]struct {
	rowAndBox uint32
	columns   uint64
}) {
	for bit := range bandCount * rowStride {
		row, col := bit/rowStride, bit%rowStride
		table[bit].rowAndBox = firstRow<<(row*rowStride) | 7*eachRow<<(col/3*3)
		table[bit].columns = (eachRow<<32 | eachRow) << col
	}
	return table
}()
