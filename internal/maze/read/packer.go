package read

import (
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// faultAt reports a fault at a column of the row that is being read.
type faultAt func(col int, format string, args ...any) error

// packer turns each row of a grid into bits as it arrives, so the text of a large maze is never held.
type packer struct {
	*Draft
	alphabet     board.Alphabet
	sampledRows  int // room is made for these first, since a layout that is only being tried reads no more
	expectedRows int
	totalWeight  float64
}

// newPacker is given the first rows, in codes.
func (d *Draft) newPacker(sample []string, cols int) (*packer, error) {
	d.chooseLegend(sample)
	d.isContest = d.isContest || d.Header.Number > 0 || d.options.Weights || text.IsDigit(d.maze.Style.Wall) && text.IsDigit(d.maze.Style.Open)
	p := &packer{Draft: d, alphabet: d.legend.alphabet(d.maze.Style), sampledRows: len(sample) + 1, expectedRows: d.Size.Row}
	if d.options.Weights {
		d.maze.Weights = new(board.Weights)
	}
	if cols != d.Size.Col {
		// Guess at a square. Room that is never touched costs no memory, while each outgrown copy would.
		const largestGuess = 128 << 20 // cells
		p.expectedRows = min(cols, int(min(largestGuess, d.src.Budget.Available()/4))/(cols+64))
	}
	return p, d.newBoard(cols)
}

func (p *packer) newRow() ([]uint64, error) {
	room := p.expectedRows
	if p.maze.Open.Rows < p.sampledRows {
		room = p.sampledRows
	}
	words, err := p.Draft.newRow(room)
	if err == nil && p.maze.Weights != nil {
		err = p.maze.Weights.Grow(p.maze.Open, p.src.Budget)
	}
	return words, err
}

// add takes a row with a code for each cell.
func (p *packer) add(codes string, fault faultAt) error {
	words, err := p.newRow()
	if err != nil {
		return err
	}
	open := p.maze.Open
	row, cells := open.Rows-1, codes[:min(len(codes), open.Cols)]
	other := func(col int) (bool, error) {
		return p.classify(p.legend.character(cells[col]), board.Cell{Row: row, Col: col}, fault)
	}
	if p.maze.Weights != nil {
		err = p.addDigits(words, cells, other)
	} else {
		err = p.alphabet.Pack(words, cells, other)
	}
	if err == nil && len(codes) != open.Cols {
		return fault(len(cells), text.RaggedRow, row+1, text.Plural(len(codes), "cell"), open.Cols)
	}
	return err
}

// classify reports whether a cell is open, and keeps any symbol that may be a mark.
func (d *Draft) classify(r rune, at board.Cell, fault faultAt) (isOpen bool, err error) {
	switch l := &d.legend; {
	case strings.ContainsRune(l.walls, r):
		return false, nil
	case strings.ContainsRune(l.floors, r) && r != d.options.StartMark && r != d.options.GoalMark:
		return true, nil
	case r == ' ' && text.IsDigit(d.maze.Style.Open), r == '\t':
		return false, fault(at.Col, "unexpected %q; expected a symbol in each cell", r)
	}
	d.record(r, at, fault)
	return d.options.Open == "", nil
}
