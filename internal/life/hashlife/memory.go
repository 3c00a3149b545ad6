package hashlife

import (
	"slices"
	"unsafe"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/bitslice"
)

const (
	headroom      = 32 // more than compute adds to an arena between two calls of ensureRoom
	firstCapacity = 1 << 10
	smallCapacity = 1 << 18 // below this an arena grows fourfold, to be moved less often; above it, by half
	maxCapacity   = 1<<31 - 1
	purpose       = "HashLife"
)

// entryBytes is what a place in an arena costs, with its slots and its share of a collection's marks.
func entryBytes[T node | bitslice.Leaf]() int64 {
	var entry T
	return int64(unsafe.Sizeof(entry)) + 8*int64(slotsFor(2))/2 + 1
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
	s.reindex()
	return nil
}

// Close gives back the memory.
func (s *store) Close() {
	s.budget.Release(int64(cap(s.nodes))*entryBytes[node]() + int64(cap(s.leaves))*entryBytes[bitslice.Leaf]())
}

func (s *store) reindex() {
	s.nodeIndex.refill(len(s.nodes), func(place int) slot { return hashQuad(s.nodes[place].quad) })
	s.leafIndex.refill(len(s.leaves), func(place int) slot { return hashLeaf(&s.leaves[place]) })
}

// ensureRoom reports whether the run can go on. It may move every node, so a ref that outlives the
// call must be the root or in a frame.
func (u *Universe) ensureRoom() bool {
	if min(cap(u.nodes)-len(u.nodes), cap(u.leaves)-len(u.leaves)) < headroom {
		u.makeRoom()
	}
	return u.err == nil
}

func isFull[T node | bitslice.Leaf](arena []T) bool { return cap(arena)-len(arena) < headroom }

func (u *Universe) makeRoom() {
	if isFull(u.nodes) {
		grow(u.budget, &u.nodes, &u.nodeIndex)
	}
	if isFull(u.leaves) {
		grow(u.budget, &u.leaves, &u.leafIndex)
	}
	if u.err == nil && (isFull(u.nodes) || isFull(u.leaves)) {
		u.err = u.collect()
	}
}

// grow takes at most two thirds of the free memory, which leaves some for the other arena.
// It declines a gain that is not worth the move.
func grow[T node | bitslice.Leaf](b *budget.Budget, arena *[]T, x *index) {
	capacity := cap(*arena)
	more := capacity / 2
	if capacity < smallCapacity {
		more = 3 * capacity
	}
	more = min(more, int(b.Available()/3*2/entryBytes[T]()), maxCapacity-capacity)
	if more > capacity/8 {
		_ = resize(b, arena, x, capacity+more) // if it fails, the arena is still full and is collected
	}
}

// resize moves an arena and its index. The old pages go back to the system as they are
// copied, so that the peak is not old and new together.
func resize[T node | bitslice.Leaf](b *budget.Budget, arena *[]T, x *index, capacity int) error {
	if err := b.Reserve(int64(capacity-cap(*arena))*entryBytes[T](), purpose); err != nil {
		return err
	}
	const piece = 1 << 18
	movedArena, movedIndex := make([]T, 0, capacity), make(index, slotsFor(capacity))
	preferHugePages(movedArena[:capacity])
	preferHugePages(movedIndex)
	for old := range slices.Chunk(*arena, piece) {
		movedArena = append(movedArena, old...)
		discardPages(old)
	}
	for old := range slices.Chunk(*x, piece) {
		movedIndex.insert(old)
		discardPages(old)
	}
	*arena, *x = movedArena, movedIndex
	return nil
}
