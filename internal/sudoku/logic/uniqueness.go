package logic

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/shape"
)

// rectangle is four cells in order around it, so that the corner opposite i is i+2.
type rectangle [4]int

// uniqueRectangle finds four corners that must not come down to the same two digits, since those
// could then be swapped to give a second solution.
func (m *marks) uniqueRectangle() bool {
	size := m.shape.Size
	for _, corner := range m.cellsWith(2) {
		pair := m.digits[corner]
		lacksPair := func(cell int) bool { return m.digits[cell]&pair != pair }
		for opposite := range m.digits {
			r := rectangle{corner, corner - corner%size + opposite%size, opposite, opposite - opposite%size + corner%size}
			isFlat := r[1] == corner || r[3] == corner
			if !isFlat && !slices.ContainsFunc(r[:], lacksPair) && m.canSwap(r) && m.avoidSwap(r, pair) {
				return true
			}
		}
	}
	return false
}

// canSwap reports whether each unit that has one corner has a second.
func (m *marks) canSwap(r rectangle) bool {
	for _, corner := range r {
		for _, seat := range m.shape.Seats[corner] {
			if bits.OnesCount32(m.placesOf(r[:], seat.Unit)) < 2 {
				return false
			}
		}
	}
	return true
}

// placesOf is the places of those of the cells that lie in a unit.
func (m *marks) placesOf(cells []int, unit int) (places uint32) {
	for _, cell := range cells {
		if i := m.shape.SeatIn(cell, unit); i >= 0 {
			places |= m.shape.Seats[cell][i].Bit
		}
	}
	return places
}

// avoidSwap tries types 1, 2 and 4, and the hidden rectangle. The first corner has only the pair.
func (m *marks) avoidSwap(r rectangle, pair uint32) bool {
	s := m.begin(pair)
	s.Cells = append(s.Cells, r[:]...)
	s.roof = slices.DeleteFunc(r[:], func(cell int) bool { return m.digits[cell] == pair })
	var extras uint32
	for _, cell := range s.roof {
		extras |= m.digits[cell] &^ pair
	}
	switch {
	case len(s.roof) == 1:
		m.strikeFrom(s.roof, pair)
		return true
	case isSingle(extras) && m.strikeSeeing(extras, s.roof...):
		return true
	}
	opposite := s.Cells[2]
	for digit := range members(pair) {
		s.confined = uint8(digit + 1)
		for _, seat := range m.shape.Seats[s.roof[0]] {
			places := m.placesOf(s.roof, seat.Unit)
			if len(s.roof) == 2 && !isSingle(places) && m.places[seat.Unit][digit] == places {
				s.units = append(s.units, seat.Unit)
				m.strikeFrom(s.roof, pair&^(1<<digit))
				return true
			}
		}
		row, column := m.shape.Seats[opposite][shape.Row].Unit, m.shape.Seats[opposite][shape.Column].Unit
		if m.places[row][digit] == m.placesOf(s.Cells, row) && m.places[column][digit] == m.placesOf(s.Cells, column) {
			s.units = append(s.units, row, column)
			m.strikeFrom([]int{opposite}, pair&^(1<<digit))
			return true
		}
	}
	return false
}

func (m *marks) strikeFrom(cells []int, digits uint32) {
	for _, cell := range cells {
		for digit := range members(digits) {
			m.step.Removed = append(m.step.Removed, Candidate{cell, uint8(digit + 1)})
		}
	}
}

// bugPlusOne finds the one candidate without which every blank would have two digits, and every digit
// two places in each unit. Such a grid, a bivalue universal grave, has two solutions or none.
func (m *marks) bugPlusOne() bool {
	triples := m.cellsWith(3)
	if len(triples) != 1 || len(m.cellsWith(2)) != m.blanks-1 {
		return false
	}
	cell := triples[0]
	for digit := range members(m.digits[cell]) {
		m.toggleSeats(cell, digit)
		isGrave := m.hasOnlyPairsOfPlaces()
		m.toggleSeats(cell, digit)
		if isGrave {
			m.fill(cell, digit)
			return true
		}
	}
	return false
}

func (m *marks) hasOnlyPairsOfPlaces() bool {
	for unit := range m.shape.Units {
		for _, places := range m.places[unit][:m.shape.Size] {
			if places != 0 && bits.OnesCount32(places) != 2 {
				return false
			}
		}
	}
	return true
}
