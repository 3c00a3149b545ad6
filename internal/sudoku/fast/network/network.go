// Package network is the state of a search through a Sudoku that has constraints or irregular regions.
//
// It is a set of digits for each cell, and a list of propagators that narrow those sets. Such a puzzle's time goes
// into its sums, which remove several digits at once, so unlike weighted's own state it keeps no places for digits.
package network

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// Network is one puzzle.
type Network struct {
	shape  *shape.Shape
	ticker *budget.Ticker
	units  [][]cell
	sums   []rule.Equation
	sets   *combinations

	peers     [maxCells]cellSet // the cells whose digits differ from a cell's
	peerLists [maxCells][]cell
	schedule

	domains [maxCells]uint32
	open    cellSet   // the cells that have two digits or more, once removals are propagated
	trail   []removal // of which the first top are in force
	top     int
	cause   cause // of the removals that are being made

	weights  [guessed]uint32 // for each cause, the recent failures that it had a part in
	failures int
	buffer   [maxCells]cell
}

// removal is digits that a cell lost at one time.
type removal struct {
	cause   cause
	digits  uint16
	cell    cell
	settles bool // it left one digit, or none
}

// New takes a shape up to [rule.MaxSize]. Every constraint is revised by the first [Network.Propagate].
func New(s *shape.Shape, ticker *budget.Ticker) *Network {
	m := rule.Lower(s.Expanded, s.Layout)
	n := &Network{shape: s, ticker: ticker, sums: m.Sums, sets: combinationsOf(s.Size), cause: guessed}
	n.trail = make([]removal, s.Size*len(s.Seats)+1)
	for c := range s.Seats {
		n.domains[c] = s.All()
		n.reopen(cell(c))
	}
	for _, mask := range m.Masks {
		n.Keep(mask.Cell, mask.Digits)
	}
	for _, cells := range s.Units {
		n.addUnit(cellsOf(cells))
	}
	for _, cells := range m.Distinct {
		if len(cells) == s.Size && len(n.units) < maxUnits {
			n.addUnit(cellsOf(cells))
		} else {
			n.addPeers(cellsOf(cells))
		}
	}
	n.addArcs(m.Arcs)
	for c := range s.Seats {
		n.peerLists[c] = n.peers[c].appendTo(make([]cell, 0, 3*s.Size))
	}
	for _, choice := range m.Choices {
		n.addChoice(cellsOf(choice.Cells), choice.Sets)
	}
	n.addSums(m.Sums)
	for _, c := range m.Others {
		n.addOther(c)
	}
	n.imply(func() {
		for _, cells := range m.Distinct {
			n.addCounting(cellsOf(cells))
		}
		n.addSums(impliedSums(s, n.sums, s.Units))
	})
	return n
}

// Strengthen adds constraints that follow from the rules. They take longer to find than an easy puzzle to solve.
func (n *Network) Strengthen() {
	n.imply(func() {
		n.addPointing()
		n.addLeftovers()
		n.addSums(impliedSums(n.shape, n.sums, largeAreas(n.shape)))
		n.addSums(joinedSums(n.shape.Size, n.sums))
	})
}

// imply marks the constraints that a function adds as implied.
func (n *Network) imply(add func()) {
	known := len(n.constraints)
	add()
	for i := known; i < len(n.constraints); i++ {
		n.constraints[i].isImplied = true
	}
}

func (n *Network) addSums(equations []rule.Equation) {
	for _, e := range equations {
		n.addSum(e)
	}
}

func (n *Network) addPeers(cells []cell) {
	set := setOf(cells)
	for _, c := range cells {
		for i := range set {
			n.peers[c][i] |= set[i]
		}
		n.peers[c].remove(c)
	}
}

// Domains is the digits that each cell may hold, now and later: bit 0 is the digit 1.
func (n *Network) Domains() []uint32 { return n.domains[:len(n.shape.Seats)] }

// Keep removes the other digits of a cell.
func (n *Network) Keep(c int, digits uint32) { n.keep(cell(c), digits) }

// keep does not branch, because whether it removes anything is as good as random.
func (n *Network) keep(c cell, digits uint32) {
	lost, left := n.domains[c]&^digits, n.domains[c]&digits
	n.domains[c] = left
	n.trail[n.top] = removal{n.cause, uint16(lost), c, isSettled(left)}
	n.top += int(anyBit(lost))
}

func (n *Network) keepAll(cells []cell, digits uint32) {
	for _, c := range cells {
		n.keep(c, digits)
	}
}

// union is the digits that any of the cells may hold.
func (n *Network) union(cells []cell) (digits uint32) {
	for _, c := range cells {
		digits |= n.domains[c]
	}
	return digits
}

// Mark counts the removals.
func (n *Network) Mark() int { return n.top }

// Undo takes back the removals since mark.
func (n *Network) Undo(mark int) {
	for _, r := range n.trail[mark:n.top] {
		n.domains[r.cell] |= uint32(r.digits)
		n.reopen(r.cell)
	}
	n.top = mark
}

// reopen counts a cell as open if it has two digits or more.
func (n *Network) reopen(c cell) { n.open[c/64] |= uint64(openBit(n.domains[c])) << (c % 64) }

func isSettled(digits uint32) bool { return digits&(digits-1) == 0 }

// anyBit is 0 for no digits, and otherwise 1. Loops use it in place of a branch.
func anyBit(digits uint32) uint32 { return -digits >> 31 }

// openBit is 0 for digits that are settled, and otherwise 1.
func openBit(digits uint32) uint32 { return anyBit(digits & (digits - 1)) }

func lowest(digits uint32) uint32 { return digits & -digits }
