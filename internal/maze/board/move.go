package board

import "strings"

// Move is a step to a neighbour. Depth-first searches try the moves in the order of their values.
type Move uint8

// The moves.
const (
	Up Move = iota
	Down
	Left
	Right
	UpLeft
	UpRight
	DownLeft
	DownRight
	firstKnightMove
	moveCount = firstKnightMove + 8
)

var (
	moveNames = [moveCount]string{
		"U", "D", "L", "R", "UL", "UR", "DL", "DR", "UUL", "UUR", "DDL", "DDR", "ULL", "URR", "DLL", "DRR",
	}
	moveSteps = [moveCount]Cell{
		{Row: -1, Col: 0}, {Row: 1, Col: 0}, {Row: 0, Col: -1}, {Row: 0, Col: 1},
		{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1},
		{Row: -2, Col: -1}, {Row: -2, Col: 1}, {Row: 2, Col: -1}, {Row: 2, Col: 1},
		{Row: -1, Col: -2}, {Row: -1, Col: 2}, {Row: 1, Col: -2}, {Row: 1, Col: 2},
	}
)

func (m Move) String() string { return moveNames[m] }

// IsDiagonal reports whether the move changes both row and column by one.
func (m Move) IsDiagonal() bool { return m >= UpLeft && m <= DownRight }

// IsStraight reports whether the move keeps its row or its column.
func (m Move) IsStraight() bool { return m < UpLeft }

// Opposite is the move that undoes this one.
func (m Move) Opposite() Move {
	if m.IsStraight() {
		return m ^ 1
	}
	return m ^ 3
}

// From is the cell to which the move leads.
func (m Move) From(c Cell) Cell {
	return Cell{Row: c.Row + moveSteps[m].Row, Col: c.Col + moveSteps[m].Col}
}

// Moves is a set of moves.
type Moves uint8

// Has reports whether the move is in the set.
func (s Moves) Has(m Move) bool { return s>>m&1 != 0 }

// BannedMoves is the moves that need a letter other than the allowed ones: "RD" bans all but R, D and DR.
func BannedMoves(allowed string) (s Moves) {
	for m, name := range moveNames[:firstKnightMove] {
		if strings.Trim(name, allowed) != "" {
			s |= 1 << m
		}
	}
	return s
}

// Offset is what a move adds to an index.
func (g *Board) Offset(m Move) int { return moveSteps[m].Row*g.Stride + moveSteps[m].Col }

// Offsets is [Board.Offset] for every move but a knight's.
func (g *Board) Offsets() (offsets [8]int) {
	for m := range offsets {
		offsets[m] = g.Offset(Move(m))
	}
	return offsets
}

// Diagonal says which diagonal moves are allowed. The zero value is [None].
type Diagonal string

// The values of [Diagonal].
const (
	None   Diagonal = "none"
	Strict Diagonal = "strict" // only if both cells beside the move are open
	Cut    Diagonal = "cut"    // into any open cell, even between two walls
)

// Moves is how many moves there are, 4 or 8.
func (d Diagonal) Moves() Move {
	if d == Strict || d == Cut {
		return 8
	}
	return 4
}

// CanMove reports whether one of the rule's moves is possible from an index.
func (g *Board) CanMove(from int, m Move, rule Diagonal) bool {
	to := from + g.Offset(m)
	if !g.Has(to) {
		return false
	}
	sideways := moveSteps[m].Col
	return !m.IsDiagonal() || rule == Cut || g.Has(from+sideways) && g.Has(to-sideways)
}

// Cost is a length in whole numbers, so that equal lengths are equal however they were summed.
type Cost = int64

// The ratio of these is a convergent of √2. No fraction with a smaller denominator lies between
// the two, so paths of up to [MaxCells] moves compare exactly as their true lengths do.
const (
	StraightCost Cost = 1311738121
	DiagonalCost Cost = 1855077841
)

// Distance is the cost of crossing that many rows and columns, of either sign, with no wall in the way.
func Distance(rows, cols int, diagonal Cost) Cost {
	rows, cols = max(rows, -rows), max(cols, -cols)
	return Cost(max(rows, cols))*StraightCost + Cost(min(rows, cols))*(diagonal-StraightCost)
}

// CountMoves is how many straight and diagonal moves add up to a cost. The two costs have no common
// factor, so there is one answer.
func CountMoves(cost Cost) (straight, diagonal int) {
	const inverse = 768398401 // of DiagonalCost, modulo StraightCost
	diagonals := cost % StraightCost * inverse % StraightCost
	return int((cost - diagonals*DiagonalCost) / StraightCost), int(diagonals)
}
