package network

import (
	"cmp"
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

// cause is what removed some digits: a cell that was settled, a digit that a unit must hold, or a constraint.
type cause uint32

const (
	maxUnits = 96 // with the lists of distinct cells that are as long

	firstPlacing    cause = maxCells
	guessed               = firstPlacing + maxUnits*rule.MaxSize
	firstConstraint       = guessed + 1
)

// placing is the cause that a unit must hold the lowest of these digits.
func placing(unit int, digits uint32) cause {
	return firstPlacing + cause(unit*rule.MaxSize+bits.TrailingZeros32(digits))
}

func (c cause) placing() (unit int, digit uint32) {
	return int(c-firstPlacing) / rule.MaxSize, 1 << (c % rule.MaxSize)
}

const (
	placingsPerCell  = 10 // a cell takes weight from each of its constraints, and a placing only for itself
	failuresPerDecay = 2000
)

// blame adds weight to the cause of a failure, and to each whose removals since mark led to that.
// A failure says more while more cells are open. No branch is on a constraint, so its cells take its weight.
func (n *Network) blame(mark int) {
	share := uint32(16 * n.open.countIn(&n.open) / len(n.shape.Seats))
	weight := 1 + share*share*share*share/3000
	var involved [maxCells]uint16 // the digits whose removal mattered
	last := guessed
	involve := func(why cause) {
		last = why
		cells := []cell{cell(why)}
		switch {
		case why == guessed:
			return
		case why >= firstConstraint:
			c := &n.constraints[why-firstConstraint]
			cells = c.cells
			for _, hinge := range c.hinges {
				n.weights[hinge] += placingsPerCell * weight
			}
		case why >= firstPlacing:
			n.weights[why] += placingsPerCell * weight
			unit, digit := why.placing()
			for _, c := range n.units[unit] {
				involved[c] |= uint16(digit)
			}
			return
		}
		for _, c := range cells {
			n.weights[c] += weight
			involved[c] = ^uint16(0)
		}
	}
	involve(n.cause)
	for i := n.top - 1; i >= mark; i-- {
		if r := &n.trail[i]; r.digits&involved[r.cell] != 0 && r.cause != last {
			involve(r.cause)
		}
	}
	n.failures++
	if n.failures%failuresPerDecay == 0 {
		for i := range n.weights {
			n.weights[i] /= 2
		}
	}
}

// Choose finds the cell, or the digit in a unit, with the greatest weight for each choice left (dom/wdeg).
// It returns a cell and the digits to choose from there, which are none if every cell is settled.
func (n *Network) Choose() (best int, digits uint32) {
	bestWeight, bestCount := uint64(0), uint64(1)
	isBetter := func(weight uint64, count int) bool { return weight*bestCount > bestWeight*uint64(count) }
	open := n.open.appendTo(n.buffer[:0])
	for _, c := range open {
		weight, count := 1+uint64(n.weights[c]), bits.OnesCount32(n.domains[c])
		if isBetter(weight, count) {
			best, digits = int(c), n.domains[c]
			bestWeight, bestCount = weight, uint64(count)
		}
	}
	if len(open) <= 2*n.shape.Size { // a count spends its time here, where any choice will do
		return best, digits
	}
	for unit, cells := range n.units {
		for i, weight := range n.weights[placing(unit, 1):][:n.shape.Size] {
			if !isBetter(uint64(weight), 2) {
				continue
			}
			if places := n.places(cells, 1<<i); len(places) > 1 && isBetter(uint64(weight), len(places)) {
				heaviest := slices.MaxFunc(places, func(a, b cell) int { return cmp.Compare(n.weights[a], n.weights[b]) })
				best, digits = int(heaviest), 1<<i
				bestWeight, bestCount = uint64(weight), uint64(len(places))
			}
		}
	}
	return best, digits
}
