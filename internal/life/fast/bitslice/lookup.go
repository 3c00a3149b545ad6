package bitslice

import (
	"math/bits"

	"puzzlekit/internal/life/rule"
)

// table is a rule for the kernels, which look up a vector of bytes at once. The top two rows of a
// neighbourhood pick a byte, and its bottom row picks a bit of that. Each row is three bits, with the west as bit 0.
type table [64]byte

func tableOf(r rule.Rule) (t table) {
	for n := range rule.Neighbourhoods {
		if r.Next(n) {
			fromNorthWest := bits.Reverse16(uint16(n)) >> 7
			t[fromNorthWest%64] |= 1 << (fromNorthWest / 64)
		}
	}
	return t
}

// lookUp is the next state of the middle word of nine, which are in reading order. It goes a cell
// at a time, and passes over those with nothing near.
func (c *Circuit) lookUp(words *[9]uint64) (next uint64) {
	var near uint64
	for _, word := range words {
		near |= word
	}
	if c.rule.Next(0) {
		next = ^near
	}
	for ; near != 0; near &= near - 1 {
		at, n := bits.TrailingZeros64(near), rule.Neighbourhood(0)
		for _, word := range words {
			n = n<<1 | rule.Neighbourhood(word>>at&1)
		}
		if c.rule.Next(n) {
			next |= 1 << at
		}
	}
	return next
}

// lookUpColumn is stepColumn by the table.
func (c *Circuit) lookUpColumn(next, now []uint64, stride, height int) {
	for at := 0; at < height*stride; at += stride {
		var words [9]uint64
		for row := range 3 {
			copy(words[3*row:], now[at+row*stride:][:3])
		}
		next[at] = c.lookUp(&words)
	}
}

// lookUpRows is a generation of stepWindow by the table.
func (c *Circuit) lookUpRows(rows *[18]uint64) {
	above := rows[0]
	for y := 1; y <= 16; y++ {
		row, below := rows[y], rows[y+1]
		rows[y] = c.lookUp(&[9]uint64{above << 1, above, above >> 1, row << 1, row, row >> 1, below << 1, below, below >> 1})
		above = row
	}
}
