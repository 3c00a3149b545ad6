package few

import (
	"math/bits"

	"puzzlekit/internal/budget"
)

// Range is the sums from Lo to Lo+Width. A table works modulo 2^64, so values of any size cost the
// same; where they are that large, a match is only likely.
type Range struct{ Lo, Width uint64 }

func (r Range) holds(sum uint64) bool { return sum-r.Lo <= r.Width }

// Tail is a few items, each plus 1, in fields from the top bit down. Its order is lexicographic.
type Tail uint32

const tailBits = 32

// A field has room for a number that is greater than any item's.
func fieldBits(n int) int { return bits.Len(uint(n + 1)) }

// MaxTail is the most of n items that a [Tail] can hold.
func MaxTail(n int) int { return tailBits / fieldBits(n) }

// Table is a chained hash table of the tails, by sum.
//
// Most tails cannot follow a given head, because they begin too early. Entries are numbered in
// the order of their first items and a chain runs from its latest entry back, so one comparison of
// a bucket rules all of those out, and the entries themselves are seldom read.
type Table struct {
	Split
	values    []uint64
	multiples []uint64 // of the values, by the multiplier
	width     uint64   // of the range that a look-up asks for
	cellBits  uint     // sums are hashed by cells of 2^cellBits, so that a range meets at most two
	fieldBits uint
	hashShift uint
	buckets   []uint32 // the latest entry of each chain
	entries   []entry  // 0 is the end of every chain
	starts    []uint32 // for each item, the first entry that begins with it or later
}

type entry struct {
	tail Tail
	next uint32
}

// bucketBits makes the load a half to one, or less while the buckets fit in cache.
func bucketBits(tails float64) int {
	const cachedBits, spareBits = 17, 3
	full := bits.Len64(uint64(tails))
	return max(full, min(full+spareBits, cachedBits))
}

// TableBytes is the memory that [NewTable] reserves.
func (s Split) TableBytes(n int) float64 {
	const bytesPerTail, bytesPerBucket, bytesPerItem = 8 + 4, 4, 80 // a tail may also be a match
	tails := s.Tails(n)
	return tails*bytesPerTail + float64(uint64(bytesPerBucket)<<bucketBits(tails)) + float64(n)*bytesPerItem
}

// NewTable stores the tails whose sums are useful, which is for their first item to say.
// It stops early, with a table of no use, if the ticker says so.
func NewTable(s Split, values []uint64, width uint64, useful func(first int) Range,
	b *budget.Budget, ticker *budget.Ticker) (*Table, error) {
	n := len(values)
	if err := b.Reserve(int64(s.TableBytes(n)), "the table of short subsets"); err != nil {
		return nil, err
	}
	hashBits := bucketBits(s.Tails(n))
	t := &Table{
		Split: s, values: values, width: width,
		cellBits: uint(bits.Len64(width)), fieldBits: uint(fieldBits(n)), hashShift: uint(64 - hashBits),
		buckets: make([]uint32, 1<<hashBits), entries: make([]entry, 1, int(s.Tails(n))+2), starts: make([]uint32, n+1),
	}
	for first, value := range values {
		t.multiples = append(t.multiples, value*multiplier)
		t.starts[first] = uint32(len(t.entries))
		if first >= s.Head*s.step() && !t.addAll(0, 0, 0, first, first+1, useful(first), ticker) {
			return nil, ticker.Err()
		}
	}
	t.starts[n] = uint32(len(t.entries))
	if s.isTail(0) {
		bucket := t.bucket(0)
		t.entries = append(t.entries, entry{next: *bucket})
		*bucket = t.starts[n]
	}
	return t, nil
}

// addAll adds the tails that extend a stem of some size and sum, by an item from a range and perhaps more.
func (t *Table) addAll(stem Tail, size int, sum uint64, from, to int, useful Range, ticker *budget.Ticker) bool {
	shift := tailBits - uint(size+1)*t.fieldBits
	if t.isTail(size + 1) {
		t.addEach(stem, shift, sum, from, to, useful)
	}
	for item := from; size+1 < t.Tail && item < to; item++ {
		if !t.addAll(stem|Tail(item+1)<<shift, size+1, sum+t.values[item], item+t.step(), len(t.values), useful, ticker) {
			return false
		}
	}
	return ticker.Add(int64(to - from))
}

func (t *Table) addEach(stem Tail, shift uint, sum uint64, from, to int, useful Range) {
	entries := t.entries
	for i, value := range t.values[from:to] {
		if useful.holds(sum + value) {
			bucket := t.bucket(sum + value)
			entries = append(entries, entry{stem | Tail(from+i+1)<<(shift%tailBits), *bucket})
			*bucket = uint32(len(entries) - 1)
		}
	}
	t.entries = entries
}

// multiplier is that of Fibonacci hashing.
const multiplier = 0x9e3779b97f4a7c15

func (t *Table) bucket(sum uint64) *uint32 {
	cell := sum >> (t.cellBits % 64)
	return &t.buckets[cell*multiplier>>(t.hashShift%64)]
}

// Candidates is the items, from an index on, that may end a head and leave the rest of the wanted
// sum to some tail.
func (t *Table) Candidates(reuse []int, from int, wanted uint64) []int {
	found, starts := reuse[:0], t.starts[t.step():]
	if t.width == 0 {
		wanted *= multiplier
		for item := from; ; item++ {
			item += firstHit(t.buckets, t.hashShift, wanted, t.multiples[item:], starts[item:])
			if item == len(t.values) {
				return found
			}
			found = append(found, item)
		}
	}
	for item := from; item < len(t.values); item++ {
		if rest := wanted - t.values[item]; max(*t.bucket(rest), *t.bucket(rest + t.width)) >= starts[item] {
			found = append(found, item)
		}
	}
	return found
}

// firstHit is the inner loop for an exact sum, whose hash is the difference of two others. On its
// own it keeps everything in registers. It returns the length if there is no hit.
//
//go:noinline
func firstHit(buckets []uint32, shift uint, wanted uint64, multiples []uint64, starts []uint32) int {
	starts, shift = starts[:len(multiples)], shift%64
	for i, multiple := range multiples {
		if buckets[(wanted-multiple)>>shift] >= starts[i] {
			return i
		}
	}
	return len(multiples)
}

// Matches is the tails that make up the wanted sum with a candidate, in no order, and how many were looked at.
func (t *Table) Matches(reuse []Tail, candidate int, wanted uint64) (matches []Tail, steps int) {
	matches = reuse[:0]
	rest, start := Range{wanted - t.values[candidate], t.width}, t.starts[candidate+t.step()]
	for bucket, last := t.bucket(rest.Lo), t.bucket(rest.Lo+rest.Width); ; bucket = last {
		for e := *bucket; e >= start; e = t.entries[e].next {
			steps++
			if rest.holds(t.sum(t.entries[e].tail)) {
				matches = append(matches, t.entries[e].tail)
			}
		}
		if bucket == last {
			return matches, steps
		}
	}
}

func (t *Table) sum(tail Tail) (sum uint64) {
	for ; tail != 0; tail <<= t.fieldBits {
		sum += t.values[tail>>(tailBits-t.fieldBits)-1]
	}
	return sum
}

// AppendItems appends a tail's items.
func (t *Table) AppendItems(items []int, tail Tail) []int {
	for ; tail != 0; tail <<= t.fieldBits {
		items = append(items, int(tail>>(tailBits-t.fieldBits))-1)
	}
	return items
}

// AfterExtensions ranks a tail in the order that is lexicographic, but puts it after those that extend it.
func (t *Table) AfterExtensions(tail Tail) Tail {
	unused := ^Tail(0)
	for rest := tail; rest != 0; rest <<= t.fieldBits {
		unused >>= t.fieldBits
	}
	return tail | unused
}
