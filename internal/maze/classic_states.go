package maze

import (
	"cmp"
	"container/heap"
	"context"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast"
)

// state is all that decides what a path may do next, and what that costs.
type state struct {
	cell    Cell
	broken  int // walls
	keys    board.Keys
	heading Move // is Up throughout unless turns cost
}

// enter is the state on stepping into a cell, and whether the rules allow that.
func (s state) enter(m *Maze, cell Cell, breaksWall bool) (state, bool) {
	s.cell = cell
	s.keys |= m.Letters[cell].Gives()
	if breaksWall {
		s.broken++
	}
	return s, m.Contains(cell) && s.broken <= m.Breaks && !m.Letters[cell].IsLocked(s.keys)
}

// after is the state after a move, and whether the rules allow that.
func (s state) after(m *Maze, move Move) (state, bool) {
	to := move.From(s.cell)
	isClear := func(c Cell) bool { return m.IsOpen(c) && !m.Letters[c].IsLocked(s.keys) }
	if move.IsDiagonal() && m.Diagonal == Strict {
		if !isClear(Cell{Row: s.cell.Row, Col: to.Col}) || !isClear(Cell{Row: to.Row, Col: s.cell.Col}) {
			return s, false
		}
	}
	if m.TurnCost > 0 {
		s.heading = move
	}
	return s.enter(m, to, !m.Open.At(move.From(m.Bit(s.cell))))
}

// link is the state before another and the move between them, or the state itself at a start.
type link struct {
	from state
	by   Move
}

// dijkstraOverStates is Dijkstra's search with states in place of cells. It reports each state that the
// starts can reach, the cheapest first, until report says stop, and returns the links to those states.
func dijkstraOverStates(
	ctx context.Context, m *Maze, starts []Cell, b *budget.Budget, report func(s state, length float64) bool,
) (map[state]link, error) {
	const bytesPerState = 512 // in the map and in the heap, which both double as they grow
	type step struct{ from, to state }
	b.UseEngine(string(engine.Classic))
	defer b.Mark()()
	ticker := b.Ticker(ctx)
	defer ticker.Flush()

	links := map[state]link{}
	queue := &arrivals[step]{}
	for _, start := range starts {
		for _, heading := range m.Headings() {
			if first, ok := (state{heading: heading}).enter(m, start, !m.IsOpen(start)); ok {
				heap.Push(queue, arrival[step]{at: step{first, first}, cost: m.CostToStartAt(start)})
			}
		}
	}
	moves := m.AllowedMoves()
	for queue.Len() > 0 && ticker.Tick() {
		cheapest, _ := heap.Pop(queue).(arrival[step])
		here := cheapest.at.to
		if _, isVisited := links[here]; isVisited {
			continue
		}
		if err := b.Reserve(bytesPerState, "the visited states"); err != nil {
			return nil, err
		}
		links[here] = link{cheapest.at.from, cheapest.by}
		if !report(here, cheapest.cost) {
			break
		}
		for _, move := range moves {
			if next, ok := here.after(m, move); ok {
				cost := cheapest.cost + m.TurnLength(here.heading, move) + m.MoveLength(move, next.cell)
				heap.Push(queue, arrival[step]{step{here, next}, move, cost})
			}
		}
	}
	return links, ticker.Err()
}

// classicOverStates returns a cheapest path from any of the starts, and the cell at which it ends.
func classicOverStates(ctx context.Context, m *Maze, starts []Cell, b *budget.Budget) (Path, Cell, bool, error) {
	var last state
	var found bool
	isGoal := setOf(m.Goals)
	links, err := dijkstraOverStates(ctx, m, starts, b, func(s state, _ float64) bool {
		hasKeys := m.Wanted&^s.keys == 0
		last = s
		found = hasKeys && (isGoal[s.cell] || m.Goals == nil)
		return !found
	})
	var path Path
	for s := last; found && links[s].from != s; s = links[s].from {
		path = append(path, links[s].by)
	}
	slices.Reverse(path)
	return path, last.cell, found, err
}

// classicDistances takes for each open cell the first state that comes to it.
func classicDistances(ctx context.Context, m *Maze, b *budget.Budget, report fast.LevelFunc) error {
	var reportErr error
	isReached := map[Cell]bool{}
	_, err := dijkstraOverStates(ctx, m, m.Origins(), b, func(s state, length float64) bool {
		if m.IsOpen(s.cell) && !isReached[s.cell] {
			isReached[s.cell] = true
			reportErr = report([]uint32{uint32(m.Index(s.cell))}, length)
		}
		return reportErr == nil
	})
	return cmp.Or(err, reportErr)
}

func setOf(cells []Cell) map[Cell]bool {
	set := map[Cell]bool{}
	for _, cell := range cells {
		set[cell] = true
	}
	return set
}
