package read

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

const sukakuPlaces = board.UsualCells * board.UsualSize

// Sukaku reads nine characters for each cell, such as "1.3.....9", on one line or on a line for each row.
func (p *Parser) Sukaku() ([]Puzzle, error) {
	line, _ := p.Next()
	places := placesOf(line)
	isWhole := len(places) == sukakuPlaces
	if isWhole && misplaced(places) >= 0 {
		looksLikeSukaku := looksLikeCells(places) && len(grid.Fields(line.Text)) <= board.UsualCells
		if p.IsAuto() && !looksLikeSukaku {
			return nil, dialect.ErrOtherLayout
		}
		return nil, line.Errorf("character %d is out of place; expected nine for each cell, such as 1.3.....9",
			misplaced(places)+1)
	}
	if !isWhole && !p.opensSukaku(line) {
		return nil, dialect.ErrOtherLayout
	}
	for len(places) < sukakuPlaces {
		line, ok := skipDividers(p.Source)
		if !ok {
			return nil, p.Errorf("the sukaku ends after %d rows; expected 9", len(places)/board.UsualCells)
		}
		p.Next()
		if !isSukakuRow(placesOf(line)) {
			return nil, line.Errorf("expected a sukaku's row: nine characters for each of 9 cells, such as 1.3.....9")
		}
		places += placesOf(line)
	}
	g := board.Blank(board.UsualSize)
	for cell := range g.Cells {
		g.Mark(cell, digitsIn(places[cell*board.UsualSize:][:board.UsualSize]))
	}
	return []Puzzle{{Grid: g, Form: LineForm, remarks: []text.Line{line}}}, nil
}

func placesOf(line text.Line) string {
	if len(line.Text) < board.UsualCells || len(line.Text) > maxLineBytes {
		return ""
	}
	return text.RemoveAny(withoutComment(line).Text, grid.Padding+text.Bars)
}

// opensSukaku reports whether the line just taken is the first of several rows. One alone may be an ordinary puzzle.
func (p *Parser) opensSukaku(line text.Line) bool {
	if !isSukakuRow(placesOf(line)) {
		return false
	}
	next, _ := skipDividers(p.Fork())
	return isSukakuRow(placesOf(next))
}

// misplaced is the index of the first character that is neither a blank nor the digit of its place, or -1.
func misplaced(places string) int {
	for i := range len(places) {
		if c := places[i]; c != board.Digits[i%board.UsualSize] && strings.IndexByte(blankMarks, c) < 0 {
			return i
		}
	}
	return -1
}

func digitsIn(places string) (digits uint32) {
	for i := range len(places) {
		if places[i] == board.Digits[i] {
			digits |= 1 << i
		}
	}
	return digits
}

func isSukakuRow(places string) bool {
	if len(places) != board.UsualCells || misplaced(places) >= 0 {
		return false
	}
	for ; places != ""; places = places[board.UsualSize:] {
		if digitsIn(places[:board.UsualSize]) == 0 {
			return false
		}
	}
	return true
}
