package bitslice

import (
	"image"
	"math/bits"

	"puzzlekit/internal/simd"
)

// Window is 32x32 cells, which fit in vector registers and so run for several generations
// without touching memory. Each generation spoils one more ring of cells at the rim.
//
// Rows are interleaved over its four quarters, so that the row above or below is mostly the same lane
// of another vector. Bit 0 is the leftmost cell.
type Window [32]uint32

// Row finds a row.
func (w *Window) Row(y int) *uint32 { return &w[y&1<<4|y&2<<2|y>>2&7] }

// Population counts the live cells.
func (w *Window) Population() (count int) {
	for i := 0; i < len(w); i += 2 {
		count += bits.OnesCount64(uint64(w[i]) | uint64(w[i+1])<<32)
	}
	return count
}

// Extent is the smallest rectangle around the live cells, of which there is at least one.
func (w *Window) Extent() image.Rectangle {
	var columns, rows uint32
	for y := range len(w) {
		columns |= *w.Row(y)
		rows |= min(*w.Row(y), 1) << y
	}
	return image.Rect(bits.TrailingZeros32(columns), bits.TrailingZeros32(rows), bits.Len32(columns), bits.Len32(rows))
}

// Leaf is 16x16 cells, four rows to a word, interleaved like those of a [Window].
type Leaf [4]uint64

// PackLeaf takes rows from the top down.
func PackLeaf(rows *[16]uint16) (leaf Leaf) {
	for y, row := range rows {
		leaf[y&3] |= uint64(row) << (y >> 2 * 16)
	}
	return leaf
}

// Row reads a row.
func (l *Leaf) Row(y int) uint16 { return uint16(l[y&3] >> (y >> 2 * 16)) }

// LeafReach is the most generations for which four leaves decide the leaf at their centre.
const LeafReach = 8

// StepLeaves sets centre to the middle of a square of four leaves, some generations on.
func (c *Circuit) StepLeaves(centre, nw, ne, sw, se *Leaf, generations int) {
	if simd.Enabled() {
		leavesKernel(c, centre, nw, ne, sw, se, generations)
	} else {
		c.stepLeaves(centre, nw, ne, sw, se, generations)
	}
}

func (c *Circuit) stepLeaves(centre, nw, ne, sw, se *Leaf, generations int) {
	var w Window
	for y := range 16 {
		*w.Row(y) = uint32(nw.Row(y)) | uint32(ne.Row(y))<<16
		*w.Row(y + 16) = uint32(sw.Row(y)) | uint32(se.Row(y))<<16
	}
	c.stepWindow(&w, generations)
	var rows [16]uint16
	for y := range rows {
		rows[y] = uint16(*w.Row(y + 8) >> 8)
	}
	*centre = PackLeaf(&rows)
}

// StepWindow runs the window in place. What it leaves in the spoiled rings is not defined.
func (c *Circuit) StepWindow(w *Window, generations int) {
	if simd.Enabled() {
		windowKernel(c, w, generations)
	} else {
		c.stepWindow(w, generations)
	}
}

// stepWindow holds rows y and y+16 in one word. What a shift carries between them lands on the rim.
func (c *Circuit) stepWindow(w *Window, generations int) {
	var rows [18]uint64 // with the row above the first and the row below the last
	for y := range 16 {
		rows[y+1] = uint64(*w.Row(y)) | uint64(*w.Row(y + 16))<<32
	}
	for range generations {
		rows[0], rows[17] = rows[16]<<32, rows[1]>>32
		if c.method == byLookup {
			c.lookUpRows(&rows)
			continue
		}
		before := add(rows[0]<<1, rows[0]>>1).plus(rows[0])
		cell, beside := rows[1], add(rows[1]<<1, rows[1]>>1)
		for y := 1; y <= 16; y++ {
			below := rows[y+1]
			outer := add(below<<1, below>>1)
			if c.method == byConway {
				rows[y] = conway(cell, before, beside, outer.plus(below))
			} else {
				rows[y] = c.terms.next(cell, before, beside, outer.plus(below))
			}
			before, beside, cell = beside.plus(cell), outer, below
		}
	}
	for y := range 16 {
		*w.Row(y), *w.Row(y + 16) = uint32(rows[y+1]), uint32(rows[y+1]>>32)
	}
}
