package hashlife

import (
	"math"
	"unsafe"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/pages"
)

const (
	firstBatch    = 8                     // enough while the tables are in the cache
	maxBatch      = 128                   // more gains nothing
	maxLookups    = innerParts * maxBatch // in one step of a batch
	maxFramed     = 1 << 17               // nodes in all the batches of a descent, so that a very deep one stays small
	firstCapacity = 1 << 10
	smallCapacity = 1 << 18 // below this an arena grows fourfold, to be moved less often; above it, twofold
	maxCapacity   = math.MaxUint32 / slotsPerEntry
	purpose       = "HashLife"
)

// record is what the tables hold. None has a pointer.
type record interface{ node | bitslice.Leaf | slot }

func sizeOf[T record]() int {
	var r T
	return int(unsafe.Sizeof(r))
}

// entryBytes is what a place in an arena costs, with its slots and its share of a collection's marks.
func entryBytes[T record]() int64 { return int64(sizeOf[T]() + slotsPerEntry*sizeOf[slot]() + 1) }

// open makes room for so many squares.
func (s *store) open(b *budget.Budget, nodes, leaves int) error {
	s.budget, s.batchSize = b, firstBatch
	if err := resize(b, &s.nodes, &s.nodeIndex, hashNode, nodes+firstCapacity); err != nil {
		return err
	}
	if err := resize(b, &s.leaves, &s.leafIndex, hashLeaf, leaves+firstCapacity); err != nil {
		return err
	}
	s.nodes, s.leaves = s.nodes[:1], s.leaves[:1]
	s.reindex()
	return nil
}

// Close gives back the memory. It must be called, for large tables lie outside Go's heap.
func (s *store) Close() {
	s.budget.Release(int64(cap(s.nodes))*entryBytes[node]() + int64(cap(s.leaves))*entryBytes[bitslice.Leaf]())
	pages.Free(s.nodes)
	pages.Free(s.leaves)
	pages.Free(s.nodeIndex.slots)
	pages.Free(s.leafIndex.slots)
	*s = store{}
}

func (s *store) reindex() {
	clear(s.nodeIndex.slots)
	clear(s.leafIndex.slots)
	fill(s.nodeIndex, s.nodes, hashNode)
	fill(s.leafIndex, s.leaves, hashLeaf)
}

// The headroom of an arena is the most that one step of a batch adds to it.
func (s *store) nodeHeadroom() int { return innerParts * s.batchSize }
func (s *store) leafHeadroom() int { return s.batchSize }

func (s *store) lacksNodes() bool  { return len(s.nodes)+s.nodeHeadroom() > cap(s.nodes) }
func (s *store) lacksLeaves() bool { return len(s.leaves)+s.leafHeadroom() > cap(s.leaves) }

// ensureRoom reports whether the run can go on, by one step of a batch. It may move every node, so a ref
// that outlives the call must be the root or in a frame.
func (u *Universe) ensureRoom() bool {
	if u.err == nil && (u.lacksNodes() || u.lacksLeaves()) {
		u.err = u.makeRoom()
	}
	return u.err == nil
}

func (u *Universe) makeRoom() error {
	if u.lacksNodes() {
		grow(u.budget, &u.nodes, &u.nodeIndex, hashNode)
		u.widenBatches()
	}
	if u.lacksLeaves() {
		grow(u.budget, &u.leaves, &u.leafIndex, hashLeaf)
	}
	if u.lacksNodes() || u.lacksLeaves() {
		return u.collect()
	}
	return nil
}

// widenBatches waits until the nodes outgrow the cache. A wide batch keeps more squares in use, and so
// makes collections lose more work: it needs plenty of memory.
func (u *Universe) widenBatches() {
	const cachedNodes, memoryPerNode = 1 << 16, 1 << 20
	if cap(u.nodes) >= cachedNodes {
		affordable := int(min(u.budget.Available()/memoryPerNode, maxBatch))
		u.batchSize = max(u.batchSize, min(affordable, maxFramed/u.level))
	}
}

// grow takes at most two thirds of the free memory, which leaves some for the other arena.
// It declines a gain that is not worth the move.
func grow[T record](b *budget.Budget, arena *[]T, x *index, hash func(*T) uint64) {
	capacity := cap(*arena)
	more := capacity
	if capacity < smallCapacity {
		more = 3 * capacity
	}
	more = min(more, maxCapacity-capacity)
	if !b.Fits(int64(more) * entryBytes[T]() * 3 / 2) {
		more = int(b.Available() * 2 / 3 / entryBytes[T]())
	}
	if more > capacity/8 {
		_ = resize(b, arena, x, hash, capacity+more) // if it fails, the arena is still full and is collected
	}
}

// resize enlarges an arena and its index. The old index goes first, so that the peak is not old and new together.
func resize[T record](b *budget.Budget, arena *[]T, x *index, hash func(*T) uint64, capacity int) error {
	if err := b.Reserve(int64(capacity-cap(*arena))*entryBytes[T](), purpose); err != nil {
		return err
	}
	pages.Free(x.slots)
	*arena, *x = pages.Extend(*arena, capacity), newIndex(capacity)
	fill(*x, *arena, hash)
	return nil
}
