package weighted

import (
	"math/bits"
	"sync"

	"puzzlekit/internal/sudoku/rule"
)

const maxTotal = rule.MaxSize * (rule.MaxSize + 1) / 2

// combinations is every set of digits up to some size, by how many they are and by their total.
type combinations [rule.MaxSize + 1][maxTotal + 1][]uint32

var combinationsBySize [rule.MaxSize + 1]struct {
	once sync.Once
	sets *combinations
}

func combinationsOf(size int) *combinations {
	entry := &combinationsBySize[size]
	entry.once.Do(func() {
		entry.sets = new(combinations)
		for set := range uint32(1) << size {
			list := &entry.sets[bits.OnesCount32(set)][totalOf(set)]
			*list = append(*list, set)
		}
	})
	return entry.sets
}

// totalOf adds up a set of digits, a bit of their values at a time.
func totalOf(digits uint32) int {
	return bits.OnesCount32(digits) + bits.OnesCount32(digits&0xaaaa) + 2*bits.OnesCount32(digits&0xcccc) +
		4*bits.OnesCount32(digits&0xf0f0) + 8*bits.OnesCount32(digits&0xff00)
}

// digitsIn is the digits that are settled in some cells, and those that the other cells may hold.
func (b *state) digitsIn(cells []variable) (settled, open uint32) {
	for _, cell := range cells {
		if digits := b.domains[cell%variables]; isSettled(digits) {
			settled |= digits
		} else {
			open |= digits
		}
	}
	return settled, open
}

// addDistinct looks whether peers have enough digits, or need all that they have.
func (n *network) addDistinct(cells []variable) {
	n.add(cells, func(b *state) bool {
		settled, open := b.digitsIn(cells)
		spare := bits.OnesCount32(settled|open) - len(cells)
		return spare > 0 || spare == 0 && b.require(cells, open)
	})
}

func (n *network) addChoice(cells []variable, sets []uint32) {
	n.add(cells, func(b *state) bool {
		settled, _ := b.digitsIn(cells)
		return b.keepCombinations(cells, sets, settled)
	})
}

// keepCombinations keeps the digits of those sets that the cells, which are peers, can still hold.
func (b *state) keepCombinations(cells []variable, sets []uint32, settled uint32) (ok bool) {
	possible, required := uint32(0), ^settled
	for _, set := range sets {
		if b.canHold(cells, set) {
			possible, required = possible|set, required&set
		}
	}
	for _, cell := range cells {
		b.keepOnly(cell, possible)
	}
	return possible != 0 && b.require(cells, required)
}

// canHold reports whether each cell has a digit of the set, and each digit a cell.
func (b *state) canHold(cells []variable, set uint32) bool {
	left := set
	for _, cell := range cells {
		digits := b.domains[cell%variables]
		if digits&set == 0 {
			return false
		}
		left &^= digits
	}
	return left == 0
}
