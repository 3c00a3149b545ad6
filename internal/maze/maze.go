// Package maze finds the ways through a maze, whether it came as text, a drawing or a picture.
// Rows and columns start at 0, except in messages and written answers.
//
//	classic.go   depth-first search: start here (stack.go limits how deep it recurses)
//	             classic_shortest.go has breadth-first search and Dijkstra's
//	             classic_states.go has Dijkstra's over a cell and a state: walls broken, keys held, the way faced
//	parse.go     text or a picture to a Maze
//	solve.go     the questions about paths: Shortest, Any, Solutions and Count
//	region.go    the questions about regions: Reach and Rooms
//	distances.go how far each cell is from the starts
//	scenario.go  many shortest lengths on one map
//	write.go     an answer as text
//	draw.go      an answer as a picture
//	view.go      what text and pictures show of each cell
//	story.go     describes and draws the steps of a trace
//	generate.go  new mazes
//	board/       the Maze, its bitmap of open cells, and the moves on it
//	read/        a file for each layout
//	raster/      the maze in a picture
//	fast/        the engines behind auto, each tested against classic.go
package maze

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/trace"
)

type (
	// Maze is a puzzle: a board, its ends and its rules.
	Maze = board.Maze
	// Path is the moves from the start to a goal.
	Path = board.Path
	// Cell is a row and a column.
	Cell = grid.Cell
	// Move is a step to a neighbouring cell.
	Move = board.Move
	// Diagonal says which diagonal moves are allowed.
	Diagonal = board.Diagonal
)

// The values of [Diagonal].
const (
	NoDiagonals = board.None
	Strict      = board.Strict
	Cut         = board.Cut
)

// Engines lists the engines.
var Engines = []engine.Name{engine.Auto, engine.Classic}

// Options says how to solve. The zero value is the fastest engine on one thread.
type Options struct {
	Engine engine.Name
	Budget *budget.Budget
	Trace  *trace.Tracer // if not nil, a search for paths runs the classic engine, and tells it each step
	Limit  int64         // [Count] counts no further than this, unless it is 0

	LengthOnly bool // only the length is wanted, so [Shortest] may break ties in any way
}
