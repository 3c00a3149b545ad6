package fast

import (
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/fast/minheap"
)

// bucketQueue hands out walkers by the bucket, the cheapest first. Only buckets go through its heap, so
// a walker costs little where many cost the same. It finds a cost's bucket in a cache; after a
// miss, that cost has two buckets, which does no harm.
type bucketQueue struct {
	budget  *budget.Budget
	buckets []bucket
	order   minheap.Heap
	spare   []uint32 // the buckets that are not in use
	recent  [1 << cacheBits]uint32
}

const cacheBits = 15

type bucket struct {
	key     int64 // the bits of its cost, which are in the order of their value; -1 if it is spare
	walkers []walker
}

func (q *bucketQueue) isEmpty() bool { return len(q.order) == 0 }

func (q *bucketQueue) push(cost float64, walkers ...walker) (err error) {
	const goldenRatio = 0x9e3779b97f4a7c15
	if len(walkers) == 0 {
		return nil
	}
	key := math.Float64bits(cost)
	slot := &q.recent[(key^key>>32)*goldenRatio>>(64-cacheBits)]
	if int(*slot) >= len(q.buckets) || q.buckets[*slot].key != int64(key) {
		*slot, err = q.open(int64(key))
		if err != nil {
			return err
		}
	}
	b := &q.buckets[*slot]
	if cap(b.walkers)-len(b.walkers) < len(walkers) {
		b.walkers, err = growQueue(q.budget, b.walkers, len(walkers), nil)
		if err != nil {
			return err
		}
	}
	if len(walkers) == 1 { // spares a call to copy it
		b.walkers = append(b.walkers, walkers[0])
		return nil
	}
	b.walkers = append(b.walkers, walkers...)
	return nil
}

// open returns an empty bucket for a key.
func (q *bucketQueue) open(key int64) (id uint32, err error) {
	const bytesPerBucket = 128 // with its places in the lists, which double as they grow
	if last := len(q.spare) - 1; last >= 0 {
		id, q.spare = q.spare[last], q.spare[:last]
	} else {
		id, q.buckets = uint32(len(q.buckets)), append(q.buckets, bucket{})
		err = q.budget.Reserve(bytesPerBucket, "the search's queue")
	}
	q.buckets[id].key = key
	q.order.Push(minheap.Item{Key: key, Node: id})
	return id, err
}

// pop fills a list with the latest of the cheapest walkers, as far as there are any, and counts them. The very
// latest comes first, or else the waves would shuffle a front, and part the walkers that share cache lines.
func (q *bucketQueue) pop(list []walker) (count int, cost float64) {
	least := q.order[0]
	b := &q.buckets[least.Node]
	kept := max(0, len(b.walkers)-len(list))
	count = copy(list, b.walkers[kept:])
	slices.Reverse(list[:count])
	b.walkers = b.walkers[:kept]
	if kept == 0 {
		b.key = -1
		q.spare = append(q.spare, q.order.Pop().Node)
	}
	return count, math.Float64frombits(uint64(least.Key))
}
