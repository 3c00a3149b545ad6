package raster

import (
	"image"
	"slices"

	"puzzlekit/internal/maze/board"
)

// hasMarksOnDark reports whether the marks seem to lie on a dark floor, so that the light may be the walls.
func (s *Scan) hasMarksOnDark() bool {
	start, goal := s.marked[0], s.marked[1]
	if start == nil || goal == nil {
		isLone := start != goal
		return isLone && len(s.gaps) == 1 && s.isMostlyDark()
	}
	way := s.darkWay(start, goal)
	if way == nil {
		return false
	}
	light := s.light
	if s.isEnclosed {
		light = and(light, s.wall.inside)
	}
	box := boxAround(way)
	isMostOfMaze := 4*way.Count() > 3*box.Dx()*box.Dy() && 2*box.Dx()*box.Dy() > light.Rows*light.Cols
	isWithinLight := box.In(boxAround(regionAround(light, light.Index(start.middle()))).Inset(1))
	areIslands := s.isIsland(start) && s.isIsland(goal)
	areAmongPosts := s.hasLightCorners(start) && s.hasLightCorners(goal) && !s.fillBothGaps(start, goal)
	return isMostOfMaze || isWithinLight || areIslands || areAmongPosts
}

func (s *Scan) isMostlyDark() bool { return 4*s.light.Count() < s.light.Rows*s.light.Cols }

// darkWay is the dark region that joins two marks, or nil.
func (s *Scan) darkWay(start, goal *mark) *board.Board {
	dark, marked := andNot(fill(s.light, bounds(s.light)), s.light), slices.Concat(start.pixels, goal.pixels)
	for _, c := range marked {
		dark.Set(dark.Index(c))
	}
	way := regionAround(dark, dark.Index(start.middle()))
	if isMoreThanMarks := way.Count() > 2*len(marked); !way.At(goal.middle()) || !isMoreThanMarks {
		return nil
	}
	return way
}

// isIsland reports whether no light way leads out of a mark, beyond its blurred edge.
func (s *Scan) isIsland(m *mark) bool {
	return boxAround(regionAround(s.light, s.light.Index(m.middle()))).In(m.box.Inset(-m.size() / 4))
}

// hasLightCorners looks just beyond a mark's corners, where a cell of a maze has posts in the colour of its walls.
func (s *Scan) hasLightCorners(m *mark) bool {
	top, bottom := m.box.Min.Y-1, m.box.Max.Y
	left, right := m.box.Min.X-1, m.box.Max.X
	corners := []board.Cell{
		{Row: top, Col: left}, {Row: top, Col: right},
		{Row: bottom, Col: left}, {Row: bottom, Col: right},
	}
	return !slices.ContainsFunc(corners, func(c board.Cell) bool { return !s.light.Contains(c) || !s.light.At(c) })
}

// fillBothGaps reports whether the marks stand in the only two gaps of a dark outer wall, where there are no posts.
func (s *Scan) fillBothGaps(start, goal *mark) bool {
	isUnmarked := func(g gap) bool {
		at := image.Pt(g.middle.Col, g.middle.Row)
		return !at.In(start.box.Inset(-1)) && !at.In(goal.box.Inset(-1))
	}
	return len(s.gaps) == 2 && !slices.ContainsFunc(s.gaps, isUnmarked)
}
