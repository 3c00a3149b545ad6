// Package board is a queens puzzle and its solutions, as the reader and every engine see them.
package board

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/text"
)

// Limits on a board.
const (
	MaxSide      = 100_000_000
	MaxPlaced    = 1_000_000
	MaxDrawnSide = 16_000 // square by square
)

// Symbols is the characters of a board.
const (
	Symbols        = "." + queenSymbols + blockedSymbols
	queenSymbols   = "Qq"
	blockedSymbols = "*#xX"
)

// Board is a puzzle: a size, and any placed queens and blocked squares. It is immutable, and an
// empty board takes no memory, whatever its size.
type Board struct {
	side    int
	placed  []grid.Cell // in order of row, then column
	blocked *big.Int    // a bit for each square, row by row; nil if none is blocked
	regions *regions    // nil unless the squares have colours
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

// ParseSide reads N, and returns an empty board.
func ParseSide(word string) (Board, error) {
	side, err := strconv.Atoi(word)
	if err != nil {
		return Board{}, sideError(text.Quote(word))
	}
	return New(side)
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
	const freeRun = "................" // most of a large board
	blocked := new(big.Int)
	for row, cells := range slices.Backward(rows) { // so that the bits are allocated once
		if len(cells) != b.side {
			return Board{}, fmt.Errorf("row %d does not have %d squares", row+1, b.side)
		}
		for col := b.side - 1; col >= 0; col-- {
			cell := cells[col]
			switch {
			case strings.HasSuffix(cells[:col+1], freeRun):
				col -= len(freeRun) - 1
			case cell == '.':
			case strings.IndexByte(queenSymbols, cell) >= 0:
				b.placed = append(b.placed, grid.Cell{Row: row, Col: col})
			case strings.IndexByte(blockedSymbols, cell) >= 0:
				b.blocked = blocked.SetBit(blocked, row*b.side+col, 1)
			default:
				return Board{}, fmt.Errorf("row %d has a character other than %s", row+1, Symbols)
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
func (b Board) Place(queens ...grid.Cell) (Board, error) {
	for _, q := range queens {
		if min(q.Row, q.Col) < 0 || max(q.Row, q.Col) >= b.side {
			return Board{}, fmt.Errorf("the square %s is off the board; expected a row and a column from 1 to %d", q, b.side)
		}
	}
	return b.With(queens), nil
}

// With is [Board.Place] for squares that are known to be on the board.
func (b Board) With(queens []grid.Cell) Board {
	b.placed = slices.Concat(b.placed, queens)
	slices.SortFunc(b.placed, grid.Cell.Compare)
	b.placed = slices.Compact(b.placed)
	return b
}

// Side is N.
func (b Board) Side() int { return b.side }

// Placed is the queens that are given, in reading order.
func (b Board) Placed() []grid.Cell { return b.placed }

// IsPlaced reports whether a queen is given on the square.
func (b Board) IsPlaced(square grid.Cell) bool {
	_, isPlaced := slices.BinarySearchFunc(b.placed, square, grid.Cell.Compare)
	return isPlaced
}

// HasBlocked reports whether any square is blocked.
func (b Board) HasBlocked() bool { return b.blocked != nil }

// IsBlocked reports whether no queen may stand on the square.
func (b Board) IsBlocked(row, col int) bool {
	return b.blocked != nil && b.blocked.Bit(row*b.side+col) != 0
}

// IsEmpty reports whether no queen is placed, and no square is blocked or coloured.
func (b Board) IsEmpty() bool { return len(b.placed) == 0 && b.blocked == nil && b.regions == nil }

// Unplaced is how many queens are still to be placed, on a board without a clash.
func (b Board) Unplaced() int { return b.side - len(b.placed) }

const glimpsedQueens = 10

// Glimpse describes the board in a few words.
func (b Board) Glimpse() string {
	var queens []string
	for _, q := range b.placed[:min(len(b.placed), glimpsedQueens)] {
		queens = append(queens, q.String())
	}
	switch {
	case b.HasRegions():
		return fmt.Sprintf("N = %d, in the colours %s", b.side, strings.Join(b.regions.names, " "))
	case queens == nil:
		return fmt.Sprintf("N = %d", b.side)
	}
	return fmt.Sprintf("N = %d, with queens at %s", b.side, strings.Join(queens, " "))
}
