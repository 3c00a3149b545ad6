package oldgrid

import (
	"slices"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

// Sheet is the lines of one grid, set apart from what stands around them.
type Sheet struct {
	Titles []text.Line // above and below, for a layout that must not lose a rule or an end in one
	Header text.Line   // that gives the size; its Number is 0 if none does
	Size   Cell        // as the header gives it
	Lines  []text.Line // without brackets or coordinates
}

// Find finds a grid in the lines under its titles: perhaps a size, the rows, and captions after an empty line.
// If the lines are only the start of an input, it takes off nothing but the size.
func (a Alphabet) Find(lines []text.Line, isWhole bool) (s Sheet) {
	if isWhole {
		lines = singleSpaced(s.cutCaptions(a, lines))
	}
	if s.Lines = s.cutHeader(a, lines, isWhole); isWhole {
		s.Lines = a.Bare(s.Lines)
	}
	return s
}

// Bare is the rows of a whole grid without their coordinates and brackets.
func (a Alphabet) Bare(lines []text.Line) []text.Line {
	return a.withoutBrackets(a.withoutCoordinates(lines))
}

// singleSpaced drops the empty line that a page copied from a browser has after every row.
func singleSpaced(lines []text.Line) []text.Line {
	const fewestLines = 5
	filled := text.Trim(lines, text.Line.IsBlank)
	isInPlace := func(line text.Line) bool { return (line.Text == "") == ((line.Number-filled[0].Number)%2 == 1) }
	if len(filled) < fewestLines || !text.Every(filled, isInPlace) {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(filled), text.Line.IsBlank)
}

// cutHeader takes a size that stands on one line, or on one for each side. A first row of digits, such as
// "10" or "1 2", spells a size too. It is one only if it is unlike the rows below, or they have that size.
func (s *Sheet) cutHeader(a Alphabet, lines []text.Line, isWhole bool) []text.Line {
	filled := text.Trim(lines, text.Line.IsEmptyRow)
	if len(filled) < 2 || !filled[0].IsSize() {
		return lines
	}
	last, below := filled[0], text.Trim(filled[1:], text.Line.IsEmptyRow)
	rows, cols, _ := last.Size()
	isHeight := func(side int) bool { return side == len(below) || side > len(below) && !isWhole }
	excess := func(line text.Line) int { return a.Width(line) - a.Width(below[len(below)-1]) }
	hasDigits := text.AnyHas(below[len(below)/2:], "0123456789")
	areLoneNumbers := len(below) > 1 && below[0].IsSize() && len(text.Numbers(last.Text+" "+below[0].Text)) == 2
	if isSecondSide := areLoneNumbers && (!hasDigits || excess(below[0]) < -1); isSecondSide {
		last, below = below[0], text.Trim(below[1:], text.Line.IsEmptyRow)
		cols, _, _ = last.Size()
	}
	width := a.Width(below[0])
	fits := isHeight(rows) && cols == width || isHeight(cols) && rows == width
	if mayBeRow := hasDigits && a.Width(last) > 0; mayBeRow {
		isAsWide, isRowWithSlip := excess(last) == 0, !fits && (excess(last) == 1 || excess(last) == -1)
		switch {
		case isAsWide && fits && a.PrefersHeader && rows > 1:
			last.Notef("took %s as the size, and not as a row", text.Quote(last.Text))
		case isAsWide, isRowWithSlip:
			return lines
		}
	}
	s.Header, s.Size = filled[0], Cell{Row: rows, Col: cols}
	return lines[slices.Index(lines, last)+1:]
}

// CheckSize holds a grid to its header, which may give the width first.
func (s Sheet) CheckSize(rows, cols int) error {
	switch {
	case s.Header.Number == 0, s.Size == Cell{Row: rows, Col: cols}:
	case s.Size == Cell{Row: cols, Col: rows}:
		s.Header.Notef("took %s as the width and then the height", text.Quote(s.Header.Text))
	default:
		return layout.Whole(s.Header.Refusef("the header says %d by %d, but the grid has %s and %s",
			s.Size.Row, s.Size.Col, text.Plural(rows, "row"), text.Plural(cols, "column")))
	}
	return nil
}
