// Package fast holds the engines behind auto, and chooses between them: lanes solves and counts
// ordinary 9x9 puzzles, bitboard takes the other small ones and lists, and weighted takes the rest,
// and whatever those two give up on.
package fast

import (
	"bytes"
	"context"
	"math/rand/v2"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/fast/bitboard"
	"puzzlekit/internal/sudoku/fast/lanes"
	"puzzlekit/internal/sudoku/fast/weighted"
)

// Weighted is the engine that can be asked for by name.
const Weighted engine.Name = "weighted"

const (
	lanesName    = "lanes"
	bitboardName = "bitboard"
)

// Goal is how much a solver must find out.
type Goal uint8

// The goals.
const (
	Smallest Goal = iota // the lexicographically smallest solution, and whether there is a second
	Unique               // any solution, and whether there is a second
	First                // any solution
	Tally                // whether there is a second; the solution matters only if there is not
	Usual                // Smallest up to 9x9; Unique above, where the smallest can take minutes
)

// ForSize settles [Usual], which no solver takes.
func (g Goal) ForSize(size int) Goal {
	switch {
	case g != Usual:
		return g
	case size > board.UsualSize:
		return Unique
	}
	return Smallest
}

// Options says how to solve.
type Options struct {
	Engine engine.Name
	Budget *budget.Budget
}

// IsAuto reports whether the choice of engine is left open.
func (o Options) IsAuto() bool { return o.Engine == engine.Auto || o.Engine == "" }

// UsesLanes reports whether the lanes take this puzzle.
func (o Options) UsesLanes(g board.Grid) bool {
	return o.IsAuto() && g.Size == board.UsualSize && g.IsOrdinary()
}

// UsesBitboard reports whether that engine takes this puzzle, where the lanes do not.
func (o Options) UsesBitboard(g board.Grid) bool { return o.IsAuto() && bitboard.Takes(g) }

// Solver keeps its memory from one puzzle to the next. Each goroutine needs its own.
type Solver struct {
	Options
	lanes *lanes.Solver // made on first use
}

// Solve returns a solution, and how many there are: 0, 1, or 2 for several.
func (s *Solver) Solve(ctx context.Context, g board.Grid, goal Goal) (solution []uint8, found int, err error) {
	switch {
	case s.UsesLanes(g):
		grids, counts := []board.Packed{board.Pack(g)}, []uint8{0}
		_, err = s.SolvePacked(ctx, grids, counts, goal)
		return board.Usual.Unpack(&grids[0], nil).Cells, int(counts[0]), err
	case s.UsesBitboard(g):
		return s.solveBitboard(ctx, g, goal)
	}
	return s.solveWeighted(ctx, g, goal)
}

func (s *Solver) solveBitboard(ctx context.Context, g board.Grid, goal Goal) (solution []uint8, found int, err error) {
	s.Budget.UseEngine(bitboardName)
	ticker := s.Budget.Ticker(ctx)
	defer ticker.Flush()
	keep := func(cells []uint8) bool {
		solution = append(solution[:0], cells...)
		found = min(2, found+1)
		return found < 2
	}
	gaveUp := bitboard.Each(g, bitboard.Quickest, &ticker, keep)
	if found > 1 && goal == Smallest {
		gaveUp = bitboard.Each(g, bitboard.Lexicographic, &ticker, keep)
	}
	// Where any of several will do, weighted picks it, so that the answer does not depend on which engine ran.
	if gaveUp || found > 1 && (goal == First || goal == Unique) {
		return s.solveWeighted(ctx, g, goal)
	}
	if err := ticker.Err(); err != nil {
		return solution, found, err
	}
	return solution, found, ctx.Err() // most puzzles end before the ticker looks
}

// SolvePacked is [Solver.Solve] for many puzzles at once, in the lanes. It replaces each grid that has
// a solution with it. It returns how many are done, which is only the first few if it is stopped.
func (s *Solver) SolvePacked(ctx context.Context, grids []board.Packed, found []uint8, goal Goal) (int, error) {
	if s.lanes == nil {
		s.lanes = lanes.NewSolver(s.Budget)
		s.Budget.UseEngine(lanesName)
	}
	goals := [...]lanes.Goal{Smallest: lanes.Smallest, Unique: lanes.Unique, First: lanes.Any, Tally: lanes.Unique}
	err := s.lanes.Solve(ctx, grids, found, goals[goal])
	for {
		i := bytes.IndexByte(found, lanes.Undecided)
		if i < 0 {
			return len(found), err
		}
		if err != nil {
			return i, err
		}
		g := board.Usual.Unpack(&grids[i], nil)
		solution, count, err := s.solveWeighted(ctx, g, goal)
		if err != nil {
			return i, err
		}
		found[i] = uint8(count)
		if count > 0 {
			grids[i] = board.Pack(g.With(solution))
		}
	}
}

func (s *Solver) solveWeighted(ctx context.Context, g board.Grid, goal Goal) (solution []uint8, found int, err error) {
	err = searchWeighted(ctx, g, s.Budget, func(search *weighted.Search) {
		solution, found = search.Solve(goal != First)
		if found > 1 && goal == Smallest {
			search.Each(func(cells []uint8) bool {
				copy(solution, cells)
				return false
			})
		}
	})
	return solution, found, err
}

// List visits the solutions in lexicographic order, until visit says stop. The slice is reused.
func List(ctx context.Context, g board.Grid, o Options, visit func(cells []uint8) bool) error {
	var visited int64
	if o.UsesBitboard(g) {
		o.Budget.UseEngine(bitboardName)
		ticker := o.Budget.Ticker(ctx)
		defer ticker.Flush()
		gaveUp := bitboard.Each(g, bitboard.Lexicographic, &ticker, func(cells []uint8) bool {
			visited++
			return visit(cells)
		})
		if !gaveUp {
			return ticker.Err()
		}
	}
	return searchWeighted(ctx, g, o.Budget, func(search *weighted.Search) {
		search.Each(func(cells []uint8) bool {
			visited--
			return visited >= 0 || visit(cells)
		})
	})
}

// Visit is [List] in any order, which is quicker. Unless the puzzle has constraints, a solution may come again.
func Visit(ctx context.Context, g board.Grid, spend *budget.Budget, visit func(cells []uint8) bool) error {
	return searchWeighted(ctx, g, spend, func(search *weighted.Search) { search.Visit(visit) })
}

// Random is a solution of a puzzle that has many, chosen by chance.
func Random(ctx context.Context, g board.Grid, random *rand.Rand, spend *budget.Budget) (board.Grid, error) {
	var solution board.Grid
	err := searchWeighted(ctx, g, spend, func(search *weighted.Search) { solution = g.With(search.Random(random)) })
	return solution, err
}

// Unlimited is a number of rounds that never runs out.
const Unlimited = weighted.Unlimited

// ProveUnique reports whether so many rounds of search show that the puzzle has only the known solution.
func ProveUnique(ctx context.Context, g, known board.Grid, rounds int, spend *budget.Budget) (bool, error) {
	outcome := weighted.GaveUp
	err := searchWeighted(ctx, g, spend, func(search *weighted.Search) { outcome = search.Another(known.Cells, rounds) })
	return outcome == weighted.None, err
}

func searchWeighted(ctx context.Context, g board.Grid, spend *budget.Budget, use func(*weighted.Search)) error {
	spend.UseEngine(string(Weighted))
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	use(weighted.New(g, &ticker))
	return ticker.Err()
}
