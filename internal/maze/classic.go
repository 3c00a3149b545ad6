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
	isGoal   map[Cell]bool
	visits   []visit // row by row
	stack    callStack
	observer *trace.Observer[Cell, Path]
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
	var path Path
	allowed := c.allowedMoves()

	var enter func(cell Cell, by Move) (goOn bool)
	enter = func(cell Cell, by Move) bool {
		c.visit(cell, by)
		if !c.stack.holds(len(path)) || !c.observer.Try(cell) {
			return false
		}
		moves := allowed
		if c.isGoal[cell] {
			if !c.observer.Found(path) {
				return false
			}
			moves = nil
		}
		for _, move := range moves {
			next := move.From(cell)
			switch {
			case !c.CanMove(cell, move):
				c.observer.Prune(next, isWall)
			case c.visited(next):
				c.observer.Prune(next, isVisited)
			default:
				path = append(path, move)
				if !enter(next, move) {
					return false
				}
				path = path[:len(path)-1]
			}
		}
		if restore {
			c.unvisit(cell)
		}
		c.observer.Undo()
		return true
	}
	enter(c.Start, board.Up)
}

func (c *classic) allowedMoves() (moves []Move) {
	for move := range c.Diagonal.Moves() {
		if c.Allows(move) {
			moves = append(moves, move)
		}
	}
	return moves
}
