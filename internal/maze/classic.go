package maze

import (
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/trace"
)

// Why a move is pruned.
const (
	hitsWall       = "wall"
	alreadyVisited = "visited"
)

// classic is the state of a textbook search. Those for the shortest path are in classic_shortest.go.
type classic struct {
	*Maze
	moves    []Move
	isGoal   map[Cell]bool
	cameBy   []Move // row by row: 0 if the cell is not visited, or else one more than the move into it
	stack    callStack
	observer *trace.Observer[Cell, Path]

	// For depth-first search.
	path     Path
	findsAll bool
}

func (c *classic) index(cell Cell) int      { return cell.Row*c.Cols() + cell.Col }
func (c *classic) visited(cell Cell) bool   { return c.cameBy[c.index(cell)] != 0 }
func (c *classic) visit(cell Cell, by Move) { c.cameBy[c.index(cell)] = by + 1 }
func (c *classic) unvisit(cell Cell)        { c.cameBy[c.index(cell)] = 0 }

// backtrack is depth-first search. It finds the paths that visit no cell twice, in the order of the
// moves, until the observer says stop.
func (c *classic) backtrack(findsAll bool) {
	c.findsAll = findsAll
	c.visit(c.Start, board.Up)
	c.explore(c.Start)
}

// explore extends the path from its last cell: it makes each move, recurses, and takes the move back.
func (c *classic) explore(cell Cell) (goOn bool) {
	if !c.stack.hasRoom(len(c.path)) || !c.observer.Try(cell) {
		return false
	}
	if c.isGoal[cell] {
		if !c.observer.Found(c.path) {
			return false
		}
	} else {
		for i := range len(c.moves) {
			next, ok := c.makeMove(cell, c.moves[i])
			if !ok {
				continue
			}
			if !c.explore(next) {
				return false
			}
			c.undoMove()
		}
	}
	// To find one path, the cell can stay visited: if it led nowhere once, it never will.
	if c.findsAll {
		c.unvisit(cell)
	}
	c.observer.Undo()
	return true
}

// makeMove adds a move to the path, or prunes it. It is apart from explore to keep that recursion's frames small.
func (c *classic) makeMove(cell Cell, move Move) (next Cell, ok bool) {
	next = move.From(cell)
	if !c.CanMove(cell, move) {
		c.observer.Prune(next, hitsWall)
		return next, false
	}
	if c.visited(next) {
		c.observer.Prune(next, alreadyVisited)
		return next, false
	}
	c.visit(next, move)
	c.path = append(c.path, move)
	return next, true
}

func (c *classic) undoMove() { c.path = c.path[:len(c.path)-1] }
