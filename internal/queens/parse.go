package queens

import (
	"strconv"
	"strings"

	"puzzlekit/internal/text"
)

// InputFormat is a way to write a puzzle.
type InputFormat string

// The input formats. The zero value detects the format.
const (
	NumberInput   InputFormat = "number"
	BoardInput    InputFormat = "board"
	LeetCodeInput InputFormat = "leetcode"
)

// InputFormats lists the input formats.
var InputFormats = []InputFormat{NumberInput, BoardInput, LeetCodeInput}

// cellPadding is what a spreadsheet puts around a cell.
const cellPadding = " \t,;\""

// ParseSide reads N, and returns an empty board.
func ParseSide(word string) (Board, error) {
	side, err := strconv.Atoi(word)
	if err != nil {
		return Board{}, sideError(text.Quote(word))
	}
	return New(side)
}

// Parse reads N or a board, either plain or as LeetCode states it.
func Parse(src *text.Source, format InputFormat) (Board, error) {
	if format == LeetCodeInput || format == "" && isStatement(src.Head()) {
		return parseStatement(src)
	}
	lines, err := src.Lines()
	if err != nil {
		return Board{}, err
	}
	if lines = text.SkipTitles(lines, symbols); len(lines) == 0 {
		return Board{}, src.Errorf("the input is empty; expected N, or a board of '.', 'Q' and '*'")
	}
	if format == BoardInput || format == "" && (len(lines) > 1 || startsRow(lines[0])) {
		return fromGrid(text.ParseGrid(lines, symbols))
	}
	if len(lines) > 1 {
		return Board{}, lines[1].Errorf(0, "a second line; expected N alone")
	}
	word := strings.Trim(lines[0].Text, cellPadding)
	return sideAt(lines[0], strings.Index(lines[0].Text, word), word)
}

func startsRow(line text.Line) bool {
	return strings.IndexAny(strings.TrimLeft(line.Text, cellPadding), symbols) == 0
}

// isStatement looks for a literal or for "n = 4", which may also be the title of a plain board.
func isStatement(head text.Line) bool {
	if text.HasLiteral(head) {
		return true
	}
	for line := range head.Split() {
		if startsRow(line) && strings.Trim(line.Text, symbols+cellPadding) == "" {
			return false
		}
	}
	return strings.Contains(head.Text, "=") || strings.Contains(head.Text, "Input:")
}

func parseStatement(src *text.Source) (Board, error) {
	doc, err := src.Rest()
	if err != nil {
		return Board{}, err
	}
	arguments, err := text.Arguments(doc)
	switch {
	case err != nil:
		return Board{}, err
	case len(arguments) == 0:
		return Board{}, doc.Errorf(0, `expected n = 4, or a board such as [".Q..","....","....","...."]`)
	case len(arguments) > 1:
		return Board{}, doc.Errorf(int(arguments[1].Offset), "a second value; expected N or one board")
	case arguments[0].IsList:
		return fromGrid(arguments[0].Grid(doc, symbols))
	}
	return sideAt(doc, int(arguments[0].Offset), arguments[0].Text)
}

func sideAt(line text.Line, offset int, word string) (Board, error) {
	b, err := ParseSide(word)
	if err != nil {
		return Board{}, line.Errorf(offset, "%s", err)
	}
	return b, nil
}

func fromGrid(grid text.Grid, err error) (Board, error) {
	if err != nil {
		return Board{}, err
	}
	if rows, cols := len(grid.Rows), len(grid.Rows[0]); rows != cols {
		return Board{}, grid.Errorf(min(rows-1, cols), 0, "the board has %s and %s; expected a square",
			text.Plural(rows, "row"), text.Plural(cols, "column"))
	}
	b, err := FromRows(grid.Rows)
	if err != nil {
		return Board{}, grid.Errorf(0, 0, "%s", err)
	}
	return b, nil
}
