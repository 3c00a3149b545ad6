package raster

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
)

// Paint returns the picture with a path drawn on its light pixels. The path is in steps on [Scan.Open].
func (s *Scan) Paint(start board.Cell, steps board.Path, b *budget.Budget) (image.Image, error) {
	if err := b.Reserve(5*int64(s.light.Size()), "the solved picture"); err != nil {
		return nil, err
	}
	line, at := blank(s.light), start
	if s.ThinWalls {
		s.lineToGap(line, at)
	}
	s.draw(line, at, at)
	for _, step := range steps {
		s.draw(line, at, step.From(at))
		at = step.From(at)
	}
	if s.ThinWalls {
		s.lineToGap(line, at)
	}
	if s.isPixels() {
		thicken(line, s.Open, s.corridor/3) // the path hugs the walls, so it can grow to one side only
	} else {
		thicken(line, s.light, s.corridor/5)
	}

	out := copyOf(s.source)
	for index := range line.Indices() {
		c := line.Cell(index)
		out.Set(c.Col, c.Row, picture.Trail)
	}
	return out, nil
}

// copyOf keeps a palette where there is room in it, which makes the file far smaller.
func copyOf(source image.Image) draw.Image {
	box := image.Rectangle{Max: source.Bounds().Size()}
	if p, ok := source.(*image.Paletted); ok && len(p.Palette) < 256 {
		out := image.NewPaletted(box, append(append(color.Palette{}, p.Palette...), picture.Trail))
		for y := range box.Dy() {
			copy(out.Pix[y*out.Stride:], p.Pix[y*p.Stride:][:box.Dx()])
		}
		return out
	}
	out := image.NewRGBA(box)
	draw.Draw(out, box, source, source.Bounds().Min, draw.Src)
	return out
}

// pixel is the middle of a bit of [Scan.Open].
func (s *Scan) pixel(c board.Cell) board.Cell {
	if s.isPixels() {
		return c
	}
	return board.Cell{Row: s.rows[c.Row].middle(), Col: s.cols[c.Col].middle()}
}

// draw sets the pixels between the middles of two blocks.
func (s *Scan) draw(line *board.Board, from, to board.Cell) {
	a, b := s.pixel(from), s.pixel(to)
	rows, cols := b.Row-a.Row, b.Col-a.Col
	length := max(rows, -rows, cols, -cols, 1)
	for i := range length + 1 {
		line.Set(line.Index(board.Cell{Row: a.Row + rows*i/length, Col: a.Col + cols*i/length}))
	}
}

// lineToGap carries the line on from a cell to a gap in the outer wall beside it.
func (s *Scan) lineToGap(line *board.Board, c board.Cell) {
	for move := range board.Move(4) {
		if door := move.From(c); !s.Open.Contains(move.From(door)) && s.light.At(s.pixel(door)) {
			s.draw(line, c, door)
		}
	}
}

// thicken grows the line a pixel at a time, so that it never shows on the far side of a wall.
func thicken(line, open *board.Board, radius int) {
	edge := slices.Collect(line.Indices())
	for range radius {
		var next []int
		for _, at := range edge {
			for move := range board.Move(8) {
				if to := at + line.Offset(move); !line.Has(to) && open.CanMove(at, move, board.Strict) {
					line.Set(to)
					next = append(next, to)
				}
			}
		}
		edge = next
	}
}
