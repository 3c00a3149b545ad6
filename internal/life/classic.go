package life

import "puzzlekit/internal/life/rule"

// Grid is a rectangle of cells, each 0 or 1.
type Grid [][]byte

// Step advances the grid one generation, in place and with no second board: bit 0 of a cell is
// its state now, bit 1 is its next state, and a second pass shifts. Cells beyond the edge are
// dead, unless the grid wraps.
func (g Grid) Step(r rule.Rule, wraps bool) {
	g.step(r, wraps, func(int64) bool { return true })
}

// step asks goOn before each row, and leaves the grid in no useful state if it says no.
func (g Grid) step(r rule.Rule, wraps bool, goOn func(cells int64) bool) {
	for y, row := range g {
		if !goOn(int64(len(row))) {
			return
		}
		for x, cell := range row {
			if r.Next(cell&1 == 1, g.neighbours(y, x, wraps)) {
				row[x] |= 2
			}
		}
	}
	for _, row := range g {
		for x := range row {
			row[x] >>= 1
		}
	}
}

func (g Grid) neighbours(row, col int, wraps bool) int {
	height, width := len(g), len(g[0])
	count := -int(g[row][col] & 1)
	for y := row - 1; y <= row+1; y++ {
		for x := col - 1; x <= col+1; x++ {
			if y >= 0 && y < height && x >= 0 && x < width {
				count += int(g[y][x] & 1)
			} else if wraps {
				count += int(g[(y+height)%height][(x+width)%width] & 1)
			}
		}
	}
	return count
}
