package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/layout"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

const (
	killerSums   = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
	killerArrows = "`^'< >,v." // the eight neighbours, in reading order
)

// ShortKiller reads a character for each of 81 cells: a cage's sum in one of its cells, and in each other
// an arrow to a neighbour in the same cage. Cells whose sum is 0 are in no cage. The givens may follow.
func (o Options) ShortKiller(src *text.Source) ([]Puzzle, error) {
	const size, fewestArrows = board.UsualSize, 8
	line, field := takeFirstField(src)
	arrows := strings.Count(field.Text, "<") + strings.Count(field.Text, "^")
	if len(field.Text) < longerThanARow || arrows < fewestArrows || strings.ContainsAny(field.Text, "/=") {
		return nil, errForeign
	}
	if len(field.Text) != board.UsualCells {
		return nil, layout.Certain(line.Errorf(field.Offset, "the killer has %d characters; expected 81", utf8.RuneCountInString(field.Text)))
	}
	areas, sums := newAreas(board.UsualCells), make([]int, board.UsualCells)
	for cell, c := range []byte(field.Text) {
		arrow := strings.IndexByte(killerArrows, c)
		row, col := cell/size+arrow/3-1, cell%size+arrow%3-1
		switch sum := strings.IndexByte(killerSums, c); {
		case sum >= 0:
			sums[cell] = sum
		case arrow < 0 || min(row, col) < 0 || max(row, col) >= size:
			return nil, layout.Certain(line.Errorf(field.Offset+cell, "expected a sum (0-9, A-Z or a-j), or an arrow to a cell of the grid"))
		default:
			areas.join(cell, row*size+col)
		}
	}
	var rules shape.Rules
	for _, cage := range cagesOf(areas, sums) {
		if !slices.ContainsFunc(cage.Cells, func(cell int) bool { return strings.IndexByte(killerSums, field.Text[cell]) >= 0 }) {
			return nil, layout.Certain(line.Errorf(field.Offset+cage.Cells[0], "these arrows go round in a circle; expected them to lead to a sum"))
		}
		if cage.Sum > 0 {
			rules.Cages = append(rules.Cages, cage)
		}
	}
	g, err := o.givensAfter(line, field)
	if err != nil {
		return nil, layout.Certain(err)
	}
	return oneVariant(g, rules, line)
}

func (o Options) givensAfter(line text.Line, cages text.Field) (board.Grid, error) {
	for field := range line.Fields() {
		if field.Offset > cages.Offset && len(field.Text) == board.UsualCells {
			return o.decodeLine(row{line: line, cells: text.Characters(field)})
		}
	}
	return board.Blank(board.UsualSize), nil
}
