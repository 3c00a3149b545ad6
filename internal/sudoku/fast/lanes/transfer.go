package lanes

import (
	"math/bits"

	"puzzlekit/internal/simd"
)

// These move one lane in and out of the state.

func (s *state) firstWord(lane int) *uint32 { return &s.candidates[0][0][lane] }

// load starts a lane on a puzzle. Nothing is left of the one before, so no answer depends on the number of lanes.
func (s *state) load(lane int, g *Grid) {
	if simd.Enabled() {
		loadKernel(s.firstWord(lane), g)
	} else {
		loadPortable(s, lane, g)
	}
}

// write needs a solved lane.
func (s *state) write(lane int, g *Grid) {
	if simd.Enabled() {
		writeKernel(s.firstWord(lane), g)
	} else {
		writePortable(s, lane, g)
	}
}

func (s *state) save(lane int, p *position) {
	if simd.Enabled() {
		saveKernel(s.firstWord(lane), p)
	} else {
		savePortable(s, lane, p)
	}
}

func (s *state) restore(lane int, p *position) {
	if simd.Enabled() {
		restoreKernel(s.firstWord(lane), p)
	} else {
		restorePortable(s, lane, p)
	}
}

const cellsPerBand = 27

func loadPortable(s *state, lane int, g *Grid) {
	var p position
	for cell, symbol := range g {
		if digit := symbol - '1'; digit < digits {
			band, inBand := cell/cellsPerBand, cell%cellsPerBand
			bit := uint32(1) << (inBand + inBand/9)
			p.candidates[digit][band] |= bit
			p.lone[band] |= bit
		}
	}
	for digit := range digits {
		for band, givens := range p.lone {
			p.candidates[digit][band] |= allCells &^ givens
			s.singles[digit][band][lane] = 0
		}
	}
	restorePortable(s, lane, &p)
}

func writePortable(s *state, lane int, g *Grid) {
	for digit := range digits {
		for band := range bandCount {
			for cells := s.candidates[digit][band][lane]; cells != 0; cells &= cells - 1 {
				bit := bits.TrailingZeros32(cells)
				g[band*cellsPerBand+bit-bit/rowStride] = byte('1' + digit)
			}
		}
	}
}

func savePortable(s *state, lane int, p *position) {
	for band := range bandCount {
		for digit := range digits {
			p.candidates[digit][band] = s.candidates[digit][band][lane]
		}
		p.known[band], p.lone[band] = s.known[band][lane], s.lone[band][lane]
	}
}

func restorePortable(s *state, lane int, p *position) {
	for band := range bandCount {
		for digit := range digits {
			s.candidates[digit][band][lane] = p.candidates[digit][band]
		}
		s.known[band][lane], s.lone[band][lane], s.placed[band][lane] = p.known[band], p.lone[band], 0
	}
}
