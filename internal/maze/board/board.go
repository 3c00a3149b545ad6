// Package board is a maze as every engine sees it: a bitmap of open cells, and the moves on it.
//
// A cell is one bit, set if it is open, so 64 million cells take 8 MB and a word tests 64 at once.
// Rows start on a word, and walls lie all around them, so no search checks whether it is leaving.
package board

import (
	"fmt"
	"iter"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/grid"
)

// Limits on a board. They keep an index within 31 bits.
const (
	MaxSide  = 1 << 20
	MaxCells = 1 << 30
)

// ErrTooLarge is for a board beyond the limits.
var ErrTooLarge error = tooLargeError{}

type tooLargeError struct{}

func (tooLargeError) Error() string {
	return fmt.Sprintf("the maze is too large; the limits are %d cells a side and %d in all", MaxSide, MaxCells)
}

// padding is how many rows of wall lie above and below. A knight's move from a corner looks into the third.
const padding = 3

// Cell is a row and a column, from 0.
type Cell = grid.Cell

// Board is a rectangle of bits. Engines name a cell by its [Board.Index].
type Board struct {
	Rows, Cols int
	Stride     int // between the indices of two rows: a multiple of 64, at least two above Cols
	Words      []uint64
}

// Fits reports whether a board of that size is within the limits.
func Fits(rows, cols int) bool {
	return rows <= MaxSide && cols <= MaxSide && int64(rows)*int64(cols) <= MaxCells
}

// New returns a board of walls.
func New(rows, cols int, b *budget.Budget) (*Board, error) {
	rowWords := (cols+1)/64 + 1
	words, err := budget.Make[uint64](b, (rows+2*padding)*rowWords, "the maze")
	return &Board{Rows: rows, Cols: cols, Stride: 64 * rowWords, Words: words}, err
}

// Clone returns a copy.
func (g *Board) Clone(b *budget.Budget) (*Board, error) {
	clone, err := New(g.Rows, g.Cols, b)
	copy(clone.Words, g.Words)
	return clone, err
}

// Free gives the board's memory back to the budget.
func (g *Board) Free(b *budget.Budget) { budget.Free(b, g.Words) }

// NewEmpty returns a board with no rows yet, and room for so many.
func NewEmpty(room, cols int, b *budget.Budget) (*Board, error) {
	g, err := New(room, cols, b)
	if err != nil {
		return nil, err
	}
	g.Rows = 0
	g.Words = g.Words[:2*padding*g.Stride/64]
	return g, nil
}

// AddRow adds a row of walls at the bottom.
func (g *Board) AddRow(b *budget.Budget) error {
	size := len(g.Words) + g.Stride/64
	if size > cap(g.Words) {
		grown, err := New(2*g.Rows+1, g.Cols, b)
		if err != nil {
			return err
		}
		copy(grown.Words, g.Words)
		g.Free(b)
		g.Words = grown.Words
	}
	g.Words = g.Words[:size]
	g.Rows++
	return nil
}

// Size is one more than the largest index.
func (g *Board) Size() int { return 64 * len(g.Words) }

// Contains reports whether the cell is on the board.
func (g *Board) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < g.Rows && c.Col >= 0 && c.Col < g.Cols
}

// Index numbers a cell that is on the board or next to it.
func (g *Board) Index(c Cell) int { return (c.Row+padding)*g.Stride + c.Col }

// Cell is the inverse of [Board.Index], for cells on the board.
func (g *Board) Cell(index int) Cell {
	row := int(uint32(index) / uint32(g.Stride))
	return Cell{Row: row - padding, Col: index - row*g.Stride}
}

// Row is the words of a row, which may be the one just above or below the board.
func (g *Board) Row(row int) []uint64 {
	return g.Words[(row+padding)*(g.Stride/64):][:g.Stride/64]
}

// Has reports whether the bit at an index is set.
func (g *Board) Has(index int) bool { return g.Words[index>>6]>>(index&63)&1 != 0 }

// At reports whether the bit of a cell is set.
func (g *Board) At(c Cell) bool { return g.Has(g.Index(c)) }

// Set sets the bit at an index.
func (g *Board) Set(index int) { g.Words[index>>6] |= 1 << (index & 63) }

// Clear clears the bit at an index.
func (g *Board) Clear(index int) { g.Words[index>>6] &^= 1 << (index & 63) }

// Beside returns, for each bit of a word, the bit to its left and the bit to its right.
func (g *Board) Beside(word int) (left, right uint64) {
	return g.Words[word]<<1 | g.Words[word-1]>>63, g.Words[word]>>1 | g.Words[word+1]<<63
}

// Count is how many bits are set.
func (g *Board) Count() int {
	count := 0
	for _, word := range g.Words {
		count += bits.OnesCount64(word)
	}
	return count
}

// Indices yields the set bits in ascending order.
func (g *Board) Indices() iter.Seq[int] { return Ones(g.Words) }

// Ones yields the positions of the set bits in ascending order.
func Ones(words []uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range words {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Transposed returns the board mirrored in its main diagonal, whose rows are the columns of g.
func (g *Board) Transposed(b *budget.Budget) (*Board, error) {
	t, err := New(g.Cols, g.Rows, b)
	if err != nil {
		return nil, err
	}
	for top := 0; top < g.Rows; top += 64 {
		for left := 0; left < g.Cols; left += 64 {
			var block [64]uint64
			for i := range min(64, g.Rows-top) {
				block[i] = g.Words[g.Index(Cell{Row: top + i, Col: left})>>6]
			}
			transpose(&block)
			for i := range min(64, g.Cols-left) {
				t.Words[t.Index(Cell{Row: left + i, Col: top})>>6] = block[i]
			}
		}
	}
	return t, nil
}

// transpose swaps the off-diagonal quarters of the block, then those of each quarter, and so on.
func transpose(block *[64]uint64) {
	low := uint64(1<<32 - 1) // the columns of the left quarters
	for half := 32; half > 0; half /= 2 {
		for i := 0; i < 64; i = (i + half + 1) &^ half {
			swap := (block[i]>>half ^ block[i+half]) & low
			block[i] ^= swap << half
			block[i+half] ^= swap
		}
		low ^= low << (half / 2)
	}
}

// SetRange sets the bits from one up to, but not including, another.
func SetRange(words []uint64, from, to int) {
	for from < to {
		n := min(to-from, 64-from&63)
		words[from>>6] |= (1<<n - 1) << (from & 63)
		from += n
	}
}
