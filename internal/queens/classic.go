package queens

import "puzzlekit/internal/budget"

// lines records which columns and diagonals hold a queen.
type lines struct{ column, falling, rising []bool }

func newLines(side int) lines {
	return lines{make([]bool, side), make([]bool, 2*side), make([]bool, 2*side)}
}

func (l *lines) attack(row, col int) bool {
	return l.column[col] || l.falling[len(l.column)+col-row] || l.rising[col+row]
}

func (l *lines) set(row, col int, held bool) {
	l.column[col], l.falling[len(l.column)+col-row], l.rising[col+row] = held, held, held
}

// unset is the column of a row that has no queen yet.
const unset = -1

// placedColumns fills columns with the placed queens alone, and returns it.
func (b Board) placedColumns(columns Solution) Solution {
	for row := range columns {
		columns[row] = unset
	}
	for _, q := range b.placed {
		columns[q.Row] = int32(q.Col)
	}
	return columns
}

// start is the placed queens of a board without a clash, and the lines that they hold.
func (b Board) start() (Solution, lines) {
	taken := newLines(b.side)
	for _, q := range b.placed {
		taken.set(q.Row, q.Col, true)
	}
	return b.placedColumns(make(Solution, b.side)), taken
}

// backtrack is the textbook search: a queen in each row, tried from left to right, and pruned on
// columns and diagonals. It fills the rows above end in every way, in lexicographic order.
func backtrack(b Board, end int, ticker *budget.Ticker, visit func(Solution) bool) {
	columns, taken := b.start()
	var fill func(row int) bool
	fill = func(row int) bool {
		if row == end {
			return visit(columns)
		}
		if columns[row] != unset {
			return fill(row + 1)
		}
		for col := range b.side {
			if taken.attack(row, col) || b.IsBlocked(row, col) {
				continue
			}
			columns[row] = int32(col)
			taken.set(row, col, true)
			if !ticker.Tick() || !fill(row+1) {
				return false
			}
			taken.set(row, col, false)
		}
		columns[row] = unset
		return true
	}
	fill(0)
}
