package bitslice

import (
	"image"
	"math/bits"
	"slices"

	"puzzlekit/internal/simd"
)

// A tile is the middle TileSide x TileSide cells of a [Window]. The rim around them, TileReach
// deep, is stored dead, and is filled from the neighbours to run that many generations.
const (
	TileSide  = 24
	TileReach = 4
)

const (
	tileColumns = (1<<TileSide - 1) << TileReach
	westColumns = (1<<TileReach - 1) << TileReach
	eastColumns = (1<<TileReach - 1) << TileSide
)

// Around is the indices of a tile and its eight neighbours, by [Direction]. Zeros fill it up to a vector.
type Around [16]uint32

// Directions is how many places an [Around] uses.
const Directions = 9

// Self is the tile's own place in an [Around].
const Self = 5

// Direction is the way to a place of an [Around], in tiles. The places go from west to east, and in each
// column are north, south and level.
func Direction(i int) image.Point { return image.Pt(i/3-1, [3]int{-1, 1, 0}[i%3]) }

// Opposite is the place of an [Around] that lies the other way.
func Opposite(i int) int { return 6 - i/3*3 + [3]int{1, 0, 2}[i%3] }

// Touched has a bit for each place of an [Around].
type Touched uint32

// Touches is the tiles whose windows hold any live cell of this tile.
func (w *Window) Touches() (touched Touched) {
	var north, south, all uint32
	for y := range TileReach {
		north |= *w.Row(TileReach + y)
		south |= *w.Row(TileSide + y)
	}
	for y := 0; y < len(w); y += 4 {
		all |= w[y] | w[y+1] | w[y+2] | w[y+3]
	}
	for i, columns := range [3]uint32{westColumns, tileColumns, eastColumns} {
		touched |= Touched(min(north&columns, 1)|min(south&columns, 1)<<1|min(all&columns, 1)<<2) << (3 * i)
	}
	return touched
}

// StepTiles sets next[i] to the cells of each listed tile i some generations on, and touched, in the order
// of the list, to the tiles whose windows that changes. Every index, also of arounds, must be in now and next.
func (c *Circuit) StepTiles(next, now []Window, arounds []Around, list []uint32, touched []Touched, generations int) {
	if simd.Enabled() && len(list) > 0 {
		tilesKernel(c, &next[0], &now[0], &arounds[0], &list[0], &touched[:len(list)][0], len(list), generations)
		return
	}
	for at, i := range list {
		touched[at] = c.stepTile(&next[i], now, &arounds[i], generations)
	}
}

// Spread appends to out the tiles that the listed ones have touched, once for each.
func Spread(out []uint32, arounds []Around, list []uint32, touched []Touched) []uint32 {
	if simd.Enabled() && len(list) > 0 {
		n := len(out)
		out = slices.Grow(out, Directions*len(list)+len(Around{}))
		return out[:n+spreadKernel(&out[:n+1][n], &arounds[0], &list[0], &touched[:len(list)][0], len(list))]
	}
	for at, i := range list {
		for set := touched[at]; set != 0; set &= set - 1 {
			out = append(out, arounds[i][bits.TrailingZeros32(uint32(set))])
		}
	}
	return out
}

// stepTile goes by the quarters of a window. The first word of each is in the north rim, and the last in the south.
func (c *Circuit) stepTile(next *Window, tiles []Window, around *Around, generations int) Touched {
	line := func(band, i int) uint32 {
		return tiles[around[band]][i]>>TileSide | tiles[around[band+3]][i] | tiles[around[band+6]][i]<<TileSide
	}
	const north, south, level = 0, 1, 2
	for quarter := 0; quarter < len(next); quarter += 8 {
		next[quarter], next[quarter+7] = line(north, quarter+6), line(south, quarter+1)
		for i := quarter + 1; i < quarter+7; i++ {
			next[i] = line(level, i)
		}
	}
	c.stepWindow(next, generations)
	var changes Window
	for i := range next {
		next[i] &= tileColumns
		if i%8 == 0 || i%8 == 7 {
			next[i] = 0
		}
		changes[i] = next[i] ^ tiles[around[Self]][i]
	}
	return changes.Touches()
}
