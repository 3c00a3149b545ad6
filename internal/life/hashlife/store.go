package hashlife

import (
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/bitslice"
	"puzzlekit/internal/life/quadtree"
)

type ref = quadtree.Ref

const (
	leafBit = quadtree.LeafBit
	unknown = ^ref(0) // a result that is yet to be computed
)

// pair is two squares side by side, the western in its low half.
type pair uint64

func pairOf(west, east ref) pair { return pair(west) | pair(east)<<32 }

func (p pair) west() ref { return ref(p) }
func (p pair) east() ref { return ref(p >> 32) }

// quad is a square's four quarters.
type quad struct{ top, bottom pair }

func quadOf(nw, ne, sw, se ref) quad { return quad{pairOf(nw, ne), pairOf(sw, se)} }

func (q quad) quarters() quadtree.Node {
	return quadtree.Node{q.top.west(), q.top.east(), q.bottom.west(), q.bottom.east()}
}

type node struct {
	quad
	results [2]ref // by leap
}

// store keeps each square once. Entry 0 of both arenas is the empty square, and a node comes after
// its quarters. Finding a square adds it if need be, and never grows an arena: see ensureRoom.
type store struct {
	budget               *budget.Budget
	nodes                []node
	leaves               []bitslice.Leaf
	nodeIndex, leafIndex index
	newLeaves            [9]bitslice.Leaf // scratch
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}

func hashQuad(q quad) slot { return tagOf(mix(uint64(q.top), uint64(q.bottom)) * 0xbf58476d1ce4e5b9) }

func hashLeaf(l *bitslice.Leaf) slot { return tagOf(mix(mix(l[0], l[1]), mix(l[2], l[3]))) }

func (s *store) find(q quad) ref {
	return s.findFrom(q, s.nodeIndex.probe(hashQuad(q)))
}

// findAll finds up to five nodes.
func (s *store) findAll(quads []quad, found []ref) {
	var probes [5]probe
	for i, q := range quads {
		probes[i] = s.nodeIndex.probe(hashQuad(q))
	}
	for i, q := range quads {
		if p := &probes[i]; p.matches() && s.nodes[p.slot.place()].quad == q {
			found[i] = p.slot.place()
		} else {
			found[i] = s.findFrom(q, *p)
		}
	}
}

func (s *store) findFrom(q quad, p probe) ref {
	x := s.nodeIndex
	for p.slot = x[p.at]; p.slot != 0; p = x.next(p) { // another look-up may have taken the slot since
		if p.matches() && s.nodes[p.slot.place()].quad == q {
			return p.slot.place()
		}
	}
	place := len(s.nodes)
	s.nodes = s.nodes[:place+1]
	s.nodes[place] = node{q, [2]ref{unknown, unknown}}
	x[p.at] = p.tag | slot(place)
	return ref(place)
}

func (s *store) findLeaf(leaf *bitslice.Leaf) ref {
	return s.findLeafFrom(leaf, s.leafIndex.probe(hashLeaf(leaf)))
}

func (s *store) findLeafFrom(leaf *bitslice.Leaf, p probe) ref {
	if leaf[0]|leaf[1]|leaf[2]|leaf[3] == 0 {
		return 0
	}
	x := s.leafIndex
	for p.slot = x[p.at]; p.slot != 0; p = x.next(p) {
		if p.matches() && s.leaves[p.slot.place()] == *leaf {
			return p.slot.place() | leafBit
		}
	}
	place := len(s.leaves)
	s.leaves = s.leaves[:place+1]
	s.leaves[place] = *leaf
	x[p.at] = p.tag | slot(place)
	return ref(place) | leafBit
}
