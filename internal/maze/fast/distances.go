package fast

import (
	"context"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Distances reports the open cells that the starts reach, by their indices, each once and the nearest first.
// The maze has no goals. It stops at the first error.
func Distances(ctx context.Context, m *board.Maze, b *budget.Budget, report func(cells []uint32, distance float64) error) error {
	rest, err := m.Open.Clone(b)
	if err != nil {
		return err
	}
	defer rest.Free(b)
	if !m.HasState() && hasUniformMoves(m) {
		return newSearch(ctx, m, b).breadthFirst(m, rest, report)
	}
	var cells []uint32
	unreached := m.OpenCells()
	return searchStates(ctx, m, m.Origins(), b, func(settled []walker, length float64, _ *walker) (goOn bool, err error) {
		if cells, err = withRoom(b, cells[:0], len(settled), nil); err != nil {
			return false, err
		}
		for _, w := range settled {
			if rest.Has(int(w.at)) {
				rest.Clear(int(w.at))
				cells = append(cells, w.at)
			}
		}
		if len(cells) > 0 {
			err = report(cells, length)
		}
		unreached -= len(cells)
		return err == nil && unreached > 0, err
	})
}

// hasUniformMoves reports whether all moves cost the same, and none depends on more than the cell that it enters.
func hasUniformMoves(m *board.Maze) bool {
	return m.Weights == nil && m.TurnCost == 0 && !m.HasLongDiagonals() && m.Diagonal != board.Strict && !m.ThinWalls
}

// breadthFirst takes each level of cells off the bitmap in turn.
func (s *search) breadthFirst(m *board.Maze, rest *board.Board, report func([]uint32, float64) error) error {
	s.budget.UseEngine("levels")
	defer s.ticker.Flush()
	var level, next, offsets []uint32
	for _, move := range s.moves {
		offsets = append(offsets, uint32(rest.Offset(move)))
	}
	for _, start := range m.Origins() {
		if rest.At(start) {
			rest.Clear(rest.Index(start))
			level = append(level, uint32(rest.Index(start)))
		}
	}
	for distance := m.StartCost(); len(level) > 0 && s.ticker.Add(int64(len(level))); distance++ {
		err := report(level, distance)
		if err == nil {
			next, err = withRoom(s.budget, next[:0], len(s.moves)*len(level), nil)
		}
		if err != nil {
			return err
		}
		count := takeNeighbours(next[:cap(next)], level, rest.Words, offsets)
		level, next = next[:count], level
	}
	return s.ticker.Err()
}

// takeNeighbours moves the neighbours of a level from the bitmap to a list, and counts them.
//
//go:noinline
func takeNeighbours(list, level []uint32, rest []uint64, offsets []uint32) (count int) {
	for _, from := range level {
		for _, offset := range offsets {
			at := from + offset
			if word, bit := &rest[at>>6], uint64(1)<<(at&63); *word&bit != 0 {
				*word ^= bit
				list[count] = at
				count++
			}
		}
	}
	return count
}
