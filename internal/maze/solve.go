package maze

import (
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
	switch {
	case ctx.Err() != nil:
		return nil, false, ctx.Err()
	case m.HasState(), m.Knight && !o.isClassic():
		return shortestOverStates(ctx, m, []Cell{m.Start}, o)
	case !hasOpenEnds(m):
		return nil, false, nil
	case !o.isClassic():
		return fast.Shortest(ctx, m, o.LengthOnly, o.Budget)
	}
	keep := func(shortest Path) bool {
		path, found = shortest, true
		return false
	}
	err = searchClassic(ctx, m, o, keep, (*classic).shortest)
	return path, found, err
}

// shortestOverStates sets m.Start to the start from which the path leaves.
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

// maxSeparateStarts is the most starts for which a search from each is quicker than one from all together.
const maxSeparateStarts = 16

// ShortestFromAny is [Shortest] from each of the maze's starts, and sets m.Start to that of the path.
func ShortestFromAny(ctx context.Context, m *Maze, o Options) (best Path, found bool, err error) {
	if len(m.Starts) < 2 {
		return Shortest(ctx, m, o)
	}
	if m.Water == nil && (m.HasState() || len(m.Starts) > maxSeparateStarts) {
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

// maxListedPaths is how many paths [Count] lists before it turns to an engine that counts without listing.
const maxListedPaths = 1000

// Count counts what [Solutions] would yield.
func Count(ctx context.Context, m *Maze, o Options) (*big.Int, error) {
	if o.Engine != engine.Classic && o.Limit == 0 && !m.Knight {
		count, err := countByListing(ctx, m, o, maxListedPaths)
		if err != nil || count.Int64() < maxListedPaths {
			return count, err
		}
		count, err = fast.Count(ctx, m, o.Budget)
		if err != nil || count != nil {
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

func eachPath(ctx context.Context, m *Maze, o Options, findsAll bool, visit func(Path) bool) error {
	switch {
	case ctx.Err() != nil || !hasOpenEnds(m):
		return ctx.Err()
	case !o.isClassic() && !m.Knight:
		return fast.List(ctx, m, o.Budget, visit)
	}
	return searchClassic(ctx, m, o, visit, func(c *classic) { c.backtrack(findsAll) })
}

func hasOpenEnds(m *Maze) bool { return m.IsOpen(m.Start) && slices.ContainsFunc(m.Goals, m.IsOpen) }

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

// searchClassic runs a textbook search, and passes any paths that it finds to report.
func searchClassic(ctx context.Context, m *Maze, o Options, report func(Path) bool, search func(*classic)) error {
	b := o.Budget
	b.UseEngine(string(engine.Classic))
	cameBy, err := budget.Make[Move](b, m.Rows()*m.Cols(), "the visited cells")
	if err != nil {
		return err
	}
	defer budget.Free(b, cameBy)
	c := &classic{
		Maze: m, moves: m.AllowedMoves(), isGoal: setOf(m.Goals), cameBy: cameBy,
		stack: callStack{budget: b}, observer: trace.New[Cell](ctx, b, report),
	}
	defer c.stack.release()
	if o.Trace != nil {
		c.observer.Watch(o.Trace, story(c))
	}
	search(c)
	if err := c.observer.Close(); err != nil {
		return err
	}
	if c.stack.err != nil {
		return c.stack.err
	}
	return ctx.Err()
}
