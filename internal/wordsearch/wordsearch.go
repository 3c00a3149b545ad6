// Package wordsearch finds words on a board of letters: words that bend from cell to cell, the
// straight words of a printed puzzle, and all the words of a dictionary, as in Boggle.
// Rows and columns start at 0, except in messages and written answers.
//
//	classic.go   the textbook algorithm: start here
//	parse.go     text to a Puzzle
//	solve.go     the questions: Any for a word, FindEach and Present for many, and a Lister for all paths
//	probe.go     a brief search, for what another option would find
//	leftover.go  the letters that are in no word
//	boggle.go    the score of a Boggle board
//	write.go     puzzles and answers as text
//	draw.go      puzzles and answers as pictures
//	story.go     describes and draws the steps of a trace
//	generate.go  words to a Puzzle
//	board/       the Board, its letters, and how they are compared
//	coded/       a board as small numbers, for fast/ and hide/
//	read/        the layouts of input
//	fast/        the engines behind auto, each tested against classic.go
//	hide/        where Generate puts the words
package wordsearch

import (
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/trace"
	"puzzlekit/internal/wordsearch/board"
)

type (
	// Board is a rectangle of letters, as they were written.
	Board = board.Board
	// Puzzle is a board and the words that came with it.
	Puzzle = board.Puzzle
	// Path is the cell of each letter of a word.
	Path = board.Path
	// Match is a word, and its path if it has one.
	Match = board.Match
	// Moves is how a word may go from one cell to the next.
	Moves = board.Moves
)

// The kinds of moves. No word uses a cell twice.
const (
	Adjacent = board.Adjacent
	King     = board.King
	Line     = board.Line
)

// Engines lists the engines.
var Engines = []engine.Name{engine.Auto, engine.Classic}

// Options says how to search. The zero value has [Adjacent] moves, and case and accents that matter.
type Options struct {
	Engine        engine.Name
	Budget        *budget.Budget
	Trace         *trace.Tracer // if not nil, the classic engine runs, and tells it each step
	Moves         Moves
	IgnoreCase    bool
	IgnoreAccents bool
	MinLength     int // in letters, for the words of a dictionary
}

// NewBoard makes a board from rows of letters with nothing between them.
func NewBoard(rows []string) (Board, error) { return board.New(rows) }
