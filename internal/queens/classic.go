package queens

import (
	"puzzlekit/internal/grid"
	"puzzlekit/internal/trace"
)

// The reasons to prune a square.
const (
	attacked = "attacked"
	blocked  = "blocked"
)

// constraints records where the queens so far forbid another.
type constraints interface {
	forbid(row, col int) bool
	set(row, col int, hasQueen bool)
}

// chess is the usual constraints: one queen in each column and on each diagonal.
type chess struct{ inColumn, onFalling, onRising []bool }

func newChess(n int) *chess { return &chess{make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)} }

func (c *chess) forbid(row, col int) bool {
	return c.inColumn[col] || c.onFalling[len(c.inColumn)+col-row] || c.onRising[col+row]
}

func (c *chess) set(row, col int, hasQueen bool) {
	c.inColumn[col] = hasQueen
	c.onFalling[len(c.inColumn)+col-row] = hasQueen
	c.onRising[col+row] = hasQueen
}

// backtrack is the textbook search: a queen in each row, tried from left to right, and pruned by
// the constraints. It finds the solutions in lexicographic order, until the observer says stop.
// The board's own queens must not attack each other.
func backtrack(b Board, rules constraints, observer *trace.Observer[grid.Cell, Solution]) {
	n := b.Side()
	columns, isGiven := make(Solution, n), make([]bool, n)
	for _, queen := range b.Placed() {
		rules.set(queen.Row, queen.Col, true)
		columns[queen.Row], isGiven[queen.Row] = int32(queen.Col), true
	}

	var fill func(row int) (goOn bool)
	fill = func(row int) bool {
		if row == n {
			return observer.Found(columns)
		}
		if isGiven[row] {
			return fill(row + 1)
		}
		for col := range n {
			square := grid.Cell{Row: row, Col: col}
			switch {
			case rules.forbid(row, col):
				observer.Prune(square, attacked)
			case b.IsBlocked(row, col):
				observer.Prune(square, blocked)
			default:
				columns[row] = int32(col)
				rules.set(row, col, true)
				goOn := observer.Try(square) && fill(row+1)
				if !goOn {
					return false
				}
				rules.set(row, col, false)
				observer.Undo()
			}
		}
		return true
	}
	fill(0)
}
