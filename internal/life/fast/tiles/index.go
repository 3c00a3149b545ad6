package tiles

import (
	"image"
	"math/bits"
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
)

// tileAt finds a tile, or makes it.
func (u *Universe) tileAt(place image.Point) uint32 {
	slot := u.slot(place)
	if *slot != 0 {
		return *slot
	}
	var index uint32
	if last := len(u.unused) - 1; last >= 0 {
		index, u.unused = u.unused[last], u.unused[:last]
	} else {
		index = u.add()
	}
	*slot, u.tiles[index], u.arounds[index][bitslice.Self] = index, tile{place, 1 << bitslice.Self}, index
	if slotsPerTile*u.count() > len(u.slots) {
		u.rehash(2 * len(u.slots))
	}
	return index
}

func (u *Universe) add() uint32 {
	u.cells, u.earlier = append(u.cells, bitslice.Window{}), append(u.earlier, bitslice.Window{})
	u.tiles, u.arounds, u.wokenAt = append(u.tiles, tile{}), append(u.arounds, bitslice.Around{}), append(u.wokenAt, 0)
	return uint32(len(u.tiles) - 1)
}

func (u *Universe) count() int { return len(u.tiles) - len(u.unused) }

const slotsPerTile, fewSlots = 3, 64

// slot is where a place's tile is in the hash table, or would go.
func (u *Universe) slot(place image.Point) *uint32 {
	const forX, forY = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
	mask := uint64(len(u.slots) - 1)
	hash := uint64(place.X)*forX + uint64(place.Y)*forY
	for at := (hash ^ hash>>32) * forX >> bits.LeadingZeros64(mask); ; at++ {
		slot := &u.slots[at&mask]
		if *slot == 0 || u.tiles[*slot].place == place {
			return slot
		}
	}
}

func (u *Universe) rehash(slots int) {
	u.slots = make([]uint32, slots)
	for i, t := range u.tiles {
		if t.linked != 0 {
			*u.slot(t.place) = uint32(i)
		}
	}
}

// link joins a tile to its neighbours in some directions.
func (u *Universe) link(from uint32, directions bitslice.Touched) {
	for ; directions != 0; directions &= directions - 1 {
		direction := bits.TrailingZeros32(uint32(directions))
		place, back := u.tiles[from].place.Add(bitslice.Direction(direction)), bitslice.Opposite(direction)
		to := u.tileAt(image.Pt(u.edges.x.wrap(place.X), u.edges.y.wrap(place.Y)))
		u.arounds[from][direction], u.arounds[to][back] = to, from
		u.tiles[from].linked |= 1 << direction
		u.tiles[to].linked |= 1 << back
	}
}

// sweep drops the sleeping tiles that have nothing in or beside them, such as a glider's trail.
func (u *Universe) sweep() {
	isLive := func(i uint32) bool { return i != 0 && !u.isEmpty(i) }
	for i, t := range u.tiles {
		if t.linked == 0 || u.wokenAt[i] == u.clock || slices.ContainsFunc(u.arounds[i][:], isLive) {
			continue
		}
		for direction, neighbour := range u.arounds[i][:bitslice.Directions] {
			back := bitslice.Opposite(direction)
			u.arounds[neighbour][back] = 0
			u.tiles[neighbour].linked &^= 1 << back
		}
		u.unused, u.tiles[i], u.arounds[i] = append(u.unused, uint32(i)), tile{}, bitslice.Around{}
	}
	u.rehash(len(u.slots))
	u.sweepAt = max(2*u.count()+fewTiles, len(u.tiles))
}
