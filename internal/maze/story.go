package maze

import (
	"encoding/json"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
	"puzzlekit/internal/trace"
)

// narrator describes and draws the steps of a classic search, for a trace.
type narrator struct {
	*classic
	costs map[Cell]float64 // of the way to each cell that has been entered
}

func story(c *classic) trace.Story[Cell] {
	n := narrator{c, map[Cell]float64{}}
	return trace.Story[Cell]{Title: "maze", Describe: n.describe, Draw: n.draw}
}

// moveBetween is the move from a cell to its neighbour.
func moveBetween(from, to Cell) (move Move) {
	for move.From(from) != to {
		move++
	}
	return move
}

func (n narrator) describe(e *trace.Event, at *trace.Node[Cell]) {
	cell := at.Choice
	e.Cell = &cell
	e.Name = cell.String()
	cost := n.StartCost()
	if !at.Parent.IsRoot() {
		from := at.Parent.Choice
		move := moveBetween(from, cell)
		e.Move = move.String()
		how := e.Move
		if at.IsReached {
			how += " from " + from.String()
		}
		e.Name += " (" + how + ")"
		if e.Kind == trace.Try {
			cost = n.costs[from] + n.MoveLength(move, cell)
		}
	}
	switch {
	case e.Kind == trace.Try:
		n.costs[cell] = cost
		e.Cost = json.Number(AppendLength(nil, cost))
		e.Note = "length " + string(e.Cost)
	case e.Kind == trace.Undo:
		e.Visited = new(n.visited(cell))
		if !*e.Visited {
			delete(n.costs, cell)
		}
	case !n.Contains(cell):
		e.Reason = "off the board"
	case e.Reason == hitsWall && len(e.Move) > 1 && n.IsOpen(cell): // a diagonal, such as DR
		e.Reason = "wall at the corner"
	}
}

// draw tints the cells that have been entered and are still visited.
func (n narrator) draw(cells []Cell) (picture.Picture, error) {
	if err := trace.CheckBoard(n.Rows(), n.Cols()); err != nil {
		return picture.Picture{}, err
	}
	entered, err := board.New(n.Open.Rows, n.Open.Cols, nil)
	if err != nil {
		return picture.Picture{}, err
	}
	for cell := range n.costs {
		entered.Set(n.Index(cell))
	}
	v, err := ViewEnds(n.Maze, nil)
	v.marked, v.color = entered, picture.Tint
	for i := 1; i < len(cells); i++ {
		v.path = append(v.path, moveBetween(cells[i-1], cells[i]))
	}
	return v.Sheet(), err
}
