package maze

import (
	"container/heap"
	"slices"

	"puzzlekit/internal/maze/board"
)

// breadthFirst reports the cells that one can reach, those fewest moves away first, until report says stop.
func (c *classic) breadthFirst(start Cell, report func(Cell) bool) {
	c.visit(start, board.Up)
	queue := []Cell{start}
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		if !c.observer.Reach(cell, c.before(cell)) || !report(cell) {
			return
		}
		for _, move := range c.moves {
			next := move.From(cell)
			if c.CanMove(cell, move) && !c.visited(next) {
				c.visit(next, move)
				queue = append(queue, next)
			}
		}
	}
}

// dijkstra is breadthFirst for moves of unequal cost: the cheapest cell comes first.
func (c *classic) dijkstra(start Cell, report func(Cell) bool) {
	queue := &arrivals[Cell]{{at: start}}
	for queue.Len() > 0 {
		cheapest, _ := heap.Pop(queue).(arrival[Cell])
		cell := cheapest.at
		if c.visited(cell) {
			continue // by a cheaper way
		}
		c.visit(cell, cheapest.by)
		if !c.observer.Reach(cell, c.before(cell)) || !report(cell) {
			return
		}
		for _, move := range c.moves {
			next := move.From(cell)
			if c.CanMove(cell, move) && !c.visited(next) {
				heap.Push(queue, arrival[Cell]{next, move, cheapest.cost + c.MoveCost(move, next)})
			}
		}
	}
}

// lastMove is the move that led to a visited cell, and before is where that move began.
func (c *classic) lastMove(cell Cell) Move { return c.cameBy[c.index(cell)] - 1 }
func (c *classic) before(cell Cell) Cell   { return c.lastMove(cell).Opposite().From(cell) }

// shortest searches outwards until it meets a goal, and then retraces the moves that led there.
func (c *classic) shortest() {
	search := c.dijkstra
	if c.Weights == nil && !c.HasLongDiagonals() {
		search = c.breadthFirst
	}
	search(c.Start, func(cell Cell) bool {
		if !c.isGoal[cell] {
			return true
		}
		var path Path
		for cell != c.Start {
			path = append(path, c.lastMove(cell))
			cell = c.before(cell)
		}
		slices.Reverse(path)
		c.observer.Found(path)
		return false
	})
}

// rooms starts a search at each open cell that no earlier search has visited, and reports how many cells it finds.
func (c *classic) rooms(report func(size int)) {
	for first := range openRegion(c.Maze).Cells() {
		if c.visited(first) {
			continue
		}
		size := 0
		c.breadthFirst(first, func(Cell) bool {
			size++
			return true
		})
		report(size)
	}
}

// arrival is a way to reach a cell, or a state.
type arrival[T any] struct {
	at   T
	by   Move
	cost float64
}

// arrivals is a heap, with the cheapest on top.
type arrivals[T any] []arrival[T]

func (h *arrivals[T]) Len() int           { return len(*h) }
func (h *arrivals[T]) Less(i, j int) bool { return (*h)[i].cost < (*h)[j].cost }
func (h *arrivals[T]) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *arrivals[T]) Push(x any)         { *h = append(*h, x.(arrival[T])) }

func (h *arrivals[T]) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
