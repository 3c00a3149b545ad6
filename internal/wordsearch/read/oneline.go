package read

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
	"puzzlekit/internal/wordsearch/board"
)

// The sides of a Boggle board that may be written on one line.
const shortestSide, longestSide = 3, 6

// BatchCells is how many make a batch of boards for one thread.
const BatchCells = 1 << 13

// boggleLine takes a board that stands on one line, and those under it that have arrived, which need no vote.
// Without a flag, a square of separated tiles is a grid.
func boggleLine(r *dialect.Reader) ([]board.Board, error) {
	first, _ := r.SkipTitles()
	if _, isBoard := lineBoard(first); !isBoard {
		size, err := grid.ReadHead(r, tiles)
		if err != nil || size.Exists() {
			return nil, dialect.ErrOtherLayout
		}
	}
	line, ok := r.Peek()
	if !ok || !r.IsLayoutNamed() && isRow(line) && beginsSquare(r.Fork(), line) {
		return nil, dialect.ErrOtherLayout
	}
	for _, title := range r.Skipped() {
		if isOneCase(title.Text) && len(lineParts(title)) == len(lineParts(line)) && !r.IsWith(dialect.Title) {
			r.Ask(title.Errorf("this may be a title, or a board with a slip in it"), "--with title")
			break
		}
	}
	var boards []board.Board
	cells := 0
	for cells < BatchCells && r.Buffered().Text != "" {
		next, _ := r.Peek()
		b, isBoard := lineBoard(next)
		if !isBoard && next.IsFilled() {
			break
		}
		if isBoard {
			boards = append(boards, b)
			cells += len(b.Cells)
		}
		r.Next()
	}
	if boards == nil {
		return nil, notALine(line)
	}
	return boards, nil
}

func notALine(line text.Line) error {
	count := text.Plural(board.CountLetters(strings.Join(lineParts(line), "")), "letter")
	return line.Errorf("the line has %s; expected a board of 9, 16, 25 or 36, or --input-format grid", count)
}

// beginsSquare reports whether a line of src has as many cells as its block has rows.
func beginsSquare(src *text.Source, first text.Line) bool {
	src.SkipTo(first.Number)
	side := tiles.Width(first)
	rows := 0
	for rows <= side {
		line, _ := src.Next()
		if !line.IsFilled() || line.IsSize() {
			break
		}
		if !grid.IsDrawing(line) {
			rows++
		}
	}
	return rows == side
}

// lineParts is the rows or tiles of a line, or the whole board, without a score after it.
func lineParts(line text.Line) []string {
	cells, _, _ := strings.Cut(strings.ReplaceAll(line.Text, "/", " "), ":")
	parts := grid.Fields(cells)
	if len(parts) > 1 && len(parts[0]) >= shortestSide*shortestSide && text.IsDigits(parts[1][:1]) {
		return parts[:1]
	}
	return parts
}

// lineBoard reads a square board from one line: packed, or with its tiles or its rows apart.
func lineBoard(line text.Line) (board.Board, bool) {
	const longestLine = 1000
	if b, isBoard := plainBoard(line.Text); isBoard || len(line.Text) < shortestSide*shortestSide {
		return b, isBoard
	}
	cannotBeTile := func(r rune) bool {
		return r == '[' || r == unicode.ReplacementChar || r != '\t' && unicode.IsControl(r)
	}
	hasLetter := strings.ContainsFunc(line.Text, unicode.IsLetter)
	if len(line.Text) > longestLine || !hasLetter || strings.ContainsFunc(line.Text, cannotBeTile) {
		return board.Board{}, false
	}
	parts := lineParts(line)
	for side := longestSide; side >= shortestSide; side-- {
		if !slices.Contains([]int{1, side, side * side}, len(parts)) {
			continue
		}
		each := side * side / len(parts)
		isEven := true
		b := board.Builder{Board: board.Board{Rows: side, Cols: side}}
		for _, part := range parts {
			cells := cutTiles(part, each)
			isEven = isEven && len(cells) == each
			for _, cell := range cells {
				b.Add(cell)
			}
		}
		if isEven {
			return b.Board, true
		}
	}
	return board.Board{}, false
}

// plainBoard is the quick way to read a line such as "abcdefghi".
func plainBoard(s string) (board.Board, bool) {
	side := int(math.Sqrt(float64(len(s))))
	b := board.Builder{Board: board.Board{Rows: side, Cols: side}}
	if side < shortestSide || side > longestSide || !isPlain(s) || strings.Contains(s, "Qu") {
		return b.Board, false
	}
	isSquare := b.AddASCII(s, side*side)
	return b.Board, isSquare
}

// isPlain reports whether s is letters of ASCII, side by side.
func isPlain(s string) bool {
	for _, c := range []byte(s) {
		if lower := c | ('a' - 'A'); lower < 'a' || lower > 'z' {
			return false
		}
	}
	return true
}
