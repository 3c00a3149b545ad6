package read

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// The sides of a Boggle board that may be written on one line.
const shortestSide, longestSide = 3, 6

// BoggleLine takes a board that stands on one line.
func BoggleLine(src *text.Source) ([]board.Board, error) {
	line, _ := src.Next()
	if line.IsEmptyRow() {
		return nil, src.Errorf(emptyInput)
	}
	if b, isLine := lineBoard(line); isLine {
		return []board.Board{b}, nil
	}
	err := line.Refusef("the line has %s; expected a board of 9, 16, 25 or 36, or --input-format grid",
		text.Plural(countTiles(lineParts(line)...), "letter"))
	// A long run of letters that starts no grid is a board with a letter too many or too few.
	next, _ := src.Peek()
	_, nextIsBoard := lineBoard(next)
	row := formOf(line)
	isLongRun := !row.isSeparated && row.cells >= shortestSide*shortestSide-1 && !text.HasLiteral(line)
	if isLongRun && formOf(next) != row && (nextIsBoard || next.IsEmptyRow()) {
		err = layout.Certain(err)
	}
	return nil, err
}

// lineParts is the rows or tiles of a line, or the whole board, without a score after it.
func lineParts(line text.Line) []string {
	tiles, _, _ := strings.Cut(strings.ReplaceAll(line.Text, "/", " "), ":")
	parts := oldgrid.Fields(tiles)
	if len(parts) > 1 && len(parts[0]) >= shortestSide*shortestSide && text.IsDigits(parts[1][:1]) {
		return parts[:1]
	}
	return parts
}

// lineBoard reads a square board from one line: packed, or with its tiles or its rows apart.
func lineBoard(line text.Line) (board.Board, bool) {
	const longestLine = 1000
	if strings.Contains(line.Text, "][") { // a row, with each tile in brackets
		return board.Board{}, false
	}
	isPlain := !strings.ContainsFunc(line.Text, func(r rune) bool { return r < 'A' || r > 'z' }) && !strings.Contains(line.Text, "Qu")
	if side := int(math.Sqrt(float64(len(line.Text)))); side >= shortestSide && side <= longestSide && isPlain {
		if b := (board.Builder{Board: board.Board{Rows: side, Cols: side}}); b.AddASCII(line.Text, side*side) {
			return b.Board, true // the quick way, for a large batch
		}
	}
	if len(line.Text) > longestLine || strings.ContainsFunc(line.Text, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
		return board.Board{}, false
	}
	parts := lineParts(line)
	for side := longestSide; side >= shortestSide; side-- {
		if !slices.Contains([]int{1, side, side * side}, len(parts)) {
			continue
		}
		each, isEven := side*side/len(parts), true
		b := board.Builder{Board: board.Board{Rows: side, Cols: side}}
		for i := 0; i < len(parts) && isEven; i++ {
			for letter := range board.Letters(asTiles(parts[i], each)) {
				b.Add(letter)
			}
			isEven = len(b.Cells) == (i+1)*each
		}
		if isEven {
			return b.Board, true
		}
	}
	return board.Board{}, false
}
