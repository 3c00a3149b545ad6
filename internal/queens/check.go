package queens

import (
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
)

// Check says why a placement is not a solution, or returns "" if it is. The rules are those of the
// level if that has regions, and else those of chess.
func Check(p Placement, level Board, spend *budget.Budget) (fault string, err error) {
	columns := p.Columns
	if columns == nil {
		queens := p.Board.Placed()
		for i := 1; i < len(queens); i++ {
			if queens[i].Row == queens[i-1].Row {
				return board.Attack(queens[i-1], queens[i]), nil
			}
		}
		columns = p.Board.PlacedColumns(make(Solution, p.Board.Side()))
	}
	if !level.HasRegions() {
		if isSmallSolution(columns) {
			return "", nil
		}
		level, err = New(len(columns))
		if err != nil {
			return "", err
		}
	}
	bytes := int64(len(columns)) * board.LinesBytesPerRow
	if err := spend.Reserve(bytes, "the check"); err != nil {
		return "", err
	}
	defer spend.Release(bytes)
	return level.Fault(columns), nil
}

// isSmallSolution is the fast path for a listing. It is false for a solution whose diagonals do not fit in a word.
func isSmallSolution(s Solution) bool {
	const maxRows = 32
	var columns, falling, rising uint64
	for row, col := range s {
		queen := uint64(1) << uint32(col)
		columns |= queen
		falling = falling<<1 | queen
		rising |= queen << (row & 63)
	}
	fits := len(s) > 0 && len(s) <= maxRows
	return fits && columns == 1<<len(s)-1 && bits.OnesCount64(falling) == len(s) && bits.OnesCount64(rising) == len(s)
}
