package bitslice

import (
	"image"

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

// Around is the indices of a tile and its eight neighbours, by [Direction].
type Around [9]uint32

// Self is the tile's own place in an [Around].
const Self = 5

// Direction is the way to a place of an [Around], in tiles.
func Direction(i int) image.Point { return image.Pt(i/3-1, [3]int{-1, 1, 0}[i%3]) }

// Opposite is the place of an [Around] that lies the other way.
func Opposite(i int) int { return 6 - i/3*3 + [3]int{1, 0, 2}[i%3] }

// Touched has a bit for each place of an [Around].
type Touched uint32

// Touches is the tiles whose windows hold any live cell of this tile.
func (w *Window) Touches() (touched Touched) {
	var north, south, all uint32
	for vector := 0; vector < len(w); vector += 8 {
		north, south = north|w[vector+1], south|w[vector+6]
	}
	for _, row := range w {
		all |= row
	}
	for i, columns := range [3]uint32{westColumns, tileColumns, eastColumns} {
		touched |= Touched(min(north&columns, 1)|min(south&columns, 1)<<1|min(all&columns, 1)<<2) << (3 * i)
	}
	return touched
}

// StepTile sets next to a tile's cells some generations on, and says whose windows that changes.
// Every index of around must be in tiles.
func (c *Circuit) StepTile(next *Window, tiles []Window, around *Around, generations int) Touched {
	if !simd.Enabled() {
		return c.stepTile(next, tiles, around, generations)
	}
	// Each lane has a nibble here. Lane 1 is the north, lane 6 the south; byte 0 is the west, and byte 3 the east.
	changed := tileKernel(c, next, &tiles[0], around, generations)
	changed |= changed >> 32
	anywhere := changed | changed>>16
	anywhere |= anywhere >> 8
	anywhere |= anywhere >> 4
	return touchedByBytes[changed>>4&15] | touchedByBytes[changed>>24&15]<<1 | touchedByBytes[anywhere&15]<<2
}

// touchedByBytes is the north-west, north and north-east bits of a [Touched], for each set of a row's bytes.
var touchedByBytes = func() (table [16]Touched) {
	for set := range Touched(len(table)) {
		table[set] = set&1 | min(set, 1)<<3 | set>>3<<6
	}
	return table
}()

func (c *Circuit) stepTile(next *Window, tiles []Window, around *Around, generations int) Touched {
	line := func(band, i int) uint32 {
		return tiles[around[band]][i]>>TileSide | tiles[around[band+3]][i] | tiles[around[band+6]][i]<<TileSide
	}
	const north, south, level = 0, 1, 2
	for vector := 0; vector < len(next); vector += 8 {
		next[vector], next[vector+7] = line(north, vector+6), line(south, vector+1)
		for i := vector + 1; i < vector+7; i++ {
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
