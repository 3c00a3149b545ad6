package maze

import (
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/trace"
)

// Why a move is passed over.
const (
	isWall    = "wall"
	isVisited = "visited"
)

// classic is the state of a textbook search. Those for the shortest path are in classic_shortest.go.
type classic struct {
	*Maze
	moves    []Move
	isGoal   map[Cell]bool
	visits   []visit // row by row
	stack    callStack
	observer *trace.Observer[Cell, Path]

	// For depth-first search.
	path    Path
	restore bool
}

// visit is 0 for a cell that has not been visited, and else one more than the move that led there.
type visit = Move

func (c *classic) at(cell Cell) *visit      { return &c.visits[cell.Row*c.Cols()+cell.Col] }
func (c *classic) visited(cell Cell) bool   { return *c.at(cell) != 0 }
func (c *classic) visit(cell Cell, by Move) { *c.at(cell) = by + 1 }
func (c *classic) unvisit(cell Cell)        { *c.at(cell) = 0 }

// backtrack is depth-first search. It finds the paths that visit no cell twice, in the order of the
// moves, until the observer says stop. To find them all, it restores visited on the way back. To find
// one it need not: a cell that led nowhere once never will.
func (c *classic) backtrack(restore bool) {
	c.restore = restore
	c.visit(c.Start, board.Up)
	c.enter(c.Start)
}

func (c *classic) enter(cell Cell) (goOn bool) {
	if !c.stack.holds(len(c.path)) || !c.observer.Try(cell) {
		return false
	}
	isGoal := c.isGoal[cell]
	if isGoal && !c.observer.Found(c.path) {
		return false
	}
	for i := 0; i < len(c.moves) && !isGoal; i++ {
		next, ok := c.advance(cell, c.moves[i])
		if !ok {
			continue
		}
		if !c.enter(next) {
			return false
		}
		c.path = c.path[:len(c.path)-1]
	}
	if c.restore {
		c.unvisit(cell)
	}
	c.observer.Undo()
	return true
}

// advance makes a move, or prunes it. It is apart from enter to keep the frames of that recursion small.
func (c *classic) advance(cell Cell, move Move) (next Cell, ok bool) {
	next = move.From(cell)
	switch {
	case !c.CanMove(cell, move):
		c.observer.Prune(next, isWall)
	case c.visited(next):
		c.observer.Prune(next, isVisited)
	default:
		c.visit(next, move)
		c.path = append(c.path, move)
		return next, true
	}
	return next, false
}
