package raster

import "puzzlekit/internal/maze/board"

// An outer wall that zigzags, as round a maze of triangles or hexagons, touches its convex hull only
// at its tips. The notches between them are pockets that lead nowhere. So the gaps are the holes in
// the hull's rim that lead to the largest light region within it.

// surveyPockets returns that region too, or nil if too much of the rim leads in for there to be an outer wall.
func surveyPockets(s site) (_ site, interior *board.Board) {
	if s.box.Empty() {
		return s, nil
	}
	hull := newOutline(s.light, convexHull(s.light, s.box))
	for range min(3, min(s.box.Dx(), s.box.Dy())/16) { // past the slivers that rounding leaves beside the tips
		rooms := and(s.light, hull.inside)
		interior = largestRegion(rooms)
		s.wall = outline{inside: hull.inside, core: hull.core, holes: and(hull.holes, interior), isHull: true}
		s.wall.darkness = 1 - float64(s.wall.holes.Count())/float64(max(1, hull.inside.Count()-hull.core.Count()))
		s.gaps, s.isEnclosed, s.hasPockets = s.wall.takeGaps(), true, true
		isMost := 3*interior.Count() > rooms.Count()
		if len(s.gaps) <= 2 && s.wall.darkness >= nearlyWall && isMost {
			return s, interior
		}
		hull = newOutline(s.light, hull.core)
	}
	return s, nil
}

// isSkirted reports whether two gaps in a hull are joined by a way that never leaves its edge.
// Such a way passes outside the maze: through a bay, or inside a frame.
func (s site) isSkirted(gaps []board.Cell, width int) bool {
	const core = 0.84                                                 // of the hull's width and height
	isSmall := !s.hasPockets && 8*width > min(s.box.Dx(), s.box.Dy()) // so its outer corridor is all edge
	if !s.wall.isHull || len(gaps) != 2 || isSmall {
		return false
	}
	edge, centre := and(s.light, s.wall.inside), s.centre()
	shrink := func(x, middle int) int { return middle + int(core*float64(x-middle)) }
	for y := s.box.Min.Y; y < s.box.Max.Y; y++ {
		span := band{from: s.light.Cols}
		for x := range board.Ones(s.wall.inside.Row(y)) {
			span = band{min(span.from, x), x + 1}
		}
		first := edge.Index(board.Cell{Row: shrink(y, centre.Row)})
		for x := shrink(span.from, centre.Col); x < shrink(span.to, centre.Col); x++ {
			edge.Clear(first + x)
		}
	}
	return regionAround(edge, edge.Index(gaps[0])).At(gaps[1])
}

// centre is the centre of gravity of all that is within the outer wall.
func (s site) centre() board.Cell {
	var rows, cols, count int64
	for index := range s.wall.inside.Indices() {
		c := s.wall.inside.Cell(index)
		rows, cols, count = rows+int64(c.Row), cols+int64(c.Col), count+1
	}
	return board.Cell{Row: int(rows / count), Col: int(cols / count)}
}
