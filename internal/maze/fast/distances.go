package fast

import (
	"context"
	"math/bits"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// LevelFunc is told some cells that are equally far from the starts.
type LevelFunc func(cells []uint32, distance float64) error

// Distances reports the open cells that the starts reach, by their indices, each once and the nearest first.
// The maze has no goals. It stops at the first error.
func Distances(ctx context.Context, m *board.Maze, b *budget.Budget, report LevelFunc) error {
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
	_, err = searchStates(ctx, m, m.Origins(), b, func(settled []walker, length float64) (goOn bool, err error) {
		cells, err = growQueue(b, cells[:0], len(settled), nil)
		if err != nil {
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
	return err
}

// hasUniformMoves reports whether all moves cost the same, and none depends on more than the cell that it enters.
func hasUniformMoves(m *board.Maze) bool {
	haveOneCost := m.Weights == nil && m.TurnCost == 0 && !m.HasLongDiagonals()
	return haveOneCost && m.Diagonal != board.Strict && !m.ThinWalls
}

// breadthFirst takes each level of cells off the bitmap in turn.
func (s *search) breadthFirst(m *board.Maze, rest *board.Board, report LevelFunc) error {
	s.budget.UseEngine("levels")
	defer s.ticker.Flush()
	var level, next []uint32
	var offsets [8]uint32 // those that are left at 0 lead to no new cell
	for i, move := range s.moves {
		offsets[i] = uint32(rest.Offset(move))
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
			next, err = growQueue(s.budget, next[:0], len(s.moves)*len(level), nil)
		}
		if err != nil {
			return err
		}
		take := takeFromWide
		if len(level) < narrowLevel {
			take = takeFromNarrow
		}
		count := take(next[:cap(next)], level, rest.Words, offsets[:len(s.moves)])
		level, next = next[:count], level
	}
	return s.ticker.Err()
}

// narrowLevel is the size below which a level is more likely in corridors than on open ground.
const narrowLevel = 256

// takeFromWide moves the neighbours of a level from the bitmap to a list, and counts them.
func takeFromWide(list, level []uint32, rest []uint64, offsets []uint32) (count int) {
	for _, from := range level {
		for _, offset := range offsets {
			if at := from + offset; bitAt(rest, at) != 0 {
				rest[at>>6] &^= 1 << (at & 63)
				list[count] = at
				count++
			}
		}
	}
	return count
}

// takeFromNarrow does the same with no branch on which way a corridor goes on. The offsets have room for eight.
func takeFromNarrow(list, level []uint32, rest []uint64, moves []uint32) (count int) {
	offsets := (*[8]uint32)(moves[:8])
	for _, from := range level {
		isNew := func(i int) int { return bitAt(rest, from+offsets[i]) << i }
		fresh := isNew(0) | isNew(1) | isNew(2) | isNew(3)
		if len(moves) > 4 {
			fresh |= isNew(4) | isNew(5) | isNew(6) | isNew(7)
		}
		for ; fresh != 0; fresh &= fresh - 1 {
			at := from + offsets[bits.TrailingZeros(uint(fresh))&7]
			rest[at>>6] &^= 1 << (at & 63)
			list[count] = at
			count++
		}
	}
	return count
}
