package hashlife

import (
	"math/bits"
	"unsafe"

	"puzzlekit/internal/pages"
	"puzzlekit/internal/simd"
)

// index is a hash table of places in an arena, probed linearly.
type index struct {
	slots   []slot
	tagBits slot
}

// slot is 0 if it is free. Otherwise its low bits are a place, and all that those leave are a tag from the hash,
// so that a probe seldom reads another entry than the one that it wants.
type slot uint32

const slotsPerEntry = 2

func newIndex(capacity int) index {
	return index{pages.Make[slot](slotsPerEntry * capacity), ^slot(0) << bits.Len(uint(capacity-1))}
}

// locate gives the slot where the probe for a hash starts, and its tag. No tag is 0, so place 0 can be listed too.
func (x index) locate(hash uint64) (home ref, tag slot) {
	return ref(hash >> 32 * uint64(len(x.slots)) >> 32), slot(hash)&x.tagBits | 1<<31
}

// probe returns the first slot from here on that is free or has the tag.
func (x index) probe(at ref, tag slot) ref {
	for (x.slots[at]^tag)&x.tagBits != 0 && x.slots[at] != 0 {
		at = x.next(at)
	}
	return at
}

func (x index) next(at ref) ref {
	at++
	if int(at) == len(x.slots) {
		return 0
	}
	return at
}

// place is what a slot lists, or 0 if it is free.
func (x index) place(at ref) ref { return ref(x.slots[at] &^ x.tagBits) }

// guess gives the first place that is listed under each tag, or 0 if none is.
func (x index) guess(homes []ref, tags []slot, places []ref) {
	prefetch(x.slots, homes)
	tags, places = tags[:len(homes)], places[:len(homes)]
	for i, home := range homes {
		first := x.slots[home]
		places[i] = ref(first &^ x.tagBits)
		// One branch that is seldom taken costs less than the two of a probe.
		if bit(first != 0)&bit(first&x.tagBits != tags[i]) != 0 {
			places[i] = x.place(x.probe(x.next(home), tags[i]))
		}
	}
}

// fill lists an arena in an empty index.
func fill[T record](x index, arena []T, hash func(*T) uint64) {
	const group = 256
	var homes [group]ref
	var tags [group]slot
	for first := 0; first < len(arena); first += group {
		n := min(group, len(arena)-first)
		for i := range n {
			homes[i], tags[i] = x.locate(hash(&arena[first+i]))
		}
		prefetch(x.slots, homes[:n])
		for i, at := range homes[:n] {
			for x.slots[at] != 0 {
				at = x.next(at)
			}
			x.slots[at] = tags[i] | slot(first+i)
		}
	}
}

// prefetch starts to bring entries of a table into the cache, all at once. Portable code has no way to.
func prefetch[T record](table []T, places []ref) {
	if simd.Enabled() && len(places) > 1 {
		prefetchKernel(uintptr(unsafe.Pointer(unsafe.SliceData(table))), sizeOf[T](), places)
	}
}
