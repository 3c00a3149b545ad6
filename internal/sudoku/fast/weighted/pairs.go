package weighted

import (
	"math/bits"

	"puzzlekit/internal/sudoku/rule"
)

// relation is, for each digit of one cell, the digits that it allows in another.
type relation [rule.MaxSize]uint16

// arc leads from a cell to another that it is related to.
type arc struct {
	to variable
	relation
}

// addRelations makes one constraint of all the arcs that leave a cell. Cells that cannot be equal become peers.
func (n *network) addRelations(pairs []rule.Pair, size int) {
	var arcs [maxCells][]arc
	for _, pair := range pairs {
		a, b := variable(pair.A), variable(pair.B)
		forward, backward, mayBeEqual := arc{to: b}, arc{to: a}, false
		for i := range size {
			for j := range size {
				if pair.Allows(i+1, j+1) && (i != j || !n.peers[a].has(b)) {
					forward.relation[i] |= 1 << j
					backward.relation[j] |= 1 << i
					mayBeEqual = mayBeEqual || i == j
				}
			}
		}
		arcs[a], arcs[b] = append(arcs[a], forward), append(arcs[b], backward)
		if !mayBeEqual {
			n.addPeers([]variable{a, b})
		}
	}
	for cell, leaving := range arcs {
		if leaving != nil {
			n.add([]variable{variable(cell)}, func(b *state) bool {
				b.reviseArcs(b.domains[cell], leaving)
				return true
			})
		}
	}
}

func (b *state) reviseArcs(digits uint32, arcs []arc) {
	for i := range arcs {
		var allowed uint16
		for left := digits; left != 0; left &= left - 1 {
			allowed |= arcs[i].relation[bits.TrailingZeros32(left)%rule.MaxSize]
		}
		b.keepOnly(arcs[i].to, uint32(allowed))
	}
}
