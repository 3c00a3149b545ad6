package network

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

// arc leads from a cell to another that it is related to.
type arc struct {
	to     cell
	allows rule.Relation
}

// addArcs makes one constraint of all the arcs that leave a cell. Cells that cannot be equal become peers.
func (n *Network) addArcs(all []rule.Arc) {
	var arcs [maxCells][]arc
	for _, a := range all {
		from, next, equal := cell(a.From), arc{cell(a.To), *a.Allows}, uint16(0)
		for i := range next.allows {
			next.allows[i] &^= 1 << i & uint16(n.peerMask(from, next.to))
			equal |= 1 << i & next.allows[i]
		}
		if equal == 0 {
			n.addPeers([]cell{from, next.to})
		}
		// Arcs between the same two cells merge, so that a cell has few however many rules there are.
		at := slices.IndexFunc(arcs[from], func(other arc) bool { return other.to == next.to })
		if at < 0 {
			arcs[from] = append(arcs[from], next)
			continue
		}
		for i, digits := range next.allows {
			arcs[from][at].allows[i] &= digits
		}
	}
	for from, leaving := range &arcs {
		if leaving != nil {
			n.add([]cell{cell(from)}, func() bool {
				n.reviseArcs(n.domains[from], leaving)
				return true
			})
		}
	}
}

func (n *Network) reviseArcs(digits uint32, arcs []arc) {
	for i := range arcs {
		var allowed uint16
		for left := digits; left != 0; left &= left - 1 {
			allowed |= arcs[i].allows[uint(bits.TrailingZeros32(left))%rule.MaxSize]
		}
		n.keep(arcs[i].to, uint32(allowed))
	}
}
