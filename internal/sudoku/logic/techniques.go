package logic

import (
	"math/bits"

	"puzzlekit/internal/sudoku/shape"
)

// find leaves in b.step the simplest step that has an effect, among the techniques up to most.
func (b *board) find(most Technique) bool {
	for t := NakedSingle; t <= min(most, XYWing); t++ {
		if b.findBy(t) {
			b.step.Technique = t
			return true
		}
	}
	return false
}

func (b *board) findBy(t Technique) bool {
	switch t {
	case NakedSingle:
		return b.nakedSingle()
	case HiddenSingle:
		return b.hiddenSingle()
	case LockedCandidates:
		return b.lockedCandidates()
	case NakedPair, NakedTriple, NakedQuad:
		return b.nakedSubset(2 + int(t-NakedPair)/2)
	case HiddenPair, HiddenTriple, HiddenQuad:
		return b.hiddenSubset(2 + int(t-HiddenPair)/2)
	case XWing, Swordfish:
		lines := 2 + int(t-XWing)
		return b.fish(lines, shape.Row, shape.Column) || b.fish(lines, shape.Column, shape.Row)
	}
	return b.xyWing()
}

func isSingle(set uint32) bool { return set&(set-1) == 0 && set != 0 }

func (b *board) nakedSingle() bool {
	for cell, digits := range b.digits {
		if isSingle(digits) {
			b.fill(cell, bits.TrailingZeros32(digits))
			return true
		}
	}
	return false
}

// boxesFirst is the i-th unit in the order in which people scan them.
func (b *board) boxesFirst(i int) int { return (i + int(shape.Box)*b.shape.Size) % len(b.shape.Units) }

func (b *board) hiddenSingle() bool {
	for i := range b.shape.Units {
		unit := b.boxesFirst(i)
		for digit, places := range b.places[unit][:b.shape.Size] {
			if isSingle(places) {
				s := b.fill(b.shape.Units[unit][bits.TrailingZeros32(places)], digit)
				s.units = append(s.units, unit)
				return true
			}
		}
	}
	return false
}

// lockedCandidates finds a digit whose places in one unit all lie in a second.
func (b *board) lockedCandidates() bool {
	for i := range b.shape.Units {
		unit := b.boxesFirst(i)
		kind := b.shape.KindOf(unit)
		for digit, places := range b.places[unit][:b.shape.Size] {
			if places == 0 {
				continue
			}
			seats := &b.shape.Seats[b.shape.Units[unit][bits.TrailingZeros32(places)]]
			for other := range seats {
				second := seats[other].Unit
				outside := b.places[second][digit] &^ seats[other].Shared[kind]
				if outside != 0 && places&^seats[kind].Shared[other] == 0 {
					s := b.begin(1 << digit)
					s.covering = append(s.covering, second)
					b.involve(unit, places)
					b.strike(second, outside, s.digits)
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
func (b *board) nakedSubset(n int) bool {
	var sets [shape.MaxSize]uint32
	for unit, cells := range b.shape.Units {
		for place, cell := range cells {
			sets[place] = b.digits[cell]
		}
		if places, digits, ok := findSubset(sets[:len(cells)], n); ok {
			b.begin(digits)
			b.involve(unit, places)
			b.strike(unit, ^places, digits)
			return true
		}
	}
	return false
}

// hiddenSubset finds n digits that fit in only n cells of a unit.
func (b *board) hiddenSubset(n int) bool {
	for unit := range b.shape.Units {
		if digits, places, ok := findSubset(b.places[unit][:b.shape.Size], n); ok {
			b.begin(digits)
			b.involve(unit, places)
			b.strike(unit, places, ^digits)
			return true
		}
	}
	return false
}

// fish finds n lines in which a digit fits in only n crossing lines.
func (b *board) fish(n int, along, across shape.Kind) bool {
	size := b.shape.Size
	var sets [shape.MaxSize]uint32
	for digit := range size {
		for line := range size {
			sets[line] = b.places[int(along)*size+line][digit]
		}
		lines, crossings, ok := findSubset(sets[:size], n)
		if !ok {
			continue
		}
		s := b.begin(1 << digit)
		for line := range members(lines) {
			b.involve(int(along)*size+line, sets[line])
		}
		for crossing := range members(crossings) {
			s.covering = append(s.covering, int(across)*size+crossing)
			b.strike(int(across)*size+crossing, ^lines, s.digits)
		}
		return true
	}
	return false
}

// xyWing finds a pivot XY that sees the wings XZ and YZ. No cell that sees both wings can be Z.
func (b *board) xyWing() bool {
	var pairs []int
	for cell, digits := range b.digits {
		if bits.OnesCount32(digits) == 2 {
			pairs = append(pairs, cell)
		}
	}
	for _, pivot := range pairs {
		for i, left := range pairs {
			if !isSingle(b.digits[pivot]&b.digits[left]) || !b.shape.Sees(pivot, left) {
				continue
			}
			for _, right := range pairs[i+1:] {
				if b.digits[right] == b.digits[pivot]^b.digits[left] && b.shape.Sees(pivot, right) && b.pinch(pivot, left, right) {
					return true
				}
			}
		}
	}
	return false
}

func (b *board) pinch(pivot, left, right int) bool {
	s := b.begin(b.digits[left] | b.digits[right])
	s.Cells = append(s.Cells, pivot, left, right)
	z := b.digits[left] & b.digits[right]
	for cell, digits := range b.digits {
		if digits&z != 0 && b.shape.Sees(cell, left) && b.shape.Sees(cell, right) {
			s.Removed = append(s.Removed, Candidate{cell, uint8(bits.Len32(z))})
		}
	}
	return len(s.Removed) > 0
}
