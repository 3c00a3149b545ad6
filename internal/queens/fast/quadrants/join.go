package quadrants

import (
	"math/bits"
	"slices"
)

const (
	maxPlainPairs = 1500    // up to here, loading a sieve costs more than testing each pair
	loadCost      = 250     // of a block, in queries
	minSortBlocks = 3       // with fewer, the keys of a block have no bit in common
	maxSortBits   = 10      // of a key
	maxQueries    = 1 << 16 // in one call of a kernel
)

// join counts the pairs of keys that share no bit, and may reorder both lists.
// The count is short if the ticker has stopped.
func (w *worker) join(loaded, queries []uint64) uint64 {
	if len(loaded)*len(queries) <= maxPlainPairs {
		return countPlainly(loaded, queries)
	}
	if blocks(queries)*(loadCost+len(loaded)) < blocks(loaded)*(loadCost+len(queries)) {
		loaded, queries = queries, loaded
	}
	// Sorted by their lowest bits, the keys of a block have some of those bits in common, and
	// whole runs of queries that have one of them too are skipped.
	var starts [1<<maxSortBits + 1]int32
	var sortMask uint64
	starts[1] = int32(len(queries))
	if blocks(loaded) >= minSortBlocks {
		sortMask = 1<<min(maxSortBits, bits.Len(uint(blocks(loaded)))+2) - 1
		sortByBits(loaded, w.spare, starts[:sortMask+2])
		sortByBits(queries, w.spare, starts[:sortMask+2])
	}
	var count uint64
	for block := range slices.Chunk(loaded, blockKeys) {
		w.sieve.load(block)
		first, last := block[0]&sortMask, block[len(block)-1]&sortMask
		allowed := sortMask &^ (first &^ (1<<bits.Len64(first^last) - 1))
		run := allowed &^ (allowed + 1)
		for bucket := uint64(0); ; {
			for part := range slices.Chunk(queries[starts[bucket]:starts[bucket+run+1]], maxQueries) {
				count += w.sieve.count(part)
				if !w.ticker.Add(int64(len(part))) {
					return count
				}
			}
			bucket = ((bucket | run) - allowed) & allowed
			if bucket == 0 {
				break
			}
		}
	}
	return count
}

func blocks(keys []uint64) int { return (len(keys) + blockKeys - 1) / blockKeys }

func countPlainly(as, bs []uint64) uint64 {
	var count uint64
	for _, a := range as {
		for _, b := range bs {
			if a&b == 0 {
				count++
			}
		}
	}
	return count
}

// sortByBits sorts the keys into len(starts)-1 buckets, a power of two, by their lowest bits.
func sortByBits(keys, spare []uint64, starts []int32) {
	mask := uint64(len(starts) - 2)
	spare = append(spare[:0], keys...)
	clear(starts)
	for _, key := range spare {
		starts[key&mask]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for _, key := range spare {
		at := starts[key&mask] - 1
		starts[key&mask], keys[at] = at, key
	}
}
