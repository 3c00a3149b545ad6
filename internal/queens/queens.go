// Package queens lists, counts and completes the ways to put N queens on an N by N board so that
// none attacks another. Rows and columns start at 0, except in messages and written answers.
package queens

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Limits on a board.
const (
	MaxSide   = 100_000_000
	MaxPlaced = 1_000_000
)

// The characters of a board.
const (
	queenSymbols   = "Qq"
	blockedSymbols = "*#xX"
	symbols        = "." + queenSymbols + blockedSymbols
)

// Square is a place on the board.
type Square struct{ Row, Col int }

func (s Square) String() string { return fmt.Sprintf("%d,%d", s.Row+1, s.Col+1) }

func compareSquares(p, q Square) int { return cmp.Or(p.Row-q.Row, p.Col-q.Col) }

// Board is a puzzle: a size, and any placed queens and blocked squares. It is immutable, and an
// empty board takes no memory, whatever its size.
type Board struct {
	side    int
	placed  []Square // in order of row, then column
	blocked *big.Int // a bit for each square, row by row; nil if none is blocked
}

// Solution is the column of each row's queen.
type Solution []int32

// New returns an empty board.
func New(side int) (Board, error) {
	if side < 1 || side > MaxSide {
		return Board{}, sideError(strconv.Itoa(side))
	}
	return Board{side: side}, nil
}

func sideError(found string) error {
	return fmt.Errorf("cannot use %s as N; expected a whole number from 1 to %d", found, MaxSide)
}

// FromRows makes a board of rows in which '.' is free, 'Q' is placed, and '*', '#' or 'x' is blocked.
func FromRows(rows []string) (Board, error) {
	b, err := New(len(rows))
	if err != nil {
		return Board{}, err
	}
	blocked := new(big.Int)
	for row, cells := range slices.Backward(rows) { // so that the bits are allocated once
		if len(cells) != b.side || strings.Trim(cells, symbols) != "" {
			return Board{}, fmt.Errorf("row %d is not %d of the characters %s", row+1, b.side, symbols)
		}
		for col := b.side - 1; col >= 0; col-- {
			switch cell := cells[col]; {
			case cell == '.':
			case strings.IndexByte(queenSymbols, cell) >= 0:
				b.placed = append(b.placed, Square{row, col})
			default:
				b.blocked = blocked.SetBit(blocked, row*b.side+col, 1)
			}
		}
		if len(b.placed) > MaxPlaced {
			return Board{}, fmt.Errorf("more than %d queens are placed, the limit", MaxPlaced)
		}
	}
	slices.Reverse(b.placed)
	return b, nil
}

// Place returns the board with more queens on it. They may attack each other: see [Board.Clash].
func (b Board) Place(queens ...Square) (Board, error) {
	for _, q := range queens {
		if min(q.Row, q.Col) < 0 || max(q.Row, q.Col) >= b.side {
			return Board{}, fmt.Errorf("the square %s is off the board; expected a row and a column from 1 to %d", q, b.side)
		}
	}
	return b.with(queens), nil
}

func (b Board) with(queens []Square) Board {
	b.placed = slices.Concat(b.placed, queens)
	slices.SortFunc(b.placed, compareSquares)
	b.placed = slices.Compact(b.placed)
	return b
}

// Side is N.
func (b Board) Side() int { return b.side }

// IsBlocked reports whether no queen may stand on the square.
func (b Board) IsBlocked(row, col int) bool {
	return b.blocked != nil && b.blocked.Bit(row*b.side+col) != 0
}

func (b Board) isEmpty() bool { return len(b.placed) == 0 && b.blocked == nil }

// unplaced is how many queens are still to be placed, on a board without a clash.
func (b Board) unplaced() int { return b.side - len(b.placed) }

// Clash says why the placed queens cannot all stand, or is empty if they can.
func (b Board) Clash() string {
	const mostNamed = 10
	type line struct{ direction, index int }
	holders := make(map[line]Square)
	var clashes []string
	for _, q := range b.placed {
		if b.IsBlocked(q.Row, q.Col) {
			clashes = append(clashes, fmt.Sprintf("the queen at %s is on a blocked square", q))
		}
		for direction, index := range [...]int{q.Row, q.Col, q.Row - q.Col, q.Row + q.Col} {
			if holder, isHeld := holders[line{direction, index}]; isHeld {
				clashes = append(clashes, fmt.Sprintf("the queens at %s and %s attack each other", holder, q))
			}
			holders[line{direction, index}] = q
		}
		if len(clashes) > mostNamed {
			clashes = append(clashes[:mostNamed], "and there are more")
			break
		}
	}
	return strings.Join(clashes, "; ")
}

// IsSolvedBy reports whether s is a solution of the board.
func (b Board) IsSolvedBy(s Solution) bool {
	if len(s) != b.side {
		return false
	}
	taken := newLines(b.side)
	for row, col := range s {
		if col < 0 || int(col) >= b.side || taken.attack(row, int(col)) {
			return false
		}
		taken.set(row, int(col), true)
	}
	return b.admits(s)
}

// admits reports whether s has the placed queens and avoids the blocked squares.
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
	return true
}
