package read

import (
	"strings"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// HoDoKu reads a position, ":technique:digits:grid:deleted:...", or its grid alone. "+7" in the grid is
// a digit that the player placed. The fields after the deleted candidates describe the next step.
func (o Options) HoDoKu(src *text.Source) ([]Puzzle, error) {
	line, first := takeFirstField(src)
	unmarked := strings.ReplaceAll(first.Text, "+", "")
	var cells, deleted text.Field
	switch fields := strings.SplitN(line.Trimmed().Text, ":", 6); {
	case len(fields) >= 5 && fields[0] == "" && len(fields[3]) >= longerThanARow:
		cells = text.Field{Text: fields[3], Offset: first.Offset + len(fields[1]) + len(fields[2]) + 3}
		deleted = text.Field{Text: fields[4], Offset: cells.Offset + len(cells.Text) + 1}
	case len(unmarked) == board.UsualCells && unmarked != first.Text && isPlain(unmarked):
		cells = first
	default:
		return nil, errForeign
	}
	p, r := Puzzle{byPlayer: []int{}}, row{line: line}
	for i, c := range text.Characters(cells) {
		if next := cells.Text[min(i+1, len(cells.Text)-1)]; c.Text == "+" && next >= '1' && next <= '9' {
			p.byPlayer = append(p.byPlayer, len(r.cells))
		} else {
			r.cells = append(r.cells, c)
		}
	}
	var err error
	if p.Grid, err = o.decodeLine(r); err == nil {
		err = deleteCandidates(&p.Grid, line, deleted)
	}
	return onePuzzle(p, line, err)
}

func deleteCandidates(g *board.Grid, line text.Line, list text.Field) error {
	line.Text = line.Text[:list.Offset+len(list.Text)]
	for item := range line.FieldsBetween(": \t") {
		if item.Offset < list.Offset {
			continue
		}
		if len(item.Text) != 3 || strings.Trim(item.Text, string(board.Digits[:min(g.Size, board.UsualSize)])) != "" {
			return line.Unexpected(item, "a digit, a row and a column, such as 413")
		}
		digit, cell := item.Text[0]-'0', int(item.Text[1]-'1')*g.Size+int(item.Text[2]-'1')
		if g.Cells[cell] == 0 {
			g.Restrict(cell, ^board.Bit(digit))
		}
	}
	return nil
}
