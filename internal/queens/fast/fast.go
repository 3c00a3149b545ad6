// Package fast holds the engines behind auto, and chooses among them. A board that is given to it has no clash.
package fast

import (
	"context"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
	"puzzlekit/internal/queens/fast/complete"
	"puzzlekit/internal/queens/fast/regions"
)

// Options says what to solve for.
type Options struct {
	Budget *budget.Budget
	Unique bool
	Shard  Shard // of a count
}

// List visits the solutions in lexicographic order.
func List(ctx context.Context, b board.Board, o Options, visit func(board.Solution) bool) error {
	if b.HasRegions() {
		return searchRegions(ctx, b, o, (*regions.Search).List, visit)
	}
	list := func(visit func(board.Solution) bool) error {
		m := chooseMethod(b)
		wantsParts := o.Budget.Jobs() > 1 || o.Unique // which passes over half of them
		if m == byRows && wantsParts && b.Unplaced() > rowsPerPart(b.Side()) {
			return listInParts(ctx, b, o, visit)
		}
		return m.search(ctx, b, o.Budget, complete.List, b.Filter(o.Unique, visit))
	}
	if b.IsEmpty() && !o.Unique && b.Side() >= minMirroredSide && b.Side() <= maxKeySide {
		return listMirrored(b.Side(), list, visit)
	}
	return list(visit)
}

// regionsOrder is [regions.Search.List], or [regions.Search.Each] where the order does not matter.
type regionsOrder func(*regions.Search, func(board.Solution) bool)

func searchRegions(
	ctx context.Context, b board.Board, o Options, order regionsOrder, visit func(board.Solution) bool,
) error {
	o.Budget.UseEngine("regions")
	ticker := o.Budget.Ticker(ctx)
	defer ticker.Flush()
	order(regions.New(b, &ticker), b.Filter(o.Unique, visit))
	return ticker.Err()
}

// method is a search that visits every solution.
type method string

const (
	byRows   method = "rows"
	byFewest method = "fewest"
)

// Filling the rows in order wins while few are vacant, or while the board is much the same all
// over. A tight line near the bottom would be found out too late.
const (
	maxBlindRows     = 15
	maxBlindEvenRows = 20
)

func chooseMethod(b board.Board) method {
	switch {
	case b.Side() > maxMaskSide:
		return byFewest
	case b.Unplaced() <= maxBlindRows,
		!hasTightLine(b) && (b.Unplaced() <= maxBlindEvenRows || b.IsHalfOpen()):
		return byRows
	}
	return byFewest
}

// hasTightLine reports whether over a third of some row or column is blocked.
func hasTightLine(b board.Board) bool {
	for i := 0; b.HasBlocked() && i < b.Side(); i++ {
		inRow, inColumn := 0, 0
		for j := range b.Side() {
			if b.IsBlocked(i, j) {
				inRow++
			}
			if b.IsBlocked(j, i) {
				inColumn++
			}
		}
		if 3*max(inRow, inColumn) > b.Side() {
			return true
		}
	}
	return false
}

// fewestSearch is [complete.List], or [complete.Each] where the order does not matter.
type fewestSearch func(context.Context, complete.Board, *budget.Budget, func() bool) error

func (m method) search(
	ctx context.Context, b board.Board, spend *budget.Budget, fewest fewestSearch, visit func(board.Solution) bool,
) error {
	spend.UseEngine(string(m))
	if m == byFewest {
		columns := b.PlacedColumns(make(board.Solution, b.Side()))
		position := complete.Board{Columns: columns, IsBlocked: b.IsBlocked, IsTight: func() bool { return hasTightLine(b) }}
		return fewest(ctx, position, spend, func() bool { return visit(columns) })
	}
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	searchRows(openMasks(b), &ticker, visit)
	return ticker.Err()
}

// Any returns a solution, or nil if there is none.
func Any(ctx context.Context, b board.Board, o Options) (board.Solution, error) {
	found, err := findAny(ctx, b, o)
	if found == nil || !o.Unique {
		return found, err
	}
	image, err := budget.Make[int32](o.Budget, b.Side(), "the solution's images")
	for err == nil && b.FindSmaller(found, image) {
		found, image, err = image, found, ctx.Err()
	}
	return found, err
}

func findAny(ctx context.Context, b board.Board, o Options) (board.Solution, error) {
	if b.HasRegions() {
		var found board.Solution
		err := searchRegions(ctx, b, o, (*regions.Search).Each, func(s board.Solution) bool {
			found = s
			return false
		})
		return found, err
	}
	if b.IsEmpty() && b.Side() > 3 {
		o.Budget.UseEngine("staircase")
		return staircase(ctx, b.Side(), o.Budget)
	}
	columns, err := budget.Make[int32](o.Budget, b.Side(), "the solution")
	if err != nil {
		return nil, err
	}
	position := complete.Board{Columns: b.PlacedColumns(columns), IsBlocked: b.IsBlocked}
	found, err := complete.Any(ctx, position, o.Budget)
	if !found {
		return nil, err
	}
	return columns, nil
}
