package sheet

import (
	"cmp"
	"slices"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/rule"
)

const circleWidth, shaftWidth = 0.84, 0.05

// line is the look of a line through the middles of cells.
type line struct {
	width   float64
	color   picture.Color
	dashes  int // of a white core, from each cell to the next
	hasBulb bool
}

// solid is a core that is not dashed.
const solid = -1

func (l line) add(s *sheet, c rule.Constraint) bool {
	const bulbWidth, coreWidth = 0.8, 0.08
	path := s.centers(c.Cells)
	if !isPath(path) {
		return false
	}
	if c.Kind == rule.Whispers {
		s.addEdged(l.width, l.color, path)
	} else {
		s.Line(l.width, l.color, path...)
	}
	if l.dashes == solid {
		s.Line(coreWidth, picture.Paper, path...)
	}
	for i, next := range path[1:] {
		s.Dashes(path[i], next, l.dashes, coreWidth, picture.Paper)
	}
	if l.hasBulb {
		s.Line(bulbWidth, l.color, path[0])
		return s.isUntangled(c.Kind, c.Cells, func(i int) []int { return c.Cells[:i+1] })
	}
	// Whispers bind only neighbours, so it does not matter which way a line goes on from a junction.
	return c.Kind == rule.Whispers || s.isUntangled(c.Kind, c.Cells, func(int) []int { return nil })
}

// addWhispers draws only those with the first line's difference, which the legend gives.
func (l line) addWhispers(s *sheet, c rule.Constraint) bool {
	first := slices.IndexFunc(s.shape.Constraints, func(other rule.Constraint) bool { return other.Kind == c.Kind })
	return c.Values[0] == s.shape.Constraints[first].Values[0] && l.add(s, c)
}

// isUntangled reports whether the eye can follow a line among the earlier ones of its family. Two may share a cell
// only if both give it the same stem, as the branches of a thermometer do. A nil stem is shared with none.
func (s *sheet) isUntangled(family rule.Kind, cells []int, stemOf func(i int) []int) bool {
	isClear := true
	for i, cell := range cells {
		at, stem := spot{family, s.center(cell)}, stemOf(i)
		if earlier, isShared := s.stems[at]; !isShared {
			s.stems[at] = stem
		} else if stem == nil || !slices.Equal(stem, earlier) {
			isClear = false
		}
	}
	return isClear
}

// addEdged draws a thin line with white edges. It is pale for the sake of the digits on it,
// and would be lost on a wider one.
func (s *sheet) addEdged(width float64, color picture.Color, path []point) {
	s.Line(width+0.05, picture.Paper, path...)
	s.Line(width, color, path...)
}

func (s *sheet) addCircle(points ...point) {
	s.Strokes = append(s.Strokes, picture.Stroke{Points: points, Width: circleWidth, Color: picture.Muted, Hollow: true})
}

// haveCircle reports whether a rule has a circle in one of the cells.
// A line that ran through it would seem to end there.
func (s *sheet) haveCircle(cells []int) bool {
	return slices.ContainsFunc(s.shape.Constraints, func(c rule.Constraint) bool {
		var circles []int
		switch c.Kind {
		case rule.Arrow, rule.Pill:
			circles = c.Cells[:c.CircleLength()]
		case rule.Between:
			circles = []int{c.Cells[0], c.Cells[len(c.Cells)-1]}
		}
		return slices.ContainsFunc(circles, func(cell int) bool { return slices.Contains(cells, cell) })
	})
}

func (s *sheet) addBetween(c rule.Constraint) bool {
	path, last := s.centers(c.Cells), len(c.Cells)-1
	if !isPath(path) || s.haveCircle(c.Cells[1:last]) {
		return false
	}
	from, to := path[0], path[last]
	path[0], path[last] = toward(from, path[1], circleWidth/2), toward(to, path[last-1], circleWidth/2)
	s.addEdged(shaftWidth, picture.Faint, path)
	s.addCircle(from)
	s.addCircle(to)
	// It is of the arrows' family, since its line and its circles look like theirs.
	return s.isUntangled(rule.Arrow, c.Cells, func(i int) []int {
		if i == 0 || i == last {
			return c.Cells[i : i+1]
		}
		return nil
	})
}

// addArrow needs a pill to read from the left or from the top, as players take it to.
func (s *sheet) addArrow(c rule.Constraint) bool {
	digits, points := c.CircleLength(), s.centers(c.Cells)
	circle, shaft := points[:digits], points[digits:]
	start := slices.MinFunc(circle, func(a, b point) int {
		return cmp.Compare(length(stepBetween(a, shaft[0])), length(stepBetween(b, shaft[0])))
	})
	path := append([]point{start}, shaft...)
	reads := func(step point) bool { return isShifted(circle[:digits-1], circle[1:], step) }
	if !isPath(path) || !reads(right) && !reads(down) || s.haveCircle(c.Cells[digits:len(c.Cells)-1]) {
		return false
	}
	last := len(path) - 1
	path[last] = toward(path[last], path[last-1], 0.2) // short of the digit, and of another arrow that ends there
	path[0] = toward(start, path[1], circleWidth/2)
	s.addEdged(shaftWidth, picture.Faint, append(path, barbs(path[last-1], path[last], 0.17, 0.15)...))
	s.addCircle(circle[0], circle[digits-1])
	return s.isUntangled(rule.Arrow, c.Cells, func(i int) []int { return c.Cells[:i+1] })
}

// barbs is the head of an arrow that comes from a point.
func barbs(from, tip point, depth, spread float64) []point {
	base, across := toward(tip, from, depth), turned(stepBetween(tip, toward(tip, from, spread)))
	return []point{move(base, across, 1), tip, move(base, across, -1)}
}
