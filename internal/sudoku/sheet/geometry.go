package sheet

import (
	"math"
	"slices"

	"puzzlekit/internal/picture"
)

// point is a place, or a step from one place to another.
type point = picture.Point

var right, down = point{X: 1}, point{Y: 1}

func sides() [4]point { return [...]point{{Y: -1}, down, {X: -1}, right} }

func move(from, step point, times float64) point {
	return point{X: from.X + times*step.X, Y: from.Y + times*step.Y}
}

func stepBetween(from, to point) point { return move(to, from, -1) }

func length(step point) float64 { return math.Hypot(step.X, step.Y) }

func turned(step point) point { return point{X: step.Y, Y: -step.X} }

// toward is the point at a distance along the way from one point to another.
func toward(from, to point, distance float64) point {
	step := stepBetween(from, to)
	return move(from, step, distance/length(step))
}

func (s *sheet) center(cell int) point { return picture.Center(cell/s.shape.Size, cell%s.shape.Size) }

func (s *sheet) centers(cells []int) []point {
	points := make([]point, len(cells))
	for i, cell := range cells {
		points[i] = s.center(cell)
	}
	return points
}

// isPath reports whether each point is a king's move from the last.
func isPath(points []point) bool {
	for i, next := range points[1:] {
		if distance := length(stepBetween(points[i], next)); distance < 1 || distance >= 2 {
			return false
		}
	}
	return true
}

// isShifted reports whether one step takes each of some points to its copy.
func isShifted(points, copies []point, step point) bool {
	return slices.EqualFunc(points, copies, func(a, b point) bool { return stepBetween(a, b) == step })
}

// isConnected reports whether cells are in one piece, by their sides.
func (s *sheet) isConnected(cells []int) bool {
	points := s.centers(cells)
	piece := []point{points[0]}
	for i := 0; i < len(piece); i++ {
		for _, side := range sides() {
			if next := move(piece[i], side, 1); slices.Contains(points, next) && !slices.Contains(piece, next) {
				piece = append(piece, next)
			}
		}
	}
	return len(piece) == len(points)
}

// outline gives each side that bounds some cells, moved inwards by the inset.
func (s *sheet) outline(cells []int, inset float64, use func(from, to point)) {
	points := s.centers(cells)
	for _, middle := range points {
		for _, out := range sides() {
			if slices.Contains(points, move(middle, out, 1)) {
				continue
			}
			end := func(along point) point {
				reach := 0.5 // the line runs on into the next cell
				if next := move(middle, along, 1); !slices.Contains(points, next) {
					reach -= inset // an outer corner
				} else if slices.Contains(points, move(next, out, 1)) {
					reach += inset // an inner corner
				}
				return move(move(middle, out, 0.5-inset), along, reach)
			}
			use(end(point{X: out.Y, Y: out.X}), end(point{X: -out.Y, Y: -out.X}))
		}
	}
}
