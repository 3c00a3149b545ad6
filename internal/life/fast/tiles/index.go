package tiles

import (
	"image"
	"math/bits"
	"slices"

	"puzzlekit/internal/life/fast/bitslice"
)

// tileAt finds a tile, or makes it.
func (u *Universe) tileAt(place image.Point) uint32 {
	if index, isKnown := u.byPlace[place]; isKnown {
		return index
	}
	var index uint32
	if last := len(u.unused) - 1; last >= 0 {
		index, u.unused = u.unused[last], u.unused[:last]
	} else {
		index = u.add()
	}
	u.byPlace[place] = index
	u.tiles[index] = tile{place: place, linked: 1 << bitslice.Self}
	u.arounds[index][bitslice.Self] = index
	return index
}

func (u *Universe) add() uint32 {
	u.cells, u.earlier = append(u.cells, bitslice.Window{}), append(u.earlier, bitslice.Window{})
	u.tiles = append(u.tiles, tile{})
	u.arounds = append(u.arounds, bitslice.Around{})
	u.wokenAt = append(u.wokenAt, 0)
	return uint32(len(u.tiles) - 1)
}

func (u *Universe) count() int { return len(u.tiles) - len(u.unused) }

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
		delete(u.byPlace, t.place)
		u.tiles[i], u.arounds[i] = tile{}, bitslice.Around{}
		u.unused = append(u.unused, uint32(i))
	}
	u.sweepAt = max(2*u.count()+fewTiles, len(u.tiles))
}
