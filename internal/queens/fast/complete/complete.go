// Package complete finishes boards of any size that have placed queens or blocked squares.
//
// It has two methods. Swapping queens until none is attacked is fast when there is room, but cannot
// show that there is no solution. An exhaustive search can, but may lose its way on a large board.
package complete

import (
	"context"
	"slices"

	"puzzlekit/internal/budget"
)

// Board is a position in which no queen attacks another.
type Board struct {
	Columns   []int32 // of each row's queen, or negative; a solver writes its solutions here
	IsBlocked func(row, col int) bool
	IsTight   func() bool // for [List] and [Each]: some lines are much blocked, and the search must learn which matter
}

// vacancies is the rows and the columns that have no queen, in order.
func (b Board) vacancies() (rows, cols []int32) {
	isTaken, vacant := make([]bool, len(b.Columns)), len(b.Columns)
	for _, col := range b.Columns {
		if col >= 0 {
			isTaken[col] = true
			vacant--
		}
	}
	rows, cols = make([]int32, 0, vacant), make([]int32, 0, vacant)
	for i, col := range b.Columns {
		if col < 0 {
			rows = append(rows, int32(i))
		}
		if !isTaken[i] {
			cols = append(cols, int32(i))
		}
	}
	return rows, cols
}

// position is a board with its vacancies, and the number of queens on each diagonal.
type position struct {
	Board
	rows, cols      []int32
	falling, rising []uint8
}

const positionBytesPerRow = 14

func newPosition(b Board, spend *budget.Budget) (*position, error) {
	side := len(b.Columns)
	if err := spend.Reserve(int64(side)*positionBytesPerRow, "the board"); err != nil {
		return nil, err
	}
	p := &position{Board: b, falling: make([]uint8, 2*side), rising: make([]uint8, 2*side)}
	p.rows, p.cols = b.vacancies()
	for row, col := range b.Columns {
		if col >= 0 {
			p.add(int32(row), col)
		}
	}
	return p, nil
}

func (p *position) release(spend *budget.Budget) {
	spend.Release(int64(len(p.Columns)) * positionBytesPerRow)
}

func (p *position) fallingAt(row, col int32) int32 { return int32(len(p.Columns)) + col - row }

func (p *position) add(row, col int32) {
	p.falling[p.fallingAt(row, col)]++
	p.rising[row+col]++
}

func (p *position) remove(row, col int32) {
	p.falling[p.fallingAt(row, col)]--
	p.rising[row+col]--
}

// conflicts counts the queens on a square's diagonals, and one more if it is blocked.
func (p *position) conflicts(row, col int32) int {
	count := int(p.falling[p.fallingAt(row, col)]) + int(p.rising[row+col])
	if p.IsBlocked(int(row), int(col)) {
		count++
	}
	return count
}

// hasDeadLine reports whether a vacant row or column has no free square. The search would see that
// too, but only after it has stored every square. It says yes when it is stopped.
func (p *position) hasDeadLine(ticker *budget.Ticker) bool {
	isFree := func(row, col int32) bool { return ticker.Tick() && p.conflicts(row, col) == 0 }
	for i, row := range p.rows {
		col := p.cols[i]
		if !slices.ContainsFunc(p.cols, func(c int32) bool { return isFree(row, c) }) ||
			!slices.ContainsFunc(p.rows, func(r int32) bool { return isFree(r, col) }) {
			return true
		}
	}
	return false
}

// The two methods take turns, for twice as long each round. These first turns cost about the same.
const (
	firstSwapsPerRow = 2000
	firstNodesPerRow = 8
	minSwapRows      = 40 // the search settles a smaller board sooner
)

// Any reports whether the board has a solution, and if so leaves one in b.Columns.
func Any(ctx context.Context, b Board, spend *budget.Budget) (bool, error) {
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	p, err := newPosition(b, spend)
	if err != nil {
		return false, err
	}
	defer p.release(spend)
	var swaps *swapper
	if len(p.rows) >= minSwapRows {
		spend.UseEngine("swaps")
		swaps = newSwapper(p, &ticker)
		if swaps.run(firstSwapsPerRow * len(p.rows)) {
			return true, nil
		}
		swaps.lift()
		if p.hasDeadLine(&ticker) {
			return false, ticker.Err()
		}
	}
	s, err := newSearch(p, spend, &ticker)
	if err != nil {
		return false, err
	}
	defer s.release(spend)
	if swaps != nil {
		swaps.restore()
	}
	for effort := len(p.rows) + 1; ticker.Err() == nil; effort *= 2 {
		if result := s.try(firstNodesPerRow * effort); result != gaveUp {
			return result == solved, nil
		}
		if swaps != nil && swaps.run(firstSwapsPerRow*effort) {
			return true, nil
		}
	}
	return false, ticker.Err()
}

// List calls visit with each solution in b.Columns, in lexicographic order, until it returns false.
func List(ctx context.Context, b Board, spend *budget.Budget, visit func() bool) error {
	return withSearch(ctx, b, spend, func(s *search) { s.list(0, false, visit) })
}

// Each is [List] in no particular order, which is faster.
func Each(ctx context.Context, b Board, spend *budget.Budget, visit func() bool) error {
	return withSearch(ctx, b, spend, func(s *search) { s.each(visit) })
}

func withSearch(ctx context.Context, b Board, spend *budget.Budget, use func(*search)) error {
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	p, err := newPosition(b, spend)
	if err != nil {
		return err
	}
	defer p.release(spend)
	s, err := newSearch(p, spend, &ticker)
	if err != nil {
		return err
	}
	defer s.release(spend)
	if len(b.Columns) <= maxEndgameSide && !b.IsTight() {
		s.endgame = &endgame{ticker: &ticker}
	}
	use(s)
	return ticker.Err()
}
