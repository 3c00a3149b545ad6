// Package read holds the layouts in which a maze is written, one to a file.
//
// A layout finds the cells, and fills in a [Draft]. What its symbols mean is the same in every
// layout: legend.go and floor.go tell walls from floor, marks.go and pairs.go find the marks among the rest,
// unknown.go refuses what is left over, places.go reads coordinates, and ends.go settles the ends.
package read

import (
	"fmt"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// The formats that are more than the name of a layout.
const (
	SpacedFormat = "spaced"
	ImageFormat  = "image"
	PixelsFormat = "pixels" // an image in which a cell is a pixel, however thick its walls
)

// Ends says which ends a question needs.
type Ends int

// The values of [Ends].
const (
	BothEnds Ends = iota
	StartOnly
	NoEnds
)

// Options is what a maze's file does not say, or what overrides it.
type Options struct {
	Format              string
	Wall, Open          string // characters; with one of the two alone, all others are of the other kind
	StartMark, GoalMark rune
	Weights             bool // cells are costs
	Invert              bool // dark pixels are open
	Start, Goal         *board.Cell
	Diagonal            board.Diagonal // if empty, strict on a Moving AI map and none elsewhere
	Needs               Ends
}

// named is the characters that the flags give a meaning.
func (o Options) named() string {
	return text.Without(o.Wall+o.Open+string(o.StartMark)+string(o.GoalMark), "\x00")
}

// namesCells reports whether a flag says what the cells are, which only a grid leaves to be said.
func (o Options) namesCells() bool { return o.Wall != "" || o.Open != "" || o.Weights }

// Draft is a maze as a layout found it, with the clues to its ends.
type Draft struct {
	maze    *board.Maze
	options Options
	src     *text.Source
	head

	legend        legend
	others        []*symbol // neither wall nor floor, in order of appearance
	starts, goals []board.Cell

	gaps        []board.Cell                // the cells at the openings of the outer wall, in reading order
	isContest   bool                        // its ends are its corners, whatever its outer wall
	noCorners   string                      // if not empty, why the corners will not do as ends
	otherAdvice string                      // to follow the flags for the ends
	pixelOf     func(board.Cell) board.Cell // in a picture
}

func (o Options) newDraft(src *text.Source) *Draft {
	return &Draft{maze: &board.Maze{Style: board.PlainStyle()}, options: o, src: src}
}

// errorf reports a fault of the maze as a whole.
func (d *Draft) errorf(format string, args ...any) error {
	if d.first.Number == 0 {
		return fmt.Errorf("%s: %s", d.src.Name(), fmt.Sprintf(format, args...))
	}
	return d.first.Errorf(0, format, args...)
}

// foreign is the answer of a layout that finds nothing of its own.
func (d *Draft) foreign(expected string) error {
	return layout.Foreign(d.errorf("expected %s", expected))
}

// newBoard starts the bitmap, with no rows.
func (d *Draft) newBoard(cols int) (err error) {
	if !board.Fits(1, cols) {
		return d.errorf("%v", board.ErrTooLarge)
	}
	d.maze.Open, err = board.New(0, cols, d.src.Budget)
	return err
}

// newRow adds a row of walls to the bitmap, and returns its words.
func (d *Draft) newRow(expectedRows int) ([]uint64, error) {
	open := d.maze.Open
	if !board.Fits(open.Rows+1, open.Cols) {
		return nil, d.errorf("%v", board.ErrTooLarge)
	}
	if err := open.AddRow(expectedRows, d.src.Budget); err != nil {
		return nil, err
	}
	return open.Row(open.Rows - 1), nil
}
