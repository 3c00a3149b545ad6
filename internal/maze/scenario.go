package maze

import (
	"context"
	"errors"
	"iter"
	"sync"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/maze/fast/subgoal"
)

// queriesPerTask is also the fewest queries for which a map is worth preparing.
const queriesPerTask = 32

// Answer is the length of a shortest path for a query.
type Answer struct {
	Query
	Length float64
	Found  bool
}

// Lengths answers the queries in order, by the maze's rules. Its own ends play no part.
func Lengths(ctx context.Context, m *Maze, queries iter.Seq2[Query, error], o Options) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		defer o.Budget.Mark()()
		sc := &scenario{maze: m, options: o}
		for answers, err := range batch.Ordered(ctx, o.Budget.Jobs(), sc.tasks(ctx, queries), sc.newWorker) {
			if err != nil {
				yield(Answer{}, err)
				return
			}
			for _, answer := range answers {
				if !yield(answer, nil) {
					return
				}
			}
		}
	}
}

type scenario struct {
	maze    *Maze
	options Options

	prepare sync.Once
	graph   *subgoal.Graph // set before the first task, or never
}

// tasks groups the queries, and prepares the map once they prove to be many.
func (sc *scenario) tasks(ctx context.Context, queries iter.Seq2[Query, error]) iter.Seq2[[]Answer, error] {
	return func(yield func([]Answer, error) bool) {
		var task []Answer
		for query, err := range queries {
			if err != nil {
				if yield(task, nil) {
					yield(nil, err)
				}
				return
			}
			task = append(task, Answer{Query: query})
			if len(task) < queriesPerTask {
				continue
			}
			sc.prepare.Do(func() { sc.graph, err = sc.buildGraph(ctx) })
			if !yield(task, err) {
				return
			}
			task = make([]Answer, 0, queriesPerTask)
		}
		yield(task, nil)
	}
}

// buildGraph returns nil if the graph does not suit the rules, or does not fit in memory.
func (sc *scenario) buildGraph(ctx context.Context) (*subgoal.Graph, error) {
	m, b := sc.maze, sc.options.Budget
	if sc.options.Engine == engine.Classic || m.Weights != nil || m.Banned != 0 || m.ThinWalls {
		return nil, nil
	}
	release := b.Mark()
	graph, err := subgoal.New(ctx, m, b)
	if errors.As(err, new(*budget.MemoryError)) {
		release()
		return nil, nil
	}
	b.UseEngine("subgoals")
	return graph, err
}

func (sc *scenario) newWorker() batch.Worker[[]Answer, []Answer] {
	var searcher *subgoal.Searcher
	return func(ctx context.Context, task []Answer, yield func([]Answer) bool) (err error) {
		if sc.graph != nil && searcher == nil {
			searcher, err = sc.graph.NewSearcher(sc.options.Budget)
			if err != nil {
				return err
			}
		}
		for i := range task {
			if err := sc.answer(ctx, &task[i], searcher); err != nil {
				yield(task[:i])
				return err
			}
		}
		yield(task)
		return nil
	}
}

// answer takes the query as a maze of its own if there is no graph, or if it starts on water.
func (sc *scenario) answer(ctx context.Context, a *Answer, searcher *subgoal.Searcher) error {
	startsOnWater := sc.maze.Water != nil && sc.maze.Water.At(a.Start)
	if searcher != nil && !startsOnWater {
		ticker := sc.options.Budget.Ticker(ctx)
		defer ticker.Flush()
		cost, found := searcher.Distance(a.Start, a.Goal, &ticker)
		a.Length = sc.maze.StartCost() + board.Length(board.CountMoves(cost))
		a.Found = found
		return ticker.Err()
	}
	m := *sc.maze
	m.StartAt(a.Start)
	m.Goals = []Cell{a.Goal}
	path, found, err := Shortest(ctx, &m, sc.options)
	a.Length, a.Found = m.Length(path), found
	return err
}
