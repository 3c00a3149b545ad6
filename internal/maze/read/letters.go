package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// letters is the keys and doors, but for any that a flag makes a mark.
func (o Options) letters() string {
	return text.Without(o.Keys+strings.ToUpper(o.Keys), o.StartMark+o.GoalMark)
}

func (o Options) isLetter(cell string) bool {
	return o.Keys != "" && len(cell) == 1 && strings.Contains(o.letters(), cell)
}

// mayBeLetterRow knows a line that reads as words, and yet may be a row.
func (o Options) mayBeLetterRow(line text.Line) bool {
	return o.Same || o.Keys != "" && text.IsMadeOf(line.Text, o.named()+usualWalls+usualFloors+usualMarks)
}

// takeLetters opens the keys and doors, before any can be taken for a mark.
func (d *draft) takeLetters() error {
	m := d.maze
	found := slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool { return !d.options.isLetter(s.text) })
	m.Letters = map[board.Cell]board.Letter{}
	for _, s := range found {
		if len(m.Letters)+s.count > maxMarks {
			return d.errorAt(s.cells[0], "more than %d keys and doors, the limit", maxMarks)
		}
		for _, c := range s.cells {
			m.Letters[c] = board.Letter(s.text[0])
		}
		d.open(s)
	}
	d.doubtful = first(found, func(s *symbol) bool {
		isPartner := func(other *symbol) bool { return other != s && strings.EqualFold(other.text, s.text) }
		return s.isUsualMark() && s.count == 1 && !slices.ContainsFunc(found, isPartner)
	})
	return nil
}

// addSymbols makes the bitmap of a grid whose cells keep their symbols.
func (d *draft) addSymbols() error {
	m, o := d.maze, d.options
	rows, cols := d.size()
	d.countKinds(d.rows)
	walls, floors := d.cellsOf(o.Wall), d.cellsOf(o.Open)
	symbols, numbers := &board.Symbols{Names: []string{append(walls, "#")[0]}}, map[string]uint32{}
	numberOf := func(cell string) uint32 {
		if slices.Contains(walls, cell) || o.Wall == "" && o.Open != "" && !slices.Contains(floors, cell) {
			return 0
		}
		if numbers[cell] == 0 {
			numbers[cell], symbols.Names = uint32(len(symbols.Names)), append(symbols.Names, cell)
		}
		return numbers[cell]
	}
	var byCode [256]uint32
	for _, kind := range d.kinds {
		byCode[d.code(kind.text)] = numberOf(kind.text)
	}
	if find(d.kinds, text.Undecoded) != nil {
		return d.errorf("a cell is not text, or packed rows have more than %d symbols beyond ASCII", lastWideCode-firstWideCode)
	}
	err := d.newBoard(cols, rows)
	if err == nil {
		symbols.At, err = budget.Make[uint32](d.src.Budget, 64*cap(m.Open.Words), "the maze's symbols")
	}
	for row := 0; row < rows && err == nil; row++ {
		var words []uint64
		words, err = d.newRow()
		cells := symbols.At[m.Index(board.Cell{Row: row}):][:cols]
		for col := range cells {
			if d.costs != nil {
				cells[col] = numberOf(cmp.Or(plainest(d.costs.Row(row)[col].Text), "."))
			} else {
				cells[col] = byCode[d.rows[row][col]]
			}
			words[col>>6] |= uint64(min(1, cells[col])) << (col & 63)
		}
	}
	m.Symbols = symbols
	return err
}
