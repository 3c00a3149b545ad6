// Package regions solves boards of colour regions.
//
// A position is a mask of open columns for each row, and a row with a queen has just hers. Filling the
// rows in order finds out late that a small region near the bottom has no square left. So the search
// branches on the row, column or colour with the fewest squares (minimum remaining values), and cuts a
// branch when the rows, columns and colours that are left cannot be matched to each other.
package regions

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
)

// Search is one board's search.
type Search struct {
	board   board.Board
	squares [][]uint64 // of each colour, by row
	columns board.Solution
	ticker  *budget.Ticker
	start   position
}

type position struct {
	open   []uint64
	filled uint64 // the rows that have a queen
}

// New prepares the search of a board that has no clash.
func New(b board.Board, ticker *budget.Ticker) *Search {
	n := b.Side()
	s := &Search{board: b, columns: make(board.Solution, n), ticker: ticker}
	s.squares, s.start.open = slices.Collect(slices.Chunk(make([]uint64, n*n), n)), slices.Repeat([]uint64{1<<n - 1}, n)
	for row := range n {
		for col := range n {
			s.squares[b.Region(row, col)][row] |= 1 << col
		}
	}
	for _, q := range b.Placed() {
		s.start = s.place(s.start, q.Row, q.Col)
	}
	return s
}

// Each visits the solutions in no particular order.
func (s *Search) Each(visit func(board.Solution) bool) { s.branch(s.start, visit) }

// List visits the solutions in lexicographic order.
func (s *Search) List(visit func(board.Solution) bool) { s.fill(s.start, 0, visit) }

// fill enters a branch only once it is known to hold a solution.
func (s *Search) fill(p position, row int, visit func(board.Solution) bool) (goOn bool) {
	const fewRows = 4 // are tried sooner than looked into
	if row == len(p.open) {
		return s.branch(p, visit)
	}
	for columns := p.open[row]; columns != 0 && s.ticker.Tick(); columns &= columns - 1 {
		child := s.place(p, row, bits.TrailingZeros64(columns))
		isDead := len(p.open)-row > fewRows && s.branch(child, func(board.Solution) bool { return false })
		if !isDead && !s.fill(child, row+1, visit) {
			return false
		}
	}
	return s.ticker.Err() == nil
}

func (s *Search) place(p position, row, col int) position {
	queen, color := uint64(1)<<col, s.squares[s.board.Region(row, col)]
	open := make([]uint64, len(p.open))
	for r := range open {
		open[r] = p.open[r] &^ (queen | color[r])
		if r == row-1 || r == row+1 {
			open[r] &^= queen<<1 | queen>>1
		}
	}
	open[row] = queen
	return position{open, p.filled | 1<<row}
}

func (s *Search) branch(p position, visit func(board.Solution) bool) (goOn bool) {
	if bits.OnesCount64(p.filled) == len(p.open) {
		for row, queen := range p.open {
			s.columns[row] = int32(bits.TrailingZeros64(queen))
		}
		return visit(s.columns)
	}
	for row, columns := range s.tightestUnit(p) {
		for ; columns != 0; columns &= columns - 1 {
			if !s.ticker.Tick() || !s.branch(s.place(p, row, bits.TrailingZeros64(columns)), visit) {
				return false
			}
		}
	}
	return true
}

// tightestUnit is the open squares, by row, of the row, column or colour that has the fewest and no
// queen yet. It is nil if the position is hopeless.
func (s *Search) tightestUnit(p position) []uint64 {
	const rows, columns, colors = 0, 1, 2
	var sizes [3][board.MaxRegionsSide]int
	var rowsOfColor, columnsOfColor [board.MaxRegionsSide]uint64
	n := len(p.open)
	for row, open := range p.open {
		for ; open != 0; open &= open - 1 {
			col := bits.TrailingZeros64(open)
			color := s.board.Region(row, col)
			rowsOfColor[color] |= 1 << row
			columnsOfColor[color] |= 1 << col
			if p.filled>>row&1 == 0 {
				sizes[rows][row]++
				sizes[columns][col]++
				sizes[colors][color]++
			}
		}
	}
	if !canMatch(p.open) || !canMatch(rowsOfColor[:n]) || !canMatch(columnsOfColor[:n]) {
		return nil
	}
	kind, index, fewest := 0, 0, n*n+1
	for k := range sizes {
		for i, size := range sizes[k][:n] {
			if size > 0 && size < fewest {
				kind, index, fewest = k, i, size
			}
		}
	}
	unit := make([]uint64, n)
	for row, open := range p.open {
		switch {
		case kind == rows && row == index:
			unit[row] = open
		case kind == columns:
			unit[row] = open & (1 << index)
		case kind == colors:
			unit[row] = open & s.squares[index][row]
		}
	}
	return unit
}

// canMatch reports whether each set can have a member of its own, by Kuhn's augmenting paths.
func canMatch(sets []uint64) bool {
	var m matching
	for i := range sets {
		m.tried = 0
		if !m.augment(sets, i) {
			return false
		}
	}
	return true
}

type matching struct {
	owner        [board.MaxRegionsSide]uint8
	taken, tried uint64
}

func (m *matching) augment(sets []uint64, i int) bool {
	if free := sets[i] &^ m.taken; free != 0 {
		m.owner[bits.TrailingZeros64(free)], m.taken = uint8(i), m.taken|free&-free
		return true
	}
	for sets[i]&^m.tried != 0 {
		member := bits.TrailingZeros64(sets[i] &^ m.tried)
		m.tried |= 1 << member
		if m.augment(sets, int(m.owner[member])) {
			m.owner[member] = uint8(i)
			return true
		}
	}
	return false
}
