package network

import (
	"math/bits"
	"sync"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

const maxTotal = rule.MaxSize * (rule.MaxSize + 1) / 2

// combinations is every set of digits up to some size.
type combinations struct {
	with   [rule.MaxSize + 1][maxTotal + 1][]uint32 // by how many digits they have, and by their total
	totals [1 << rule.MaxSize]uint8
}

var combinationsBySize [rule.MaxSize + 1]struct {
	once sync.Once
	sets *combinations
}

func combinationsOf(size int) *combinations {
	entry := &combinationsBySize[size]
	entry.once.Do(func() {
		c := new(combinations)
		for set := range uint32(1) << size {
			if set != 0 {
				c.totals[set] = c.totals[set&(set-1)] + uint8(bits.TrailingZeros32(set)+1)
			}
			list := &c.with[bits.OnesCount32(set)][c.totals[set]]
			*list = append(*list, set)
		}
		entry.sets = c
	})
	return entry.sets
}

func (c *combinations) total(set uint32) int { return int(c.totals[uint16(set)]) }

// cage is peers whose digits are one of some sets.
type cage struct {
	cells []cell
	rests [][]cell // of each unit that has two or more of the cells, its other cells
}

func (n *Network) newCage(cells []cell) cage {
	g, set := cage{cells: cells}, setOf(cells)
	var shared [shape.MaxUnits]uint8
	for _, c := range cells {
		for i := range n.shape.Seats[c] {
			unit := n.shape.Seats[c][i].Unit
			shared[unit]++
			if shared[unit] == 2 {
				g.rests = append(g.rests, without(n.units[unit], set))
			}
		}
	}
	return g
}

func (n *Network) addChoice(cells []cell, sets []uint32) {
	g := n.newCage(cells)
	n.add(cells, func() bool { return n.keepCombinations(&g, cells, sets) })
}

// keepCombinations takes some of a cage's cells, among them all that are open, and keeps the digits of the sets
// that they can still hold. A set must have each digit that a unit has no other place for.
func (n *Network) keepCombinations(g *cage, cells []cell, sets []uint32) (ok bool) {
	settled, open, twice := n.census(cells)
	needed, absent := settled, ^(settled | open)
	for _, rest := range g.rests {
		needed |= open &^ n.union(rest)
	}
	var kept [rule.MaxSize]uint32
	required := open &^ (needed & twice) // the unit has seen to those
	for _, set := range sets {
		if set&absent|needed&^set == 0 && n.fit(cells, set, &kept) {
			required &= set
			ok = true
		}
	}
	if !ok {
		return false
	}
	for i, c := range cells {
		n.keep(c, kept[i%rule.MaxSize])
	}
	return n.require(cells, required)
}

// fit adds to kept the digits that each cell could take from a set, after one round of naked and hidden singles.
func (n *Network) fit(cells []cell, set uint32, kept *[rule.MaxSize]uint32) (ok bool) {
	var once, twice, taken, clashes uint32
	for _, c := range cells {
		digits := n.domains[c] & set
		single := digits & (openBit(digits) - 1)
		clashes |= taken&single | (1 - anyBit(digits))
		once, twice, taken = once|digits, twice|once&digits, taken|single
	}
	if clashes != 0 {
		return false
	}
	for i, c := range cells {
		digits := n.domains[c] & set
		hidden := digits &^ twice
		digits &^= taken & -openBit(digits)
		if hidden != 0 {
			digits = hidden
		}
		kept[i%rule.MaxSize] |= digits
	}
	return true
}
