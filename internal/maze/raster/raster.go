// Package raster finds the maze in a picture, and draws a path on that picture.
//
// Light pixels are open. What lies outside the outer wall is closed, so that no path goes around,
// and coloured marks or the gaps in that wall are the ends. If the walls lie on a lattice, as in a
// picture that was enlarged or drawn with lines, its blocks are the cells; otherwise a cell is a pixel.
//
// Whether a path joins the ends may be a reason to refuse a picture, but never picks a reading of it.
package raster

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Options says how to read a picture.
type Options struct {
	Invert                bool         // dark is open
	AsPixels              bool         // look for no seams and no lattice
	ClosesSeams           bool         // even those that might be corridors
	Starts, Goals         []board.Cell // pixels that the user has named
	NeedsStart, NeedsGoal bool
	Diagonal              board.Diagonal
	Budget                *budget.Budget
}

// Scan is a picture read as a maze.
type Scan struct {
	Open                  *board.Board // a bit for each block
	ThinWalls             bool         // the even rows and columns of Open are lines between the cells
	StartCells, GoalCells []board.Cell
	Notes                 []string // what was assumed

	Options
	site
	source     image.Image
	isBitmap   bool // it has two shades, and no colour
	hasEdge    bool // there is no outer wall, but no margin either: the picture is all maze
	marks      []mark
	marked     [2]*mark     // the start and the goal, if they are marked
	exits      []board.Cell // a pixel of each gap that may be an end, in reading order
	rows, cols []band       // the pixels of each block; nil if a cell is a pixel
	corridor   int          // about how many pixels wide a corridor is
}

var errNoInk = errors.New("every pixel is light or transparent; expected dark walls, or --invert")

// Read finds the maze and its ends.
func Read(source image.Image, o Options) (*Scan, error) {
	p := newPlane(source, o.Invert)
	light, err := p.threshold(o.Budget)
	if err != nil {
		return nil, err
	}
	if p.isGraded && !o.AsPixels {
		return nil, errGraded
	}
	const scratchBoards, keptBoards = 14, 5
	if err := o.Budget.Reserve(scratchBoards*int64(light.Size()/8), "the picture"); err != nil {
		return nil, err
	}
	defer o.Budget.Release((scratchBoards - keptBoards) * int64(light.Size()/8))

	s := &Scan{Options: o, source: source, isBitmap: p.isBitmap, marks: p.findMarks(), corridor: 1}
	s.marked = chooseEnds(s.marks)
	places := slices.Concat(o.Starts, o.Goals)
	for i := range s.marks {
		m := &s.marks[i]
		if slices.Contains(s.marked[:], m) || slices.ContainsFunc(places, m.holds) {
			p.open(light, m)
		}
	}
	if err := s.findSite(light, places); err != nil {
		return nil, err
	}
	if err := s.findCells(places); err != nil {
		return nil, err
	}
	e, err := s.findEnds()
	s.StartCells, s.GoalCells = s.cellsAt(e[0]), s.cellsAt(e[1])
	return s, err
}

// findSite closes any seams, and finds the outer wall.
func (s *Scan) findSite(light *board.Board, places []board.Cell) error {
	whole, err := survey(light)
	if err != nil {
		return err
	}
	opacity, ok := s.source.(interface{ Opaque() bool })
	if ok && whole.box.Empty() && !opacity.Opaque() && s.marks == nil {
		return errNoInk
	}
	if found := whole.findSeams(); found != nil && !s.AsPixels {
		if !found.isGrid() && !s.ClosesSeams {
			return errSeams
		}
		whole, err = whole.withoutSeams(found)
		if err != nil {
			return err
		}
		s.Notes = append(s.Notes, "took the thin lines for seams between tiles")
	}
	s.site, err = locate(whole, places, s.marked)
	return err
}

// findCells settles what a cell is, closes the margin, and lists the gaps.
func (s *Scan) findCells(places []board.Cell) error {
	for _, place := range places {
		switch {
		case !s.light.Contains(place):
			return fmt.Errorf("the pixel %s is off the picture; expected a row from 1 to %d and a column from 1 to %d",
				place, s.light.Rows, s.light.Cols)
		case s.isInside(place), !s.light.At(place):
		case s.AsPixels:
			s.isEnclosed = false
		default:
			return fmt.Errorf("the pixel %s is in the margin; expected one within the outer wall or in a gap of it, "+
				"or --input-format pixels, which opens the margin", place)
		}
	}
	s.Open, s.hasEdge = s.light, !s.isEnclosed && s.fillsPicture()
	switch {
	case !s.isEnclosed && !s.hasEdge:
	case !s.AsPixels && places == nil && s.findLattice(s.Diagonal.Moves() == 4):
		s.exits = s.latticeExits()
		s.noteSize()
	case s.isEnclosed:
		s.Open = and(s.light, s.wall.inside)
		s.exits, s.corridor = s.wall.ends(s.gaps)
		if s.isSkirted(s.exits, s.corridor) {
			s.exits = nil
		}
	}
	return nil
}

func (s *Scan) noteSize() {
	rows, cols := s.Open.Rows, s.Open.Cols
	if s.ThinWalls {
		rows, cols = rows/2, cols/2
	}
	const note = "read the picture as %d by %d cells (--input-format pixels takes each pixel as one)"
	s.Notes = append(s.Notes, fmt.Sprintf(note, rows, cols))
}

func (s *Scan) isPixels() bool { return s.rows == nil }
