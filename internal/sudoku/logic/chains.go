package logic

import (
	"math"
	"slices"

	"puzzlekit/internal/sudoku/shape"
)

// A chain alternates strong links (one end must be true) with weak links (not both can be), and starts
// and ends with a strong one. If its first node is false its last is true, so whatever conflicts with
// both is false. The named patterns are chains that keep to certain links.

// pattern is the links that a technique's chain may use.
type pattern struct {
	strong       []linkKind // that each strong link may be, in turn; the last repeats
	maxStrong    int
	groups       bool // a node may have several cells
	changesDigit bool // a weak link may join two digits of a cell
}

// linkKind is a set of the places in which a strong link may lie.
type linkKind uint8

const (
	rowLink linkKind = 1 << iota // these four are in the order of [shape.Kind]
	columnLink
	boxLink
	extraLink
	cellLink
	unitLink = rowLink | columnLink | boxLink | extraLink
)

func patternsOf(t Technique) []pattern {
	const long = math.MaxInt
	short := func(kinds ...linkKind) pattern { return pattern{strong: kinds, maxStrong: len(kinds)} }
	switch t {
	case Skyscraper:
		return []pattern{short(rowLink, rowLink), short(columnLink, columnLink)}
	case TwoStringKite:
		return []pattern{short(rowLink, columnLink)}
	case TurbotFish:
		return []pattern{short(unitLink, unitLink)}
	case EmptyRectangle:
		return []pattern{{strong: []linkKind{boxLink, rowLink | columnLink}, maxStrong: 2, groups: true}}
	case WWing:
		return []pattern{short(cellLink, unitLink, cellLink)}
	case XChain, GroupedXChain:
		return []pattern{{strong: []linkKind{unitLink}, maxStrong: long, groups: t == GroupedXChain}}
	case XYChain:
		return []pattern{{strong: []linkKind{cellLink}, maxStrong: long}}
	}
	anyLink := []linkKind{unitLink | cellLink}
	return []pattern{{strong: anyLink, maxStrong: long, groups: t == GroupedChain, changesDigit: true}}
}

// hop is a strong link that a search has followed, and the hop whose weak link led to it.
type hop struct {
	from   int
	link   strongLink
	before int // an index among the hops, or -1
	length int // in strong links
}

// chain finds the shortest chain of a technique that removes a candidate.
func (m *marks) chain(t Technique) bool {
	if m.links == nil {
		m.links = m.newLinks()
	}
	search := chainSearch{
		marks: m, reached: make([]int, len(m.links.nodes)), conflicting: make([]int, len(m.links.byFirst)),
	}
	var best []hop
	for _, search.pattern = range patternsOf(t) {
		for start := range m.links.nodes {
			if found := search.from(start); found != nil {
				best, search.maxStrong = found, len(found)-1
			}
		}
		if best != nil {
			m.useChain(best)
			return true
		}
	}
	return false
}

// chainSearch is a breadth-first search from one node after another.
type chainSearch struct {
	*marks
	pattern
	hops        []hop
	round       int   // counts the starts, so that the two lists below need no clearing
	reached     []int // by node, the last round in which it was found true
	conflicting []int // by candidate, the last round whose start conflicts with it
}

// from returns the shortest chain that starts at a node, or nil.
func (c *chainSearch) from(start int) []hop {
	nodes := c.links.nodes
	c.round, c.hops = c.round+1, c.hops[:0]
	for _, candidate := range nodes[start].conflicts {
		c.conflicting[candidate] = c.round
	}
	c.follow(start, -1, 1)
	for i := 0; i < len(c.hops); i++ { //nolint:intrange // the queue grows as it is read
		h := c.hops[i]
		end := &nodes[h.link.to]
		isWhole := h.length >= len(c.strong)
		conflictsWithStart := func(candidate int) bool { return c.conflicting[candidate] == c.round }
		if isWhole && slices.ContainsFunc(end.conflicts, conflictsWithStart) {
			if chain := c.trace(i); c.hasItsShape(chain) {
				return chain
			}
		}
		for _, next := range end.weak {
			if c.changesDigit || nodes[next].digit == end.digit {
				c.follow(next, i, h.length+1)
			}
		}
	}
	return nil
}

// follow takes the strong links of a node that is false.
func (c *chainSearch) follow(from, before, length int) {
	isAllowed := func(n int) bool { return c.groups || len(c.links.nodes[n].cells) == 1 }
	if length > c.maxStrong || !isAllowed(from) {
		return
	}
	for _, link := range c.links.nodes[from].strong {
		if c.reached[link.to] != c.round && isAllowed(link.to) && c.strong[min(length, len(c.strong))-1]&c.kindOf(link) != 0 {
			c.reached[link.to], c.hops = c.round, append(c.hops, hop{from, link, before, length})
		}
	}
}

func (m *marks) kindOf(link strongLink) linkKind {
	if link.unit == inCell {
		return cellLink
	}
	return 1 << m.shape.KindOf(link.unit)
}

func (c *chainSearch) trace(last int) (chain []hop) {
	for i := last; i >= 0; i = c.hops[i].before {
		chain = append(chain, c.hops[i])
	}
	slices.Reverse(chain)
	return chain
}

// hasItsShape checks what the kinds of the strong links leave open: a skyscraper's two towers stand on
// one line, a kite's strings meet in a box, and an empty rectangle's other link is between two cells.
func (c *chainSearch) hasItsShape(chain []hop) bool {
	if len(chain) != 2 {
		return true
	}
	cellsOf := func(n int) []int { return c.links.nodes[n].cells }
	a, b := c.shape.Seats[cellsOf(chain[0].link.to)[0]], c.shape.Seats[cellsOf(chain[1].from)[0]]
	switch c.step.Technique {
	case Skyscraper:
		return a[shape.Row].Unit == b[shape.Row].Unit || a[shape.Column].Unit == b[shape.Column].Unit
	case TwoStringKite:
		return a[shape.Box].Unit == b[shape.Box].Unit
	case EmptyRectangle:
		return len(cellsOf(chain[1].from)) == 1 && len(cellsOf(chain[1].link.to)) == 1
	}
	return true
}

func (m *marks) useChain(chain []hop) {
	s, nodes := m.begin(0), m.links.nodes
	for _, h := range chain {
		for _, n := range []*node{&nodes[h.from], &nodes[h.link.to]} {
			s.Chain, s.digits = append(s.Chain, Node{n.cells, uint8(n.digit + 1)}), s.digits|1<<n.digit
			for _, cell := range n.cells {
				if !slices.Contains(s.Cells, cell) {
					s.Cells = append(s.Cells, cell)
				}
			}
		}
		s.units = append(s.units, h.link.unit)
	}
	first, last := &nodes[chain[0].from], &nodes[chain[len(chain)-1].link.to]
	for _, c := range slices.Sorted(slices.Values(first.conflicts)) {
		if slices.Contains(last.conflicts, c) {
			s.Removed = append(s.Removed, Candidate{c / m.shape.Size, uint8(c%m.shape.Size + 1)})
		}
	}
}
