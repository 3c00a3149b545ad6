// Package sudoku reads, solves, explains, rates and makes Sudoku puzzles from 4x4 to 25x25, and their variants.
// Cells are numbered from 0 in reading order, except in messages and written answers.
//
//	classic.go     the textbook algorithm: start here
//	parse.go       text to batches of puzzles
//	solve.go       Any, Solutions and Counts; Solve, which also looks for a second solution
//	batch.go       Solve for a stream, a batch at a time
//	rate.go        Rate and Explain
//	check.go       a player's mistakes
//	candidates.go  the digits that some solution has in each cell
//	write.go       a Grid as text; boxed.go frames it
//	draw.go        a Grid as a picture
//	story.go       the words and the board of a trace
//	generate.go    new puzzles
//	minimize.go    digging givens out of a grid
//	board/         the Grid, with its symbols and candidates
//	shape/         the geometry: each variant's units
//	rule/          the table of further rules, such as cages and thermometers
//	read/          a file for each layout, and the stream of them
//	sheet/         how each rule is drawn
//	logic/         the techniques that people use
//	fast/          the engines behind auto, each tested against classic.go
package sudoku

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast"
	"puzzlekit/internal/trace"
)

type (
	// Grid is a puzzle or a solution.
	Grid = board.Grid
	// Symbols is the character for each digit, from 1 up.
	Symbols = board.Symbols
	// Goal is how much [Solve] must find out.
	Goal = fast.Goal
)

// Letters is the symbols from A.
const Letters = board.Letters

// The goals.
const (
	Smallest = fast.Smallest
	Unique   = fast.Unique
	First    = fast.First
	Tally    = fast.Tally
	Usual    = fast.Usual
)

// Engines lists the engines.
var Engines = []engine.Name{engine.Auto, engine.Classic, fast.Weighted}

// Options says how to solve.
type Options struct {
	Engine engine.Name
	Budget *budget.Budget
	Trace  *trace.Tracer // if not nil, [Any] and [Solutions] run the classic engine, and tell it each step
	Goal   Goal          // of [Solve]
	Limit  int64         // [Counts] goes no further than this, unless it is 0
}
