package queens

import (
	"context"
	"iter"
	"slices"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
)

// vacantRows is the first rows that have no placed queen, up to most of them.
func (b Board) vacantRows(most int) []int {
	var rows []int
	for row, col := range b.placedColumns(make(Solution, b.side)) {
		if col == unset && len(rows) < most {
			rows = append(rows, row)
		}
	}
	return rows
}

// openings yields each way to fill the board's first vacant rows, in lexicographic order.
// With one of them placed, the board is a part of the whole.
func (b Board) openings(ctx context.Context, depth int, spend *budget.Budget) iter.Seq2[[]Square, error] {
	return func(yield func([]Square, error) bool) {
		rows, end := b.vacantRows(depth), 0
		if len(rows) > 0 {
			end = rows[len(rows)-1] + 1
		}
		ticker := spend.Ticker(ctx)
		defer ticker.Flush()
		backtrack(b, end, &ticker, func(columns Solution) bool {
			opening := make([]Square, len(rows))
			for i, row := range rows {
				opening[i] = Square{row, int(columns[row])}
			}
			return yield(opening, nil)
		})
		if err := ticker.Err(); err != nil {
			yield(nil, err)
		}
	}
}

// rowsPerPart makes a part of a listing last a millisecond or so. On a larger board, the last rows are tighter.
func rowsPerPart(side int) int { return 5 + side/2 }

// solutionsPerChunk is how many a thread hands over at once.
const solutionsPerChunk = 4096

func listInParts(ctx context.Context, b Board, o Options, visit func(Solution) bool) error {
	listPart := func(ctx context.Context, opening []Square, yield func(Solution) bool) error {
		if o.Unique && b.isEmpty() && 2*opening[0].Col >= b.side {
			return nil // its mirror image is smaller
		}
		var chunk Solution
		err := byRows.search(ctx, b.with(opening), o.Budget, nil, b.keeping(o, func(s Solution) bool {
			if chunk = append(chunk, s...); len(chunk) < solutionsPerChunk*b.side {
				return true
			}
			full := chunk
			chunk = nil
			return yield(full)
		}))
		if len(chunk) > 0 {
			yield(chunk)
		}
		return err
	}
	openings := b.openings(ctx, b.unplaced()-rowsPerPart(b.side), o.Budget)
	for chunk, err := range batch.Ordered(ctx, o.Budget.Jobs(), openings, func() batch.Worker[[]Square, Solution] { return listPart }) {
		if err != nil {
			return err
		}
		for s := range slices.Chunk(chunk, b.side) {
			if !visit(s) {
				return nil
			}
		}
	}
	return nil
}
