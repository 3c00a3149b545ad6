package maze

import (
	"cmp"
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze/fast"
	"puzzlekit/internal/trace"
)

// Shortest returns a cheapest path to the nearest goal.
func Shortest(ctx context.Context, m *Maze, o Options) (path Path, found bool, err error) {
	switch err = ctx.Err(); {
	case err != nil:
	case m.HasState() || m.Knight && !o.isClassic():
		return shortestOverStates(ctx, m, []Cell{m.Start}, o)
	case !hasOpenEnds(m):
	case !o.isClassic():
		path, found, err = fast.Shortest(ctx, m, o.IsForLength, o.Budget)
	default:
		keep := func(shortest Path) bool {
			path, found = shortest, true
			return false
		}
		err = searchClassic(ctx, m, o, keep, (*classic).shortest)
	}
	return path, found, err
}

// shortestOverStates leaves the maze at the start of the path.
func shortestOverStates(ctx context.Context, m *Maze, starts []Cell, o Options) (path Path, found bool, err error) {
	search := fast.ShortestOverStates
	if o.isClassic() {
		search = classicOverStates
	}
	path, end, found, err := search(ctx, m, starts, o.Budget)
	if !found {
		return nil, false, err
	}
	for _, move := range path {
		end = move.Opposite().From(end)
	}
	m.StartAt(end)
	return path, true, m.CheckLength(m.Length(path))
}

// fewStarts is how many are quicker to search from one by one than all together.
const fewStarts = 16

// ShortestFromAny is [Shortest] from each of the maze's starts, and leaves the maze at one of the best.
func ShortestFromAny(ctx context.Context, m *Maze, o Options) (best Path, found bool, err error) {
	if len(m.Starts) < 2 {
		return Shortest(ctx, m, o)
	}
	if m.Water == nil && (m.HasState() || len(m.Starts) > fewStarts) {
		return shortestOverStates(ctx, m, m.Starts, o)
	}
	from := *m
	for _, start := range m.Starts {
		from.StartAt(start)
		release := o.Budget.Mark()
		path, reaches, err := Shortest(ctx, &from, o)
		release()
		if err != nil {
			return nil, false, err
		}
		if reaches && (!found || from.Length(path) < m.Length(best)) {
			best, found = path, true
			m.StartAt(start)
		}
	}
	return best, found, nil
}

// Any returns the path that a depth-first search finds, which is the first of [Solutions].
func Any(ctx context.Context, m *Maze, o Options) (path Path, found bool, err error) {
	err = eachPath(ctx, m, o, false, func(first Path) bool {
		path, found = first, true
		return false
	})
	return path, found, err
}

// Solutions yields every simple path, in the order of the moves. Each is valid only until the next.
// Like [Any] and [Count], it is for a maze whose paths have no state.
func Solutions(ctx context.Context, m *Maze, o Options) iter.Seq2[Path, error] {
	return func(yield func(Path, error) bool) {
		if err := eachPath(ctx, m, o, true, func(p Path) bool { return yield(p, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

// fewPaths is how many paths are listed before they are counted in a better way.
const fewPaths = 1000

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, m *Maze, o Options) (*big.Int, error) {
	if o.Engine != engine.Classic && o.Limit == 0 && !m.Knight {
		if count, err := countByListing(ctx, m, o, fewPaths); err != nil || count.Int64() < fewPaths {
			return count, err
		}
		if count, err := fast.Count(ctx, m, o.Budget); err != nil || count != nil {
			return count, err
		}
	}
	return countByListing(ctx, m, o, o.Limit)
}

// countByListing stops at limit, if that is not 0.
func countByListing(ctx context.Context, m *Maze, o Options, limit int64) (*big.Int, error) {
	var count int64
	err := eachPath(ctx, m, o, true, func(Path) bool {
		count++
		return count != limit
	})
	return big.NewInt(count), err
}

func eachPath(ctx context.Context, m *Maze, o Options, wantsAll bool, visit func(Path) bool) error {
	switch {
	case ctx.Err() != nil || !hasOpenEnds(m):
		return ctx.Err()
	case !o.isClassic() && !m.Knight:
		return fast.List(ctx, m, o.Budget, visit)
	}
	return searchClassic(ctx, m, o, visit, func(c *classic) { c.backtrack(wantsAll) })
}

func hasOpenEnds(m *Maze) bool { return m.IsOpen(m.Start) && slices.ContainsFunc(m.Goals, m.IsOpen) }

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

// searchClassic runs a textbook search, and passes any paths that it finds to report.
func searchClassic(ctx context.Context, m *Maze, o Options, report func(Path) bool, search func(*classic)) error {
	b := o.Budget
	b.UseEngine(string(engine.Classic))
	visits, err := budget.Make[visit](b, m.Rows()*m.Cols(), "the visited cells")
	if err != nil {
		return err
	}
	defer budget.Free(b, visits)
	c := &classic{
		Maze: m, moves: m.AllowedMoves(), isGoal: setOf(m.Goals), visits: visits,
		stack: callStack{budget: b}, observer: trace.New[Cell](ctx, b, report),
	}
	defer c.stack.release()
	if o.Trace != nil {
		c.observer.Watch(o.Trace, story(c))
	}
	search(c)
	return cmp.Or(c.observer.Close(), c.stack.err, ctx.Err())
}
