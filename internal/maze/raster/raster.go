// Package raster finds the maze in a picture, and draws a path on that picture.
//
// Light pixels are open. What lies outside the outer wall is closed, so that no path goes around,
// and the gaps in that wall are the ends. If the walls lie on a lattice, as in a picture that was
// enlarged or drawn with lines, its blocks are the cells; otherwise a cell is a pixel.
package raster

import (
	"image"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Scan is a picture read as a maze.
type Scan struct {
	Open      *board.Board // a bit for each block
	ThinWalls bool         // the even rows and columns of Open are lines between the cells
	Gaps      []board.Cell // in the outer wall, in reading order; not set with ThinWalls
	HasEdge   bool         // there is no outer wall, but no margin either: the picture is all maze

	source     image.Image
	light      *board.Board // a bit for each pixel
	rows, cols []band       // the pixels of each block; nil if a cell is a pixel
	corridor   int          // about how many pixels wide a corridor is
}

// Read finds the maze. With asPixels it looks for no lattice.
func Read(source image.Image, asPixels bool, b *budget.Budget) (*Scan, error) {
	light, err := threshold(source, b)
	if err != nil {
		return nil, err
	}
	const scratchBoards = 8
	if err := b.Reserve(scratchBoards*int64(light.Size()/8), "the picture"); err != nil {
		return nil, err
	}
	defer b.Release((scratchBoards - 1) * int64(light.Size()/8))
	s := &Scan{Open: light, source: source, light: light, corridor: 1}
	columns, err := light.Transposed(nil)
	if err != nil {
		return nil, err
	}
	whole := image.Rect(0, 0, light.Cols, light.Rows)
	box := inkBox(light, columns)
	wall, isEnclosed := findOuterWall(light, box)
	if s.HasEdge = !isEnclosed && (box == whole || box.Empty()); !isEnclosed && !s.HasEdge {
		return s, nil
	}
	if !asPixels && s.findLattice(columns, box) {
		if isEnclosed && !s.ThinWalls {
			s.Gaps, _ = newOutline(s.Open, fill(s.Open, image.Rect(0, 0, s.Open.Cols, s.Open.Rows))).gaps()
		}
	} else if isEnclosed {
		s.Gaps, s.corridor = wall.gaps()
		s.Open = combine(light, wall.inside, func(light, inside uint64) uint64 { return light & inside })
	}
	return s, nil
}

// IsPixels reports whether a cell is a pixel.
func (s *Scan) IsPixels() bool { return s.rows == nil }

// IsMargin reports whether a cell is a light pixel outside the outer wall.
func (s *Scan) IsMargin(c board.Cell) bool { return s.IsPixels() && s.light.At(c) && !s.Open.At(c) }

// blank is an empty board of the same size. [Read] has reserved the memory.
func blank(like *board.Board) *board.Board {
	g := *like
	g.Words = make([]uint64, len(like.Words))
	return &g
}

func combine(a, b *board.Board, op func(a, b uint64) uint64) *board.Board {
	out := blank(a)
	for w := range out.Words {
		out.Words[w] = op(a.Words[w], b.Words[w])
	}
	return out
}

func fill(like *board.Board, box image.Rectangle) *board.Board {
	g := blank(like)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		setRange(g.Row(y), box.Min.X, box.Max.X)
	}
	return g
}

// setRange sets the bits from one up to, but not including, another.
func setRange(words []uint64, from, to int) {
	for from < to {
		n := min(to-from, 64-from&63)
		words[from>>6] |= (1<<n - 1) << (from & 63)
		from += n
	}
}
