package life

import (
	"context"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/life/rule"
)

// Grid is a rectangle of cells, each 0 or 1.
type Grid [][]byte

// The two bits of a cell, while a step is under way.
const (
	aliveNow  = 1
	aliveNext = 2
)

// Step advances the grid one generation, in place and with no second board: the first pass
// writes each cell's next state beside its present one, and the second shifts it down.
// Cells beyond the edge are dead, unless the grid wraps.
func (g Grid) Step(r rule.Rule, wraps bool) {
	g.step(r, wraps, newObserver(context.Background(), nil))
}

// step leaves the grid in no useful state if the observer says stop.
func (g Grid) step(r rule.Rule, wraps bool, observer *observer) {
	for y, row := range g {
		for x := range row {
			if r.Next(g.neighbourhood(x, y, wraps)) {
				row[x] |= aliveNext
			}
			if !observer.Update(grid.Cell{Row: y, Col: x}) {
				return
			}
		}
	}
	for _, row := range g {
		for x := range row {
			row[x] >>= 1
		}
	}
}

// neighbourhood returns which cells of the 3x3 square around x, y are alive now.
func (g Grid) neighbourhood(x, y int, wraps bool) (alive rule.Neighbourhood) {
	height, width := len(g), len(g[0])
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			row, col := y+dy, x+dx
			if row < 0 || row == height || col < 0 || col == width {
				if !wraps {
					continue
				}
				row, col = (row+height)%height, (col+width)%width
			}
			if g[row][col]&aliveNow != 0 {
				alive |= rule.At(dx, dy)
			}
		}
	}
	return alive
}
