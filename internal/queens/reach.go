package queens

import (
	"fmt"

	"puzzlekit/internal/queens/quadrants"
)

// The largest boards, with no blocked square and few placed queens, that are within reach.
const (
	MaxCountSide = quadrants.MaxSide
	MaxListSide  = 100
)

// From so many vacant rows on, the user is warned.
const (
	slowCountRows = 23
	slowListRows  = 34
)

// openSquares counts the squares that are not blocked and that no placed queen attacks, up to most.
func (b Board) openSquares(most int) int {
	columns, taken := b.start()
	open := 0
	for row := 0; row < b.side && open < most; row++ {
		for col := 0; col < b.side && columns[row] == unset; col++ {
			if !taken.attack(row, col) && !b.IsBlocked(row, col) {
				open++
			}
		}
	}
	return min(open, most)
}

// isRoomy reports whether at least half of the squares are open. Shards depend on it.
func (b Board) isRoomy() bool {
	const mostAttacked = 4 // lines' worth of squares, by one queen
	if b.blocked == nil && 2*mostAttacked*len(b.placed) <= b.side {
		return true
	}
	half := (b.side*b.side + 1) / 2
	return b.unplaced()*b.unplaced() >= half && b.openSquares(half) == half
}

// isBeyond reports whether the board is sure to be too hard. Blocked squares may make any board easy.
func (b Board) isBeyond(side int) bool { return b.side > side && b.blocked == nil && b.isRoomy() }

func outOfReach(job string, side int) error {
	return fmt.Errorf("%s is out of reach above N = %d; --any finds one solution", job, side)
}

// IsSlowToCount reports whether [Count] will be tried, and may take hours.
func (b Board) IsSlowToCount() bool {
	return !b.isBeyond(MaxCountSide) && b.hasLooseRows(slowCountRows)
}

// IsSlowToList reports whether [Solutions] will be tried, and may take hours over the first one.
func (b Board) IsSlowToList() bool { return !b.isBeyond(MaxListSide) && b.hasLooseRows(slowListRows) }

// hasLooseRows reports whether so many rows are vacant, and have much choice on average.
func (b Board) hasLooseRows(rows int) bool {
	const manyChoices = 12
	enough := manyChoices * b.unplaced()
	return b.unplaced() >= rows && b.openSquares(enough) == enough
}

// hasTightLine reports whether over a third of some row or column is blocked.
func (b Board) hasTightLine() bool {
	for i := 0; b.blocked != nil && i < b.side; i++ {
		inRow, inColumn := 0, 0
		for j := range b.side {
			if b.IsBlocked(i, j) {
				inRow++
			}
			if b.IsBlocked(j, i) {
				inColumn++
			}
		}
		if 3*max(inRow, inColumn) > b.side {
			return true
		}
	}
	return false
}
