package fast

import (
	"context"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Reach returns the bits that the origins can reach.
func Reach(ctx context.Context, m *board.Maze, b *budget.Budget) (*board.Board, error) {
	b.UseEngine("flood")
	s := newSearch(ctx, m, b)
	defer s.ticker.Flush()
	rest, err := m.Open.Clone(b)
	if err != nil {
		return nil, err
	}
	flood := s.newFlood(rest)
	for _, start := range m.Origins() {
		flood.From(m.Index(start), func(_, cells int) bool { return s.ticker.Add(int64(cells)) })
	}
	for w, open := range m.Open.Words {
		rest.Words[w] ^= open
	}
	return rest, s.ticker.Err()
}

// Rooms reports the size of each connected region of open cells.
func Rooms(ctx context.Context, m *board.Maze, b *budget.Budget, report func(size int)) error {
	b.UseEngine("flood")
	s := newSearch(ctx, m, b)
	defer s.ticker.Flush()
	if m.Symbols != nil {
		return s.roomsOfOneSymbol(m.Symbols.At, report)
	}
	rest, err := m.Open.Clone(b)
	if err != nil {
		return err
	}
	defer rest.Free(b)
	flood, size := s.newFlood(rest), 0
	flood.CountsOddOnly = m.ThinWalls
	goOn := func(_, cells int) bool {
		size += cells
		return s.ticker.Add(int64(cells))
	}
	for w := range rest.Words {
		for rest.Words[w] != 0 {
			size = 0
			if !flood.From(64*w+bits.TrailingZeros64(rest.Words[w]), goOn) {
				return s.ticker.Err()
			}
			report(size)
		}
	}
	return nil
}

// roomsOfOneSymbol floods a cell at a time, since a bitmap cannot tell symbols apart.
func (s *search) roomsOfOneSymbol(symbols []uint32, report func(size int)) error {
	defer s.budget.Mark()()
	rest, err := budget.Make[uint32](s.budget, len(symbols), "the visited cells")
	if err != nil {
		return err
	}
	copy(rest, symbols)
	all := s.open.Offsets()
	offsets := all[:4]
	if s.rule == board.Cut {
		offsets = all[:]
	}
	var stack []int
	for first, symbol := range rest {
		if symbol == 0 {
			continue
		}
		size := 0
		rest[first] = 0
		stack = append(stack, first)
		for ; len(stack) > 0; size++ {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if cap(stack)-len(stack) < len(offsets) {
				stack, err = growQueue(s.budget, stack, len(offsets), nil)
				if err != nil {
					return err
				}
			}
			if !s.ticker.Tick() {
				return s.ticker.Err()
			}
			for _, offset := range offsets {
				if rest[at+offset] == symbol {
					rest[at+offset] = 0
					stack = append(stack, at+offset)
				}
			}
		}
		report(size)
	}
	return nil
}

// newFlood connects what the moves connect. A strict diagonal joins nothing that straight moves do not.
func (s *search) newFlood(rest *board.Board) *board.Flood {
	return &board.Flood{Rest: rest, Corners: s.rule == board.Cut}
}
