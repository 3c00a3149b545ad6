package dense

import "puzzlekit/internal/life/plane"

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
			var square [64]uint64
			copy(square[:], row[first:])
			if square == [64]uint64{} {
				continue
			}
			transpose(&square)
			for bit := range b.last.bit + 1 {
				m.Put(int(bit)*b.words+first, y, square[bit])
			}
		}
	}
	return m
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
