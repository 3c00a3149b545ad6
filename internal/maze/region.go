package maze

import (
	"context"
	"iter"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast"
)

// Region is a set of a maze's cells.
type Region struct {
	maze *Maze
	bits *board.Board
}

func openRegion(m *Maze) Region { return Region{m, m.Open} }

// Cells yields the region's cells in reading order.
func (r Region) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for row := range r.maze.Rows() {
			for col := range r.maze.Cols() {
				c := Cell{Row: row, Col: col}
				if r.bits.Has(r.maze.Index(c)) && !yield(c) {
					return
				}
			}
		}
	}
}

// Count is how many cells the region has.
func (r Region) Count() int { return r.maze.CountCells(r.bits) }

// Reach returns the cells that any start can reach. A start in a wall reaches none.
func Reach(ctx context.Context, m *Maze, o Options) (Region, error) {
	all, err := reachFromOrigins(ctx, m, o)
	if err != nil {
		return Region{}, err
	}
	from := *m
	for i := len(m.Origins()); i < len(m.Starts); i++ { // on a map with water, each further start needs a search
		from.StartAt(m.Starts[i])
		release := o.Budget.Mark()
		more, err := reachFromOrigins(ctx, &from, o)
		release()
		if err != nil {
			return Region{}, err
		}
		for w, word := range more.bits.Words {
			all.bits.Words[w] |= word
		}
	}
	return all, nil
}

func reachFromOrigins(ctx context.Context, m *Maze, o Options) (Region, error) {
	if o.Engine != engine.Classic && m.Banned == 0 && !m.Knight { // a flood spreads to every neighbour
		reached, err := fast.Reach(ctx, m, o.Budget)
		return Region{m, reached}, err
	}
	reached, err := board.New(m.Open.Rows, m.Open.Cols, o.Budget)
	if err != nil {
		return Region{}, err
	}
	add := func(cell Cell) bool {
		reached.Set(m.Index(cell))
		for move := range Move(4) {
			if m.ThinWalls && m.CanMove(cell, move) { // a picture tints the doors too
				reached.Set(m.Index(cell) + reached.Offset(move))
			}
		}
		return true
	}
	err = searchClassic(ctx, m, o, nil, func(c *classic) {
		for _, start := range m.Origins() {
			if m.IsOpen(start) && !c.visited(start) {
				c.breadthFirst(start, add)
			}
		}
	})
	return Region{m, reached}, err
}

// Rooms counts the connected regions of open cells.
func Rooms(ctx context.Context, m *Maze, o Options) (int, error) {
	rooms := 0
	err := eachRoom(ctx, m, o, func(int) { rooms++ })
	return rooms, err
}

// RoomSizes returns the number of cells in each connected region, largest first.
func RoomSizes(ctx context.Context, m *Maze, o Options) ([]int, error) {
	rooms, err := Rooms(ctx, m, o)
	if err != nil {
		return nil, err
	}
	sizes, err := budget.Make[int](o.Budget, rooms, "the sizes of the rooms")
	if err != nil {
		return nil, err
	}
	sizes = sizes[:0]
	err = eachRoom(ctx, m, o, func(size int) { sizes = append(sizes, size) })
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return sizes, err
}

func eachRoom(ctx context.Context, m *Maze, o Options, report func(size int)) error {
	if o.Engine != engine.Classic {
		return fast.Rooms(ctx, m, o.Budget, report)
	}
	return searchClassic(ctx, m, o, nil, func(c *classic) { c.rooms(report) })
}
