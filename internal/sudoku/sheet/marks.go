package sheet

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
)

const smallType = 0.22

// addDistinct draws a whole diagonal as its line, and shades any other cells.
func (s *sheet) addDistinct(c rule.Constraint) bool {
	points := s.centers(slices.Sorted(slices.Values(c.Cells)))
	for _, step := range [...]point{{X: 1, Y: 1}, {X: -1, Y: 1}} {
		if len(points) == s.shape.Size && isShifted(points[:len(points)-1], points[1:], step) {
			s.addDiagonal(step.X > 0)
			s.note("Dashes from corner to corner: the digits on that diagonal differ.")
			return true
		}
	}
	return s.shade(c.Cells, len(c.Cells), "Shaded cells marked %s: the digits differ.")
}

func (s *sheet) addClone(c rule.Constraint) bool {
	points, half := s.centers(c.Cells), len(c.Cells)/2
	isCopy := isShifted(points[:half], points[half:], stepBetween(points[0], points[half]))
	return isCopy && s.shade(c.Cells, half, "Clone: the shaded cells %[1]s' repeat the cells %[1]s.")
}

// shade gives an area a colour, and a letter for print. The cells after the first so many get the letter with a prime.
func (s *sheet) shade(cells []int, unprimed int, legend string) bool {
	pale := [...]int{1, 17, 3, 12, 6, 8} // of the colours for regions, those on which lines show
	isFilled := func(cell int) bool { return s.fills[cell] != picture.Paper }
	if s.areas == len(board.Letters) || slices.ContainsFunc(cells, isFilled) {
		return false
	}
	letter := string(board.Letters[s.areas])
	for i, cell := range cells {
		tag := letter
		if i >= unprimed {
			tag += "'"
		}
		s.fills[cell] = picture.Region(pale[s.areas%len(pale)])
		s.addText(tag, move(s.center(cell), point{X: 0.33, Y: 0.34}, 1), smallType, picture.Ink)
	}
	s.areas++
	s.note(fmt.Sprintf(legend, letter))
	return true
}

// addParity gives each mark a white edge, since in print shading is of the same grey.
func (s *sheet) addParity(c rule.Constraint) bool {
	isShown := true
	for _, cell := range c.Cells {
		if !s.claim(rule.Odd, s.center(cell)) {
			isShown = false
			continue
		}
		s.addParityMark(c.Kind, cell, 0.68, picture.Paper)
		s.addParityMark(c.Kind, cell, 0.6, picture.Region(4))
	}
	return isShown
}

func (s *sheet) addParityMark(kind rule.Kind, cell int, width float64, color picture.Color) {
	if kind == rule.Odd {
		s.Line(width, color, s.center(cell))
		return
	}
	// The square is filled with strokes, since a shape would cover the arrows that are drawn later.
	const pen = 0.1
	for inset := (1 - width + pen) / 2; inset < 0.5; inset += 0.8 * pen {
		s.outline([]int{cell}, inset, func(from, to point) { s.Line(pen, color, from, to) })
	}
}

// addCage draws a dashed line just inside it, and its sum in a corner.
func (s *sheet) addCage(c rule.Constraint) bool {
	const inset, dashes = 0.09, 5
	if !s.isConnected(c.Cells) {
		return false
	}
	s.outline(c.Cells, inset, func(from, to point) { s.Dashes(from, to, dashes, thinLine, picture.Muted) })
	if first := slices.Min(c.Cells); c.Values[0] > 0 {
		sum := picture.Label{Row: first / s.shape.Size, Col: first % s.shape.Size, Color: picture.Ink, InCorner: true}
		sum.Text = strconv.Itoa(c.Values[0])
		s.Labels = append(s.Labels, sum)
		s.claim(rule.Quadruple, point{X: float64(sum.Col), Y: float64(sum.Row)})
	}
	return true
}

// addChevrons marks each side across which a minimum or a maximum holds.
func (s *sheet) addChevrons(c rule.Constraint) bool {
	const inner, outer = 0.31, 0.42
	for _, pair := range s.shape.Expanded {
		if pair.Kind != c.Kind || !slices.Contains(c.Cells, pair.Cells[0]) {
			continue
		}
		middle, neighbour := s.center(pair.Cells[0]), s.center(pair.Cells[1])
		from, tip := middle, toward(middle, neighbour, outer)
		if c.Kind == rule.Minimum {
			from, tip = neighbour, toward(middle, neighbour, inner)
		}
		s.Line(shaftWidth, picture.Muted, barbs(from, tip, outer-inner, 0.18)...)
	}
	return true
}

// claimSide finds the middle of the side that two cells share, if they do and it is free.
func (s *sheet) claimSide(cells []int) (at point, ok bool) {
	a, b := s.center(cells[0]), s.center(cells[1])
	at = toward(a, b, 0.5)
	return at, s.isConnected(cells) && s.claim(rule.Difference, at)
}

// dot is the look of a dot between two cells.
type dot struct {
	fill, text picture.Color
	usual      int // the value that goes without saying
}

func (d dot) add(s *sheet, c rule.Constraint) bool {
	at, ok := s.claimSide(c.Cells)
	switch {
	case !ok:
	case c.Values[0] == d.usual:
		s.addDisc(at, 0.26, d.fill)
	default:
		s.addDisc(at, 0.38, d.fill)
		s.addText(strconv.Itoa(c.Values[0]), at, smallType, d.text)
	}
	return ok
}

func (s *sheet) addDisc(at point, width float64, fill picture.Color) {
	s.Line(width, picture.Ink, at)
	s.Line(width-2*thinLine, fill, at)
}

func (s *sheet) addXV(c rule.Constraint) bool {
	at, ok := s.claimSide(c.Cells)
	if ok {
		s.Line(0.36, picture.Paper, at)
		s.addText(map[int]string{5: "V", 10: "X"}[c.Values[0]], at, 0.34, picture.Ink)
	}
	return ok
}

func (s *sheet) addQuadruple(c rule.Constraint) bool {
	first, size := slices.Min(c.Cells), s.shape.Size
	block := []int{first, first + 1, first + size, first + size + 1}
	corner := move(s.center(first), point{X: 1, Y: 1}, 0.5)
	isBlock := first%size < size-1 && slices.Equal(slices.Sorted(slices.Values(c.Cells)), block)
	if !isBlock || !s.claim(rule.Quadruple, corner) {
		return false
	}
	s.addDisc(corner, 0.56, picture.Paper)
	rows := slices.Collect(slices.Chunk(c.Values, 2))
	for i, values := range rows {
		at, text := move(corner, down, 0.2*(float64(i)-float64(len(rows)-1)/2)), s.digitNames(values)
		s.addText(text, at, min(smallType, 0.7/float64(len(text))), picture.Ink)
	}
	return true
}

// addOutside puts a clue one step before its first cell. A diagonal's has an arrow.
func (s *sheet) addOutside(c rule.Constraint) bool {
	first := s.center(c.Cells[0])
	var step point
	if len(c.Cells) > 1 {
		step = stepBetween(first, s.center(c.Cells[1]))
	} else { // a corner, which is crossed at right angles to the way to the middle
		middle := point{X: float64(s.shape.Size) / 2, Y: float64(s.shape.Size) / 2}
		step = turned(move(point{}, stepBetween(first, middle), 2/float64(s.shape.Size-1)))
	}
	at := move(first, step, -1)
	if !s.claim(rule.Sandwich, at) {
		return false
	}
	s.Border, s.Rows = 1, max(s.Rows, int(at.Y+0.5))
	if c.Kind == rule.LittleKiller {
		from, tip := move(at, step, 0.2), move(at, step, 0.42)
		s.Line(shaftWidth, picture.Ink, from, tip)
		s.Line(shaftWidth, picture.Ink, barbs(from, tip, 0.11, 0.09)...)
		at = move(at, step, -0.08)
	}
	s.addText(strconv.Itoa(c.Values[0]), at, 0.42, picture.Ink)
	return true
}
