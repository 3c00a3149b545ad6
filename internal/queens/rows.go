package queens

import (
	"math/bits"

	"puzzlekit/internal/budget"
)

// maxMaskSide leaves the top bit of a word clear of every shifted diagonal.
const maxMaskSide = 31

// openMasks has, for each row, the columns where its queen may stand, given the placed queens.
func (b Board) openMasks() []uint64 {
	open := make([]uint64, b.side)
	for row := range open {
		open[row] = 1<<b.side - 1
		for col := 0; b.blocked != nil && col < b.side; col++ {
			if b.IsBlocked(row, col) {
				open[row] &^= 1 << col
			}
		}
		for _, q := range b.placed {
			bit, distance := uint64(1)<<q.Col, max(row-q.Row, q.Row-row)
			if distance == 0 {
				open[row] &= bit
			} else {
				open[row] &^= bit | bit<<distance | bit>>distance
			}
		}
	}
	return open
}

// rowSearch is the textbook search on bit masks. It looks two rows ahead, since most branches die
// there and each that is entered costs a mispredicted jump.
type rowSearch struct {
	open    [maxMaskSide + 2]uint64 // the rows past the last have a square that nothing attacks
	columns Solution
	ticker  *budget.Ticker
	visit   func(Solution) bool
}

func searchRows(b Board, ticker *budget.Ticker, visit func(Solution) bool) {
	s := rowSearch{columns: make(Solution, b.side), ticker: ticker, visit: visit}
	copy(s.open[:], append(b.openMasks(), 1<<63, 1<<63))
	s.fill(0, s.open[0], 0, 0, 0)
}

// fill tries each free square of a row. The masks are the columns of that row that are attacked.
func (s *rowSearch) fill(row int, free, straight, falling, rising uint64) bool {
	if row == len(s.columns) {
		return s.visit(s.columns)
	}
	nextOpen, thenOpen := s.open[row+1]&^straight, s.open[row+2]&^straight
	for ; free != 0; free &= free - 1 {
		bit := free & -free
		falls, rises := (falling|bit)<<1, (rising|bit)>>1
		next := nextOpen &^ (bit | falls | rises)
		if min(next, thenOpen&^(bit|falls<<1|rises>>1)) == 0 {
			continue
		}
		s.columns[row] = int32(bits.TrailingZeros64(bit))
		if !s.ticker.Tick() || !s.fill(row+1, next, straight|bit, falls, rises) {
			return false
		}
	}
	return true
}
