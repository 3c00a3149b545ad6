package board

import (
	"fmt"
	"strings"

	"puzzlekit/internal/grid"
)

// Attack is the message for two queens on one line.
func Attack(p, q grid.Cell) string {
	return fmt.Sprintf("the queens at %s and %s attack each other", p, q)
}

// Clash says why the placed queens cannot all stand, or is empty if they can.
func (b Board) Clash() string {
	const maxNamed = 10
	type line struct{ direction, index int }
	holders := make(map[line]grid.Cell)
	var clashes []string
	for i, q := range b.placed {
		if b.IsBlocked(q.Row, q.Col) {
			clashes = append(clashes, fmt.Sprintf("the queen at %s is on a blocked square", q))
		}
		for j := 0; b.HasRegions() && j < i; j++ {
			if clash := b.regionClash(b.placed[j], q); clash != "" {
				clashes = append(clashes, clash)
			}
		}
		for direction, index := range [...]int{q.Row, q.Col, q.Row - q.Col, q.Row + q.Col} {
			if holder, isHeld := holders[line{direction, index}]; isHeld && !b.HasRegions() {
				clashes = append(clashes, Attack(holder, q))
			}
			holders[line{direction, index}] = q
		}
		if len(clashes) > maxNamed {
			clashes = append(clashes[:maxNamed], "and there are more")
			break
		}
	}
	return strings.Join(clashes, "; ")
}

// Fault says why s does not solve the board, or is empty if it does. It takes linear time.
func (b Board) Fault(s Solution) string {
	if len(s) != b.side {
		return fmt.Sprintf("the placement has %d rows, and the board has %d", len(s), b.side)
	}
	taken := NewLines(b.side)
	for row, col := range s {
		q := grid.Cell{Row: row, Col: int(col)}
		switch {
		case col == Vacant:
			return fmt.Sprintf("row %d has no queen", row+1)
		case col < 0 || q.Col >= b.side:
			return fmt.Sprintf("the queen of row %d is off the board, which has %d columns", row+1, b.side)
		case b.HasRegions() || taken.Attack(row, q.Col):
			if clash := b.clashAbove(s, q); clash != "" {
				return clash
			}
		}
		taken.Set(row, q.Col, true)
	}
	if !b.admits(s) {
		return "the placement lacks a queen that is given, or has one on a blocked square"
	}
	return ""
}

// clashAbove finds the queen of an earlier row that forbids q.
func (b Board) clashAbove(s Solution, q grid.Cell) string {
	for row, col := range s[:q.Row] {
		p := grid.Cell{Row: row, Col: int(col)}
		across := max(p.Col-q.Col, q.Col-p.Col)
		if b.HasRegions() {
			if clash := b.regionClash(p, q); clash != "" {
				return clash
			}
		} else if across == 0 || across == q.Row-row {
			return Attack(p, q)
		}
	}
	return ""
}

// admits reports whether s, in which no two queens share a line or touch, has the placed queens,
// avoids the blocked squares, and has a queen in each colour.
func (b Board) admits(s Solution) bool {
	for _, q := range b.placed {
		if int(s[q.Row]) != q.Col {
			return false
		}
	}
	for row := 0; b.blocked != nil && row < b.side; row++ {
		if b.IsBlocked(row, int(s[row])) {
			return false
		}
	}
	return !b.HasRegions() || b.hasEachColor(s)
}

// Placement is queens to be checked, as the columns of the rows or as a whole board.
type Placement struct {
	Columns Solution // a row with no queen is [Vacant]
	Board   Board    // if there are no Columns; a row may have several queens
}

// Side is N.
func (p Placement) Side() int { return max(len(p.Columns), p.Board.Side()) }

// Glimpse is [Board.Glimpse] for a placement.
func (p Placement) Glimpse() string {
	if p.Columns == nil {
		return p.Board.Glimpse()
	}
	b := Board{side: len(p.Columns)}
	for row, col := range p.Columns[:min(b.side, glimpsedQueens)] {
		if col != Vacant {
			b.placed = append(b.placed, grid.Cell{Row: row, Col: int(col)})
		}
	}
	return b.Glimpse()
}
