// Package life runs Conway's Game of Life and the other two-state rules. X grows to the right, and Y downwards.
//
//	classic.go   the textbook algorithm: start here
//	parse.go     text to a Pattern; generations.go reads a count such as 1e9
//	solve.go     Advance, Generations and Populations
//	info.go      Classify and Apgcode: does the pattern die, oscillate or move?
//	write.go     a Pattern as text; write_macrocell.go writes it as a tree
//	draw.go      a Pattern as a picture; camera.go follows it on a screen
//	story.go     Trace: the textbook algorithm, cell by cell
//	generate.go  random soups
//	census/      names the objects that a pattern leaves
//	pattern/     the Pattern, whose cells are a plane/ of blocks or a quadtree/
//	read/        a file for each layout of input
//	apgcode/     the codes that name periodic objects
//	rule/        rules and boards, and their notation
//	stepwise/    drives an engine a generation at a time, and skips the periods that repeat
//	fast/        the engines behind auto, each tested against classic.go
package life

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/pattern"
)

// Pattern is one generation, with its rule and board.
type Pattern = pattern.Pattern

// Engines lists the engines. All give the same cells.
var Engines = []engine.Name{engine.Auto, engine.Classic, fast.Dense, fast.Tiles, fast.HashLife}

// Options says how to run. The zero value is auto, with the default budget.
type Options struct {
	Engine engine.Name
	Budget *budget.Budget
}
