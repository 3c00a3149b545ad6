package queens

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/complete"
)

// Engine is a way to solve.
type Engine string

// The engines. The zero value is Auto.
const (
	Auto    Engine = "auto"
	Classic Engine = "classic"
)

// Engines lists the engines.
var Engines = []Engine{Auto, Classic}

// Options says how to solve.
type Options struct {
	Engine Engine
	Budget *budget.Budget
	Unique bool // keep only the smallest of the solutions that are turns or reflections of each other

	// For [Count], which takes at most one of the two.
	Shard Shard
	Limit int64 // count no further than this, unless it is 0
}

// Solutions yields the solutions in lexicographic order. Each is valid only until the next.
func Solutions(ctx context.Context, b Board, o Options) iter.Seq2[Solution, error] {
	return func(yield func(Solution, error) bool) {
		if b.Clash() != "" {
			return
		}
		visit := func(s Solution) bool { return yield(s, nil) }
		var err error
		switch m := b.method(o); {
		case b.isBeyond(MaxListSide):
			err = outOfReach("the lexicographic listing", MaxListSide)
		case m == byRows && b.unplaced() > rowsPerPart(b.side):
			err = listInParts(ctx, b, o, visit)
		default:
			err = m.search(ctx, b, o.Budget, complete.List, b.keeping(o, visit))
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// method is a search that visits every solution.
type method string

const (
	byClassic method = "classic"
	byRows    method = "rows"
	byFewest  method = "fewest"
)

// Filling the rows in order wins while few are vacant, or while the board is much the same all
// over. A tight line near the bottom would be found out too late.
const (
	maxBlindRows     = 15
	maxBlindEvenRows = 20
)

func (b Board) method(o Options) method {
	switch {
	case o.Engine == Classic:
		return byClassic
	case b.side > maxMaskSide:
		return byFewest
	case b.unplaced() <= maxBlindRows,
		!b.hasTightLine() && (b.unplaced() <= maxBlindEvenRows || b.isRoomy()):
		return byRows
	}
	return byFewest
}

// fewestSearch is [complete.List], or [complete.Each] where the order does not matter.
type fewestSearch func(context.Context, complete.Board, *budget.Budget, func() bool) error

func (m method) search(ctx context.Context, b Board, spend *budget.Budget, fewest fewestSearch, visit func(Solution) bool) error {
	spend.UseEngine(string(m))
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	switch m {
	case byClassic:
		backtrack(b, b.side, &ticker, visit)
	case byRows:
		searchRows(b, &ticker, visit)
	case byFewest:
		columns := b.placedColumns(make(Solution, b.side))
		return fewest(ctx, complete.Board{Columns: columns, IsBlocked: b.IsBlocked}, spend, func() bool { return visit(columns) })
	}
	return ticker.Err()
}

// Any returns a solution, or nil if there is none.
func Any(ctx context.Context, b Board, o Options) (Solution, error) {
	found, err := findAny(ctx, b, o)
	if found == nil || !o.Unique {
		return found, err
	}
	image, err := budget.Make[int32](o.Budget, b.side, "the solution's images")
	for err == nil && b.findSmaller(found, image) {
		found, image, err = image, found, ctx.Err()
	}
	return found, err
}

func findAny(ctx context.Context, b Board, o Options) (Solution, error) {
	switch {
	case b.Clash() != "":
		return nil, nil
	case o.Engine == Classic:
		if b.isBeyond(MaxListSide) {
			return nil, fmt.Errorf("the classic search is out of reach above N = %d; --engine auto finds one solution", MaxListSide)
		}
		for s, err := range Solutions(ctx, b, o) {
			return slices.Clone(s), err
		}
		return nil, nil
	case b.isEmpty() && b.side > 3:
		o.Budget.UseEngine("staircase")
		return staircase(ctx, b.side, o.Budget)
	}
	columns, err := budget.Make[int32](o.Budget, b.side, "the solution")
	if err != nil {
		return nil, err
	}
	if ok, err := complete.Any(ctx, complete.Board{Columns: b.placedColumns(columns), IsBlocked: b.IsBlocked}, o.Budget); !ok {
		return nil, err
	}
	return columns, nil
}
