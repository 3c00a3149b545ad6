package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// Number reads N alone, or as "N: 8".
func Number(src *text.Source) (board.Board, error) {
	lines, err := body(src)
	if err != nil {
		return board.Board{}, err
	}
	lines = slices.DeleteFunc(lines, text.Line.IsEmptyRow)
	word := strings.Trim(lines[0].Text, oldgrid.Padding)
	b, err := sideAt(lines[0], text.Field{Text: word, Offset: strings.Index(lines[0].Text, word)})
	switch {
	case len(lines) > 1 && err == nil:
		return b, lines[1].Errorf(0, "a second line; expected N alone, since a file holds one puzzle")
	case len(lines) > 1 || isRow(lines[0]):
		return b, layout.Foreign(err)
	case text.IsDigits(word):
		return b, layout.Certain(err)
	}
	return b, layout.Whole(err)
}

func sideAt(line text.Line, word text.Field) (board.Board, error) {
	b, err := board.ParseSide(word.Text)
	if err != nil {
		return b, line.Errorf(word.Offset, "%s", err)
	}
	return b, nil
}
