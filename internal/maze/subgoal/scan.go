package subgoal

import (
	"math/bits"

	"puzzlekit/internal/maze/board"
)

// scan appends the corners that a cell reaches with no wall or corner on any direct way there.
// If laterOnly is set, it leaves out those that come before the cell in reading order.
//
// It walks each diagonal, and from each cell on it looks along the row and the column, a word at a
// time. A look counts only as far as all the looks before it got.
func (g *Graph) scan(found []node, from board.Cell, laterOnly bool) []node {
	at, turned := g.open.Index(from), g.plainColumns.Index(board.Cell{Row: from.Col, Col: from.Row})
	stride := g.open.Stride
	rows, columns := g.plain.Words, g.plainColumns.Words
	var across, along [2]int // how far the looks get, backwards and forwards
	for side, sign := range [2]int{-1, 1} {
		across[side], along[side] = run(rows, at, sign), run(columns, turned, sign)
		if sign > 0 || !laterOnly {
			found = g.appendCorner(found, at+sign*(across[side]+1))
			found = g.appendCorner(found, at+sign*(along[side]+1)*stride)
		}
	}
	for quadrant := range 4 {
		if down := quadrant&2 - 1; down > 0 || !laterOnly {
			found = g.scanQuadrant(found, at, turned, down, quadrant&1*2-1, across[quadrant&1], along[quadrant>>1])
		}
	}
	return found
}

// scanQuadrant walks one diagonal, from an index of the bitmap and the same cell's in its transpose.
// width and height are how far the looks from that cell got.
func (g *Graph) scanQuadrant(found []node, at, turned, down, right, width, height int) []node {
	vertical, rows, columns := down*g.open.Stride, g.plain.Words, g.plainColumns.Words
	step, turnedStep := vertical+right, right*g.plainColumns.Stride+down
	// While both looks get anywhere, the two cells beside the next move are known to be open.
	for width > 0 && height > 0 && g.plain.Has(at+step) || g.isClear(at, vertical, right) {
		at, turned = at+step, turned+turnedStep
		if !g.plain.Has(at) {
			return append(found, g.nodeAt(at))
		}
		if !isRun(rows, at, right, width) {
			if n := run(rows, at, right); n < width {
				width, found = n, g.appendCorner(found, at+right*(n+1))
			}
		}
		if !isRun(columns, turned, down, height) {
			if n := run(columns, turned, down); n < height {
				height, found = n, g.appendCorner(found, at+vertical*(n+1))
			}
		}
	}
	return found
}

// isRun is a quick test that [run] is at least length. It says no to any length above 64.
func isRun(words []uint64, index, sign, length int) bool {
	first := index + min(1, sign*length)
	w := words[first>>6:][:2]
	return bits.TrailingZeros64(^(w[0]>>(first&63) | w[1]<<1<<(^first&63))) >= length
}

func (g *Graph) appendCorner(found []node, index int) []node {
	if g.corners.Has(index) {
		return append(found, g.nodeAt(index))
	}
	return found
}

// isClear reports whether a move can be made. One of its two parts may be 0.
func (g *Graph) isClear(at, vertical, horizontal int) bool {
	return g.open.Has(at+vertical+horizontal) && g.open.Has(at+vertical) && g.open.Has(at+horizontal)
}

// run counts the set bits that follow an index without a break, upwards or downwards by the sign.
func run(words []uint64, index, sign int) int {
	first := index + sign
	w := first >> 6
	if sign > 0 {
		stops := ^words[w] >> (first & 63) << (first & 63)
		for ; stops == 0; stops = ^words[w] {
			w++
		}
		return 64*w + bits.TrailingZeros64(stops) - first
	}
	stops := ^words[w] << (^first & 63) >> (^first & 63)
	for ; stops == 0; stops = ^words[w] {
		w--
	}
	return first - (64*w + bits.Len64(stops) - 1)
}

// isDirect reports whether the way that takes its diagonal moves first is free. If it is not, some
// shortest path passes a corner.
func (g *Graph) isDirect(from, to board.Cell) bool {
	for from != to {
		down, right := min(1, max(-1, to.Row-from.Row)), min(1, max(-1, to.Col-from.Col))
		if !g.isClear(g.open.Index(from), down*g.open.Stride, right) {
			return false
		}
		from = board.Cell{Row: from.Row + down, Col: from.Col + right}
	}
	return true
}
