package board

import (
	"slices"

	"puzzlekit/internal/sudoku/shape"
)

// The usual puzzle.
const (
	UsualSize  = 9
	UsualCells = UsualSize * UsualSize
)

// Packed is a grid of up to 9x9 as the bytes that it was written in: '1' to '9' are givens, and any other byte
// is a blank. Streams keep this form, since converting a puzzle costs as much as solving it.
type Packed = [UsualCells]byte

// Pack takes a grid of up to 9x9.
func Pack(g Grid) (p Packed) {
	for cell, digit := range g.Cells {
		p[cell] = '0' + digit
	}
	return p
}

// Kind is all that a packed grid does not say of itself.
type Kind struct {
	Size    int
	Variant *shape.Shape
}

// Usual is the kind of an ordinary 9x9 puzzle.
var Usual = Kind{Size: UsualSize}

// Kind is that of the grid.
func (g Grid) Kind() Kind { return Kind{g.Size, g.Variant} }

// CanBePacked reports whether packing loses nothing but the kind.
func (g Grid) CanBePacked() bool {
	return g.Size <= UsualSize && g.Symbols == Digits[:g.Size] && g.Candidates == nil
}

// Unpack reuses the memory of cells, unless that is nil.
func (k Kind) Unpack(p *Packed, cells []uint8) Grid {
	cells = slices.Grow(cells[:0], k.Size*k.Size)[:k.Size*k.Size]
	for cell, symbol := range p[:len(cells)] {
		digit := symbol - '0'
		if digit > UsualSize {
			digit = 0
		}
		cells[cell] = digit
	}
	return Grid{Size: k.Size, Cells: cells, Symbols: Digits[:k.Size], Variant: k.Variant}
}
