package maze

import (
	"iter"

	"puzzlekit/internal/maze/read"
	"puzzlekit/internal/text"
)

type (
	// ParseOptions is what a maze's file does not say, or what overrides it.
	ParseOptions = read.Options
	// Ends says which ends a question needs, so that a maze is not refused for lack of the others.
	Ends = read.Ends
	// Query is one line of a scenario.
	Query = read.Query
)

// The values of [Ends].
const (
	BothEnds  = read.BothEnds
	StartOnly = read.StartOnly
	NoEnds    = read.NoEnds
)

// InputFormats lists the layouts.
func InputFormats() []string { return read.Layouts() }

// Parse reads one maze, which is all of src.
func Parse(src *text.Source, o ParseOptions) (*Maze, error) { return read.Maze(src, o) }

// FromRows makes a maze of packed rows. As in a contest, its unmarked ends are its corners.
func FromRows(rows []string, o ParseOptions) (*Maze, error) { return read.Rows(rows, o) }

// ParseScenario yields the queries of a Moving AI scenario for the maze, and stops after an error.
func ParseScenario(src *text.Source, m *Maze) iter.Seq2[Query, error] { return read.Scenario(src, m) }
