package maze

import (
	"container/heap"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// classic is the state of a textbook search.
type classic struct {
	*Maze
	isGoal map[Cell]bool
	visits []visit // row by row
	ticker *budget.Ticker
}

// visit is 0 for a cell that has not been visited, and else one more than the move that led there.
type visit = Move

func (c *classic) at(cell Cell) *visit      { return &c.visits[cell.Row*c.Cols()+cell.Col] }
func (c *classic) visited(cell Cell) bool   { return *c.at(cell) != 0 }
func (c *classic) visit(cell Cell, by Move) { *c.at(cell) = by + 1 }
func (c *classic) unvisit(cell Cell)        { *c.at(cell) = 0 }

// backtrack is depth-first search. It reports the paths that visit no cell twice, in the order of
// the moves, until report says stop. To find them all, it restores visited on the way back. To find
// one it need not: a cell that led nowhere once never will.
//
// The path stands in for the call stack, which a corridor of millions of cells would overflow.
func (c *classic) backtrack(restore bool, report func(Path) bool) {
	var path Path
	cell, next := c.Start, board.Up // where the path ends, and the move to try from there
	c.visit(cell, next)
	for c.ticker.Tick() {
		isGoal := next == board.Up && c.isGoal[cell]
		if isGoal && !report(path) { // report
			return
		}
		switch {
		case isGoal || next == c.Diagonal.Moves(): // undo
			if len(path) == 0 {
				return
			}
			if restore {
				c.unvisit(cell)
			}
			last := path[len(path)-1]
			path, cell, next = path[:len(path)-1], last.Opposite().From(cell), last+1
		case !c.CanMove(cell, next) || c.visited(next.From(cell)): // prune
			next++
		default: // try
			c.visit(next.From(cell), next)
			path, cell, next = append(path, next), next.From(cell), board.Up
		}
	}
}

// breadthFirst reports the cells that one can reach, those fewest moves away first, until report says stop.
func (c *classic) breadthFirst(from Cell, report func(Cell) bool) {
	c.visit(from, board.Up)
	for queue := []Cell{from}; len(queue) > 0 && c.ticker.Tick() && report(queue[0]); queue = queue[1:] {
		for move := range c.Diagonal.Moves() {
			if to := move.From(queue[0]); c.CanMove(queue[0], move) && !c.visited(to) {
				c.visit(to, move)
				queue = append(queue, to)
			}
		}
	}
}

// dijkstra is breadthFirst for moves of unequal cost: the cheapest cell comes first.
func (c *classic) dijkstra(from Cell, report func(Cell) bool) {
	for queue := (&arrivals{{cell: from}}); queue.Len() > 0 && c.ticker.Tick(); {
		cheapest, _ := heap.Pop(queue).(arrival)
		if c.visited(cheapest.cell) {
			continue // by a cheaper way
		}
		c.visit(cheapest.cell, cheapest.by)
		if !report(cheapest.cell) {
			return
		}
		for move := range c.Diagonal.Moves() {
			if to := move.From(cheapest.cell); c.CanMove(cheapest.cell, move) && !c.visited(to) {
				heap.Push(queue, arrival{to, move, cheapest.cost + c.MoveCost(move, to)})
			}
		}
	}
}

// shortest searches outwards until it meets a goal, and then retraces the moves that led there.
func (c *classic) shortest() (path Path, found bool) {
	search := c.dijkstra
	if c.Weights == nil && !c.HasLongDiagonals() {
		search = c.breadthFirst
	}
	var cell Cell
	search(c.Start, func(reached Cell) bool {
		cell, found = reached, c.isGoal[reached]
		return !found
	})
	for found && cell != c.Start {
		move := *c.at(cell) - 1
		path, cell = append(path, move), move.Opposite().From(cell)
	}
	slices.Reverse(path)
	return path, found
}

// rooms starts a search at each open cell that no earlier search has visited, and reports how many cells it finds.
func (c *classic) rooms(report func(size int)) {
	for row := range c.Rows() {
		for col := range c.Cols() {
			if first := (Cell{Row: row, Col: col}); c.IsOpen(first) && !c.visited(first) {
				size := 0
				c.breadthFirst(first, func(Cell) bool { size++; return true })
				report(size)
			}
		}
	}
}

// arrival is a way to reach a cell.
type arrival struct {
	cell Cell
	by   Move
	cost float64
}

// arrivals is a heap, with the cheapest on top.
type arrivals []arrival

func (h *arrivals) Len() int           { return len(*h) }
func (h *arrivals) Less(i, j int) bool { return (*h)[i].cost < (*h)[j].cost }
func (h *arrivals) Swap(i, j int)      { (*h)[i], (*h)[j] = (*h)[j], (*h)[i] }
func (h *arrivals) Push(x any)         { *h = append(*h, x.(arrival)) }

func (h *arrivals) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
