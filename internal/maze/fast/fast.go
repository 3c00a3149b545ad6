// Package fast holds the engines behind auto, and chooses among them. They search the bitmap, by
// its own indices and steps. A maze in which they look for a path has an open start and an open goal.
package fast

import (
	"context"
	"math/big"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
)

// Shortest returns a cheapest path to the nearest goal. Engines break ties in different ways, so one that would
// change the path of a maze is used only if its length is all that matters.
func Shortest(
	ctx context.Context, m *board.Maze, lengthOnly bool, b *budget.Budget,
) (path board.Path, found bool, err error) {
	s := newSearch(ctx, m, b)
	defer s.ticker.Flush()
	defer s.releaseFloods()
	mayBeWhole := m.Weights != nil && !m.HasLongDiagonals()
	switch {
	case mayBeWhole && m.Weights.Small != nil:
		path, found, err = cheapestByBuckets(s, m.Weights.Small, smallRing)
	case mayBeWhole && lengthOnly && m.Weights.Medium != nil && slices.Max(m.Weights.Medium) < largeRing:
		path, found, err = cheapestByBuckets(s, m.Weights.Medium, largeRing)
	case m.Weights != nil:
		path, found, err = s.cheapestByHeap(m.Weights)
	case len(s.goals) == 1 && s.rule.Moves() == 4 && m.Banned == 0:
		path, found, err = s.shortestOnTwoStacks()
	default:
		path, found, err = s.shortestByQueues()
	}
	return m.Moves(path, path), found, err
}

// List visits every simple path, in the order of the moves.
func List(ctx context.Context, m *board.Maze, b *budget.Budget, visit func(board.Path) bool) error {
	s := newSearch(ctx, m, b)
	defer s.ticker.Flush()
	var path board.Path
	return s.listPaths(func(steps board.Path) bool {
		path = m.Moves(path, steps)
		return visit(path)
	})
}

// Count counts the simple paths without listing them, or returns nil if the maze is too wide for
// that. The start must reach a goal, and not be one.
func Count(ctx context.Context, m *board.Maze, b *budget.Budget) (*big.Int, error) {
	defer b.Mark()()
	for move := range board.Move(4) {
		if m.Banned.Has(move) {
			return countMonotone(ctx, m, move, b)
		}
	}
	return countByFrontier(ctx, m, b)
}

// search is one question about a maze.
type search struct {
	open         *board.Board
	start        int
	goals        []int // ascending, and all open unless walls may be broken
	rule         board.Diagonal
	moves        []board.Move // those that are allowed
	diagonalCost board.Cost

	budget *budget.Budget
	ticker budget.Ticker
	floods floods
}

func newSearch(ctx context.Context, m *board.Maze, b *budget.Budget) *search {
	s := &search{
		open: m.Open, start: m.Index(m.Start), rule: m.Diagonal, moves: m.AllowedMoves(),
		diagonalCost: m.DiagonalCost(), budget: b, ticker: b.Ticker(ctx),
	}
	for _, goal := range m.Goals {
		if m.IsOpen(goal) || m.Breaks > 0 {
			s.goals = append(s.goals, m.Index(goal))
		}
	}
	slices.Sort(s.goals)
	return s
}

func (s *search) isGoal(at int) bool {
	if len(s.goals) == 1 {
		return at == s.goals[0]
	}
	_, found := slices.BinarySearch(s.goals, at)
	return found
}

func (s *search) cutsCorner(at int, move board.Move) bool {
	return move.IsDiagonal() && !s.open.CanMove(at, move, s.rule)
}

func (s *search) cost(move board.Move) board.Cost {
	if move.IsDiagonal() {
		return s.diagonalCost
	}
	return board.StraightCost
}

// parents holds, for each cell that a search has reached, one more than the move that led there.
type parents []board.Move

func (p parents) moveInto(at int) board.Move { return p[at] - 1 }

func (s *search) retrace(goal int, moveInto func(at int) board.Move) board.Path {
	path := board.Path{}
	for at := goal; at != s.start; at -= s.open.Offset(moveInto(at)) {
		path = append(path, moveInto(at))
	}
	slices.Reverse(path)
	return path
}

// growQueue is [budget.Grow] for a search's queue. It doubles, and drops any stale items before it
// takes memory: on open ground nearly every cell that was put off is soon reached another way.
func growQueue[T any](b *budget.Budget, items []T, room int, isStale func(T) bool) ([]T, error) {
	if cap(items)-len(items) >= room {
		return items, nil
	}
	if isStale != nil {
		items = slices.DeleteFunc(items, isStale)
	}
	if 2*len(items)+room <= cap(items) {
		return items, nil
	}
	grown, err := budget.Make[T](b, max(2*cap(items), 2*len(items)+room), "the search's queue")
	if err != nil {
		return items, err
	}
	budget.Free(b, items)
	return grown[:copy(grown, items)], nil
}
