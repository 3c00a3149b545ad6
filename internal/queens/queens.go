// Package queens lists, counts and completes the ways to put N queens on an N by N board so that
// none attacks another. Rows and columns start at 0, except in messages and written answers.
//
//	classic.go  the textbook algorithm: start here (classic_regions.go has the rules of the colour game)
//	parse.go    text to a Board or a Placement
//	solve.go    Any, Solutions and Count
//	check.go    whether a Placement is right
//	write.go    a Solution as text; write_regions.go writes colour regions
//	draw.go     a Solution as a picture
//	story.go    the words and the board of a trace
//	read/       a file for each layout
//	board/      the Board and the Solution, and their symmetries
//	fast/       the engines behind auto, each tested against classic.go
package queens

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast"
	"puzzlekit/internal/trace"
)

type (
	// Board is a puzzle: a size, and any placed queens and blocked squares.
	Board = board.Board
	// Solution is the column of each row's queen.
	Solution = board.Solution
	// Placement is queens to be checked.
	Placement = board.Placement
	// Shard is one of the parts of a count.
	Shard = fast.Shard
)

// MaxSide is the largest N. A board with no blocked square and few placed queens is counted only
// up to maxCountSide, and listed up to maxListSide.
const (
	MaxSide      = board.MaxSide
	maxCountSide = fast.MaxSide
	maxListSide  = 100
)

// Engines lists the engines.
var Engines = []engine.Name{engine.Auto, engine.Classic}

// Options says how to solve.
type Options struct {
	Engine engine.Name
	Budget *budget.Budget
	Trace  *trace.Tracer // if not nil, [Any] and [Solutions] run the classic engine, and tell it each step
	Unique bool          // keep only the smallest of the solutions that are turns or reflections of each other

	// For [Count], which takes at most one of the two.
	Shard Shard
	Limit int64 // count no further than this, unless it is 0
}

// New returns an empty board.
func New(side int) (Board, error) { return board.New(side) }

// FromRows makes a board of rows in which '.' is free, 'Q' is placed, and '*', '#' or 'x' is blocked.
func FromRows(rows []string) (Board, error) { return board.FromRows(rows) }
