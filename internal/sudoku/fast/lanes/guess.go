package lanes

import (
	"math/bits"

	"puzzlekit/internal/simd"
)

// cell is a band, above a mask of one bit in it.
type cell uint32

const bandShift = 30

// firstCell is the lowest of some cells of a band.
func firstCell(band int, cells uint32) cell { return cell(uint32(band)<<bandShift | cells&-cells) }

// guess gives the cell of a stalled lane its smallest candidate, and takes that candidate from
// otherwise, which is a copy of the lane.
func (s *state) guess(lane int, at cell, otherwise *position) {
	lane %= maxLanes
	band, bit := min(at>>bandShift, bandCount-1), uint32(at)&allCells
	c := &otherwise.candidates
	has := func(digit int) uint64 { return uint64(c[digit][band]&bit) << digit }
	choices := has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7) | has(8)
	choices >>= bits.TrailingZeros32(bit)
	smallest := bits.TrailingZeros64(choices)
	for others := choices & (choices - 1); others != 0; others &= others - 1 {
		s.candidates[bits.TrailingZeros64(others)][band][lane] &^= bit
	}
	s.lone[band][lane] = bit
	otherwise.candidates[smallest][band] &^= bit
	otherwise.lone[band] = bit & s.pairs[band][lane]
}

// firstOpen is the cell to guess if solutions must come in lexicographic order.
func (s *state) firstOpen(lane int) cell {
	band := 0
	for s.known[band][lane] == allCells {
		band++
	}
	return firstCell(band, allCells&^s.known[band][lane])
}

// choose sets chosen, in at least the given lanes, to the pair with the best score, or to 0 if there is no pair.
func (s *state) choose(lanes laneSet) {
	if simd.Enabled() {
		chooseKernel(s)
	} else {
		choosePortable(s, lanes)
	}
}

func choosePortable(s *state, lanes laneSet) {
	for lane := range lanes.each() {
		s.chosen[lane] = s.bestOf(lane, [bandCount]uint32{s.pairs[0][lane], s.pairs[1][lane], s.pairs[2][lane]})
	}
}

// mostConstraining is the cell to guess for a quick end. It comes after [state.choose].
func (s *state) mostConstraining(lane int) cell {
	if chosen := s.chosen[lane%maxLanes]; chosen != 0 {
		return chosen
	}
	return s.bestOf(lane, s.fewestCandidates(lane))
}

// bestOf scores a cell by the open cells that share just one unit with it, and counts those of its box twice.
// On hard puzzles that takes half the guesses of the first pair, and a fifth fewer than counting every open peer.
func (s *state) bestOf(lane int, choices [bandCount]uint32) cell {
	best := uint64(0) // the score, the band, and the bit's complement, so that max carries them along
	for band, cells := range choices {
		open := ^s.known[band][lane]
		otherBands := ^(uint64(s.known[(band+1)%bandCount][lane])<<32 | uint64(s.known[(band+2)%bandCount][lane]))
		for ; cells != 0; cells &= cells - 1 {
			units := &unitsOf[bits.TrailingZeros32(cells)%32]
			score := bits.OnesCount32(open&units.row&^units.box) +
				bits.OnesCount64(otherBands&(uint64(units.column)<<32|uint64(units.column))) +
				2*bits.OnesCount32(open&units.box&^(units.row|units.column))
			best = max(best, uint64(score)<<32|uint64(firstCell(band, cells)^allCells))
		}
	}
	if best == 0 {
		return 0
	}
	return cell(best) ^ allCells
}

// unitsOf is the row, column and box of each bit, within its band.
var unitsOf = func() (table [32]struct{ row, column, box uint32 }) {
	for bit := range bandCount * rowStride {
		row, column := bit/rowStride, bit%rowStride
		units := &table[bit]
		units.row, units.column, units.box = firstRow<<(row*rowStride), eachRow<<column, 7*eachRow<<(column/3*3)
	}
	return table
}()

// nearlyDone is a pair in the box with the fewest open cells. Finishing one region before the next
// makes a count meet the same subproblems often.
func (s *state) nearlyDone(lane int) cell {
	lane %= maxLanes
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
		return s.bestOf(lane, s.fewestCandidates(lane))
	}
	return firstCell(bandCount-1-int(best>>32%4), uint32(best))
}

// fewestCandidates is the open cells that have the fewest.
func (s *state) fewestCandidates(lane int) [bandCount]uint32 {
	open := [bandCount]uint32{allCells &^ s.known[0][lane], allCells &^ s.known[1][lane], allCells &^ s.known[2][lane]}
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
