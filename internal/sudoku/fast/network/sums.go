package network

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// sum is a linear equation. Its terms are in groups of peers that have one coefficient.
type sum struct {
	terms  []term
	groups []group
	total  int
	open   []term // room for the terms whose cells are open
}

type term struct {
	coefficient int32
	cell        cell
	group       uint8
}

type group struct {
	cage
	coefficient int
	settled     uint32
	low, high   uint32 // the least and the greatest digits that the cells can hold together, as last measured
}

func (n *Network) addSum(e rule.Equation) {
	s := &sum{total: e.Total, open: make([]term, len(e.Cells))}
	var coefficients [maxCells]int
	for i, c := range e.Cells {
		coefficients[c] = e.Coefficients[i]
	}
	cells := cellsOf(e.Cells)
	for left := cells; len(left) > 0; {
		coefficient := coefficients[left[0]]
		alike := slices.DeleteFunc(slices.Clone(left), func(c cell) bool { return coefficients[c] != coefficient })
		peers := n.largeClique(alike)
		for _, c := range peers {
			s.terms = append(s.terms, term{int32(coefficient), c, uint8(len(s.groups))})
		}
		s.groups = append(s.groups, group{cage: n.newCage(peers), coefficient: coefficient})
		left = without(left, setOf(peers))
	}
	n.add(cells, func() bool { return n.reviseSum(s) })
}

// largeClique is cells that are all peers: those in the unit that has most of them, and any that can join these.
func (n *Network) largeClique(cells []cell) (clique []cell) {
	var counts [shape.MaxUnits]int
	best := 0
	for _, c := range cells {
		for i := range n.shape.Seats[c] {
			unit := n.shape.Seats[c][i].Unit
			counts[unit]++
			if counts[unit] > counts[best] {
				best = unit
			}
		}
	}
	joinable := setOf(cells)
	for _, list := range [...][]cell{n.units[best], cells} {
		for _, c := range list {
			if joinable.has(c) && len(clique) < n.shape.Size {
				clique = append(clique, c)
				joinable.intersect(&n.peers[c])
			}
		}
	}
	return clique
}

// reviseSum takes the strongest method that is quick for the cells that are still open.
func (n *Network) reviseSum(s *sum) (ok bool) {
	total, count, open := s.total, uint32(0), s.open
	for _, t := range s.terms {
		digits := n.domains[t.cell]
		total -= int(t.coefficient) * n.sets.total(digits&(openBit(digits)-1))
		open[count] = t
		count += openBit(digits)
	}
	open = open[:count]
	if len(open) == 0 {
		return total == 0
	}
	if open[0].group != open[len(open)-1].group {
		if len(open) <= 3 && !slices.ContainsFunc(open, term.isScaled) {
			return n.reviseFew(open, total)
		}
		return n.reviseBounds(s)
	}
	g, cells := &s.groups[open[0].group], make([]cell, 0, rule.MaxSize)
	for _, t := range open {
		cells = append(cells, t.cell)
	}
	if total%g.coefficient != 0 || uint(total/g.coefficient) > maxTotal {
		return false
	}
	return n.keepCombinations(&g.cage, cells, n.sets.with[len(cells)][total/g.coefficient])
}

func (t term) isScaled() bool { return abs(int(t.coefficient)) != 1 }

// reviseFew keeps just the digits of two or three terms, with coefficients of 1 or -1, that can have the total.
// Given the first of three, the digits of the last, perhaps mirrored, are those of the second but for a shift.
func (n *Network) reviseFew(terms []term, total int) (ok bool) {
	if abs(total) > 3*rule.MaxSize {
		return false
	}
	x, y, z := terms[0], terms[len(terms)-2], terms[len(terms)-1]
	xs := n.domains[x.cell]
	if len(terms) == 2 {
		x.coefficient, xs = 0, 1
	}
	isMirrored := y.coefficient == z.coefficient
	turn := func(digits uint32) uint32 {
		if isMirrored {
			return uint32(bits.Reverse16(uint16(digits)))
		}
		return digits
	}
	var seenByY, seenByZ uint32
	if len(terms) == 3 {
		seenByY, seenByZ = n.peerMask(x.cell, y.cell), n.peerMask(x.cell, z.cell)
	}
	equalBarred := n.peerMask(y.cell, z.cell)
	var keptX, keptY, keptZ uint32
	for ; xs != 0; xs &= xs - 1 {
		digit := lowest(xs)
		shift := int(y.coefficient) * (total - int(x.coefficient)*bits.Len32(digit)) // y+z, or y-z
		ys := n.domains[y.cell] &^ (digit & seenByY)
		if isMirrored {
			half := uint32(^shift&1) << (uint(shift/2-1) % 32) // the digit that both would have, if the sum is even
			ys &^= half & equalBarred
			shift -= rule.MaxSize + 1
		} else if shift == 0 {
			ys &^= equalBarred
		}
		if abs(shift) >= rule.MaxSize {
			continue
		}
		ys &= bits.RotateLeft32(turn(n.domains[z.cell]&^(digit&seenByZ)), shift)
		keptX |= digit * anyBit(ys)
		keptY |= ys
		keptZ |= bits.RotateLeft32(ys, -shift)
	}
	if keptY == 0 {
		return false
	}
	if len(terms) == 3 {
		n.keep(x.cell, keptX)
	}
	n.keep(y.cell, keptY)
	n.keep(z.cell, turn(keptZ))
	return true
}

// peerMask is every digit if the cells are peers, and otherwise none.
func (n *Network) peerMask(a, b cell) uint32 { return -uint32(n.peers[a][b/64] >> (b % 64) & 1) }

// reviseBounds keeps each group within what the least and the greatest sums of the others leave.
func (n *Network) reviseBounds(s *sum) (ok bool) {
	over, under := s.total, -s.total // how far the total is over the least possible, and under the greatest
	for i := range s.groups {
		g := &s.groups[i]
		if !n.measure(g) {
			return false
		}
		low, high := g.coefficient*n.sets.total(g.low), g.coefficient*n.sets.total(g.high)
		over, under = over-min(low, high), under+max(low, high)
	}
	if min(over, under) < 0 {
		return false
	}
	for i := range s.groups {
		g := &s.groups[i]
		rise, fall, scale := over, under, abs(g.coefficient)
		if min(rise, fall) >= scale*(n.shape.Size-1) || g.low == g.high {
			continue
		}
		if g.coefficient < 0 {
			rise, fall = fall, rise
		}
		if scale > 1 {
			rise, fall = rise/scale, fall/scale
		}
		up, down := smear(g.low&^g.settled, rise), smear(bits.Reverse32(g.high&^g.settled), fall)
		n.keepAll(g.cells, up&bits.Reverse32(down)|g.settled)
	}
	return true
}

// smear adds to each digit those that are at most so much greater.
func smear(digits uint32, most int) uint32 {
	most = min(most, rule.MaxSize-1)
	for range 4 {
		step := (most + 1) / 2
		digits |= digits << (step % 32)
		most -= step
	}
	return digits
}

// measure gives each cell in turn the least digit, from its own least up, that no cell before it took,
// and likewise the greatest.
func (n *Network) measure(g *group) (ok bool) {
	settled, open, _ := n.census(g.cells)
	all := settled | open
	up, down := all, all
	for _, c := range g.cells {
		digits := n.domains[c]
		higher, lower := up&-lowest(digits), down&(1<<(bits.Len32(digits)%32)-1)
		if higher == 0 || lower == 0 {
			return false
		}
		up &^= lowest(higher)
		down &^= 1 << (uint(bits.Len32(lower)-1) % 32)
	}
	g.settled, g.low, g.high = settled, all&^up, all&^down
	return true
}
