package oldgrid

import (
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/text"
)

// LongestTitle is in bytes. A longer line is a row, and is not looked at.
const LongestTitle = 1000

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
	if a.IsTitle != nil && len(lines[0].Text) <= LongestTitle {
		return a.IsTitle(lines)
	}
	return a.ReadsAsWords(lines[0], lines[len(lines)-1])
}

// ReadsAsWords tells a title from a row with a slip in it, by another row. A title's letters that are no cells
// outnumber its cells, and are not one letter over and over; and it is no table's row with a word such as NaN in it.
func (a Alphabet) ReadsAsWords(line, row text.Line) bool {
	if len(line.Text) > LongestTitle {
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

// cutCaptions takes the words under an empty line at the end, unless one is as wide as the last row.
func (s *Sheet) cutCaptions(a Alphabet, lines []text.Line) []text.Line {
	filled := text.Trim(lines, text.Line.IsEmptyRow)
	if !slices.ContainsFunc(filled, text.Line.IsEmptyRow) {
		return lines
	}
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
