package logic

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/shape"
)

// find leaves in m.step the simplest step that has an effect.
func (m *marks) find() bool {
	for t := NakedSingle; t <= min(m.Hardest, Trial-1); t++ {
		m.step.Technique = t
		if m.findBy(t) {
			return true
		}
	}
	return false
}

func (m *marks) findBy(t Technique) bool {
	switch t {
	case NakedSingle:
		return m.nakedSingle()
	case HiddenSingle:
		return m.hiddenSingle()
	case LockedCandidates:
		return m.lockedCandidates()
	case NakedPair, NakedTriple, NakedQuad:
		return m.nakedSubset(2 + int(t-NakedPair)/2)
	case HiddenPair, HiddenTriple, HiddenQuad:
		return m.hiddenSubset(2 + int(t-HiddenPair)/2)
	case XWing:
		return m.fish(2)
	case Swordfish:
		return m.fish(3)
	case Jellyfish:
		return m.fish(4)
	case XYWing:
		return m.xyWing()
	case XYZWing:
		return m.xyzWing()
	case UniqueRectangle:
		return m.IsUnique && m.uniqueRectangle()
	case BUGPlusOne:
		return m.IsUnique && m.bugPlusOne()
	}
	return m.chain(t)
}

func isSingle(set uint32) bool { return set&(set-1) == 0 && set != 0 }

func (m *marks) nakedSingle() bool {
	skipped := slices.IndexFunc(m.digits[m.firstSingle:], isSingle)
	if skipped < 0 {
		m.firstSingle = len(m.digits)
		return false
	}
	m.firstSingle += skipped
	m.fill(m.firstSingle, bits.TrailingZeros32(m.digits[m.firstSingle]))
	return true
}

// boxesFirst is the i-th unit in the order in which people scan them.
func (m *marks) boxesFirst(i int) int {
	if usual := int(shape.Extra) * m.shape.Size; i < usual {
		return (i + int(shape.Box)*m.shape.Size) % usual
	}
	return i
}

func (m *marks) hiddenSingle() bool {
	for i := range m.shape.Units {
		unit := m.boxesFirst(i)
		for digit, places := range m.places[unit][:m.shape.Size] {
			if isSingle(places) {
				s := m.fill(m.shape.Units[unit][bits.TrailingZeros32(places)], digit)
				s.units = append(s.units, unit)
				return true
			}
		}
	}
	return false
}

// lockedCandidates finds a digit whose places in one unit all lie in a second.
func (m *marks) lockedCandidates() bool {
	for i := range m.shape.Units {
		unit := m.boxesFirst(i)
		for digit, places := range m.places[unit][:m.shape.Size] {
			if places == 0 {
				continue
			}
			first := m.shape.Units[unit][bits.TrailingZeros32(places)]
			seats, own := m.shape.Seats[first], m.shape.SeatIn(first, unit)
			for other, shared := range seats[own].Shared[:len(seats)] {
				if places&^shared != 0 || other == own {
					continue
				}
				second := seats[other].Unit
				if outside := m.places[second][digit] &^ seats[other].Shared[own]; outside != 0 {
					s := m.begin(1 << digit)
					s.covering = append(s.covering, second)
					m.involve(unit, places)
					m.strike(second, outside, s.digits)
					return true
				}
			}
		}
	}
	return false
}

// findSubset chooses n sets that have only n members between them, and share one with another set,
// from which it can then be removed.
func findSubset(sets []uint32, n int) (chosen, union uint32, ok bool) {
	var small uint32
	for i, set := range sets {
		if set != 0 && bits.OnesCount32(set) <= n {
			small |= 1 << i
		}
	}
	return extendSubset(sets, n, small, 0, 0)
}

func extendSubset(sets []uint32, n int, offered, chosen, union uint32) (_, _ uint32, ok bool) {
	missing := n - bits.OnesCount32(chosen)
	if missing == 0 {
		for i, set := range sets {
			ok = ok || chosen>>i&1 == 0 && set&union != 0
		}
		return chosen, union, ok
	}
	for ; bits.OnesCount32(offered) >= missing; offered &= offered - 1 {
		i := bits.TrailingZeros32(offered)
		if wider := union | sets[i]; bits.OnesCount32(wider) <= n {
			if all, members, ok := extendSubset(sets, n, offered&(offered-1), chosen|1<<i, wider); ok {
				return all, members, true
			}
		}
	}
	return 0, 0, false
}

// nakedSubset finds n cells of a unit that hold only n digits.
func (m *marks) nakedSubset(n int) bool {
	var sets [shape.MaxSize]uint32
	for unit, cells := range m.shape.Units {
		for place, cell := range cells {
			sets[place] = m.digits[cell]
		}
		if places, digits, ok := findSubset(sets[:len(cells)], n); ok {
			m.begin(digits)
			m.involve(unit, places)
			m.strike(unit, ^places, digits)
			return true
		}
	}
	return false
}

// hiddenSubset finds n digits that fit in only n cells of a unit.
func (m *marks) hiddenSubset(n int) bool {
	for unit := range m.shape.Units {
		if digits, places, ok := findSubset(m.places[unit][:m.shape.Size], n); ok {
			m.begin(digits)
			m.involve(unit, places)
			m.strike(unit, places, ^digits)
			return true
		}
	}
	return false
}

// fish finds n lines in which a digit fits in only n crossing lines.
func (m *marks) fish(n int) bool {
	return m.fishAlong(n, shape.Row, shape.Column) || m.fishAlong(n, shape.Column, shape.Row)
}

func (m *marks) fishAlong(n int, along, across shape.Kind) bool {
	size := m.shape.Size
	var sets [shape.MaxSize]uint32
	for digit := range size {
		for line := range size {
			sets[line] = m.places[int(along)*size+line][digit]
		}
		lines, crossings, ok := findSubset(sets[:size], n)
		if !ok {
			continue
		}
		s := m.begin(1 << digit)
		for line := range members(lines) {
			m.involve(int(along)*size+line, sets[line])
		}
		for crossing := range members(crossings) {
			s.covering = append(s.covering, int(across)*size+crossing)
			m.strike(int(across)*size+crossing, ^lines, s.digits)
		}
		return true
	}
	return false
}
