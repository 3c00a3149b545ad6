package read

import (
	"strings"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

const notColors = grid.Padding + text.Bars + "[]"

// Colors is the alphabet of a board of regions: any character or, between separators, any word.
var Colors = grid.Alphabet{
	Name: "a colour", Cut: cutColor, Counting: "01A", IsSquare: true,
	IsWord: func(s string) bool { return !strings.ContainsAny(s, notColors) },
}

func cutColor(s string) int {
	character, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return text.IndexAny(character, notColors)
}

// Regions reads N rows of N colours.
func Regions(r *dialect.Reader) (board.Board, error) { return fromColors(grid.Read(r, Colors)) }

// RegionLiteral reads a literal of colours. A list of words is its rows, and not one row.
func RegionLiteral(r *dialect.Reader) (board.Board, error) {
	if grid.HasBracketedRows(r, grid.Alphabet{Cut: cutColor}) {
		return Regions(r)
	}
	value, err := oneValue(r)
	if err != nil {
		return board.Board{}, err
	}
	return fromColors(grid.FromLiteral(value.Doc, value.Value, Colors))
}

func fromColors(g *grid.Grid, err error) (board.Board, error) {
	if err != nil {
		return board.Board{}, err
	}
	if err := g.RequireSquare(); err != nil {
		return board.Board{}, err
	}
	if g.Rows > board.MaxRegionsSide {
		return board.Board{}, g.Errorf(0, 0, "the board has %d rows; the limit for regions is %d",
			g.Rows, board.MaxRegionsSide)
	}
	rows := make([][]string, g.Rows)
	for row := range rows {
		rows[row] = text.Texts(g.Row(row))
	}
	b, err := board.FromColors(rows)
	if err != nil {
		return b, g.Errorf(0, 0, "%s", err)
	}
	return b, nil
}
