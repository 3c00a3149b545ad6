// Package sheet draws a Sudoku as it is printed. A sheet is the whole puzzle: each rule is drawn as players
// know it, and one that marks cannot show beyond doubt is written out under the grid. Lengths are in cells.
package sheet

import (
	"fmt"
	"slices"

	"puzzlekit/internal/picture"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

const thinLine, thickLine = 0.02, 0.06

// sheet is a picture in the making.
type sheet struct {
	picture.Picture
	shape   *shape.Shape
	symbols board.Symbols

	fills []picture.Color // by cell
	areas int             // how many are shaded
	taken map[spot]bool
	stems map[spot][]int // see [sheet.isUntangled]
	notes []string
}

// spot is a place that has room for one mark of a family.
type spot struct {
	family rule.Kind
	at     point
}

// Draw shows a grid with the puzzle's rules, and its givens in bold. A tint under the givens tells them from
// the other digits in grey too, and is left out where it could be taken for a rule's mark.
func Draw(puzzle, g board.Grid, tintsGivens bool) (picture.Picture, error) {
	const cellPixels = 96
	s := &sheet{shape: g.Shape(), symbols: g.Symbols, fills: make([]picture.Color, len(g.Cells))}
	s.Title, s.Rows, s.Cols = fmt.Sprintf("%dx%d Sudoku", g.Size, g.Size), g.Size, g.Size
	s.CellPixels, s.Margin = cellPixels, cellPixels/2
	tintsGivens = tintsGivens && !s.shape.Windows && !s.hasMarks()
	for cell, given := range puzzle.Cells {
		if s.shape.IsInWindow(cell) || tintsGivens && given != 0 {
			s.fills[cell] = picture.Tint
		}
	}
	s.addGrid()
	if s.shape.Constraints != nil {
		s.addRules()
	}
	s.addDigits(puzzle, g)
	if tintsGivens || s.shape.Windows || s.areas > 0 {
		s.Fill = fillFrom(s.fills, g.Size)
	}
	err := s.addNotes()
	return s.Picture, err
}

func fillFrom(fills []picture.Color, size int) func(row, col int) picture.Color {
	return func(row, col int) picture.Color {
		if row >= size {
			return picture.Paper
		}
		return fills[row*size+col]
	}
}

func (s *sheet) addGrid() {
	if s.shape.Diagonals {
		s.addDiagonal(true)
		s.addDiagonal(false)
	}
	s.Rule(1, 1, thinLine, picture.Muted)
	if !s.shape.IsJigsaw() {
		s.Rule(s.shape.BoxRows, s.shape.BoxCols, thickLine, picture.Ink)
		return
	}
	for _, region := range s.shape.Units[2*s.shape.Size : 3*s.shape.Size] {
		s.outline(region, 0, func(from, to point) { s.Line(1.5*thickLine, picture.Ink, from, to) })
		if !s.isConnected(region) {
			s.note(s.cellNames(region) + " are one region.")
		}
	}
}

// addDiagonal dashes it if an arrow or a between line, which look much the same, may run along it.
func (s *sheet) addDiagonal(isMain bool) {
	size := float64(s.shape.Size)
	from, to := point{}, point{X: size, Y: size}
	if !isMain {
		from.X, to.X = to.X, from.X
	}
	if s.hasMarks() {
		s.Dashes(from, to, 4*s.shape.Size, 2*thinLine, picture.Faint)
	} else {
		s.Line(2*thinLine, picture.Faint, from, to)
	}
}

// hasMarks reports whether a rule other than a cage is on some cells.
func (s *sheet) hasMarks() bool {
	isMark := func(c rule.Constraint) bool { return c.Cells != nil && c.Kind != rule.Cage }
	return slices.ContainsFunc(s.shape.Constraints, isMark)
}

func (s *sheet) addDigits(puzzle, g board.Grid) {
	for cell, digit := range g.Cells {
		if digit == 0 {
			continue
		}
		label := picture.Label{Row: cell / g.Size, Col: cell % g.Size, Text: g.Symbols.Name(digit), Color: picture.Accent}
		if puzzle.Cells[cell] != 0 {
			label.Color, label.Bold = picture.Ink, true
		}
		s.Labels = append(s.Labels, label)
	}
}

func (s *sheet) addRules() {
	s.taken, s.stems = map[spot]bool{}, map[spot][]int{}
	var written []string
	for _, style := range styles() {
		for _, c := range s.shape.OfKind(style.kind) {
			if style.draw == nil || !style.draw(s, c) {
				written = append(written, s.spell(style.words, c))
			} else if style.legend != "" {
				s.note(s.spell(style.legend, c))
			}
		}
	}
	if s.symbols != board.Numbers && s.symbols != board.Digits[:min(s.shape.Size, len(board.Digits))] {
		s.note(fmt.Sprintf("The symbols %s count as 1 to %d.", s.symbols, s.shape.Size))
	}
	s.notes = append(s.notes, written...)
}

// claim reports whether the spot was free.
func (s *sheet) claim(family rule.Kind, at point) bool {
	wasFree := !s.taken[spot{family, at}]
	s.taken[spot{family, at}] = true
	return wasFree
}

func (s *sheet) addText(text string, at point, size float64, color picture.Color) {
	s.Labels = append(s.Labels, picture.Label{Text: text, At: at, Size: size, Color: color, Bold: true})
}
