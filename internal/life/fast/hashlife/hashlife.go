// Package hashlife runs the open plane by Gosper's method: equal squares are one node, and a node
// remembers its centre as it will be a quarter of its width later, so that whatever recurs in space
// or in time is computed once.
//
// Most of the time goes into waiting for memory. So leaves are 16x16 and run in vector registers,
// nodes are 24 bytes of indices in one arena that Go's collector never scans, and the nodes of a
// level are computed in batches, whose cache misses overlap.
package hashlife

import (
	"context"
	"errors"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/life/rule"
)

// ErrAllowance is [Universe.Advance] giving up, because it has computed as many nodes as it may.
var ErrAllowance = errors.New("hashlife: the allowance is spent")

// Unlimited is an allowance that is never spent.
const Unlimited = math.MaxInt64

// Universe is the plane as it runs.
type Universe struct {
	store
	circuit *bitslice.Circuit
	root    ref
	level   int

	generations *big.Int // that the nodes' partial results are for
	idleLevel   int      // up to here, a partial result is no generations at all
	frames      []frame  // by level
	ticker      budget.Ticker
	computed    int64
	trimmedAt   int64 // nodes computed
	allowance   int64
	err         error

	// What is about to be looked up.
	quads [maxLookups]quad
	fresh [maxBatch]bitslice.Leaf
}

// New copies the tree. The rule must not be a B0 rule.
func New(t *quadtree.Tree, r rule.Rule, b *budget.Budget) (*Universe, error) {
	u := &Universe{circuit: bitslice.New(r), level: t.Level, generations: new(big.Int)}
	if err := u.open(b, len(t.Nodes), len(t.Leaves)); err != nil {
		u.Close()
		return nil, err
	}
	leaves, nodes := make([]ref, len(t.Leaves)), make([]ref, len(t.Nodes))
	copyOf := func(r ref) ref {
		if r&leafBit != 0 {
			return leaves[r&^leafBit]
		}
		return nodes[r]
	}
	for i := range t.Leaves {
		leaf := bitslice.PackLeaf((*[quadtree.LeafSide]uint16)(&t.Leaves[i]))
		leaves[i] = u.findLeaf(&leaf)
	}
	for i, n := range t.Nodes {
		nodes[i] = u.find(quadOf(copyOf(n[0]), copyOf(n[1]), copyOf(n[2]), copyOf(n[3])))
	}
	u.root = nodes[t.Root]
	return u, nil
}

// Advance runs the generations, unless the nodes computed since [New] come to pass the allowance.
// After an error the cells are as they were, and a second try finds most of its work remembered.
func (u *Universe) Advance(ctx context.Context, generations *big.Int, allowance int64) error {
	if generations.Sign() == 0 {
		return nil
	}
	if generations.Cmp(u.generations) != 0 {
		u.generations.Set(generations)
		u.idleLevel = int(generations.TrailingZeroBits()) + 2
		for i := 1; i < len(u.nodes); i++ {
			u.nodes[i].results[partial] = unknown
		}
	}
	u.ticker, u.allowance, u.err = u.budget.Ticker(ctx), allowance, nil
	defer u.ticker.Flush()

	// The result is the middle half of the root, so the cells must start in the middle quarter,
	// and have no time to go more than an eighth.
	for u.level > baseLevel+1 && u.hasEmptyRim() && u.ensureRoom() {
		u.root, u.level = u.find(u.centre(u.root)), u.level-1
	}
	for level := max(u.level+2, generations.BitLen()+3); u.level < level && u.ensureRoom(); u.level++ {
		u.root = u.surround(u.root)
	}
	if u.err != nil {
		return u.err
	}
	u.batchSize = min(u.batchSize, maxFramed/u.level+1)
	u.frames = make([]frame, u.level+1)
	u.frames[u.level].batch = []ref{u.root}
	if u.compute(u.level, partial) {
		u.root, u.level = u.nodes[u.root].results[partial], u.level-1
	}
	u.frames = nil
	return u.err
}

func (u *Universe) hasEmptyRim() bool {
	for i, quarter := range u.nodes[u.root].quarters() {
		for j, sixteenth := range u.nodes[quarter].quarters() {
			if sixteenth != 0 && j != 3-i {
				return false
			}
		}
	}
	return true
}

// surround puts a square in the middle of an empty one twice as wide.
func (u *Universe) surround(r ref) ref {
	q := u.nodes[r].quarters()
	nw, ne := u.find(quadOf(0, 0, 0, q[0])), u.find(quadOf(0, 0, q[1], 0))
	sw, se := u.find(quadOf(0, q[2], 0, 0)), u.find(quadOf(q[3], 0, 0, 0))
	return u.find(quadOf(nw, ne, sw, se))
}

// Tree copies the cells out.
func (u *Universe) Tree() *quadtree.Tree {
	m := u.newMarks(false)
	m.mark(u.root)
	m.number()
	t := &quadtree.Tree{
		Root: m.moved(u.root), Level: u.level,
		Nodes: make([]quadtree.Node, 0, m.nodes.count), Leaves: make([]quadtree.Leaf, 0, m.leaves.count),
	}
	for i := range m.nodes.all {
		t.Nodes = append(t.Nodes, m.movedQuad(u.nodes[i].quad).quarters())
	}
	for i := range m.leaves.all {
		var leaf quadtree.Leaf
		for y := range leaf {
			leaf[y] = u.leaves[i].Row(y)
		}
		t.Leaves = append(t.Leaves, leaf)
	}
	return t
}
