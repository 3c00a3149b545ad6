package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// isMapHeader reports whether a line is "type octile", "height N" or "width N".
func isMapHeader(line text.Line) bool {
	fields := strings.Fields(strings.ToLower(line.Text[:min(len(line.Text), 80)]))
	if len(fields) != 2 {
		return false
	}
	key, value := fields[0], fields[1]
	isSide := key == "height" || key == "width"
	return key == "type" && value == "octile" || isSide && text.IsDigits(value)
}

// readMap takes a map of the Moving AI benchmarks.
func (d *draft) readMap(r *dialect.Reader, _ *block) error {
	if first, _ := r.SkipTitles(); !isMapHeader(first) {
		return dialect.ErrOtherLayout
	}
	d.maze.Diagonal = board.Strict
	d.maze.Style.IsMap = true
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
	cells, cols := line.Trimmed(), d.maze.Cols()
	other := func(col int) (isOpen bool, err error) {
		switch cells.Text[col] {
		case 'G', 'S':
			return true, nil
		case 'O', 'T':
			return false, nil
		case 'W':
			return false, d.addWater(board.Cell{Row: row, Col: col})
		}
		const terrains = "'.', 'G' or 'S' for ground, 'W' for water, or '@', 'O' or 'T'"
		return false, line.ErrorfAt(cells.Offset+col, "unexpected %q; expected "+terrains, text.FirstRune(cells.Text[col:]))
	}
	usual := board.Alphabet{Wall: '@', Open: '.', AlsoOpen: '.'}
	end := min(cols, len(cells.Text))
	if err := usual.Pack(d.maze.Open.Row(row), cells.Text[:end], other); err != nil {
		return err
	}
	if len(cells.Text) != cols {
		return line.ErrorfAt(cells.Offset+end, "the row has %s; expected %d, as the header says",
			text.Plural(len(cells.Text), "cell"), cols)
	}
	return nil
}

func (d *draft) addWater(c board.Cell) (err error) {
	m := d.maze
	if m.Water == nil {
		m.Land = m.Open
		m.Water, err = board.New(m.Rows(), m.Cols(), d.src.Budget)
		if err != nil {
			return err
		}
	}
	m.Water.Set(m.Index(c))
	return nil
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
