package maze

import (
	"context"
	"iter"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Region is a set of a maze's cells.
type Region struct {
	maze *Maze
	bits *board.Board
}

// Contains reports whether a cell of the maze is in the region.
func (r Region) Contains(c Cell) bool { return r.bits.Has(r.maze.index(c)) }

// Cells yields the region's cells in reading order.
func (r Region) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range r.maze.Rows() {
			for col := range r.maze.Cols() {
				if c := (Cell{Row: row, Col: col}); r.Contains(c) && !yield(c) {
					return
				}
			}
		}
	}
}

// Count is how many cells the region has.
func (r Region) Count() int {
	if !r.maze.thinWalls {
		return r.bits.Count()
	}
	const oddColumns = 0xaaaaaaaaaaaaaaaa
	count := 0
	for row := 1; row < r.bits.Rows; row += 2 {
		for _, word := range r.bits.Row(row) {
			count += bits.OnesCount64(word & oddColumns)
		}
	}
	return count
}

// Reach returns the cells that the start can reach. It is empty if the start is a wall.
func Reach(ctx context.Context, m *Maze, o Options) (Region, error) {
	rest, err := removeRegions(ctx, m, o, func(rest *board.Board, remove func(from int) bool) {
		if rest.Has(m.index(m.Start)) {
			remove(m.index(m.Start))
		}
	})
	if err != nil {
		return Region{}, err
	}
	for w, open := range m.open.Words {
		rest.Words[w] ^= open
	}
	return Region{m, rest}, nil
}

// Rooms counts the connected regions of open cells.
func Rooms(ctx context.Context, m *Maze, o Options) (int, error) {
	rooms := 0
	_, err := removeRegions(ctx, m, o, func(rest *board.Board, remove func(from int) bool) {
		for w := range rest.Words {
			for ; rest.Words[w] != 0; rooms++ {
				if !remove(64*w + bits.TrailingZeros64(rest.Words[w])) {
					return
				}
			}
		}
	})
	return rooms, err
}

// removeRegions lets choose take regions out of a copy of the board, and returns what is left.
// Once remove reports false, the work has been cancelled.
func removeRegions(
	ctx context.Context, m *Maze, o Options, choose func(rest *board.Board, remove func(from int) bool),
) (*board.Board, error) {
	s, err := newSearch(ctx, m, o)
	if err != nil {
		return nil, err
	}
	defer s.ticker.Flush()
	rest, err := m.open.Clone(o.Budget)
	if err != nil {
		return nil, err
	}
	var remove func(from int)
	if o.Engine == Classic {
		t, err := s.newTrail()
		if err != nil {
			return nil, err
		}
		defer budget.Free(o.Budget, t)
		remove = s.classicRemover(rest, t)
	} else {
		o.Budget.UseEngine("flood")
		flood := s.newFlood(rest)
		remove = func(from int) {
			flood.From(from, func(_, cells int) bool { return s.ticker.Add(int64(cells)) })
		}
	}
	choose(rest, func(from int) bool {
		remove(from)
		return s.ticker.Err() == nil
	})
	return rest, s.ticker.Err()
}

// newFlood connects what the moves connect. A strict diagonal joins nothing that straight moves do not.
func (s *search) newFlood(rest *board.Board) *board.Flood {
	return &board.Flood{Rest: rest, Corners: s.rule == Cut}
}
