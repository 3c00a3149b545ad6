package fast

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/wordsearch/coded"
)

// depthFirst is backtracking on a coded grid, where a used cell is blanked, so that one comparison
// tests for the edge, a visit and the letter. It meets a word's paths in reading order.
type depthFirst struct {
	grid      *coded.Grid
	word      []coded.Letter
	straight  bool
	stepsLeft int64 // the search stops when it is below 0
	ticker    budget.Ticker
	path      []int32
	yield     func(path []int32) bool
}

// run yields each path until it is told to stop, or has no steps or time left.
func (d *depthFirst) run() {
	defer d.ticker.Flush()
	for cell, letter := range d.grid.Cells {
		if letter == d.word[0] && !d.visit(int32(cell), d.grid.Steps) {
			return
		}
	}
}

// visit puts the next letter on a cell that holds it, and reports whether to go on searching.
func (d *depthFirst) visit(cell int32, steps []int32) bool {
	d.stepsLeft--
	if d.stepsLeft < 0 || !d.ticker.Tick() {
		return false
	}
	cells, goOn := d.grid.Cells, true
	letter := cells[cell]
	cells[cell], d.path = coded.None, append(d.path, cell)

	if len(d.path) == len(d.word) {
		goOn = d.yield(d.path)
	} else {
		next := d.word[len(d.path)]
		for i := 0; goOn && i < len(steps); i++ {
			switch neighbour := cell + steps[i]; {
			case cells[neighbour] != next:
			case d.straight:
				goOn = d.visit(neighbour, steps[i:i+1])
			default:
				goOn = d.visit(neighbour, steps)
			}
		}
	}

	cells[cell], d.path = letter, d.path[:len(d.path)-1]
	return goOn
}
