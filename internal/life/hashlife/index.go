package hashlife

// index is a hash table of places in an arena, probed linearly. Slots lie nearly in the order of
// their hashes and hold them, so a miss does not read the arena, and growing is one pass in order.
type index []slot

// slot is a tag in its high half and a place in its low half, or 0 if it is free.
type slot uint64

// tagOf is never 0, so that the empty node, whose place is 0, has a slot like any other.
func tagOf(hash uint64) slot { return slot(hash>>32|1) << 32 }

func (s slot) place() ref { return ref(s) }

// slotsFor keeps an index at most two thirds full.
func slotsFor(entries int) int { return entries + entries/2 }

// probe is a look-up that has begun. Reading the first slots of several before branching on any
// lets their cache misses overlap.
type probe struct {
	at        int
	tag, slot slot
}

func (p *probe) matches() bool { return (p.slot^p.tag)>>32 == 0 }

func (x index) probe(tag slot) probe {
	at := int(uint64(tag>>32) * uint64(len(x)) >> 32)
	return probe{at, tag, x[at]}
}

func (x index) next(p probe) probe {
	if p.at++; p.at == len(x) {
		p.at = 0
	}
	p.slot = x[p.at]
	return p
}

// insert adds slots that are not there yet, and skips free ones.
func (x index) insert(slots []slot) {
	for _, s := range slots {
		if s != 0 {
			p := x.probe(s)
			for p.slot != 0 {
				p = x.next(p)
			}
			x[p.at] = s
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
