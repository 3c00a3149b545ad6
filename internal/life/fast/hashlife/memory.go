package hashlife

import (
	"slices"
	"unsafe"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
)

const (
	headroom      = 32 // more than compute adds to an arena between two calls of ensureRoom
	firstCapacity = 1 << 10
	smallCapacity = 1 << 18 // below this an arena grows fourfold, to be moved less often; above it, by half
	maxCapacity   = 1<<31 - 1
	purpose       = "HashLife"
)

// record is what the tables hold. None has a pointer.
type record interface{ node | bitslice.Leaf | slot }

func sizeOf[T record]() int {
	var r T
	return int(unsafe.Sizeof(r))
}

// entryBytes is what a place in an arena costs, with its slots and its share of a collection's marks.
func entryBytes[T record]() int64 { return int64(sizeOf[T]() + slotsFor(sizeOf[slot]()) + 1) }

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

// Close gives back the memory. It must be called, for large tables lie outside Go's heap.
func (s *store) Close() {
	s.budget.Release(int64(cap(s.nodes))*entryBytes[node]() + int64(cap(s.leaves))*entryBytes[bitslice.Leaf]())
	free(s.nodes)
	free(s.leaves)
	free(s.nodeIndex)
	free(s.leafIndex)
	*s = store{}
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

func isFull[T record](arena []T) bool { return cap(arena)-len(arena) < headroom }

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
func grow[T record](b *budget.Budget, arena *[]T, x *index) {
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

// resize enlarges an arena and its index. The old index's pages go back to the system as they are
// copied, so that the peak is not old and new together.
func resize[T record](b *budget.Budget, arena *[]T, x *index, capacity int) error {
	if err := b.Reserve(int64(capacity-cap(*arena))*entryBytes[T](), purpose); err != nil {
		return err
	}
	const partLength = 1 << 18
	movedIndex := index(allocate[slot](slotsFor(capacity)))
	for part := range slices.Chunk(*x, partLength) {
		movedIndex.insert(part)
		if len(part) == partLength {
			discard(part)
		}
	}
	free(*x)
	*arena, *x = extend(*arena, capacity), movedIndex
	return nil
}

// copied moves a table to one of a larger capacity.
func copied[T record](table []T, capacity int) []T {
	defer free(table)
	return append(allocate[T](capacity)[:0], table...)
}
