// Package read holds the layouts in which a queens puzzle or a placement is written.
//
//	number.go   N
//	board.go    a board to solve; regions.go has one of colours
//	stream.go   the placements in a program's output; prose.go finds the words around them
//	columns.go  a placement as the column of each row's queen
//	pairs.go    as the row and column of each queen
//	drawn.go    as a board
package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

var squares = grid.Alphabet{
	Symbols: board.Symbols + "_-01", Name: "'.', 'Q' or '*'", Blank: "._-0",
	AllowsEmpty: true, IsSquare: true, Trim: withoutName,
}

// IsTitle is false for a line such as "Size: 8", which gives N.
func IsTitle(line text.Line) bool { return squares.IsTitle(withoutName(line)) }

// Board reads a square grid, under an optional size: "4", "4 4" or "n = 4".
func Board(r *dialect.Reader) (board.Board, error) {
	g, err := readGrid(r, squares)
	if err != nil {
		return board.Board{}, err
	}
	return fromSquares(g)
}

// readGrid refuses a board of one square that may be something else: the literal ["Q"], or the top row of a
// board whose free squares are spaces.
func readGrid(r *dialect.Reader, a grid.Alphabet) (*grid.Grid, error) {
	g, err := grid.Read(r, a)
	switch {
	case err != nil || g.Rows > 1:
		return g, err
	case g.IsLiteral:
		return nil, dialect.ErrOtherLayout
	}
	next, _ := r.Peek()
	hasRowBelow := next.Text != "" && (next.IsEmptyRow() || isRow(next))
	if hasRowBelow || strings.ContainsAny(g.Line(0).Trimmed().Text, ",;") {
		return nil, g.Errorf(0, 0, "a row of one square; expected a mark such as '.' for each free square")
	}
	return g, nil
}

// LeetCode reads "n = 4", or a board such as [".Q..","....","....","...."], alone or in a pasted statement.
func LeetCode(r *dialect.Reader) (board.Board, error) {
	if grid.HasBracketedRows(r, squares) {
		return Board(r)
	}
	value, err := oneValue(r)
	switch {
	case err != nil:
		return board.Board{}, err
	case !value.IsList:
		return sideAt(value.Doc, value.Field())
	}
	boards := boardsIn(value.Value)
	if len(boards) > 1 {
		return board.Board{}, value.Doc.ErrorfAt(int(boards[1].Offset), "a second board; expected one")
	}
	g, err := grid.FromLiteral(value.Doc, boards[0], squares)
	if err != nil {
		return board.Board{}, err
	}
	return fromSquares(g)
}

func oneValue(r *dialect.Reader) (text.Argument, error) {
	arguments, err := r.Statement()
	switch {
	case err != nil:
		return text.Argument{}, err
	case len(arguments) > 1:
		return text.Argument{}, arguments[1].Doc.ErrorfAt(int(arguments[1].Offset), "a second value; expected one puzzle")
	}
	return arguments[0], nil
}

// boardsIn is the boards of a listing such as [["Q.",".Q"],[".Q","Q."]], or else v alone.
func boardsIn(v text.Value) []text.Value {
	if len(v.Items) > 0 && len(v.Items[0].Items) > 1 && len(v.Items[0].Items[0].Text) == len(v.Items[0].Items) {
		return v.Items
	}
	return []text.Value{v}
}

// fromSquares refuses digits among marks, where a 0 might be a queen and a 1 a blocked square.
func fromSquares(g *grid.Grid) (board.Board, error) {
	rows := g.PackedRows()
	if hasAny(rows, "01") && hasAny(rows, ".*#xX_-") {
		return board.Board{}, g.Errorf(0, 0, "the board has both digits and marks; expected 0 and 1, or %s", squares)
	}
	if hasAny(rows, "_-01") {
		toSymbols := strings.NewReplacer("_", ".", "-", ".", "0", ".", "1", "Q")
		for i, row := range rows {
			rows[i] = toSymbols.Replace(row)
		}
	}
	return fromRows(g, rows)
}

// hasAny searches for each mark in turn, which is vectorised.
func hasAny(rows []string, marks string) bool {
	return slices.ContainsFunc(rows, func(row string) bool { return strings.ContainsFunc(marks, text.InSet(row)) })
}

// fromRows makes a board of a grid's rows, once they are in [board.Symbols].
func fromRows(g *grid.Grid, rows []string) (board.Board, error) {
	if err := g.RequireSquare(); err != nil {
		return board.Board{}, err
	}
	if g.Rows == 1 && !g.HasSize && text.IsDigits(g.Packed(0)) { // a number, and no board
		return board.Board{}, dialect.ErrOtherLayout
	}
	b, err := board.FromRows(rows)
	if err != nil {
		return b, g.Errorf(0, 0, "%s", err)
	}
	return b, nil
}
