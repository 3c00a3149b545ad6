package sudoku

import (
	"bytes"
	"context"
	"iter"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/sudoku/lanes"
	"puzzlekit/internal/sudoku/weighted"
)

// Engine is a method of solving.
type Engine string

// The engines.
const (
	Auto     Engine = "auto" // lanes, where it applies; else weighted
	Classic  Engine = "classic"
	Weighted Engine = "weighted"
)

const lanesName = "lanes"

// Engines lists the engines that can be asked for.
var Engines = []Engine{Auto, Classic, Weighted}

// Goal is how much a solver must find out.
type Goal uint8

// The goals.
const (
	Smallest Goal = iota // the lexicographically smallest solution, and whether there is a second
	Unique               // any solution, and whether there is a second
	Any                  // any solution
	Usual                // Smallest up to 9x9; Unique above, where the smallest can take minutes
)

func (g Goal) forSize(size int) Goal {
	switch {
	case g != Usual:
		return g
	case size > nine:
		return Unique
	}
	return Smallest
}

// Options says how to solve.
type Options struct {
	Engine Engine
	Goal   Goal
	Limit  int64 // where [Count] stops; 0 is no limit
	Budget *budget.Budget
}

func (o Options) usesLanes(size int) bool {
	return size == nine && (o.Engine == Auto || o.Engine == "")
}

// Answer is what a search found.
type Answer struct {
	Solution Grid // if Found is not 0
	Found    int  // solutions: 0, 1, or 2 for several
}

// Solve searches as far as the goal needs.
func Solve(ctx context.Context, g Grid, o Options) (Answer, error) { return NewSolver(o).Solve(ctx, g) }

// Solver keeps its memory from one puzzle to the next. Each goroutine needs its own.
type Solver struct {
	options Options
	lanes   *lanes.Solver // made on first use
}

// NewSolver returns a solver with these options.
func NewSolver(o Options) *Solver { return &Solver{options: o} }

// Solve searches as far as the goal needs.
func (s *Solver) Solve(ctx context.Context, g Grid) (Answer, error) {
	goal := s.options.Goal.forSize(g.Size)
	if s.options.usesLanes(g.Size) {
		grids, found := []lanes.Grid{toLanes(g)}, []uint8{0}
		err := s.solveInLanes(ctx, grids, found, goal)
		return Answer{g.with(fromLanes(&grids[0], nil)), int(found[0])}, err
	}
	ticker := s.options.Budget.Ticker(ctx)
	defer ticker.Flush()
	solve := s.solveWeighted
	if s.options.Engine == Classic {
		solve = s.solveClassic
	}
	answer := solve(g, goal, &ticker)
	return answer, ticker.Err()
}

// solveInLanes hands the grids that the lanes give up on to the weighted search.
// If it is stopped, those that are not finished are [lanes.Undecided].
func (s *Solver) solveInLanes(ctx context.Context, grids []lanes.Grid, found []uint8, goal Goal) error {
	if s.lanes == nil {
		s.lanes = lanes.NewSolver(s.options.Budget)
		s.options.Budget.UseEngine(lanesName)
	}
	for i := range found {
		found[i] = lanes.Undecided
	}
	err := s.lanes.Solve(ctx, grids, found, [...]lanes.Goal{Smallest: lanes.Smallest, Unique: lanes.Unique, Any: lanes.Any}[goal])
	for err == nil {
		i := bytes.IndexByte(found, lanes.Undecided)
		if i < 0 {
			break
		}
		var answer Answer
		answer, err = Solve(ctx, Grid{nine, fromLanes(&grids[i], nil), Digits}, Options{Engine: Weighted, Goal: goal, Budget: s.options.Budget})
		if err == nil {
			found[i] = uint8(answer.Found)
		}
		if err == nil && answer.Found > 0 {
			grids[i] = toLanes(answer.Solution)
		}
	}
	return err
}

func (s *Solver) solveClassic(g Grid, goal Goal, ticker *budget.Ticker) (a Answer) {
	s.options.Budget.UseEngine(string(Classic))
	classicSearch(g, false, ticker, func(cells []uint8) bool {
		a = Answer{g.with(cells).Clone(), a.Found + 1}
		return goal != Any && a.Found < 2
	})
	if a.Found > 1 && goal == Smallest {
		classicSearch(g, true, ticker, a.takeFirst)
	}
	return a
}

func (s *Solver) solveWeighted(g Grid, goal Goal, ticker *budget.Ticker) Answer {
	s.options.Budget.UseEngine(string(Weighted))
	search := weighted.New(g.shape(), g.Cells, ticker)
	cells := search.Any()
	if cells == nil {
		return Answer{}
	}
	a := Answer{g.with(cells), 1}
	if goal != Any && search.Another(cells, weighted.Unlimited) == weighted.Found {
		a.Found = 2
		if goal == Smallest {
			search.Each(a.takeFirst)
		}
	}
	return a
}

func (a *Answer) takeFirst(cells []uint8) (goOn bool) {
	copy(a.Solution.Cells, cells)
	return false
}

// Solutions yields every solution in lexicographic order. Each is valid until the next.
func Solutions(ctx context.Context, g Grid, o Options) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		wanted := true
		err := each(ctx, g, o, true, func(cells []uint8) bool {
			wanted = yield(g.with(cells), nil)
			return wanted
		})
		if err != nil && wanted {
			yield(Grid{}, err)
		}
	}
}

// each calls visit with every solution until it says no.
func each(ctx context.Context, g Grid, o Options, inOrder bool, visit func(cells []uint8) bool) error {
	ticker := o.Budget.Ticker(ctx)
	defer ticker.Flush()
	if o.Engine == Classic {
		o.Budget.UseEngine(string(Classic))
		classicSearch(g, inOrder, &ticker, visit)
	} else {
		o.Budget.UseEngine(string(Weighted))
		weighted.New(g.shape(), g.Cells, &ticker).Each(visit)
	}
	return ticker.Err()
}
