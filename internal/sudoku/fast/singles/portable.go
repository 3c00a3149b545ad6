package singles

import "math/bits"

// These twins of the kernels work on four lanes at a time, in a 64-bit word.

const (
	lanesPerWord = 4
	laneWidth    = 16
	eachLane     = 0x0001_0001_0001_0001 // times a set: that set in all four lanes
	everyDigit   = allDigits * eachLane
)

func loadPortable(s *state, grids []Grid) {
	words := len(grids) / lanesPerWord
	for unit := range side {
		for word := range words {
			s.rows[unit][word], s.columns[unit][word], s.boxes[unit][word] = everyDigit, everyDigit, everyDigit
		}
	}
	for cell := range s.cells {
		row, column := cell/side, cell%side
		for word := range words {
			four := grids[word*lanesPerWord:][:lanesPerWord]
			givens := setOf(four[0][cell]) | setOf(four[1][cell])<<laneWidth |
				setOf(four[2][cell])<<(2*laneWidth) | setOf(four[3][cell])<<(3*laneWidth)
			s.cells[cell][word] = givens
			s.rows[row][word] &^= givens
			s.columns[column][word] &^= givens
			s.boxes[row/3*3+column/3][word] &^= givens
		}
	}
}

func setOf(symbol byte) uint64 { return 1 << (symbol - '1') & allDigits }

// writePortable writes '0' for a cell that has no digit.
func writePortable(s *state, grids []Grid) {
	for lane := range grids {
		word, shift := lane/lanesPerWord, lane%lanesPerWord*laneWidth
		for cell := range s.cells {
			grids[lane][cell] = '0' + byte(bits.Len16(uint16(s.cells[cell][word]>>shift)))
		}
	}
}

// sweepPortable visits the nine boxes in turn, each at a different row and column. Cells that follow one
// another then share no unit, and the processor need not finish one before it starts the next.
func sweepPortable(s *state) outcome {
	before, words := s.rows, groupSize()/lanesPerWord
	for step := range side {
		for box := range side {
			row, column := box/3*3+(step+box)%3, box%3*3+(step/3+box/3)%3
			place(s.cells[row*side+column][:words], &s.rows[row], &s.columns[column], &s.boxes[box])
		}
	}
	var lacking, placed vector
	for unit := range side {
		for word := range words {
			lacking[word] |= s.rows[unit][word] | s.columns[unit][word] | s.boxes[unit][word]
			placed[word] |= s.rows[unit][word] ^ before[unit][word]
		}
	}
	return emptyLanes(&lacking) | emptyLanes(&placed)<<maxLanes
}

// place fills the cell in the lanes where it has one candidate. A digit that is already there counts
// as a candidate, so that no other can be the only one.
func place(cell []uint64, row, column, box *vector) {
	for word := range cell {
		candidates := row[word]&column[word]&box[word] | cell[word]
		allButLowest := candidates & (candidates + everyDigit)
		several := (allButLowest + everyDigit) &^ everyDigit // the carry out of each lane's digits
		single := candidates &^ (several - several>>side)
		cell[word] |= single
		row[word] &^= single
		column[word] &^= single
		box[word] &^= single
	}
}

func emptyLanes(v *vector) (lanes outcome) {
	for lane := range groupSize() {
		if uint16(v[lane/lanesPerWord]>>(lane%lanesPerWord*laneWidth)) == 0 {
			lanes |= 1 << lane
		}
	}
	return lanes
}
