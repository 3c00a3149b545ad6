package sudoku

import (
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/shape"
)

// classic is backtracking, pruned by a mask of the digits used in each row, column and box.
type classic struct {
	shape   *shape.Shape
	cells   []uint8
	used    [3 * MaxSize]uint32
	inOrder bool
	ticker  *budget.Ticker
}

// classicSearch calls visit with each solution until it says no.
// If inOrder is set, solutions come in lexicographic order.
func classicSearch(g Grid, inOrder bool, ticker *budget.Ticker, visit func(cells []uint8) bool) {
	if _, clashes := g.Clash(); clashes {
		return
	}
	c := classic{shape: g.shape(), cells: g.Clone().Cells, inOrder: inOrder, ticker: ticker}
	for cell, digit := range c.cells {
		if digit != 0 {
			c.toggle(cell, digit)
		}
	}
	c.search(visit)
}

func (c *classic) search(visit func(cells []uint8) bool) (goOn bool) {
	cell, ok := c.nextBlank()
	if !ok {
		return visit(c.cells)
	}
	for free := c.free(cell); free != 0; free &= free - 1 {
		digit := uint8(bits.TrailingZeros32(free) + 1)
		c.cells[cell] = digit
		c.toggle(cell, digit)
		if !c.ticker.Tick() || !c.search(visit) {
			return false
		}
		c.toggle(cell, digit)
		c.cells[cell] = 0
	}
	return true
}

// nextBlank is the blank with the fewest free digits. In order it is the first blank instead,
// unless another leaves no choice.
func (c *classic) nextBlank() (best int, ok bool) {
	fewest := MaxSize + 1
	for cell, digit := range c.cells {
		if digit != 0 {
			continue
		}
		switch choices := bits.OnesCount32(c.free(cell)); {
		case choices <= 1:
			return cell, true
		case !ok, choices < fewest && !c.inOrder:
			best, fewest, ok = cell, choices, true
		}
	}
	return best, ok
}

func (c *classic) free(cell int) uint32 {
	seats := &c.shape.Seats[cell]
	return c.shape.All() &^ (c.used[seats[shape.Row].Unit] | c.used[seats[shape.Column].Unit] | c.used[seats[shape.Box].Unit])
}

func (c *classic) toggle(cell int, digit uint8) {
	for _, seat := range &c.shape.Seats[cell] {
		c.used[seat.Unit] ^= 1 << (digit - 1)
	}
}
