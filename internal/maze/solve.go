package maze

import (
	"context"
	"errors"
	"iter"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Engine names a way to solve.
type Engine string

// The engines.
const (
	Auto    Engine = "auto"
	Classic Engine = "classic"
)

// Engines lists the values of [Options.Engine].
var Engines = []Engine{Auto, Classic}

// Options says how to solve. The zero value is the fastest engine on one thread.
type Options struct {
	Engine Engine
	Budget *budget.Budget
}

var errThinDiagonal = errors.New("--diagonal does not apply to a maze whose walls are lines between its cells")

// search is one question about a maze, in the bitmap's own indices and steps.
type search struct {
	open         *board.Board
	start        int
	goals        []int // ascending, and all open
	rule         Diagonal
	diagonalCost board.Cost // of getting to a diagonal neighbour, by two moves if need be

	budget *budget.Budget
	ticker budget.Ticker
	floods floods
}

func newSearch(ctx context.Context, m *Maze, o Options) (*search, error) {
	s := &search{
		open: m.open, start: m.index(m.Start), rule: m.Diagonal, diagonalCost: board.DiagonalCost,
		budget: o.Budget, ticker: o.Budget.Ticker(ctx),
	}
	switch {
	case m.Diagonal.Moves() == 4:
		s.diagonalCost = 2 * board.StraightCost
	case m.thinWalls:
		return nil, errThinDiagonal
	case m.UnitDiagonal:
		s.diagonalCost = board.StraightCost
	}
	for _, goal := range m.Goals {
		if m.IsOpen(goal) {
			s.goals = append(s.goals, m.index(goal))
		}
	}
	slices.Sort(s.goals)
	if o.Engine == Classic {
		o.Budget.UseEngine(string(Classic))
	}
	return s, ctx.Err()
}

func (s *search) hasOpenEnds() bool { return s.open.Has(s.start) && len(s.goals) > 0 }

func (s *search) isGoal(at int) bool {
	if len(s.goals) == 1 {
		return at == s.goals[0]
	}
	_, found := slices.BinarySearch(s.goals, at)
	return found
}

func (s *search) cost(move Move) board.Cost {
	if move.IsDiagonal() {
		return s.diagonalCost
	}
	return board.StraightCost
}

// moves turns steps on the bitmap into moves between cells. It may use the buffer.
func (m *Maze) moves(buffer, steps Path) Path {
	if !m.thinWalls {
		return steps
	}
	buffer = buffer[:0]
	for i := 0; i < len(steps); i += 2 {
		buffer = append(buffer, steps[i])
	}
	return buffer
}

// Shortest returns a cheapest path to the nearest goal.
func Shortest(ctx context.Context, m *Maze, o Options) (path Path, found bool, err error) {
	s, err := newSearch(ctx, m, o)
	if err != nil || !s.hasOpenEnds() {
		return nil, false, err
	}
	defer s.ticker.Flush()
	defer s.releaseFloods()
	switch {
	case o.Engine == Classic:
		path, found, err = s.alongTrail(s.classicShortest)
	case len(s.goals) == 1 && s.rule.Moves() == 4:
		path, found, err = s.shortestOnTwoStacks()
	default:
		path, found, err = s.alongTrail(s.nearestByQueues)
	}
	return m.moves(path, path), found, err
}

// alongTrail runs a search that leaves a trail and returns the goal that it reached, or -1.
func (s *search) alongTrail(find func(trail) (int, error)) (Path, bool, error) {
	t, err := s.newTrail()
	if err != nil {
		return nil, false, err
	}
	defer budget.Free(s.budget, t)
	goal, err := find(t)
	if err != nil || goal < 0 {
		return nil, false, err
	}
	return s.retrace(t, goal), true, nil
}

// Any returns the path that a depth-first search finds, which is the first of [Solutions].
func Any(ctx context.Context, m *Maze, o Options) (path Path, found bool, err error) {
	err = eachPath(ctx, m, o, false, func(first Path) bool {
		path, found = first, true
		return false
	})
	return path, found, err
}

// Solutions yields every simple path, in the order of the moves. Each is overwritten by the next.
func Solutions(ctx context.Context, m *Maze, o Options) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		if err := eachPath(ctx, m, o, true, func(p Path) bool { return yield(p, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func eachPath(ctx context.Context, m *Maze, o Options, all bool, yield func(Path) bool) error {
	s, err := newSearch(ctx, m, o)
	if err != nil || !s.hasOpenEnds() {
		return err
	}
	defer s.ticker.Flush()
	var path Path
	inMoves := func(steps Path) bool {
		path = m.moves(path, steps)
		return yield(path)
	}
	if o.Engine == Classic {
		return s.depthFirst(all, inMoves)
	}
	return s.livePaths(inMoves)
}
