package hashlife

// index is a hash table of places in an arena, probed linearly. Slots lie nearly in the order of
// their hashes and hold them, so a miss does not read the arena, and growing is one pass in order.
type index []slot

// slot is a tag in its high half and a place in its low half, or 0 if it is free.
type slot uint64

// tagOf is never 0, so that the empty node, whose place is 0, has a slot like any other.
func tagOf(hash uint64) slot { return slot(hash>>32|1) << 32 }

func (s slot) place() ref { return ref(s) }

func (s slot) has(tag slot) bool { return (s^tag)>>32 == 0 }

// placeIf is the place if the slot has the tag, and otherwise 0.
func (s slot) placeIf(tag slot) ref { return ref(s & (((s^tag)>>32 - 1) >> 32)) }

// slotsFor keeps an index at most half full.
func slotsFor(entries int) int { return 2 * entries }

// home is where the search for a slot's tag starts.
func (x index) home(s slot) int { return int(uint64(s>>32) * uint64(len(x)) >> 32) }

func (x index) next(at int) int {
	at++
	if at == len(x) {
		return 0
	}
	return at
}

// insert adds slots that are not there yet, and skips free ones.
func (x index) insert(slots []slot) {
	for _, s := range slots {
		if s != 0 {
			at := x.home(s)
			for x[at] != 0 {
				at = x.next(at)
			}
			x[at] = s
		}
	}
}

// refill empties the index, and lists the first n places of its arena.
func (x index) refill(n int, tag func(place int) slot) {
	clear(x)
	for place := range n {
		x.insert([]slot{tag(place) | slot(place)})
	}
}
