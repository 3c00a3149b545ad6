package bitslice

import "puzzlekit/internal/simd"

// VectorWords is how many words [Circuit.StepRows] takes at a time.
func VectorWords() int {
	if simd.Enabled() {
		return simd.Width() / 8
	}
	return 1
}

// StepRows advances a rectangle of words by a generation, where the neighbours of a bit are the
// same bit of the eight words around. It starts at index first, and a vector must exist
// on each side of it. The width is a multiple of [VectorWords], and the height is at least 1.
func (c *Circuit) StepRows(next, now []uint64, first, stride, width, height int) {
	// These check the bounds without a read, since other threads may be writing the words beyond the neighbours.
	_ = now[first-stride-VectorWords() : first+height*stride+width+VectorWords() : len(now)]
	_ = next[first : first+(height-1)*stride+width : len(next)]
	if simd.Enabled() {
		rowsKernel(c, &next[first], &now[first], stride, width, height)
		return
	}
	for at := first; at < first+width; at++ {
		if c.method == byLookup {
			c.lookUpColumn(next[at:], now[at-stride-1:], stride, height)
		} else {
			c.stepColumn(next[at:], now[at-stride-1:], stride, height)
		}
	}
}

// stepColumn walks down one column, so that each row's sum serves three rows.
// now starts at the word above and to the left of next.
func (c *Circuit) stepColumn(next, now []uint64, stride, height int) {
	before := add(now[0], now[2]).plus(now[1])
	cell, beside := now[stride+1], add(now[stride], now[stride+2])
	for at := 0; at < height*stride; at += stride {
		below := (*[3]uint64)(now[at+2*stride:])
		outer := add(below[0], below[2])
		if c.method == byConway {
			next[at] = conway(cell, before, beside, outer.plus(below[1]))
		} else {
			next[at] = c.terms.next(cell, before, beside, outer.plus(below[1]))
		}
		before, beside, cell = beside.plus(cell), outer, below[1]
	}
}
