package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

func isMapHeader(line text.Line) bool {
	fields := strings.Fields(strings.ToLower(line.Text[:min(len(line.Text), 80)]))
	return len(fields) == 2 && (fields[0] == "type" && fields[1] == "octile" || (fields[0] == "height" || fields[0] == "width") && text.IsDigits(fields[1]))
}

// readMap takes a map of the Moving AI benchmarks.
func (d *draft) readMap(r *dialect.Reader, _ *block) error {
	if first, _ := r.SkipTitles(); !isMapHeader(first) {
		return dialect.ErrOtherLayout
	}
	d.maze.Diagonal, d.maze.Style.IsMap = board.Strict, true
	var size board.Cell
	for d.maze.Open == nil {
		line, ok := r.SkipWhile(text.Line.IsBlank)
		if !ok {
			return r.Errorf(`the input ends in the header; expected "map" and the rows`)
		}
		if err := d.readMapHeader(line, &size); err != nil {
			return err
		}
		r.Next()
	}
	for row := range size.Row {
		line, ok := r.SkipWhile(text.Line.IsBlank)
		if !ok {
			return r.Errorf("the map ends after %s; expected %d, as the header says", text.Plural(row, "row"), size.Row)
		}
		if err := d.packMapRow(row, line); err != nil {
			return err
		}
		r.Next()
	}
	return nil
}

// readMapHeader reads one of its lines, the last of which makes the bitmap.
func (d *draft) readMapHeader(line text.Line, size *board.Cell) (err error) {
	fields := appendFields(nil, line, 3)
	switch key := strings.ToLower(fields[0].Text); {
	case key == "map" && len(fields) == 1 && size.Row > 0 && size.Col > 0:
		d.maze.Open, err = board.New(size.Row, size.Col, d.src.Budget)
	case key == "height" && len(fields) == 2:
		size.Row, err = number(line, fields[1], "a height", 1, board.MaxSide)
	case key == "width" && len(fields) == 2:
		size.Col, err = number(line, fields[1], "a width", 1, board.MaxSide)
	case !isMapHeader(line):
		err = line.Unexpected(line.Trimmed(), `"type octile", "height N", "width N" and then "map"`)
	}
	if err == nil && !board.Fits(size.Row, size.Col) {
		return line.Errorf("%v", board.ErrTooLarge)
	}
	return err
}

func (d *draft) packMapRow(row int, line text.Line) error {
	m, cells := d.maze, line.Trimmed()
	cols, terrain := m.Cols(), board.Alphabet{Wall: '@', Open: '.', AlsoOpen: '.'}
	err := terrain.Pack(m.Open.Row(row), cells.Text[:min(cols, len(cells.Text))], func(col int) (isOpen bool, err error) {
		switch cells.Text[col] {
		case 'G', 'S':
			return true, nil
		case 'O', 'T':
			return false, nil
		case 'W':
			if m.Water == nil {
				m.Land = m.Open
				m.Water, err = board.New(m.Rows(), cols, d.src.Budget)
			}
			if err == nil {
				m.Water.Set(m.Index(board.Cell{Row: row, Col: col}))
			}
			return false, err
		}
		return false, line.ErrorfAt(cells.Offset+col, "unexpected %q; expected '.', 'G' or 'S' for ground, 'W' for water, or '@', 'O' or 'T'", text.FirstRune(cells.Text[col:]))
	})
	if err == nil && len(cells.Text) != cols {
		return line.ErrorfAt(cells.Offset+min(cols, len(cells.Text)), "the row has %s; expected %d, as the header says",
			text.Plural(len(cells.Text), "cell"), cols)
	}
	return err
}

func number(line text.Line, field text.Field, name string, least, most int) (int, error) {
	switch n, err := strconv.Atoi(field.Text); {
	case err == nil && n >= least && n <= most:
		return n, nil
	case least == most:
		return 0, line.Unexpected(field, "%s, %d", name, least)
	}
	return 0, line.Unexpected(field, "%s from %d to %d", name, least, most)
}

func appendFields(fields []text.Field, line text.Line, limit int) []text.Field {
	for field := range line.Fields() {
		fields = append(fields, field)
		if len(fields) == limit {
			break
		}
	}
	return fields
}
