package read

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

const sukakuPlaces = board.UsualCells * board.UsualSize

// Sukaku reads nine characters for each cell, such as "1.3.....9", on one line or on a line for each row.
func (o Options) Sukaku(src *text.Source) ([]Puzzle, error) {
	first, _ := src.Peek()
	g := board.Blank(board.UsualSize)
	for cell := 0; cell < board.UsualCells; {
		line, ok := src.Next()
		if len(line.Text) < board.UsualCells && cell == 0 {
			return nil, errForeign
		}
		places := strings.Join(oldgrid.Fields(withoutComment(line).Text), "")
		isWhole := cell == 0 && len(places) == sukakuPlaces
		switch {
		case ok && cell > 0 && o.isFrame(o.splitRow(line)):
			continue
		case isWhole && misplaced(places) >= 0:
			return nil, layout.Certain(line.Refusef("character %d is out of place; expected nine for each cell, such as 1.3.....9", misplaced(places)+1))
		case isWhole, isSukakuRow(places):
		case cell <= board.UsualSize: // one such line may be an ordinary puzzle
			return nil, errForeign
		case !ok:
			return nil, layout.Certain(src.Errorf("the sukaku ends after %d rows; expected 9", cell/board.UsualSize))
		default:
			return nil, layout.Certain(line.Refusef("expected a sukaku's row: nine characters for each of 9 cells, such as 1.3.....9"))
		}
		for ; places != ""; places, cell = places[board.UsualSize:], cell+1 {
			g.Mark(cell, digitsIn(places[:board.UsualSize]))
		}
	}
	return onePuzzle(Puzzle{Grid: g}, first, nil)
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
