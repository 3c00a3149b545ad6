// Package logic solves Sudoku as a person does: by the simplest technique that makes progress.
//
// It keeps the pencil marks twice, as the digits of each cell and as the places of each digit in
// each unit. Naked subsets, hidden subsets and fish are then one search, for n sets that have only
// n members between them, on three views of the marks. The chains are one search too.
//
// Every puzzle must have a solution, and no cages. Digits count from 0, except in a [Candidate].
package logic

import (
	"iter"
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

// Ladder says which techniques may be used.
type Ladder struct {
	Hardest  Technique
	IsUnique bool // the puzzle has one solution, as some techniques assume
}

type marks struct {
	Ladder
	shape  *shape.Shape
	blanks int
	digits []uint32                              // by cell; empty once it is filled
	places [shape.MaxUnits][shape.MaxSize]uint32 // by unit and digit
	step   Step                                  // the last one found
	links  *links                                // made when a step first needs a chain

	firstSingle int // no earlier cell is a naked single
}

// Steps yields the steps to the solution. Each is valid until the next. When no technique applies,
// a [Trial] takes the solution's digit for the cell with the fewest candidates.
func Steps(puzzle, solution board.Grid, ladder Ladder) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for m := newMarks(puzzle, ladder); m.blanks > 0; m.apply() {
			if !m.find() {
				m.try(solution.Cells)
			}
			if !yield(&m.step) {
				return
			}
		}
	}
}

// Hardest is the hardest technique that the puzzle needs, or [Trial] if the ladder does not solve it.
func Hardest(puzzle board.Grid, ladder Ladder) (hardest Technique) {
	for m := newMarks(puzzle, ladder); m.blanks > 0; m.apply() {
		if !m.find() {
			return Trial
		}
		hardest = max(hardest, m.step.Technique)
	}
	return hardest
}

func newMarks(g board.Grid, ladder Ladder) *marks {
	m := &marks{Ladder: ladder, shape: g.Shape(), blanks: len(g.Cells) - g.Givens(), digits: g.PencilMarks()}
	for unit, cells := range m.shape.Units {
		places := &m.places[unit]
		for place, cell := range cells {
			for digit := range members(m.digits[cell]) {
				places[digit] |= 1 << place
			}
		}
	}
	return m
}

func (m *marks) remove(cell, digit int) {
	m.digits[cell] &^= 1 << digit
	if isSingle(m.digits[cell]) {
		m.firstSingle = min(m.firstSingle, cell)
	}
	m.toggleSeats(cell, digit)
}

func (m *marks) toggleSeats(cell, digit int) {
	seats := m.shape.Seats[cell]
	for i := range seats {
		m.places[seats[i].Unit][digit] ^= seats[i].Bit
	}
}

func (m *marks) apply() {
	m.links = nil
	for _, c := range m.step.Removed {
		m.remove(c.Cell, int(c.Digit-1))
	}
	if !m.step.Places() {
		return
	}
	m.blanks--
	cell, placed := m.step.Placed.Cell, int(m.step.Placed.Digit-1)
	for digit := range members(m.digits[cell]) {
		m.remove(cell, digit)
	}
	for i := range m.shape.Seats[cell] {
		unit := m.shape.Seats[cell][i].Unit
		for place := range members(m.places[unit][placed]) {
			m.remove(m.shape.Units[unit][place], placed)
		}
	}
}

// begin empties the step, and keeps its memory.
func (m *marks) begin(digits uint32) *Step {
	s := &m.step
	s.digits, s.Placed = digits, Candidate{}
	s.Cells, s.Removed, s.Chain = s.Cells[:0], s.Removed[:0], s.Chain[:0]
	s.units, s.covering = s.units[:0], s.covering[:0]
	return s
}

// fill makes a step that places a digit.
func (m *marks) fill(cell, digit int) *Step {
	s := m.begin(1 << digit)
	s.Cells, s.Placed = append(s.Cells, cell), Candidate{cell, uint8(digit + 1)}
	return s
}

// involve adds a unit, and the cells at some of its places, to the step's pattern.
func (m *marks) involve(unit int, places uint32) {
	m.step.units = append(m.step.units, unit)
	for place := range members(places) {
		m.step.Cells = append(m.step.Cells, m.shape.Units[unit][place])
	}
}

// strike adds to the step the removal of the digits from some places of a unit, where they are marked.
func (m *marks) strike(unit int, places, digits uint32) {
	for place := range members(places & m.shape.All()) {
		cell := m.shape.Units[unit][place]
		for digit := range members(m.digits[cell] & digits) {
			m.step.Removed = append(m.step.Removed, Candidate{cell, uint8(digit + 1)})
		}
	}
}

// strikeSeeing adds to the step the removal of a digit from each cell that sees all of some others.
// It reports whether there was any.
func (m *marks) strikeSeeing(digit uint32, seen ...int) bool {
	for cell, digits := range m.digits {
		if digits&digit != 0 && m.seesAll(cell, seen) {
			m.step.Removed = append(m.step.Removed, Candidate{cell, uint8(bits.Len32(digit))})
		}
	}
	return len(m.step.Removed) > 0
}

func (m *marks) seesAll(cell int, others []int) bool {
	return !slices.ContainsFunc(others, func(other int) bool { return !m.shape.Sees(cell, other) })
}

// cellsAt is the cells at some places of a unit.
func (m *marks) cellsAt(unit int, places uint32) (cells []int) {
	for place := range members(places) {
		cells = append(cells, m.shape.Units[unit][place])
	}
	return cells
}

// cellsWith is the cells that have so many candidates.
func (m *marks) cellsWith(count int) (cells []int) {
	for cell, digits := range m.digits {
		if bits.OnesCount32(digits) == count {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (m *marks) try(solution []uint8) {
	best, fewest := 0, shape.MaxSize+1
	for cell, digits := range m.digits {
		if n := bits.OnesCount32(digits); n > 0 && n < fewest {
			best, fewest = cell, n
		}
	}
	s := m.fill(best, int(solution[best]-1))
	s.Technique, s.digits = Trial, m.digits[best]
}
