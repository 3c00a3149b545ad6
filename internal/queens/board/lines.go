package board

// Lines records which columns and diagonals hold a queen.
type Lines struct{ column, falling, rising []bool }

// LinesBytesPerRow is the size of [Lines].
const LinesBytesPerRow = 5

// NewLines is for an empty board.
func NewLines(side int) Lines {
	return Lines{make([]bool, side), make([]bool, 2*side), make([]bool, 2*side)}
}

// Attack reports whether a queen in another row attacks the square.
func (l *Lines) Attack(row, col int) bool {
	return l.column[col] || l.falling[len(l.column)+col-row] || l.rising[col+row]
}

// Set puts a queen on the square, or takes it off.
func (l *Lines) Set(row, col int, held bool) {
	l.column[col] = held
	l.falling[len(l.column)+col-row] = held
	l.rising[col+row] = held
}

// Vacant is the column of a row that has no queen yet.
const Vacant = -1

// PlacedColumns fills columns with the placed queens alone, and returns it.
func (b Board) PlacedColumns(columns Solution) Solution {
	for row := range columns {
		columns[row] = Vacant
	}
	for _, q := range b.placed {
		columns[q.Row] = int32(q.Col)
	}
	return columns
}

// PlacedLines is the lines that the placed queens hold.
func (b Board) PlacedLines() Lines {
	taken := NewLines(b.side)
	for _, q := range b.placed {
		taken.Set(q.Row, q.Col, true)
	}
	return taken
}

// OpenSquares counts the squares that are not blocked and that no placed queen attacks, up to most.
func (b Board) OpenSquares(most int) int {
	columns := b.PlacedColumns(make(Solution, b.side))
	taken := b.PlacedLines()
	open := 0
	for row := 0; row < b.side && open < most; row++ {
		for col := 0; col < b.side && columns[row] == Vacant; col++ {
			if !taken.Attack(row, col) && !b.IsBlocked(row, col) {
				open++
			}
		}
	}
	return min(open, most)
}

// IsHalfOpen reports whether at least half of the squares are open. Shards depend on it.
func (b Board) IsHalfOpen() bool {
	const maxAttacked = 4 // lines' worth of squares, by one queen
	if b.blocked == nil && 2*maxAttacked*len(b.placed) <= b.side {
		return true
	}
	half := (b.side*b.side + 1) / 2
	return b.Unplaced()*b.Unplaced() >= half && b.OpenSquares(half) == half
}
