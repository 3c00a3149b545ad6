package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// pack makes the bitmap of a grid.
func (d *draft) pack() error {
	d.chooseLegend(d.rows)
	if d.table != nil {
		return d.addCosts()
	}
	return d.addRows(d.rows)
}

// newBoard starts the bitmap with no rows, and room for so many.
func (d *draft) newBoard(cols, room int) (err error) {
	if !board.Fits(room, cols) {
		return d.errorf("%v", board.ErrTooLarge)
	}
	if d.options.Weights {
		d.maze.Weights = new(board.Weights)
	}
	d.maze.Open, err = board.NewEmpty(room, cols, d.src.Budget)
	return err
}

// newRow adds a row of walls to the bitmap, and returns its words.
func (d *draft) newRow() ([]uint64, error) {
	m := d.maze
	if !board.Fits(m.Open.Rows+1, m.Open.Cols) {
		return nil, d.errorf("%v", board.ErrTooLarge)
	}
	err := m.Open.AddRow(d.src.Budget)
	if err == nil && m.Weights != nil {
		err = m.Weights.Grow(m.Open, d.src.Budget)
	}
	return m.Open.Row(m.Open.Rows - 1), err
}

func (d *draft) addRows(rows []string) error {
	if err := d.newBoard(len(rows[0]), len(rows)); err != nil {
		return err
	}
	for _, row := range rows {
		if err := d.addRow(row); err != nil {
			return err
		}
	}
	return nil
}

// addRow takes a row with a code for each cell.
func (d *draft) addRow(codes string) error {
	row, cols := d.maze.Open.Rows, d.maze.Open.Cols
	if len(codes) != cols {
		at := board.Cell{Row: row, Col: min(len(codes), cols)}
		return d.errorAt(at, text.RaggedRow, row+1, text.Plural(len(codes), "cell"), cols)
	}
	words, err := d.newRow()
	if err != nil {
		return err
	}
	other := func(col int) (bool, error) { return d.classify(codes[col], board.Cell{Row: row, Col: col}) }
	if d.options.Weights {
		return d.addDigits(words, codes, other)
	}
	return d.usualCodes().Pack(words, codes, other)
}

// usualCodes is the cells that are packed many at a time.
func (d *draft) usualCodes() board.Alphabet {
	const none = '\n'
	a := board.Alphabet{Wall: none, Open: none, AlsoOpen: none}
	if len(d.walls) > 0 {
		a.Wall = d.code(d.walls[0])
	}
	if len(d.floors) > 0 {
		a.Open = d.code(d.floors[0])
		a.AlsoOpen = d.code(d.floors[min(1, len(d.floors)-1)])
	}
	return a
}

// classify reports whether a cell is open, and keeps any that may be a mark.
func (d *draft) classify(code byte, at board.Cell) (isOpen bool, err error) {
	switch cell := d.cell(code); {
	case slices.Contains(d.walls, cell):
		return false, nil
	case slices.Contains(d.floors, cell):
		return true, nil
	case cell == "#" && len(d.walls) == 0 && !d.options.namesCells() && !d.options.isMark(cell):
		d.walls = []string{cell} // the first rows had none
		return false, nil
	case code > lastWideCode, cell == "\t":
		return false, d.errorAt(at, "this row is not like the first; expected %d cells, side by side", d.maze.Open.Cols)
	default:
		d.record(cell, at)
		return d.options.Wall != "" && d.options.Open == "", nil
	}
}

// addDigits takes a packed row of costs.
func (d *draft) addDigits(words []uint64, codes string, other func(col int) (bool, error)) error {
	rowStart := d.maze.Open.Index(board.Cell{Row: d.maze.Open.Rows - 1})
	weights := d.maze.Weights.Small[rowStart:][:len(codes)]
	var isCost [256]bool
	for _, digit := range []byte(digits) {
		isCost[digit] = strings.IndexByte(d.options.Wall+d.options.StartMark+d.options.GoalMark, digit) < 0
	}
	board.SetRange(words, 0, len(codes))
	for col := range weights {
		if isCost[codes[col]] {
			weights[col] = codes[col] - '0'
			continue
		}
		isOpen, err := other(col)
		if err != nil {
			return err
		}
		if !isOpen {
			words[col>>6] &^= 1 << (col & 63)
		}
	}
	return nil
}

// addCosts takes a table of costs, among which the flags may name a number as a wall or a mark.
func (d *draft) addCosts() error {
	m, g := d.maze, d.table
	if err := d.newBoard(g.Cols, g.Rows); err != nil {
		return err
	}
	var named []float64
	for _, cell := range append([]string{d.options.StartMark, d.options.GoalMark}, d.walls...) {
		if x, ok := parseNumber(cell); ok {
			named = append(named, x)
		}
	}
	total := 0.0
	for row := range g.Rows {
		if _, err := d.newRow(); err != nil {
			return err
		}
		for col, cell := range g.Row(row) {
			at := board.Cell{Row: row, Col: col}
			cost, isOpen := parseNumber(cell.Text)
			var err error
			switch {
			case !isOpen || slices.Contains(named, cost):
				isOpen, err = d.classify(d.code(cell.Text), at)
			case cost < 0:
				err = d.errorAt(at, "the cost %s is negative; expected 0 or more, or --wall=%[1]s if it is a wall", cell.Text)
			case cost > board.MaxTotalWeight-total:
				err = d.errorAt(at, "the costs add up to more than %d, the limit", int64(board.MaxTotalWeight))
			default:
				total += cost
				err = m.Weights.Set(m.Index(at), cost, d.src.Budget)
			}
			if err != nil {
				return err
			}
			if isOpen {
				m.Open.Set(m.Index(at))
			}
		}
	}
	return nil
}
