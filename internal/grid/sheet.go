package grid

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/text"
)

const longestTitle = 1000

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

// CutTitles splits off the titles above a grid, and names each. It leaves the last line that is not empty.
func (a Alphabet) CutTitles(lines []text.Line) (titles, rest []text.Line) {
	const mostTitles = 100
	for rest = lines; len(titles) < mostTitles; {
		filled := text.Trim(rest, text.Line.IsEmptyRow)
		if isTitle := len(filled) > 1 && (a.isTitle(filled) || isUnderlined(filled) && IsMixedCase(filled[0].Text)); !isTitle {
			break
		}
		filled[0].NoteTitle()
		titles, rest = append(titles, filled[0]), rest[slices.Index(rest, filled[0])+1:]
		if isUnderlined(filled) {
			rest = rest[1:]
		}
	}
	return titles, rest
}

func (a Alphabet) isTitle(lines []text.Line) bool {
	if a.IsTitle != nil && len(lines[0].Text) <= longestTitle {
		return a.IsTitle(lines)
	}
	return a.ReadsAsWords(lines[0], lines[len(lines)-1])
}

// ReadsAsWords tells a title from a row with a slip in it, by another row. A title's letters that are no cells
// outnumber its cells, and are not one letter over and over; and it is no table's row with a word such as NaN in it.
func (a Alphabet) ReadsAsWords(line, row text.Line) bool {
	if len(line.Text) > longestTitle {
		return false
	}
	isCell := text.In(a.Symbols)
	if a.Cut != nil { // any character may be one
		isCell = text.In(a.Symbols + text.Without(row.Text, aroundCells))
	}
	cells, letters := 0, []rune{}
	for _, r := range line.Text {
		if isCell(r) {
			cells++
		} else if unicode.IsLetter(r) {
			letters = append(letters, r)
		}
	}
	isOneCell := func(field string) bool {
		return a.isOneCell(field) && (isCell(text.First(field)) || text.IsDigit(text.First(field)))
	}
	fields := Fields(line.Text)
	words := len(slices.DeleteFunc(slices.Clone(fields), isOneCell))
	hasOneSlip := words == 1 && len(fields) > 1 && len(fields) == len(Fields(row.Text)) && isOneCell(fields[0])
	isTablesRow := hasOneSlip || 2*words < len(fields) || text.Every(fields, a.isOneCell)
	return len(letters) > cells && len(slices.Compact(letters)) > 1 && !isTablesRow
}

// IsMixedCase reports whether s has both capitals and small letters, as words do and rows seldom.
func IsMixedCase(s string) bool {
	return strings.ContainsFunc(s, unicode.IsUpper) && strings.ContainsFunc(s, unicode.IsLower)
}

// isUnderlined reports whether the first line stands over dashes that cannot be a row: no later line has one,
// or they are as long as it is and the last line is not.
func isUnderlined(lines []text.Line) bool {
	title, rule, last := lines[0].Trimmed().Text, lines[1].Trimmed().Text, lines[len(lines)-1].Trimmed().Text
	isDashes := len(lines) > 2 && len(rule) > 2 && text.IsMadeOf(rule, "=-")
	return isDashes && (!text.AnyHas(lines[2:], rule[:1]) || len(rule) == len([]rune(title)) && len(rule) != len(last))
}

func (s *Sheet) cutCaptions(a Alphabet, lines []text.Line) []text.Line {
	filled := text.Trim(lines, text.Line.IsEmptyRow)
	top := len(filled)
	for top > 1 && (filled[top-1].IsEmptyRow() || a.isTitle([]text.Line{filled[top-1], filled[(top-1)/2]})) {
		top--
	}
	mayBeRow := func(line text.Line) bool {
		return line.End() == filled[top-1].End() && !strings.Contains(line.Trimmed().Text, " ")
	}
	if top == len(filled) || filled[top].IsFilled() || slices.ContainsFunc(filled[top:], mayBeRow) {
		return lines
	}
	for _, caption := range slices.DeleteFunc(slices.Clone(filled[top:]), text.Line.IsEmptyRow) {
		caption.Notef("skipped the caption %s", text.Quote(caption.Trimmed().Text))
		s.Titles = append(s.Titles, caption)
	}
	return lines[:slices.Index(lines, filled[top])]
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
	s.Header, s.Size = filled[0], Cell{rows, cols}
	return lines[slices.Index(lines, last)+1:]
}

// CheckSize holds a grid to its header, which may give the width first.
func (s Sheet) CheckSize(rows, cols int) error {
	switch {
	case s.Header.Number == 0, s.Size == Cell{rows, cols}:
	case s.Size == Cell{cols, rows}:
		s.Header.Notef("took %s as the width and then the height", text.Quote(s.Header.Text))
	default:
		return layout.Whole(s.Header.Refusef("the header says %d by %d, but the grid has %s and %s",
			s.Size.Row, s.Size.Col, text.Plural(rows, "row"), text.Plural(cols, "column")))
	}
	return nil
}
