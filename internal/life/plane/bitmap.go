package plane

import (
	"image"

	"puzzlekit/internal/budget"
)

// Bitmap is every cell of a rectangle, dead ones too. Places in it start at 0.
type Bitmap struct {
	Width, Height int
	stride        int
	words         []uint64
}

// NewBitmap is all dead.
func NewBitmap(width, height int) *Bitmap {
	stride := (width + Side - 1) / Side
	return &Bitmap{width, height, stride, make([]uint64, stride*height)}
}

// BitmapBytes is the memory of a bitmap. A row takes whole words, so a narrow one is far larger than its cells.
func BitmapBytes(size image.Point) int64 { return 8 * int64((size.X+Side-1)/Side) * int64(size.Y) }

// Row is the words of a row. Bit 0 of the first is the leftmost cell, and bits past the width are 0.
func (m *Bitmap) Row(y int) []uint64 { return m.words[y*m.stride:][:m.stride] }

// IsAlive reads a cell.
func (m *Bitmap) IsAlive(x, y int) bool { return m.words[y*m.stride+x>>Level]>>(uint(x)%Side)&1 != 0 }

// Word is the 64 cells from x on. Those past the width are dead.
func (m *Bitmap) Word(x, y int) (word uint64) {
	row, i, shift := m.Row(y), x>>Level, uint(x)%Side
	if i < len(row) {
		word = row[i] >> shift
	}
	if i+1 < len(row) {
		word |= row[i+1] << 1 << (Side - 1 - shift)
	}
	return word
}

// Put brings to life the cells of a word whose bit 0 is at x, y. Those outside the row are dropped.
func (m *Bitmap) Put(x, y int, word uint64) {
	if x < 0 {
		x, word = 0, word>>-x
	}
	if x+Side > m.Width {
		word &= 1<<max(0, m.Width-x) - 1
	}
	if word == 0 {
		return
	}
	row, i, shift := m.Row(y), x>>Level, uint(x)%Side
	row[i] |= word << shift
	if right := word >> 1 >> (Side - 1 - shift); right != 0 {
		row[i+1] |= right
	}
}

// Plane puts the bitmap's top left cell at a corner, which is relative to the origin.
func (m *Bitmap) Plane(origin Point, corner image.Point, b *budget.Budget) (*Plane, error) {
	builder := NewBuilder(b)
	for y := range m.Height {
		for i, word := range m.Row(y) {
			builder.Put(corner.X+i*Side, corner.Y+y, word)
		}
	}
	return builder.Plane(origin)
}

// Crop copies a rectangle, which is relative to the origin.
func (p *Plane) Crop(r image.Rectangle) *Bitmap {
	m := NewBitmap(r.Dx(), r.Dy())
	for corner, block := range p.Blocks() {
		corner = corner.Sub(r.Min)
		for y := max(0, -corner.Y); y < min(Side, m.Height-corner.Y); y++ {
			m.Put(corner.X, corner.Y+y, block[y])
		}
	}
	return m
}
