package read

import (
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// A board is in marks or in digits. A size above it must not pass for a row, so the two are kept apart.
var (
	squares = oldgrid.Alphabet{Symbols: board.Symbols + "_-", Blank: "._-", AllowsGroups: true, AllowsEmpty: true}
	digits  = oldgrid.Alphabet{Symbols: "01Qq", Blank: "0", AllowsGroups: true}
)

// Marks reads a square grid of marks, under an optional size: "4", "4 4" or "n = 4".
func Marks(src *text.Source) (board.Board, error) { return readGrid(src, squares) }

// Digits is [Marks] for a grid in which 0 is free and 1 is a queen.
func Digits(src *text.Source) (board.Board, error) { return readGrid(src, digits) }

func readGrid(src *text.Source, a oldgrid.Alphabet) (board.Board, error) {
	lines, err := body(src)
	if err != nil {
		return board.Board{}, err
	}
	sheet := a.Find(lines, true)
	side := len(text.Trim(sheet.Lines, text.Line.IsBlank))
	isSpacedOut := func(line text.Line) bool {
		return line.IsBlank() || len(strings.Fields(line.Text)) == side && len(strings.Trim(line.Text, " ")) == 2*side-1
	}
	if side > 1 && text.Every(sheet.Lines, isSpacedOut) {
		a.Blank, a.AllowsEmpty = "", false // the squares are all there, so no space can be one
	}
	return fromGrid(sheet.Parse(a))
}

func isRow(line text.Line) bool {
	return squares.Width(line) > 0 && strings.ContainsAny(line.Text, board.Symbols)
}

func fromGrid(g *oldgrid.Grid, err error) (board.Board, error) {
	if err == nil {
		err = requireSquare(g)
	}
	if err != nil {
		return board.Board{}, err
	}
	rows := g.PackedRows()
	for i, row := range rows {
		if strings.ContainsFunc("_-01", text.In(row)) {
			rows[i] = strings.NewReplacer("_", ".", "-", ".", "0", ".", "1", "Q").Replace(row)
		}
	}
	b, err := board.FromRows(rows)
	if err != nil {
		return b, layout.Certain(g.Errorf(0, 0, "%s", err))
	}
	return b, nil
}
