package network

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

// census is the digits of some peers: those that are settled, and those that one and that two open cells may hold.
func (n *Network) census(cells []cell) (settled, once, twice uint32) {
	for _, c := range cells {
		digits := n.domains[c]
		settled |= digits & (openBit(digits) - 1)
		once, twice = once|digits, twice|once&digits
	}
	return settled, once &^ settled, twice
}

// addUnit places hidden singles.
func (n *Network) addUnit(cells []cell) {
	unit, all := len(n.units), n.shape.All()
	n.units = append(n.units, cells)
	n.addPeers(cells)
	n.add(cells, func() bool {
		settled, once, twice := n.census(cells)
		if missing := all &^ (settled | once); missing != 0 {
			n.cause = placing(unit, missing)
			return false
		}
		if hidden := once &^ twice; hidden != 0 {
			for _, c := range cells {
				if digits := n.domains[c] & hidden; digits != 0 {
					n.cause = placing(unit, digits)
					n.keep(c, lowest(digits))
				}
			}
		}
		return true
	})
}

// addCounting looks whether peers have too few digits, or need all that they have.
func (n *Network) addCounting(cells []cell) {
	if len(cells) > 2 && len(cells) != n.shape.Size {
		n.add(cells, func() bool {
			settled, open, _ := n.census(cells)
			spare := bits.OnesCount32(settled|open) - len(cells)
			return spare > 0 || spare == 0 && n.require(cells, open)
		})
	}
}

// places is those of the cells that may hold a digit. It is valid until the buffer is used again.
func (n *Network) places(cells []cell, digit uint32) []cell {
	count := uint8(0)
	for _, c := range cells {
		n.buffer[count] = c
		count += uint8(anyBit(n.domains[c] & digit))
	}
	return n.buffer[:count]
}

// require takes digits that some cells must hold. A cell that sees all of a digit's places there cannot have it.
func (n *Network) require(cells []cell, digits uint32) (ok bool) {
	for ; digits != 0; digits &= digits - 1 {
		digit := lowest(digits)
		switch places := n.places(cells, digit); len(places) {
		case 0:
			return false
		case 1:
			n.keep(places[0], digit)
		default:
			seers := n.open
			for _, c := range places {
				seers.intersect(&n.peers[c])
			}
			n.keepAll(seers.appendTo(n.buffer[:0]), ^digit)
		}
	}
	return true
}

// addPointing finds locked candidates: a digit with two or three places in a unit leaves any cell that sees them all.
func (n *Network) addPointing() {
	for unit, cells := range n.units {
		n.add(cells, func() bool {
			var once, twice, thrice, more uint32
			for _, c := range cells {
				digits := n.domains[c]
				more |= thrice & digits
				thrice |= twice & digits
				twice |= once & digits
				once |= digits
			}
			for few := twice &^ more; few != 0; few &= few - 1 {
				n.cause = placing(unit, few)
				if !n.require(cells, lowest(few)) {
					return false
				}
			}
			return true
		})
	}
}

// addLeftovers applies a jigsaw's law of leftovers. Some rows or columns hold the same digits as that many
// regions, so the cells that lie in only the former hold the same as those in only the latter.
func (n *Network) addLeftovers() {
	if !n.shape.IsJigsaw() {
		return
	}
	size := n.shape.Size
	for _, lines := range [][][]cell{n.units[:size], n.units[size : 2*size]} {
		for last := range lines {
			for first := range last {
				innies, outies := n.leftovers(slices.Concat(lines[first : last+1]...))
				if len(innies) > 0 {
					n.add(slices.Concat(innies, outies), func() bool {
						return n.reviseCopy(innies, outies) && n.reviseCopy(outies, innies)
					})
				}
			}
		}
	}
}

// leftovers covers whole rows or columns with the regions that lie most in them.
// It returns nothing if more than a unit's worth of cells is left over.
func (n *Network) leftovers(area []cell) (innies, outies []cell) {
	size := n.shape.Size
	regions := n.units[2*size : 3*size]
	var inside [rule.MaxSize]int
	for _, c := range area {
		inside[n.shape.Layout.Regions[c]]++
	}
	covered, uncovered := make([]cell, 0, maxCells), len(area)
	for len(covered) < len(area) {
		most := slices.Max(inside[:size])
		region := slices.Index(inside[:size], most)
		covered = append(covered, regions[region]...)
		uncovered -= most
		inside[region] = -1
	}
	if uncovered > size {
		return nil, nil
	}
	return without(area, setOf(covered)), without(covered, setOf(area))
}

// reviseCopy takes two lists of cells that hold the same digits, in any order.
func (n *Network) reviseCopy(original, copied []cell) (ok bool) {
	settled, open, _ := n.census(original)
	n.keepAll(copied, settled|open)
	placed, _, _ := n.census(copied)
	return n.require(copied, settled&^placed)
}
