package dense

import (
	"math/bits"

	"puzzlekit/internal/life/plane"
)

// A bitmap's row, cut into 64 pieces of m cells, is a matrix whose transpose is the board's row.

func (b *Board) load(m *plane.Bitmap) {
	var square [64]uint64
	for y := range b.height {
		row := b.row(b.cells[0], y)
		for first := 0; first < len(row); first += 64 {
			var anyAlive uint64
			for bit := range square {
				square[bit] = m.Word(bit*b.words+first, y)
				anyAlive |= square[bit]
			}
			if anyAlive != 0 {
				transpose(&square)
				copy(row[first:], square[:])
			}
		}
	}
}

// Bitmap copies the cells out.
func (b *Board) Bitmap() *plane.Bitmap {
	m := plane.NewBitmap(b.width, b.height)
	for y := range b.height {
		row := b.row(b.cells[0], y)
		for first := 0; first < len(row); first += 64 {
			b.putWords(m, first, y, row[first:min(first+64, len(row))])
		}
	}
	return m
}

// putWords copies out up to 64 of a row's words, from the first on:
// a few live cells one by one, and many by a transposition.
func (b *Board) putWords(m *plane.Bitmap, first, y int, words []uint64) {
	const fewCells = 100
	alive := 0
	for _, word := range words {
		alive += bits.OnesCount64(word)
	}
	if alive <= fewCells {
		for i, word := range words {
			for ; word != 0; word &= word - 1 {
				m.Put(bits.TrailingZeros64(word)*b.words+first+i, y, 1)
			}
		}
		return
	}
	var square [64]uint64
	copy(square[:], words)
	transpose(&square)
	for bit := range b.last.bit + 1 {
		m.Put(int(bit)*b.words+first, y, square[bit])
	}
}

// transpose swaps the off-diagonal quarters of ever smaller squares.
func transpose(square *[64]uint64) {
	swapQuarters(square, 32, 0x00000000ffffffff)
	swapQuarters(square, 16, 0x0000ffff0000ffff)
	swapQuarters(square, 8, 0x00ff00ff00ff00ff)
	swapQuarters(square, 4, 0x0f0f0f0f0f0f0f0f)
	swapQuarters(square, 2, 0x3333333333333333)
	swapQuarters(square, 1, 0x5555555555555555)
}

func swapQuarters(square *[64]uint64, half uint, leftHalves uint64) {
	for y := uint(0); y < 64; y = (y + half + 1) &^ half {
		upper, lower := &square[y], &square[(y+half)%64]
		differ := (*upper>>half ^ *lower) & leftHalves
		*upper ^= differ << half
		*lower ^= differ
	}
}
