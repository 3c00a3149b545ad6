package read

import (
	"strconv"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// addDigits takes a packed row of costs.
func (p *packer) addDigits(words []uint64, cells string, other func(col int) (bool, error)) error {
	weights := p.maze.Weights.Small[p.maze.Open.Index(board.Cell{Row: p.maze.Open.Rows - 1}):][:len(cells)]
	var isCost [256]bool
	for digit := '0'; digit <= '9'; digit++ {
		isCost[digit] = !strings.ContainsRune(p.options.Wall, digit) && digit != p.options.StartMark && digit != p.options.GoalMark
	}
	board.SetRange(words, 0, len(cells))
	for col := range weights {
		if isCost[cells[col]] {
			weights[col] = cells[col] - '0'
		} else if isOpen, err := other(col); err != nil {
			return err
		} else if !isOpen {
			words[col>>6] &^= 1 << (col & 63)
		}
	}
	return nil
}

// addNumbers takes a row of separated costs, among which --wall may name a number such as -1.
func (p *packer) addNumbers(cells []text.Field, fault faultAt) error {
	if _, err := p.newRow(); err != nil {
		return err
	}
	open, o := p.maze.Open, p.options
	wall, isWallANumber := parseNumber(o.Wall)
	for col, cell := range cells {
		at := board.Cell{Row: open.Rows - 1, Col: col}
		cost, isOpen := parseNumber(cell.Text)
		var err error
		switch symbol := text.First(cell.Text); {
		case isOpen && isWallANumber && cost == wall:
			continue
		case !isOpen, len(cell.Text) == 1 && (symbol == o.StartMark || symbol == o.GoalMark):
			isOpen, err = p.classify(symbol, at, fault)
		case cost < 0:
			err = fault(col, "the cost %s is negative; expected 0 or more, or --wall=%[1]s if it is a wall", cell.Text)
		case cost > board.MaxTotalWeight-p.totalWeight:
			err = fault(col, "the costs add up to more than %d, the limit", int64(board.MaxTotalWeight))
		default:
			p.totalWeight += cost
			err = p.maze.Weights.Set(open.Index(at), cost, p.src.Budget)
		}
		if err != nil {
			return err
		}
		if isOpen {
			open.Set(open.Index(at))
		}
	}
	return nil
}

// parseNumber takes decimals, as in -2, 1. or 1.5e+03, but no word such as "inf".
func parseNumber(s string) (float64, bool) {
	if len(s) == 1 {
		return float64(s[0] - '0'), text.IsDigit(rune(s[0]))
	}
	x, err := strconv.ParseFloat(s, 64)
	return x, err == nil && strings.Trim(s, "0123456789+-.eE") == ""
}
