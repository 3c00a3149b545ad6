package lanes

import "puzzlekit/internal/simd"

// digitsPerGroup digits are swept side by side, none seeing what the others place. One at a time
// would take 5% fewer sweeps, but the kernel would wait on one long chain of dependent steps.
const digitsPerGroup = 3

// sweep says nothing true of the lanes that are not live.
func (s *state) sweep(live laneSet) outcome {
	if simd.Enabled() {
		return sweepKernel(s)
	}
	return sweepPortable(s, live)
}

// sweepPortable is the twin of the kernel, a lane at a time.
func sweepPortable(s *state, live laneSet) outcome {
	var all outcome
	for lane := range live.each() {
		var faults uint32
		var taken [bandCount]uint32 // placed in this sweep; a cell that two digits take is a fault
		for first := 0; first < digits; first += digitsPerGroup {
			faults |= s.sweepGroup(lane, first, &taken)
		}
		all |= s.countCandidates(lane, faults) << lane
	}
	return all
}

// sweepGroup returns non-zero if the lane is dead.
func (s *state) sweepGroup(lane, first int, taken *[bandCount]uint32) (faults uint32) {
	for digit := first; digit < first+digitsPerGroup; digit++ {
		x, y, z := lockCandidates(s.prune(lane, digit, 0), s.prune(lane, digit, 1), s.prune(lane, digit, 2))
		faults |= columnsOf(x|y|z) ^ firstRow
		for band, cells := range [bandCount]uint32{x, y, z} {
			if cells == 0 {
				faults = 1
			}
			singles := cells &^ rowsOf(cells&(cells-eachRow))
			faults |= taken[band] & singles
			taken[band] |= singles
			s.candidates[digit][band][lane], s.singles[digit][band][lane] = cells, singles
		}
	}
	for band, cells := range taken {
		s.placed[band][lane] |= cells
	}
	return faults
}

// prune takes the digit out of the cells that others fill, and out of the rest of a row in which it has a lone cell.
func (s *state) prune(lane, digit, band int) uint32 {
	cells := s.candidates[digit][band][lane]
	lone := cells & s.lone[band][lane]
	byOthers := s.placed[band][lane] &^ s.singles[digit][band][lane]
	return cells&^(byOthers|rowsOf(lone)) | lone
}

// lockCandidates keeps, of one digit's three bands, the cells that survive two tests. In a stack
// of boxes the digit takes a different column in each band; in a band it takes a different box in
// each row. Both ask which entries of a 3x3 matrix lie on a permutation, and one word holds all
// three matrices of a test.
func lockCandidates(x, y, z uint32) (uint32, uint32, uint32) {
	columns := columnsOf(x) | columnsOf(y)<<rowStride | columnsOf(z)<<(2*rowStride)
	columns = nextColumn(crossed(columns, nextColumn(columns)))
	x &= (columns >> rowStride & firstRow) * eachRow
	y &= (columns >> (2 * rowStride) & firstRow) * eachRow
	z &= (columns & firstRow) * eachRow

	triples := triplesOf(x)>>2 | triplesOf(y)>>1 | triplesOf(z)
	triples = nextRow(nextBox(crossed(triples, nextBox(triples))))
	const firstOfTriple = 0o111 * eachRow
	return x & (triples & firstOfTriple * 7),
		y & (triples >> 1 & firstOfTriple * 7),
		z & (triples >> 2 & firstOfTriple * 7)
}

// crossed takes matrices, and the same turned by a column. It marks each 2x2 block that has a full
// diagonal. Turned by one more row and column, a mark lands on the entry that completes the permutation.
func crossed(m, turned uint32) uint32 { return m&nextRow(turned) | turned&nextRow(m) }

// These give each bit the value of the next one round, in its column, its box or its row.
func nextRow(m uint32) uint32    { return m>>rowStride | m<<(2*rowStride) }
func nextColumn(m uint32) uint32 { return m>>1&(0o333*eachRow) | m<<2&(0o444*eachRow) }
func nextBox(m uint32) uint32    { return m>>3&(0o077*eachRow) | m<<6&(0o700*eachRow) }

// columnsOf is the columns that hold any of the cells.
func columnsOf(cells uint32) uint32 {
	return (cells | cells>>rowStride | cells>>(2*rowStride)) & firstRow
}

// triplesOf sets the top bit of each row of a box that holds any of the cells.
func triplesOf(cells uint32) uint32 {
	const lowTwo, top = 0o333 * eachRow, 0o444 * eachRow
	return (cells&lowTwo + lowTwo | cells) & top
}

// rowsOf is the whole of each row that holds any of the cells.
func rowsOf(cells uint32) uint32 {
	carries := (cells + allCells) & ((firstRow + 1) * eachRow)
	return carries - carries>>9
}

// countCandidates finds the lone cells and the pairs, and returns lane 0's bits of the outcome.
// A lane stalls as soon as a sweep places nothing: waiting for the last eliminations saves fewer
// guesses than it costs sweeps.
func (s *state) countCandidates(lane int, faults uint32) outcome {
	var open, progress uint32
	for band := range bandCount {
		var one, two, three uint32 // cells with at least so many
		for digit := range digits {
			cells := s.candidates[digit][band][lane]
			three |= two & cells
			two |= one & cells
			one |= cells
		}
		placed := s.placed[band][lane]
		// A lone cell fails to be placed only if its digit has two in the row.
		faults |= (one ^ allCells) | s.lone[band][lane]&^placed
		lone := one &^ (two | placed)
		open |= two
		progress |= lone | (placed ^ s.known[band][lane])
		s.lone[band][lane], s.known[band][lane], s.pairs[band][lane] = lone, placed, two&^three
	}
	return faultless*isZero(faults) | filled*isZero(open) | idle*isZero(progress)
}

func isZero(word uint32) outcome { return outcome(1 - min(word, 1)) }
