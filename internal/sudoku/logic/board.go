// Package logic solves Sudoku as a person does: by the simplest technique that makes progress.
//
// The board keeps its pencil marks twice, as the digits of each cell and as the places of each digit
// in each unit. Naked subsets, hidden subsets and fish are then one search, for n sets that have
// only n members between them, on three views of the marks.
//
// A grid is its cells in reading order, with 0 for a blank. Every puzzle must have a solution.
package logic

import (
	"iter"
	"math/bits"

	"puzzlekit/internal/sudoku/shape"
)

type board struct {
	shape  *shape.Shape
	blanks int
	digits []uint32                                 // by cell; empty once it is filled
	places [3 * shape.MaxSize][shape.MaxSize]uint32 // by unit and digit
	step   Step                                     // the last one found
}

// Steps yields the steps to the solution. Each is valid until the next. When no technique applies,
// a [Trial] takes the solution's digit for the cell with the fewest candidates.
func Steps(s *shape.Shape, givens, solution []uint8) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for b := newBoard(s, givens); b.blanks > 0; b.apply() {
			if !b.find(Trial) {
				b.try(solution)
			}
			if !yield(&b.step) {
				return
			}
		}
	}
}

// Hardest is the hardest technique that the puzzle needs, or [Trial] if those up to most do not solve it.
func Hardest(s *shape.Shape, givens []uint8, most Technique) (hardest Technique) {
	for b := newBoard(s, givens); b.blanks > 0; b.apply() {
		if !b.find(most) {
			return Trial
		}
		hardest = max(hardest, b.step.Technique)
	}
	return hardest
}

func newBoard(s *shape.Shape, givens []uint8) *board {
	b := &board{shape: s, digits: make([]uint32, len(givens))}
	var used [3 * shape.MaxSize]uint32
	for cell, digit := range givens {
		for kind := range s.Seats[cell] {
			used[s.Seats[cell][kind].Unit] |= 1 << digit >> 1
		}
	}
	for cell, given := range givens {
		if given != 0 {
			continue
		}
		b.blanks++
		seats := &s.Seats[cell]
		b.digits[cell] = s.All() &^ (used[seats[shape.Row].Unit] | used[seats[shape.Column].Unit] | used[seats[shape.Box].Unit])
		for digit := range members(b.digits[cell]) {
			b.toggleSeats(cell, digit)
		}
	}
	return b
}

func (b *board) toggleSeats(cell, digit int) {
	seats := &b.shape.Seats[cell]
	for kind := range seats {
		b.places[seats[kind].Unit][digit] ^= seats[kind].Bit
	}
}

func (b *board) remove(cell, digit int) {
	b.digits[cell] &^= 1 << digit
	b.toggleSeats(cell, digit)
}

func (b *board) apply() {
	for _, c := range b.step.Removed {
		b.remove(c.Cell, int(c.Digit-1))
	}
	if !b.step.Places() {
		return
	}
	b.blanks--
	cell, placed := b.step.Placed.Cell, int(b.step.Placed.Digit-1)
	for digit := range members(b.digits[cell]) {
		b.remove(cell, digit)
	}
	for kind := range b.shape.Seats[cell] {
		unit := b.shape.Seats[cell][kind].Unit
		for place := range members(b.places[unit][placed]) {
			b.remove(b.shape.Units[unit][place], placed)
		}
	}
}

// begin empties the step, and keeps its memory.
func (b *board) begin(digits uint32) *Step {
	s := &b.step
	s.digits, s.Placed = digits, Candidate{}
	s.Cells, s.Removed, s.units, s.covering = s.Cells[:0], s.Removed[:0], s.units[:0], s.covering[:0]
	return s
}

// fill makes a step that places a digit.
func (b *board) fill(cell, digit int) *Step {
	s := b.begin(1 << digit)
	s.Cells, s.Placed = append(s.Cells, cell), Candidate{cell, uint8(digit + 1)}
	return s
}

// involve adds a unit, and the cells at some of its places, to the step's pattern.
func (b *board) involve(unit int, places uint32) {
	b.step.units = append(b.step.units, unit)
	for place := range members(places) {
		b.step.Cells = append(b.step.Cells, b.shape.Units[unit][place])
	}
}

// strike adds to the step the removal of the digits from some places of a unit, where they are marked.
func (b *board) strike(unit int, places, digits uint32) {
	for place := range members(places & b.shape.All()) {
		cell := b.shape.Units[unit][place]
		for digit := range members(b.digits[cell] & digits) {
			b.step.Removed = append(b.step.Removed, Candidate{cell, uint8(digit + 1)})
		}
	}
}

func (b *board) try(solution []uint8) {
	best, fewest := 0, shape.MaxSize+1
	for cell, digits := range b.digits {
		if n := bits.OnesCount32(digits); n > 0 && n < fewest {
			best, fewest = cell, n
		}
	}
	s := b.fill(best, int(solution[best]-1))
	s.Technique, s.digits = Trial, b.digits[best]
}
