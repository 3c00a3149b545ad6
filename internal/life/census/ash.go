package census

import (
	"encoding/binary"
	"image"
	"math/bits"

	"puzzlekit/internal/life/fast/bitslice"
)

// ash is what is left of a soup that has fallen asleep. Its envelope is the cells that are alive in any
// phase. A cluster is a part of the envelope that shares no neighbour with the rest, so it repeats on its own.
type ash struct {
	now, envelope canvas
	rows          []image.Point // where the rows of tiles were drawn, and may still have cells
	hasOverflowed bool
}

// canvas is a bitmap whose words may start at any cell.
type canvas [canvasSide * canvasSide / 8]byte

const (
	canvasSide  = 1 << 10
	clusterSide = 56 // so many cells of a word are left after any shift
)

func (c *canvas) word(x, y int) uint64 {
	return binary.LittleEndian.Uint64(c[(y*canvasSide+x)>>3:]) >> (x & 7)
}

func (c *canvas) flip(x, y int, word uint64) {
	at := c[(y*canvasSide+x)>>3:]
	binary.LittleEndian.PutUint64(at, binary.LittleEndian.Uint64(at)^word<<(x&7))
}

// draw adds a tile, whose corner is measured from the middle of the canvas.
func (a *ash) draw(corner image.Point, now, envelope *bitslice.Window) {
	if *envelope == (bitslice.Window{}) {
		return
	}
	corner = corner.Add(image.Pt(canvasSide/2, canvasSide/2))
	if !corner.In(image.Rect(0, 0, canvasSide, canvasSide).Inset(2 * clusterSide)) {
		a.hasOverflowed = true
		return
	}
	for y := range len(envelope) {
		if row := *envelope.Row(y); row != 0 {
			a.now.flip(corner.X, corner.Y+y, uint64(*now.Row(y)))
			a.envelope.flip(corner.X, corner.Y+y, uint64(row))
			a.rows = append(a.rows, corner.Add(image.Pt(0, y)))
		}
	}
}

// takeCluster rubs out a cluster, and appends its live cells. It appends none at the end, or after an overflow.
func (a *ash) takeCluster(c cells) cells {
	for ; len(a.rows) > 0 && !a.hasOverflowed; a.rows = a.rows[:len(a.rows)-1] {
		at := a.rows[len(a.rows)-1]
		if row := uint32(a.envelope.word(at.X, at.Y)); row != 0 {
			return a.takeAround(c, at.X+bits.TrailingZeros32(row), at.Y)
		}
	}
	return c
}

// takeAround fills the cluster from one of its cells, a row at a time.
func (a *ash) takeAround(c cells, x, y int) cells {
	const middle, margin = clusterSide / 2, 4
	const inside uint64 = 1<<(clusterSide-margin) - 1<<margin
	var cluster [clusterSide]uint64
	x, y = x-middle, y-middle
	cluster[middle] = 1 << middle
	top, bottom := middle, middle
	for hasGrown := true; hasGrown; {
		hasGrown = false
		for row := bottom + 2; row >= top-2; row-- { // upwards, as the cell is most often in the last row
			near := cluster[row-2] | cluster[row-1] | cluster[row] | cluster[row+1] | cluster[row+2]
			near |= near<<1 | near>>1
			near |= near<<1 | near>>1
			more := a.envelope.word(x, y+row) & near &^ cluster[row]
			if more == 0 {
				continue
			}
			if inside>>row&1 == 0 || more&^inside != 0 {
				a.hasOverflowed = true
				return c
			}
			cluster[row] |= more
			top, bottom, hasGrown = min(top, row), max(bottom, row), true
		}
	}
	for row := top; row <= bottom; row++ {
		live := a.now.word(x, y+row) & cluster[row]
		c = c.appendRow(image.Pt(x, y+row), live)
		a.now.flip(x, y+row, live)
		a.envelope.flip(x, y+row, cluster[row])
	}
	return c
}
