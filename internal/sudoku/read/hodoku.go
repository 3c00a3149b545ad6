package read

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// splitHoDoKu finds the grid and the deleted candidates of a position. The grid is empty if the line is none.
func splitHoDoKu(line text.Line) (cells, deleted text.Field) {
	first := firstWord(line)
	if !strings.ContainsAny(first.Text, ":+") {
		return cells, deleted
	}
	unmarked := strings.ReplaceAll(first.Text, "+", "")
	fields := strings.SplitN(line.Trimmed().Text, ":", 6)
	switch {
	case len(fields) >= 5 && fields[0] == "" && len(fields[3]) >= minRunLength:
		cells = text.Field{Text: fields[3], Offset: first.Offset + len(fields[1]) + len(fields[2]) + 3}
		deleted = text.Field{Text: fields[4], Offset: cells.Offset + len(cells.Text) + 1}
	case len(unmarked) == board.UsualCells && text.IsMadeOf(unmarked, ".0123456789"):
		cells, deleted = first, text.Field{Offset: first.Offset + len(first.Text)}
	}
	return cells, deleted
}

func isHoDoKu(line text.Line) bool {
	cells, _ := splitHoDoKu(line)
	return cells.Text != ""
}

// HoDoKu reads a position, ":technique:digits:grid:deleted:...", or its grid alone. "+7" in the grid is
// a digit that the player placed. The fields after the deleted candidates describe the next step.
func (p *Parser) HoDoKu() ([]Puzzle, error) {
	line, _ := p.Next()
	cells, deleted := splitHoDoKu(line)
	if cells.Text == "" {
		return nil, dialect.ErrOtherLayout
	}
	puzzle := Puzzle{Form: LineForm, byPlayer: []int{}, remarks: []text.Line{after(line, deleted)}}
	r := row{line: line}
	for i, c := range text.Characters(cells) {
		next := cells.Text[min(i+1, len(cells.Text)-1)]
		if c.Text == "+" && next >= '1' && next <= '9' {
			puzzle.byPlayer = append(puzzle.byPlayer, len(r.cells))
		} else {
			r.cells = append(r.cells, c)
		}
	}
	var err error
	puzzle.Grid, err = p.decodeLine(r, false)
	if err == nil {
		err = deleteCandidates(&puzzle.Grid, line, deleted)
	}
	return []Puzzle{puzzle}, err
}

func deleteCandidates(g *board.Grid, line text.Line, list text.Field) error {
	for item := range line.WithText(line.Text[:list.Offset+len(list.Text)]).BlankBefore(list.Offset).Fields() {
		if len(item.Text) != 3 || !text.IsMadeOf(item.Text, string(board.Digits[:min(g.Size, board.UsualSize)])) {
			return line.Unexpected(item, "a digit, a row and a column, such as 413")
		}
		digit, cell := item.Text[0]-'0', int(item.Text[1]-'1')*g.Size+int(item.Text[2]-'1')
		if g.Cells[cell] == 0 {
			g.Restrict(cell, ^board.Bit(digit))
		}
	}
	return nil
}
