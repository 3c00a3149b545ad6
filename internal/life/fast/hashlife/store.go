package hashlife

import (
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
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
	results [2]ref // by span
}

// result is where the node remembers its centre. The remainder spares a bounds check.
func (n *node) result(ahead span) *ref { return &n.results[ahead%2] }

// store keeps each square once. Entry 0 of both arenas is the empty square, and a node comes after
// its quarters. Finding a square adds it if need be, and never grows an arena: see ensureRoom.
type store struct {
	budget               *budget.Budget
	nodes                []node
	leaves               []bitslice.Leaf
	nodeIndex, leafIndex index
	batchSize            int // the most nodes that are computed together

	// The look-ups that are under way.
	homes [maxLookups]ref
	tags  [maxLookups]slot
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}

func hashQuad(q quad) uint64 { return mix(uint64(q.top), uint64(q.bottom)) }

func hashNode(n *node) uint64 { return hashQuad(n.quad) }

func hashLeaf(l *bitslice.Leaf) uint64 { return mix(mix(l[0], l[1]), mix(l[2], l[3])) }

// findAll is find for several nodes. It waits for memory twice in all, for their slots and for their entries.
func (s *store) findAll(quads []quad, found []ref) {
	x, n := s.nodeIndex, len(quads)
	homes, tags, found := s.homes[:n], s.tags[:n], found[:n]
	for i, q := range quads {
		homes[i], tags[i] = x.locate(hashQuad(q))
	}
	x.guess(homes, tags, found)
	prefetch(s.nodes, found)
	for i, q := range quads {
		if s.nodes[found[i]].quad != q {
			found[i] = s.find(q)
		}
	}
}

func (s *store) find(q quad) ref {
	x := s.nodeIndex
	home, tag := x.locate(hashQuad(q))
	at := x.probe(home, tag)
	for x.slots[at] != 0 && s.nodes[x.place(at)].quad != q {
		at = x.probe(x.next(at), tag)
	}
	if x.slots[at] == 0 {
		place := len(s.nodes)
		s.nodes = s.nodes[:place+1]
		s.nodes[place] = node{q, [2]ref{unknown, unknown}}
		x.slots[at] = tag | slot(place)
	}
	return x.place(at)
}

// findLeaves is findAll for leaves, whose guesses serve only to warm the cache.
func (s *store) findLeaves(leaves []bitslice.Leaf, found []ref) {
	x, n := s.leafIndex, len(leaves)
	homes, tags, found := s.homes[:n], s.tags[:n], found[:n]
	for i := range leaves {
		homes[i], tags[i] = x.locate(hashLeaf(&leaves[i]))
	}
	x.guess(homes, tags, found)
	prefetch(s.leaves, found)
	for i := range leaves {
		found[i] = s.findLeaf(&leaves[i])
	}
}

func (s *store) findLeaf(leaf *bitslice.Leaf) ref {
	if leaf[0]|leaf[1]|leaf[2]|leaf[3] == 0 {
		return 0
	}
	x := s.leafIndex
	home, tag := x.locate(hashLeaf(leaf))
	at := x.probe(home, tag)
	for x.slots[at] != 0 && s.leaves[x.place(at)] != *leaf {
		at = x.probe(x.next(at), tag)
	}
	if x.slots[at] == 0 {
		place := len(s.leaves)
		s.leaves = s.leaves[:place+1]
		s.leaves[place] = *leaf
		x.slots[at] = tag | slot(place)
	}
	return x.place(at) | leafBit
}
