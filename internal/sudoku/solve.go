package sudoku

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/fast"
	"puzzlekit/internal/trace"
)

// Any finds one solution.
func Any(ctx context.Context, g Grid, o Options) (solution Grid, found bool, err error) {
	o.Goal = First
	answer, err := Solve(ctx, g, o)
	return answer.Solution, answer.Found > 0 && err == nil, err
}

// Solutions yields the solutions in lexicographic order. Each is valid only until the next.
func Solutions(ctx context.Context, g Grid, o Options) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		wanted := true
		visit := func(cells []uint8) bool {
			wanted = yield(g.With(cells), nil)
			return wanted
		}
		var err error
		if o.isClassic() {
			err = searchClassic(ctx, g, firstBlank, o, visit)
		} else {
			err = fast.List(ctx, g, o.forFast(), visit)
		}
		if err != nil && wanted {
			yield(Grid{}, err)
		}
	}
}

// Counts yields how many solutions each puzzle has, in turn. Given enough puzzles it gives each to one thread,
// whose memo then sees all of that puzzle's recurring positions.
func Counts(ctx context.Context, grids []Grid, o Options) iter.Seq2[*big.Int, error] {
	const enoughPerJob = 16
	atOnce, jobsEach := 1, o.Budget.Jobs()
	if len(grids) >= enoughPerJob*o.Budget.Jobs() {
		atOnce, jobsEach = o.Budget.Jobs(), 1
	}
	return batch.Ordered(ctx, atOnce, batch.Range(len(grids)), func() batch.Worker[int, *big.Int] {
		return func(ctx context.Context, i int, yield func(*big.Int) bool) error {
			count, err := countOn(ctx, jobsEach, grids[i], o)
			if err == nil {
				yield(count)
			}
			return err
		}
	})
}

func countOn(ctx context.Context, jobs int, g Grid, o Options) (*big.Int, error) {
	if o.Engine != engine.Classic {
		return fast.Count(ctx, g, o.forFast(), uint64(o.Limit), jobs)
	}
	var count int64
	err := searchClassic(ctx, g, fewestCandidates, o, func([]uint8) bool {
		count++
		return count != o.Limit
	})
	return big.NewInt(count), err
}

// Answer is what [Solve] found.
type Answer struct {
	Solution Grid // if Found is not 0
	Found    int  // solutions: 0, 1, or 2 for several
}

// Solve searches as far as the goal needs.
func Solve(ctx context.Context, g Grid, o Options) (Answer, error) { return NewSolver(o).Solve(ctx, g) }

// Solver keeps its memory from one puzzle to the next. Each goroutine needs its own.
type Solver struct {
	options Options
	fast    fast.Solver
}

// NewSolver returns a solver with these options.
func NewSolver(o Options) *Solver { return &Solver{o, fast.Solver{Options: o.forFast()}} }

// Solve searches as far as the goal needs.
func (s *Solver) Solve(ctx context.Context, g Grid) (Answer, error) {
	cells, found, err := s.solve(ctx, g, s.options.Goal.ForSize(g.Size))
	return Answer{g.With(cells), found}, err
}

func (s *Solver) solve(ctx context.Context, g Grid, goal Goal) (solution []uint8, found int, err error) {
	if !s.options.isClassic() {
		return s.fast.Solve(ctx, g, goal)
	}
	err = searchClassic(ctx, g, fewestCandidates, s.options, func(cells []uint8) bool {
		solution = slices.Clone(cells)
		found++
		return goal != First && found < 2
	})
	if found > 1 && goal == Smallest {
		err = searchClassic(ctx, g, firstBlank, s.options, func(cells []uint8) bool {
			copy(solution, cells)
			return false
		})
	}
	return solution, found, err
}

func (o Options) isClassic() bool { return o.Engine == engine.Classic || o.Trace != nil }

func searchClassic(ctx context.Context, g Grid, choose blankChooser, o Options, visit func(cells []uint8) bool) error {
	o.Budget.UseEngine(string(engine.Classic))
	if !g.KeepsRules() {
		return nil
	}
	observer := trace.New[placement](ctx, o.Budget, visit)
	if o.Trace != nil {
		observer.Watch(o.Trace, story(g))
	}
	backtrack(g, choose, observer)
	return observer.Close()
}

func (o Options) forFast() fast.Options { return fast.Options{Engine: o.Engine, Budget: o.Budget} }
