package read

import (
	"cmp"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// addSymbols makes the bitmap of a grid whose cells keep their symbols.
func (d *draft) addSymbols() (err error) {
	d.countKinds(d.rows)
	if find(d.kinds, text.Undecoded) != nil {
		const most = lastWideCode - firstWideCode
		return d.errorf("a cell is not text, or packed rows have more than %d symbols beyond ASCII", most)
	}
	rows, cols := d.size()
	if err := d.newBoard(cols, rows); err != nil {
		return err
	}
	m := d.maze
	symbols := new(board.Symbols)
	m.Symbols = symbols
	symbols.At, err = budget.Make[uint32](d.src.Budget, 64*cap(m.Open.Words), "the maze's symbols")
	if err != nil {
		return err
	}
	numberOf := d.numbering(symbols)
	var byCode [256]uint32
	for _, kind := range d.kinds {
		byCode[d.code(kind.text)] = numberOf(kind.text)
	}
	for row := range rows {
		words, err := d.newRow()
		if err != nil {
			return err
		}
		cells := symbols.At[m.Index(board.Cell{Row: row}):][:cols]
		for col := range cells {
			if d.table != nil {
				cells[col] = numberOf(cmp.Or(canonical(d.table.Row(row)[col].Text), "."))
			} else {
				cells[col] = byCode[d.rows[row][col]]
			}
			words[col>>6] |= uint64(min(1, cells[col])) << (col & 63)
		}
	}
	return nil
}

// numbering gives every wall the number 0, and each other symbol a number of its own, which it adds to the names.
func (d *draft) numbering(symbols *board.Symbols) func(cell string) uint32 {
	walls, floors := d.cellsOf(d.options.Wall), d.cellsOf(d.options.Open)
	symbols.Names = []string{"#"}
	if len(walls) > 0 {
		symbols.Names[0] = walls[0]
	}
	isRestWall := len(walls) == 0 && len(floors) > 0
	numbers := map[string]uint32{}
	return func(cell string) uint32 {
		if slices.Contains(walls, cell) || isRestWall && !slices.Contains(floors, cell) {
			return 0
		}
		if numbers[cell] == 0 {
			numbers[cell] = uint32(len(symbols.Names))
			symbols.Names = append(symbols.Names, cell)
		}
		return numbers[cell]
	}
}
