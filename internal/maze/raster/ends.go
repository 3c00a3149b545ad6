package raster

import (
	"slices"
	"sort"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// ends is the pixels of the starts, and of the goals.
type ends [2][]board.Cell

// findEnds takes each end that is wanted from the flags, else the marks, else the outer wall.
func (s *Scan) findEnds() (ends, error) {
	e := ends{s.Starts, s.Goals}
	if !s.lacks(e) {
		return e, nil
	}
	isTold := e[0] != nil || e[1] != nil
	if !isTold && !s.Invert && s.hasMarksOnDark() {
		return e, s.refuseDarkFloor()
	}
	e, err := s.withMarks(e)
	if err != nil {
		return e, err
	}
	areMarked := !s.lacks(e)
	if !areMarked {
		e, err = s.withOpenings(e)
		if err != nil {
			return e, err
		}
	}
	// Where no path joins ends that were not given, the fault is more likely in the reading than in the maze.
	isExactBitmap := s.isBitmap && len(s.gaps) == 2 && s.corridor == 1 // two shades, and a pixel for each cell
	isTrusted := !s.NeedsGoal || isTold && areMarked || isExactBitmap
	if isTrusted || s.areJoined(e) || areMarked && s.canTrustMarks() {
		return e, nil
	}
	return e, s.refuseEnds("no path joins what seem to be the ends")
}

func (s *Scan) lacks(e ends) bool { return s.NeedsStart && e[0] == nil || s.NeedsGoal && e[1] == nil }

// withMarks adds the ends that are marked. A mark just outside a gap stands for the gap, as an arrow does.
func (s *Scan) withMarks(e ends) (ends, error) {
	isLone := (s.marked[0] == nil || s.marked[1] == nil) && e[0] == nil && e[1] == nil
	for i, m := range s.marked {
		if m == nil || e[i] != nil || i == 1 && !s.NeedsGoal {
			continue
		}
		exit, isAtExit := s.exitAt(m)
		isInside := s.isInside(m.middle())
		switch {
		case isLone && isAtExit && !m.hue.isNear(green): // it only points out a gap
		case isLone && !isAtExit && !isInside && len(s.exits) == 2: // an ornament
		case isLone && !isAtExit && len(s.exits) > 1:
			return e, s.refuseEnds("the one coloured mark may be an end, and so may the gaps")
		case isInside:
			e[i] = []board.Cell{m.middle()}
		case isAtExit && !slices.Contains(e[0], exit):
			e[i] = []board.Cell{exit}
		default:
			return e, s.refuseOutside(m)
		}
	}
	return e, nil
}

// exitAt is the gap in which a mark lies. A mark in the margin stands for the nearest gap within
// one and a half times its own size, or a corridor's width if that is more.
func (s *Scan) exitAt(m *mark) (exit board.Cell, ok bool) {
	reach := s.corridor / 2
	if !s.isInside(m.middle()) {
		reach = 3 * max(m.size(), s.corridor) / 2
	}
	for _, gap := range s.exits {
		if away := m.distanceTo(gap); away <= reach {
			exit, reach, ok = gap, away, true
		}
	}
	return exit, ok
}

// withOpenings fills in the ends that are neither given nor marked.
func (s *Scan) withOpenings(e ends) (ends, error) {
	known := slices.Concat(e[0], e[1])
	free := slices.DeleteFunc(slices.Clone(s.exits), func(exit board.Cell) bool {
		return slices.ContainsFunc(known, func(c board.Cell) bool { return distance(c, exit) < s.corridor })
	})
	switch {
	case len(s.gaps) == 2 && !s.gaps[0].isLike(s.gaps[1]) && s.wall.darkness < nearlyWall:
		return e, s.refuseEnds("much of the outer wall is missing, so the ends are unknown")
	case len(free) == 2:
	case len(free) == 1 && (known != nil || !s.NeedsGoal):
		free = append(free, free[0])
	case len(free) == 1 && len(s.gaps) == 1 && s.hasCentreRoom(s.gaps[0].width):
		free = append(free, s.centre())
		s.Notes = append(s.Notes,
			"the outer wall has one gap; took the room in the centre as the goal (--goal ROW,COLUMN names a pixel)")
	case len(s.exits) > 0:
		return e, s.refuseEnds("the outer wall has " + text.Plural(len(s.exits), "gap") + ", so the ends are unknown")
	case s.isAllCells() && s.marks == nil:
		free = s.corners()
	default:
		return e, s.refuseEnds("the picture shows no outer wall with gaps in it, and no two coloured marks")
	}
	for i, isNeeded := range []bool{s.NeedsStart, s.NeedsGoal} {
		if isNeeded && e[i] == nil {
			e[i] = free[i : i+1]
		}
	}
	return e, nil
}

// isAllCells reports whether the picture is a plain grid up to its edges, so that its corners are cells of the maze.
func (s *Scan) isAllCells() bool { return s.hasEdge && (s.isBitmap || s.AsPixels || !s.isPixels()) }

func (s *Scan) corners() []board.Cell {
	return []board.Cell{s.pixel(board.Cell{}), s.pixel(board.Cell{Row: s.Open.Rows - 1, Col: s.Open.Cols - 1})}
}

// areJoined reports whether a goal lies in the region of the first start.
func (s *Scan) areJoined(e ends) bool {
	flood := board.Flood{Rest: clone(s.Open), Corners: s.Diagonal == board.Cut}
	isReached := func(goal board.Cell) bool { return s.Open.At(s.bitAt(goal)) && !flood.Rest.At(s.bitAt(goal)) }
	flood.Fill(s.Open.Index(s.bitAt(e[0][0])))
	return slices.ContainsFunc(e[1], isReached)
}

// canTrustMarks reports whether a lack of a path between the marks would be the maze's own. It is more likely
// a misreading unless they are the only marks, green and red, each within a cell and not joined to the margin,
// in a picture that is not mostly wall.
func (s *Scan) canTrustMarks() bool {
	start, goal := s.marked[0], s.marked[1]
	if len(s.marks) != 2 || !start.hue.isNear(green) || !goal.hue.isNear(red) || s.isMostlyDark() {
		return false
	}
	largest := 1
	if !s.isPixels() {
		largest = s.corridor + maxFringe
	}
	return !slices.ContainsFunc(s.marked[:], func(m *mark) bool {
		region := regionAround(s.light, s.light.Index(m.middle()))
		isOnLightRim := region.At(board.Cell{}) && s.isEnclosed // which may be a light outer wall
		return m.size() > largest || isOnLightRim || region.At(start.middle()) && region.At(goal.middle())
	})
}

// bitAt is the bit of [Scan.Open] for the cell that holds a pixel, or is nearest to it.
func (s *Scan) bitAt(pixel board.Cell) board.Cell {
	if s.isPixels() {
		return pixel
	}
	find := func(bands []band, x int) int {
		i := sort.Search(len(bands)-1, func(i int) bool { return bands[i].to > x })
		if s.ThinWalls {
			return min(i, len(bands)-2) | 1
		}
		return i
	}
	return board.Cell{Row: find(s.rows, pixel.Row), Col: find(s.cols, pixel.Col)}
}

// cellsAt returns the cells that hold some pixels.
func (s *Scan) cellsAt(pixels []board.Cell) (cells []board.Cell) {
	for _, pixel := range pixels {
		c := s.bitAt(pixel)
		if s.ThinWalls {
			c = board.Cell{Row: c.Row / 2, Col: c.Col / 2}
		}
		cells = append(cells, c)
	}
	return cells
}

// hasCentreRoom reports whether the middle of the maze is in an empty room, clearly wider than the gap that leads in.
func (s site) hasCentreRoom(gapWidth int) bool {
	centre, radius := s.centre(), max(2, 2*gapWidth/3)
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			c := board.Cell{Row: centre.Row + y, Col: centre.Col + x}
			if x*x+y*y <= radius*radius && (!s.light.Contains(c) || !s.light.At(c)) {
				return false
			}
		}
	}
	return true
}
