package network

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

func (n *Network) addOther(c rule.Constraint) {
	cells := cellsOf(c.Cells)
	switch {
	case c.Kind == rule.Sandwich:
		n.addSandwich(cells, c.Values[0])
	case c.Kind == rule.Quadruple:
		n.add(cells, func() bool { return n.reviseQuadruple(cells, c.Values) })
	case c.Kind == rule.Between && len(cells) > 2:
		n.add(cells, func() bool { return n.reviseBetween(cells) })
	}
}

// above is the digits that are greater than one of these, and below those that are less.
func above(digits uint32) uint32 { return digits ^ -digits }
func below(digits uint32) uint32 { return (1<<bits.Len32(digits) - 1) >> 1 }

// reviseBetween keeps what is possible with either end as the lesser.
func (n *Network) reviseBetween(cells []cell) (ok bool) {
	ends, inner := [2]cell{cells[0], cells[len(cells)-1]}, cells[1:len(cells)-1]
	var keptAtEnds [2]uint32
	var keptInside uint32
	for lesser := range ends {
		low, high := n.domains[ends[lesser]], n.domains[ends[1-lesser]]
		between := above(low) & below(high)
		for _, c := range inner {
			low &= below(n.domains[c] & between)
			high &= above(n.domains[c] & between)
		}
		if low != 0 && high != 0 {
			keptAtEnds[lesser] |= low
			keptAtEnds[1-lesser] |= high
			keptInside |= between
		}
	}
	for i, c := range ends {
		n.keep(c, keptAtEnds[i])
	}
	n.keepAll(inner, keptInside)
	return keptInside != 0
}

// reviseQuadruple pairs off the values with settled cells. The open cells must hold the rest.
func (n *Network) reviseQuadruple(cells []cell, values []int) (ok bool) {
	var counts [rule.MaxSize + 1]int
	open := make([]cell, 0, 4)
	for _, c := range cells {
		if digits := n.domains[c]; isSettled(digits) {
			counts[bits.Len32(digits)]++
		} else {
			open = append(open, c)
		}
	}
	missing, spare := uint32(0), len(open)
	for _, value := range values {
		counts[value]--
		if counts[value] < 0 {
			missing |= 1 << (value - 1)
			spare--
		}
	}
	if spare == 0 {
		n.keepAll(open, missing)
	}
	return spare >= 0 && n.require(open, missing)
}

// addSandwich has the search place the crusts early, since the rule says little until then.
func (n *Network) addSandwich(cells []cell, total int) {
	n.add(cells, func() bool { return n.reviseSandwich(cells, total) })
	added := &n.constraints[len(n.constraints)-1]
	unit := slices.IndexFunc(n.units, func(unit []cell) bool { return setOf(unit) == added.set })
	added.hinges = []cause{placing(unit, 1), placing(unit, 1<<(len(cells)-1))}
}

// reviseSandwich tries each two places for the crusts, with each set of digits that could lie between them.
func (n *Network) reviseSandwich(cells []cell, total int) (ok bool) {
	size := len(cells)
	least, greatest := uint32(1), uint32(1)<<(size-1)
	crusts := least | greatest
	opposite := func(digits uint32) uint32 { return digits&least<<(size-1) | digits&greatest>>(size-1) }
	var kept [rule.MaxSize]uint32
	for last := range cells {
		for first := range last {
			atFirst := n.domains[cells[first]] & opposite(n.domains[cells[last]])
			if atFirst == 0 {
				continue
			}
			var inside, outside uint32
			outer := append(append(make([]cell, 0, rule.MaxSize), cells[:first]...), cells[last+1:]...)
			inner := cells[first+1 : last]
			notInside, notOutside := ^n.union(inner)|crusts, ^n.union(outer)
			for _, set := range n.sets.with[last-first-1][total] {
				rest := n.shape.All() &^ set &^ crusts
				if set&notInside|rest&notOutside == 0 && n.allMeet(inner, set) && n.allMeet(outer, rest) {
					inside, outside = inside|set|crusts, outside|rest
				}
			}
			if inside == 0 {
				continue
			}
			for i := range cells {
				switch {
				case i == first:
					kept[i] |= atFirst
				case i == last:
					kept[i] |= opposite(atFirst)
				case first < i && i < last:
					kept[i] |= inside &^ crusts
				default:
					kept[i] |= outside
				}
			}
		}
	}
	for i, c := range cells {
		n.keep(c, kept[i])
	}
	return kept[0] != 0
}

// allMeet reports whether each cell may hold a digit of the set.
func (n *Network) allMeet(cells []cell, set uint32) bool {
	all := uint32(1)
	for _, c := range cells {
		all &= anyBit(n.domains[c] & set)
	}
	return all != 0
}
