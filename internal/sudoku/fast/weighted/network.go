package weighted

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

const (
	maxCells = rule.MaxSize * rule.MaxSize

	// firstConstraint numbers the constraints, as causes, from just after the variables.
	firstConstraint = variables
)

// cellSet has a bit for each cell.
type cellSet [maxCells / 64]uint64

func setOf(cells []variable) (s cellSet) {
	for _, cell := range cells {
		s.add(cell)
	}
	return s
}

func (s *cellSet) add(cell variable)      { s[cell%maxCells/64] |= 1 << (cell % 64) }
func (s *cellSet) has(cell variable) bool { return s[cell%maxCells/64]>>(cell%64)&1 != 0 }

func (s *cellSet) intersect(t *cellSet) {
	s[0], s[1], s[2], s[3] = s[0]&t[0], s[1]&t[1], s[2]&t[2], s[3]&t[3]
}

func (s *cellSet) all(yield func(variable) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(variable(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// constraint is a propagator, which is revised whenever one of its cells has lost a digit.
//
// It is revised only when no single is waiting, so no domain is empty and no cell has a settled peer's digit.
// It may leave digits that are impossible, but must fail if its cells are settled and break it.
type constraint struct {
	cells   []variable
	revise  func(*state) (ok bool)
	isStale bool
}

// network is the rules of a puzzle besides its units.
type network struct {
	peers        [maxCells]cellSet    // the cells whose digits differ from a cell's
	furtherPeers [maxCells][]variable // those of them that share no unit with it
	constraints  []constraint
	watchers     [maxCells][]int // the constraints on each cell
	stale        []int           // a queue of constraints, from next on
	next         int
}

// constrain builds the network, with every constraint stale.
func (b *state) constrain(m *rule.Model) {
	n := new(network)
	b.network = n
	for _, mask := range m.Masks {
		b.keepOnly(variable(mask.Cell), mask.Digits)
	}
	for _, cells := range slices.Concat(b.shape.Units, m.Distinct) {
		n.addPeers(cellVariables(cells))
	}
	n.addRelations(m.Pairs, m.Size)
	for cell := range variable(m.Size * m.Size) {
		for peer := range n.peers[cell].all {
			if !b.shape.Sees(int(cell), int(peer)) {
				n.furtherPeers[cell] = append(n.furtherPeers[cell], peer)
			}
		}
	}
	for _, cells := range m.Distinct {
		if len(cells) > 2 {
			n.addDistinct(cellVariables(cells))
		}
	}
	for _, choice := range m.Choices {
		n.addChoice(cellVariables(choice.Cells), choice.Sets)
	}
	for _, equation := range slices.Concat(m.Sums, impliedSums(b.shape, m.Sums)) {
		n.addSum(equation, m.Size)
	}
	for _, c := range m.Others {
		n.addOther(c)
	}
}

func cellVariables(cells []int) []variable {
	converted := make([]variable, len(cells))
	for i, cell := range cells {
		converted[i] = variable(cell)
	}
	return converted
}

func (n *network) addPeers(cells []variable) {
	set := setOf(cells)
	for _, cell := range cells {
		for i := range set {
			n.peers[cell][i] |= set[i]
		}
		n.peers[cell][cell/64] &^= 1 << (cell % 64)
	}
}

func (n *network) add(cells []variable, revise func(*state) bool) {
	for _, cell := range cells {
		n.watchers[cell] = append(n.watchers[cell], len(n.constraints))
	}
	n.stale = append(n.stale, len(n.constraints))
	n.constraints = append(n.constraints, constraint{cells, revise, true})
}

// isStale takes note of some removals, and reports whether any constraint is to be revised.
func (n *network) isStale(removals []removal) bool {
	var noted cellSet
	for _, r := range removals {
		cell := variable(r.cell()) % maxCells
		if noted.has(cell) {
			continue
		}
		noted.add(cell)
		for _, i := range n.watchers[cell] {
			if !n.constraints[i].isStale {
				n.constraints[i].isStale = true
				n.stale = append(n.stale, i)
			}
		}
	}
	return n.next < len(n.stale)
}

func (n *network) clearStale() {
	for _, i := range n.stale[n.next:] {
		n.constraints[i].isStale = false
	}
	n.stale, n.next = n.stale[:0], 0
}

func (b *state) reviseNext() (ok bool) {
	n := b.network
	i := n.stale[n.next]
	n.next++
	n.constraints[i].isStale = false
	b.cause = firstConstraint + variable(i)
	return n.constraints[i].revise(b)
}

// require takes digits that some cells must hold. A cell that sees all of a digit's places there cannot have it.
func (b *state) require(cells []variable, digits uint32) (ok bool) {
	for ; digits != 0; digits &= digits - 1 {
		digit, places := digits&-digits, 0
		var place variable
		seers := cellSet{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
		for _, cell := range cells {
			if b.domains[cell%variables]&digit != 0 {
				place = cell
				places++
				seers.intersect(&b.network.peers[cell%maxCells])
			}
		}
		switch places {
		case 0:
			return false
		case 1:
			b.keepOnly(place, digit)
		default:
			for cell := range seers.all {
				b.keepOnly(cell, ^digit)
			}
		}
	}
	return true
}
