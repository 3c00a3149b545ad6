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

// index is a hash table of places in an arena, probed linearly and at most half full. The bits of
// a slot that a place does not need hold more of the hash, so a miss seldom reads the arena.
type index struct {
	slots     []uint32 // 0 is free
	placeMask uint32
}

// inUse is in every tag, so that the empty node has a slot like any other, and needs no branch.
const inUse = 1 << 31

// probe is a look-up that has begun. Reading the first slots of several before branching on any
// lets their cache misses overlap.
type probe struct {
	at        int
	tag, slot uint32
}

func (x *index) probe(hash uint64) probe {
	at, _ := bits.Mul64(hash, uint64(len(x.slots)))
	return probe{int(at), uint32(hash)&^x.placeMask | inUse, x.slots[at]}
}

func (x *index) next(p probe) probe {
	if p.at++; p.at == len(x.slots) {
		p.at = 0
	}
	p.slot = x.slots[p.at]
	return p
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}

func hashQuad(q quad) uint64 { return mix(uint64(q.top), uint64(q.bottom)) * 0xbf58476d1ce4e5b9 }

func hashLeaf(l *bitslice.Leaf) uint64 { return mix(mix(l[0], l[1]), mix(l[2], l[3])) }

func (s *store) find(q quad) ref {
	var found [1]ref
	s.findAll([]quad{q}, found[:])
	return found[0]
}

// findAll finds up to five nodes.
func (s *store) findAll(quads []quad, found []ref) {
	x := &s.nodeIndex
	var probes [5]probe
	for i, q := range quads {
		probes[i] = x.probe(hashQuad(q))
	}
	for i, q := range quads {
		for p := probes[i]; ; p = x.next(p) {
			if p.slot == 0 {
				if p.slot = x.slots[p.at]; p.slot == 0 { // an earlier quad may have taken it
					p.slot = s.addNode(q, p)
				}
			}
			if place := p.slot ^ p.tag; place <= x.placeMask && s.nodes[place].quad == q {
				found[i] = ref(place)
				break
			}
		}
	}
}

func (s *store) addNode(q quad, p probe) (slot uint32) {
	place := len(s.nodes)
	s.nodes = s.nodes[:place+1]
	s.nodes[place] = node{q, [2]ref{unknown, unknown}}
	slot = p.tag | uint32(place)
	s.nodeIndex.slots[p.at] = slot
	return slot
}

func (s *store) findLeaf(leaf *bitslice.Leaf) ref {
	return s.findLeafFrom(leaf, s.leafIndex.probe(hashLeaf(leaf)))
}

func (s *store) findLeafFrom(leaf *bitslice.Leaf, p probe) ref {
	if leaf[0]|leaf[1]|leaf[2]|leaf[3] == 0 {
		return 0
	}
	x := &s.leafIndex
	for p.slot = x.slots[p.at]; p.slot != 0; p = x.next(p) {
		if place := p.slot ^ p.tag; place <= x.placeMask {
			if other := &s.leaves[place]; (other[0]^leaf[0])|(other[1]^leaf[1])|(other[2]^leaf[2])|(other[3]^leaf[3]) == 0 {
				return ref(place) | leafBit
			}
		}
	}
	place := len(s.leaves)
	s.leaves = s.leaves[:place+1]
	s.leaves[place] = *leaf
	x.slots[p.at] = p.tag | uint32(place)
	return ref(place) | leafBit
}

// refill lists the first n places of an arena, in an index that is empty.
func (x *index) refill(n int, hash func(place int) uint64) {
	var probes [16]probe
	for first := 0; first < n; first += len(probes) {
		group := probes[:min(len(probes), n-first)]
		for i := range group {
			group[i] = x.probe(hash(first + i))
		}
		for i, p := range group {
			for p.slot = x.slots[p.at]; p.slot != 0; {
				p = x.next(p)
			}
			x.slots[p.at] = p.tag | uint32(first+i)
		}
	}
}
