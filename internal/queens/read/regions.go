package read

import (
	"slices"

	"github.com/rivo/uniseg"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/text"
)

// RegionCharacters reads N rows of N characters, each of which is a colour.
func RegionCharacters(src *text.Source) (board.Board, error) {
	return fromColors(oldgrid.Read(src, colors(func(s string) int {
		character, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
		return len(character)
	})))
}

// RegionWords reads N rows of N numbers or words.
func RegionWords(src *text.Source) (board.Board, error) {
	g, err := oldgrid.Read(src, colors(cutWord))
	if err == nil && g.Cols == 1 && g.Rows > 1 { // packed rows, taken for words
		err = layout.Foreign(requireSquare(g))
	}
	return fromColors(g, err)
}

// RegionLiteral reads a literal of colours.
func RegionLiteral(src *text.Source) (board.Board, error) {
	return fromColors(oldgrid.ReadLiteral(src, colors(cutWord)))
}

func cutWord(s string) int { return text.IndexAny(s, oldgrid.Padding+"|[]") }

// colors may be any letters, so a title must also have a width that the rows do not.
func colors(cut func(string) int) oldgrid.Alphabet {
	a := oldgrid.Alphabet{Name: "a colour", Cut: cut, PrefersHeader: true, AllowsCounting: true}
	widths := func(line text.Line) [2]int { return [2]int{a.Width(line), len(oldgrid.Fields(line.Text))} }
	a.IsTitle = func(lines []text.Line) bool {
		rows := slices.DeleteFunc(slices.Clone(lines[1:]), func(line text.Line) bool { return a.IsRule(line) || line.IsEmptyRow() })
		isWords := oldgrid.Alphabet{Symbols: "0123456789"}.ReadsAsWords(lines[0], text.Line{}) && !oldgrid.IsAxis(lines[0])
		return isWords && len(rows) > 0 && widths(lines[0]) != widths(rows[len(rows)/2])
	}
	return a
}

func fromColors(g *oldgrid.Grid, err error) (board.Board, error) {
	if err == nil {
		err = requireSquare(g)
	}
	if err != nil {
		return board.Board{}, err
	}
	rows := make([][]string, min(g.Rows, board.MaxRegionsSide+1))
	for row := range rows {
		for _, cell := range g.Row(row) {
			rows[row] = append(rows[row], cell.Text)
		}
	}
	b, err := board.FromColors(rows)
	if err != nil {
		return b, layout.Whole(g.Errorf(0, 0, "%s", err))
	}
	return b, nil
}
