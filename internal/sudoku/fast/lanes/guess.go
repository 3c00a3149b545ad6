package lanes

import "math/bits"

// cell is a band, and a mask of one bit in it.
type cell struct {
	band int
	bit  uint32
}

// guess gives the cell of a stalled lane its smallest candidate, and takes that candidate from
// otherwise, which is a copy of the lane.
func (s *state) guess(lane int, at cell, otherwise *position) {
	lane %= maxLanes
	band := uint(at.band) % bandCount
	c := &otherwise.candidates
	has := func(digit int) uint64 { return uint64(c[digit][band]&at.bit) << digit }
	choices := (has(0) | has(1) | has(2) | has(3) | has(4) | has(5) | has(6) | has(7) | has(8)) >> bits.TrailingZeros32(at.bit)
	smallest := bits.TrailingZeros64(choices)
	for others := choices & (choices - 1); others != 0; others &= others - 1 {
		s.candidates[bits.TrailingZeros64(others)][band][lane] &^= at.bit
	}
	s.lone[band][lane] = at.bit
	otherwise.candidates[smallest][band] &^= at.bit
	otherwise.lone[band] = at.bit & s.pairs[band][lane]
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

// mostConstraining is the pair that sees the most open cells, which takes 40% fewer guesses than the first pair.
func (s *state) mostConstraining(lane int) cell {
	lane %= maxLanes
	open := [bandCount]uint32{allCells &^ s.known[0][lane], allCells &^ s.known[1][lane], allCells &^ s.known[2][lane]}
	choices := [bandCount]uint32{s.pairs[0][lane], s.pairs[1][lane], s.pairs[2][lane]}
	if choices[0]|choices[1]|choices[2] == 0 {
		choices = s.fewestCandidates(lane, open)
	}
	// One loop over all three bands has one exit to mispredict, not three.
	openLow, openHigh := uint64(open[0])|uint64(open[1])<<32, open[2]
	low, high := uint64(choices[0])|uint64(choices[1])<<32, uint64(choices[2])
	best := 0 // the score, then the band and the bit, so that max carries them along
	for low|high != 0 {
		word, base := low, 0
		if low == 0 {
			word, base = high, 64
		}
		at := (base + bits.TrailingZeros64(word)) % len(peers)
		high &= high - uint64(base>>6)
		low &= low - 1
		seen := bits.OnesCount64(openLow&peers[at].low) + bits.OnesCount32(openHigh&peers[at].high)
		best = max(best, seen<<7|at)
	}
	return cell{best >> 5 % 4, 1 << (best % 32)}
}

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
		return s.mostConstraining(lane)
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

// peers is the cells that each cell sees, in the first two bands and in the third. Its index is 32*band + bit.
var peers = func() (table [128]struct {
	low  uint64
	high uint32
}) {
	for at := range 32 * bandCount {
		row, col := at%32/rowStride, at%32%rowStride
		seen := [bandCount]uint32{eachRow << col, eachRow << col, eachRow << col}
		seen[at/32] = firstRow<<(row*rowStride) | 7*eachRow<<(col/3*3)
		table[at].low, table[at].high = uint64(seen[0])|uint64(seen[1])<<32, seen[2]
	}
	return table
}()
