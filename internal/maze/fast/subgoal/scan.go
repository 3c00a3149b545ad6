package subgoal

import (
	"math"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// view is how many plain cells, open and not corners, follow a cell in each straight direction.
// A count stops at farthest, and goes on in the view of the cell that is that far away.
type view [4]uint8

const farthest = math.MaxUint8

// measureViews gives each cell one more than its plain neighbour has, in a sweep each way.
func (g *Graph) measureViews(ticker *budget.Ticker, b *budget.Budget) error {
	views, err := budget.Make[view](b, g.open.Size(), "the map's distances to walls")
	if err != nil {
		return err
	}
	further := func(count uint8) uint8 { return min(count, farthest-1) + 1 }
	words, stride := len(g.open.Words), g.open.Stride
	for w := 0; w < words && ticker.Tick(); w++ {
		for plain := g.open.Words[w] &^ g.corners.Words[w]; plain != 0; plain &= plain - 1 {
			at := 64*w + bits.TrailingZeros64(plain)
			v := &views[at]
			views[at+stride][board.Up], views[at+1][board.Left] = further(v[board.Up]), further(v[board.Left])
		}
		back := words - 1 - w
		for plain := bits.Reverse64(g.open.Words[back] &^ g.corners.Words[back]); plain != 0; plain &= plain - 1 {
			at := 64*back + 63 - bits.TrailingZeros64(plain)
			v := &views[at]
			views[at-stride][board.Down], views[at-1][board.Right] = further(v[board.Down]), further(v[board.Right])
		}
	}
	g.views, g.offsets = views, g.open.Offsets()
	return ticker.Err()
}

// look is how many plain cells follow an index in one direction.
func (g *Graph) look(at int, direction board.Move) int {
	count := int(g.views[at][direction&3])
	for more := count; more == farthest; count += more {
		more = int(g.views[at+count*g.offsets[direction]][direction&3])
	}
	return count
}

// scan appends the corners that a cell reaches with no wall or corner on any direct way there.
// If laterOnly is set, it leaves out those that come before the cell in reading order.
func (g *Graph) scan(found []node, at int, laterOnly bool) []node {
	for direction := range board.Move(4) {
		if step := g.offsets[direction]; step > 0 || !laterOnly {
			found = g.appendCorner(found, at+step*(g.look(at, direction)+1))
		}
	}
	for _, sideways := range [2]board.Move{board.Left, board.Right} {
		found = g.scanQuadrant(found, at, board.Down, sideways)
		if !laterOnly {
			found = g.scanQuadrant(found, at, board.Up, sideways)
		}
	}
	return found
}

// scanQuadrant walks a diagonal, and from each cell on it looks along the row and the column.
// A look counts only as far as all the looks before it got.
func (g *Graph) scanQuadrant(found []node, at int, upOrDown, sideways board.Move) []node {
	vertical, horizontal := g.offsets[upOrDown], g.offsets[sideways]
	height, width := g.look(at, upOrDown), g.look(at, sideways)
	for {
		here := &g.views[at]
		next := at + vertical + horizontal
		if isPlain := here[upOrDown&3] > 0 && here[sideways&3] > 0 && g.views[at+vertical][sideways&3] > 0; !isPlain {
			if !g.isClear(at, vertical, horizontal) {
				return found
			}
			if g.corners.Has(next) {
				return append(found, g.nodeAt(next))
			}
		}
		at = next
		if n := g.look(at, sideways); n < width {
			width, found = n, g.appendCorner(found, at+horizontal*(n+1))
		}
		if n := g.look(at, upOrDown); n < height {
			height, found = n, g.appendCorner(found, at+vertical*(n+1))
		}
	}
}

func (g *Graph) appendCorner(found []node, index int) []node {
	if g.corners.Has(index) {
		return append(found, g.nodeAt(index))
	}
	return found
}

// isClear reports whether a move can be made. One of its two parts may be 0.
func (g *Graph) isClear(at, vertical, horizontal int) bool {
	return g.open.Has(at+vertical+horizontal) && (g.cutsCorners || g.open.Has(at+vertical) && g.open.Has(at+horizontal))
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
