// Package singles solves the easiest 9x9 puzzles in groups, one in each 16-bit lane of a
// vector, by naked singles alone. Every step is forced, so a solution that it finds is the only one.
//
// A word is a set of digits. The puzzles go in and out together, by transposition, and a sweep has no
// branch. Package lanes takes three times as long over such a puzzle: it moves each in and out by
// itself, and tries techniques that are not needed.
package singles

import (
	"math/bits"

	"puzzlekit/internal/simd"
)

const (
	maxLanes  = simd.MaxWidth / 2
	side      = 9
	allDigits = 1<<side - 1
)

// groupSize is how many lanes are in use.
func groupSize() int { return simd.Width() / 2 }

// Grid is a puzzle in reading order. ASCII '1' to '9' are givens, and any other byte is a blank.
type Grid = [side * side]byte

// vector is a set of digits for each lane, four to a word.
type vector [maxLanes / lanesPerWord]uint64

// state is a group of puzzles. The kernels know its layout.
type state struct {
	cells                [side * side]vector // the cell's digit, or none
	rows, columns, boxes [side]vector        // the digits that the unit lacks
}

// outcome has a bit for each lane, in each half.
type outcome uint64

// solved is the lanes in which no unit lacks a digit. Givens that clash never come to that.
func (o outcome) solved() uint32 { return uint32(o) }

// idle is the lanes in which the sweep placed nothing.
func (o outcome) idle() uint32 { return uint32(o >> maxLanes) }

// Solver solves batches of puzzles. Each goroutine needs its own.
type Solver struct {
	state *state // allocated by itself, which aligns its vectors
}

// NewSolver returns a solver.
func NewSolver() *Solver { return &Solver{new(state)} }

// Solve replaces some of the grids with their only solutions, and sets found to 1 for those. It leaves
// the others as they were. Puzzles in a batch tend to be alike, so it stops after a group of hard ones.
func (s *Solver) Solve(grids []Grid, found []uint8) (sweeps int64) {
	size := groupSize()
	worthwhile := size / 3 // so many must be solved to pay for trying them all
	for ; len(grids) >= size; grids, found = grids[size:], found[size:] {
		s.state.load(grids[:size])
		var o outcome
		for ; bits.OnesCount32(o.solved()|o.idle()) < size; sweeps++ {
			o = s.state.sweep()
		}
		s.keep(o.solved(), grids[:size], found[:size])
		if bits.OnesCount32(o.solved()) < worthwhile {
			break
		}
	}
	return sweeps
}

func (s *Solver) keep(solved uint32, group []Grid, found []uint8) {
	if bits.OnesCount32(solved) == len(group) {
		s.state.write(group)
		for lane := range found {
			found[lane] = 1
		}
		return
	}
	var written [maxLanes]Grid
	s.state.write(written[:len(group)])
	for ; solved != 0; solved &= solved - 1 {
		lane := bits.TrailingZeros32(solved)
		group[lane], found[lane] = written[lane], 1
	}
}

func (s *state) load(group []Grid) {
	if simd.Enabled() {
		loadKernel(s, &group[0])
	} else {
		loadPortable(s, group)
	}
}

func (s *state) sweep() outcome {
	if simd.Enabled() {
		return sweepKernel(s)
	}
	return sweepPortable(s)
}

func (s *state) write(group []Grid) {
	if simd.Enabled() {
		writeKernel(s, &group[0])
	} else {
		writePortable(s, group)
	}
}
