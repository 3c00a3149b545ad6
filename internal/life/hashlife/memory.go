package hashlife

import (
	"math/bits"
	"unsafe"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/bitslice"
)

const (
	headroom      = 32 // more than compute adds to an arena between two calls of ensureRoom
	firstCapacity = 1 << 10
	smallCapacity = 1 << 18 // below this an arena grows fourfold, to be rehashed less often
	maxCapacity   = 1<<31 - 1
	slotsPerEntry = 2
	purpose       = "HashLife"
)

// entryBytes is what a place in an arena costs, with its slots and its share of a collection's marks.
func entryBytes[T node | bitslice.Leaf]() int64 {
	var entry T
	return int64(unsafe.Sizeof(entry)) + 4*slotsPerEntry + 1
}

// open makes room for so many squares.
func (s *store) open(b *budget.Budget, nodes, leaves int) error {
	s.budget = b
	if err := resize(b, &s.nodes, &s.nodeIndex, nodes+firstCapacity); err != nil {
		return err
	}
	if err := resize(b, &s.leaves, &s.leafIndex, leaves+firstCapacity); err != nil {
		return err
	}
	s.nodes, s.leaves = s.nodes[:1], s.leaves[:1]
	s.indexNodes()
	return nil
}

// Close gives back the memory.
func (s *store) Close() {
	s.budget.Release(int64(cap(s.nodes))*entryBytes[node]() + int64(cap(s.leaves))*entryBytes[bitslice.Leaf]())
}

func (s *store) indexNodes() {
	s.nodeIndex.refill(len(s.nodes), func(place int) uint64 { return hashQuad(s.nodes[place].quad) })
}

func (s *store) indexLeaves() {
	s.leafIndex.refill(len(s.leaves), func(place int) uint64 { return hashLeaf(&s.leaves[place]) })
}

// ensureRoom reports whether the run can go on. It may move every node, so a ref that outlives the
// call must be the root or in a frame.
func (u *Universe) ensureRoom() bool {
	if isFull(u.nodes) || isFull(u.leaves) {
		u.makeRoom()
	}
	return u.err == nil
}

func isFull[T node | bitslice.Leaf](arena []T) bool { return cap(arena)-len(arena) < headroom }

func (u *Universe) makeRoom() {
	if isFull(u.nodes) && grow(u.budget, &u.nodes, &u.nodeIndex) {
		u.indexNodes()
	}
	if isFull(u.leaves) && grow(u.budget, &u.leaves, &u.leafIndex) {
		u.indexLeaves()
	}
	if u.err == nil && (isFull(u.nodes) || isFull(u.leaves)) {
		u.err = u.collect()
	}
}

// grow takes at most two thirds of the free memory, which leaves some for the other arena.
// It declines a gain that is not worth a rehash.
func grow[T node | bitslice.Leaf](b *budget.Budget, arena *[]T, x *index) bool {
	capacity := cap(*arena)
	more := capacity
	if capacity < smallCapacity {
		more *= 3
	}
	more = min(more, int(b.Available()/3*2/entryBytes[T]()), maxCapacity-capacity)
	return more > capacity/8 && resize(b, arena, x, capacity+more) == nil
}

// resize moves an arena and empties its index. The old pages go back to the system as they are
// copied, so that the peak is not both arenas together.
func resize[T node | bitslice.Leaf](b *budget.Budget, arena *[]T, x *index, capacity int) error {
	if err := b.Reserve(int64(capacity-cap(*arena))*entryBytes[T](), purpose); err != nil {
		return err
	}
	const piece = 1 << 18
	discardPages(x.slots)
	moved := make([]T, 0, capacity)
	preferHugePages(moved[:capacity])
	for old := *arena; len(old) > 0; old = old[min(piece, len(old)):] {
		moved = append(moved, old[:min(piece, len(old))]...)
		discardPages(old[:min(piece, len(old))])
	}
	*arena, *x = moved, index{make([]uint32, slotsPerEntry*capacity), 1<<bits.Len(uint(capacity-1)) - 1}
	preferHugePages(x.slots)
	return nil
}
