package wordsearch

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/grid"
)

// classic is the textbook search: depth first from every cell, marking a cell as visited on the way
// in and restoring it on the way back. It meets a word's paths in reading order.
type classic struct {
	grid      *grid.Grid
	word      []grid.Letter
	straight  bool
	allowance int64 // of steps; the search stops when it is below 0
	ticker    budget.Ticker
	path      []int32
	yield     func(path []int32) bool
}

// run yields each path until it is told to stop, or has no allowance or time left.
func (c *classic) run() {
	defer c.ticker.Flush()
	for cell, letter := range c.grid.Cells {
		if letter == c.word[0] && !c.visit(int32(cell), c.grid.Steps) {
			return
		}
	}
}

// visit puts the next letter on a cell that holds it, and reports whether to go on searching.
func (c *classic) visit(cell int32, steps []int32) bool {
	if c.allowance--; c.allowance < 0 || !c.ticker.Tick() {
		return false
	}
	cells, goOn := c.grid.Cells, true
	letter := cells[cell]
	cells[cell], c.path = grid.None, append(c.path, cell)

	if len(c.path) == len(c.word) {
		goOn = c.yield(c.path)
	} else {
		next := c.word[len(c.path)]
		for i := 0; goOn && i < len(steps); i++ {
			switch neighbour := cell + steps[i]; {
			case cells[neighbour] != next:
			case c.straight:
				goOn = c.visit(neighbour, steps[i:i+1])
			default:
				goOn = c.visit(neighbour, steps)
			}
		}
	}

	cells[cell], c.path = letter, c.path[:len(c.path)-1]
	return goOn
}
