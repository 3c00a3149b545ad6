package weighted

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/sudoku/rule"
)

// sum is a linear equation, with its cells in groups.
type sum struct {
	groups []group
	total  int
	sets   *combinations
}

// group is peers that have one coefficient. The other fields are those of the last revision.
type group struct {
	cells       []variable
	coefficient int
	open        []variable
	low, high   uint32 // the least and the greatest digits that the open cells can hold together
}

func (n *network) addSum(e rule.Equation, size int) {
	s := &sum{total: e.Total, sets: combinationsOf(size)}
	cells := cellVariables(e.Cells)
	for i, cell := range cells {
		isBlindTo := func(other variable) bool { return !n.peers[cell].has(other) }
		at := slices.IndexFunc(s.groups, func(g group) bool {
			return g.coefficient == e.Coefficients[i] && len(g.cells) < size && !slices.ContainsFunc(g.cells, isBlindTo)
		})
		if at < 0 {
			at = len(s.groups)
			s.groups = append(s.groups, group{coefficient: e.Coefficients[i]})
		}
		s.groups[at].cells = append(s.groups[at].cells, cell)
	}
	n.add(cells, s.revise)
}

func (s *sum) revise(b *state) (ok bool) {
	total, least, most := s.total, 0, 0 // of the open cells
	for i := range s.groups {
		g := &s.groups[i]
		settled, ok := g.measure(b)
		if !ok {
			return false
		}
		total -= g.coefficient * totalOf(settled)
		low, high := g.coefficient*totalOf(g.low), g.coefficient*totalOf(g.high)
		least, most = least+min(low, high), most+max(low, high)
	}
	if total < least || total > most {
		return false
	}
	for i := range s.groups {
		g := &s.groups[i]
		if len(g.open) == 0 {
			continue
		}
		rise, fall := total-least, most-total
		if g.coefficient < 0 {
			rise, fall = fall, rise
		}
		weight := max(g.coefficient, -g.coefficient)
		rise, fall = rise/weight, fall/weight
		if low := totalOf(g.low); low+rise == totalOf(g.high)-fall {
			if !b.keepCombinations(g.open, s.sets[len(g.open)][min(low+rise, maxTotal)], 0) {
				return false
			}
			continue
		}
		var up, down uint32
		for step := range min(rise+1, rule.MaxSize) {
			up |= g.low << step
		}
		for step := range min(fall+1, rule.MaxSize) {
			down |= g.high >> step
		}
		for _, cell := range g.open {
			b.keepOnly(cell, up&down)
		}
	}
	return true
}

// measure gives each open cell in turn the least digit, from its own least up, that no cell before it took,
// and likewise the greatest.
func (g *group) measure(b *state) (settled uint32, ok bool) {
	var open uint32
	g.open = g.open[:0]
	for _, cell := range g.cells {
		if digits := b.domains[cell%variables]; isSettled(digits) {
			settled |= digits
		} else {
			open |= digits
			g.open = append(g.open, cell)
		}
	}
	up, down := open, open
	for _, cell := range g.open {
		digits := b.domains[cell%variables]
		higher, lower := up&-(digits&-digits), down&(1<<bits.Len32(digits)-1)
		if higher == 0 || lower == 0 {
			return 0, false
		}
		up &^= higher & -higher
		down &^= 1 << (bits.Len32(lower) - 1)
	}
	g.low, g.high = open&^up, open&^down
	return settled, true
}
