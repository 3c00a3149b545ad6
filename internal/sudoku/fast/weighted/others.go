package weighted

import (
	"math/bits"

	"puzzlekit/internal/sudoku/rule"
)

func (n *network) addOther(c rule.Constraint) {
	cells := cellVariables(c.Cells)
	switch {
	case c.Kind == rule.Sandwich:
		n.add(cells, func(b *state) bool { return b.reviseSandwich(cells, c.Values[0]) })
	case c.Kind == rule.Quadruple:
		n.add(cells, func(b *state) bool { return b.reviseQuadruple(cells, c.Values) })
	case c.Kind == rule.Between && len(cells) > 2:
		n.add(cells, func(b *state) bool { return b.reviseBetween(cells) })
	}
}

// above is the digits that are greater than one of these, and below those that are less.
func above(digits uint32) uint32 { return digits ^ -digits }
func below(digits uint32) uint32 { return (1<<bits.Len32(digits) - 1) >> 1 }

// reviseBetween keeps what is possible with either end as the lesser.
func (b *state) reviseBetween(cells []variable) (ok bool) {
	ends, inner := [2]variable{cells[0], cells[len(cells)-1]}, cells[1:len(cells)-1]
	var keptAtEnds [2]uint32
	var keptInside uint32
	for lesser := range ends {
		low, high := b.domains[ends[lesser]], b.domains[ends[1-lesser]]
		between := above(low) & below(high)
		for _, cell := range inner {
			low &= below(b.domains[cell] & between)
			high &= above(b.domains[cell] & between)
		}
		if low != 0 && high != 0 {
			keptAtEnds[lesser] |= low
			keptAtEnds[1-lesser] |= high
			keptInside |= between
		}
	}
	for i, cell := range ends {
		b.keepOnly(cell, keptAtEnds[i])
	}
	for _, cell := range inner {
		b.keepOnly(cell, keptInside)
	}
	return keptInside != 0
}

// reviseQuadruple pairs off the values with settled cells. The open cells must hold the rest.
func (b *state) reviseQuadruple(cells []variable, values []int) (ok bool) {
	var counts [rule.MaxSize + 1]int
	open := make([]variable, 0, 4)
	for _, cell := range cells {
		if digits := b.domains[cell]; isSettled(digits) {
			counts[bits.Len32(digits)]++
		} else {
			open = append(open, cell)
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
		for _, cell := range open {
			b.keepOnly(cell, missing)
		}
	}
	return spare >= 0 && b.require(open, missing)
}

// reviseSandwich tries each two places for the crusts, with each set of digits that could lie between them.
func (b *state) reviseSandwich(cells []variable, total int) (ok bool) {
	size, sets := len(cells), combinationsOf(len(cells))
	least, greatest := uint32(1), uint32(1)<<(size-1)
	crusts := least | greatest
	opposite := func(digits uint32) uint32 { return digits&least<<(size-1) | digits&greatest>>(size-1) }
	var kept [rule.MaxSize]uint32
	for last := range cells {
		for first := range last {
			atFirst := b.domains[cells[first]] & opposite(b.domains[cells[last]])
			if atFirst == 0 {
				continue
			}
			var inside, outside uint32
			outer := append(append(make([]variable, 0, rule.MaxSize), cells[:first]...), cells[last+1:]...)
			for _, set := range sets[last-first-1][total] {
				rest := b.shape.All() &^ set &^ crusts
				if set&crusts == 0 && b.canHold(cells[first+1:last], set) && b.canHold(outer, rest) {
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
	for i, cell := range cells {
		b.keepOnly(cell, kept[i])
	}
	return kept[0] != 0
}
