// Package dense runs every cell of a bounded board, a vector at a time.
//
// A row of m words keeps cell x in word x mod m, at bit x / m. The cells beside those of one word
// are then the same bits of the words beside it, so the inner loop has no shifts. Each row has a
// ghost word at both ends, and the board a ghost row above and below, that hold what lies beyond
// the edge. If the width does not fill the words, cell number width is a ghost too, and the cells
// after it are noise that never gets past it.
package dense

import (
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/bitslice"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// Board is a bounded board as it runs.
type Board struct {
	shape
	circuit       *bitslice.Circuit
	budget        *budget.Budget
	width, height int
	wraps         bool
	last, ghost   place       // of cell width-1, and of cell width
	cells         [2][]uint64 // this generation, and room for the next
	remembered    []uint64
}

// place is where a column is within a row.
type place struct {
	word int
	bit  uint
}

// shape is how the rows lie in memory, in words.
type shape struct {
	vector int
	words  int // in a row, without ghosts
	span   int // the whole vectors that hold those words
	stride int // from row to row
}

// shapeOf keeps the ghost words within the span if it has room. Otherwise they take a vector between the rows.
func shapeOf(width int) shape {
	const ghosts = 2
	vector, needed := bitslice.VectorWords(), (width+63)/64
	span := (needed + vector - 1) / vector * vector
	s := shape{vector: vector, words: span, span: span, stride: span + max(vector, ghosts)}
	if needed+ghosts <= span {
		s.words, s.stride = span-ghosts, span
	}
	// Rows that are a multiple of this apart compete for a few sets of the cache, which can halve the speed.
	const aliasing = 128
	if s.stride%aliasing == 0 {
		s.stride += vector
	}
	return s
}

// spanStart is the index of a row's span, for rows from -1.
func (s *shape) spanStart(y int) int { return s.vector + (y+1)*s.stride }

// rowStart is the index of a row's first word.
func (s *shape) rowStart(y int) int { return s.spanStart(y) + (s.span-s.words)/2 }

// Bytes is the most memory that a board takes: two generations, one remembered, and a bitmap in or out.
func Bytes(width, height int) int64 {
	return int64(min(4*8*float64(shapeOf(width).stride)*float64(height+3), math.MaxInt64/2))
}

// New copies the cells. The caller reserves [Bytes].
func New(m *plane.Bitmap, r rule.Rule, wraps bool, spend *budget.Budget) *Board {
	b := &Board{
		shape: shapeOf(m.Width), circuit: bitslice.New(r), budget: spend,
		width: m.Width, height: m.Height, wraps: wraps,
	}
	b.last = place{(b.width - 1) % b.words, uint((b.width - 1) / b.words)}
	b.ghost = place{b.width % b.words, uint(b.width / b.words)}
	for i := range b.cells {
		b.cells[i] = make([]uint64, b.spanStart(b.height)+b.span+b.vector)
	}
	b.load(m)
	b.setGhosts(b.cells[0], 0, b.height)
	return b
}

func (b *Board) row(cells []uint64, y int) []uint64 { return cells[b.rowStart(y):][:b.words] }

// setGhosts brings up to date every ghost that mirrors the rows from top to just above bottom.
func (b *Board) setGhosts(cells []uint64, top, bottom int) {
	if b.wraps {
		b.wrapRows(cells[b.rowStart(top)-1 : b.rowStart(bottom)-1])
	} else {
		b.endRows(cells[b.rowStart(top)-1 : b.rowStart(bottom)-1])
	}
	withGhosts := func(y int) []uint64 { return cells[b.rowStart(y)-1:][:b.words+2] }
	if b.wraps && top == 0 {
		copy(withGhosts(b.height), withGhosts(0))
	}
	if b.wraps && bottom == b.height {
		copy(withGhosts(-1), withGhosts(b.height-1))
	}
}

// endRows sets the ghosts of rows that have dead cells beyond their ends. Each row begins with its first ghost.
func (b *Board) endRows(rows []uint64) {
	words, stride, ghost := b.words, b.stride, b.ghost
	ghostBit := uint64(1) << ghost.bit
	for at := 0; at < len(rows); at += stride {
		if ghostBit != 0 {
			rows[at+1+ghost.word] &^= ghostBit
		}
		rows[at], rows[at+words+1] = rows[at+words]<<1, rows[at+1]>>1
	}
}

// wrapRows is [Board.endRows] for rows whose ends meet.
func (b *Board) wrapRows(rows []uint64) {
	words, stride := b.words, b.stride
	last, ghost := b.last, b.ghost
	ghostBit := uint64(1) << ghost.bit
	for at := 0; at < len(rows); at += stride {
		if ghostBit != 0 {
			word := &rows[at+1+ghost.word]
			*word = *word&^ghostBit | ghostBit&-(rows[at+1]&1)
		}
		rows[at] = rows[at+words]<<1 | rows[at+1+last.word]>>(last.bit%64)&1
		rows[at+words+1] = bits.RotateLeft64(rows[at+1], -1)
	}
}

// Remember keeps the present cells for [Board.HasReturned].
func (b *Board) Remember() { b.remembered = append(b.remembered[:0], b.cells[0]...) }

// HasReturned reports whether the cells are those that were remembered.
func (b *Board) HasReturned() bool {
	upToLast := uint64(2)<<b.last.bit - 1
	agreeIn := func(mask uint64) func(m, n uint64) bool {
		return func(m, n uint64) bool { return (m^n)&mask == 0 }
	}
	for y, split := 0, b.last.word+1; y < b.height; y++ {
		now, then := b.row(b.cells[0], y), b.row(b.remembered, y)
		if !slices.EqualFunc(now[:split], then[:split], agreeIn(upToLast)) ||
			!slices.EqualFunc(now[split:], then[split:], agreeIn(upToLast>>1)) {
			return false
		}
	}
	return true
}
