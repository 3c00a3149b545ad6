package read

import (
	"slices"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// LeetCode reads "n = 4", or a board such as [".Q..","....","....","...."], alone or in a pasted statement.
func LeetCode(src *text.Source) (board.Board, error) {
	doc, err := src.Rest()
	if err != nil {
		return board.Board{}, err
	}
	arguments, err := text.LooseArguments(doc)
	switch {
	case err != nil && !text.HasLiteral(doc):
		return board.Board{}, layout.Foreign(err)
	case err != nil:
		return board.Board{}, layout.Whole(err)
	case len(arguments) == 0:
		return board.Board{}, layout.Foreign(doc.Errorf(0, `expected n = 4, or a board such as [".Q..","....","....","...."]`))
	case len(arguments) > 1:
		return board.Board{}, doc.Errorf(int(arguments[1].Offset), "a second value; expected N or one board")
	case arguments[0].IsList:
		boards := boardsIn(arguments[0].Value)
		if len(boards) > 1 {
			return board.Board{}, layout.Certain(doc.Errorf(int(boards[1].Offset), "a second board; expected one"))
		}
		b, err := fromGrid(oldgrid.FromLiteral(doc, boards[0], oldgrid.Alphabet{Symbols: squares.Symbols + "01"}))
		return b, layout.Certain(err)
	case slices.ContainsFunc(slices.Collect(doc.Split()), isRow): // a statement's prose is passed over, but a row is not prose
		return board.Board{}, layout.Foreign(doc.Errorf(0, "a row of a board; expected n = 4 alone"))
	}
	return sideAt(doc, arguments[0].Field())
}

// boardsIn tells a listing, whose first item is a whole board of strings, from a board.
func boardsIn(v text.Value) []text.Value {
	if len(v.Items) > 0 && len(v.Items[0].Items) > 1 && len(v.Items[0].Items[0].Text) == len(v.Items[0].Items) {
		return v.Items
	}
	return []text.Value{v}
}
