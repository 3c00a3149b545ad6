package fast

import (
	"context"
	"iter"
	"slices"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/queens/board"
)

// vacantRows is the first rows that have no placed queen, up to most of them.
func vacantRows(b board.Board, most int) []int {
	var rows []int
	for row, col := range b.PlacedColumns(make(board.Solution, b.Side())) {
		if col == board.Vacant && len(rows) < most {
			rows = append(rows, row)
		}
	}
	return rows
}

// openings yields each way to fill the board's first vacant rows, in lexicographic order.
// With one of them placed, the board is a part of the whole.
func openings(ctx context.Context, b board.Board, depth int, spend *budget.Budget) iter.Seq2[[]grid.Cell, error] {
	return func(yield func([]grid.Cell, error) bool) {
		rows, taken := vacantRows(b, depth), b.PlacedLines()
		ticker := spend.Ticker(ctx)
		defer ticker.Flush()
		var extend func(opening []grid.Cell) bool
		extend = func(opening []grid.Cell) bool {
			if len(opening) == len(rows) {
				return yield(slices.Clone(opening), nil)
			}
			row := rows[len(opening)]
			for col := range b.Side() {
				if taken.Attack(row, col) || b.IsBlocked(row, col) {
					continue
				}
				taken.Set(row, col, true)
				if !ticker.Tick() || !extend(append(opening, grid.Cell{Row: row, Col: col})) {
					return false
				}
				taken.Set(row, col, false)
			}
			return true
		}
		extend(make([]grid.Cell, 0, len(rows)))
		if err := ticker.Err(); err != nil {
			yield(nil, err)
		}
	}
}

// rowsPerPart makes a part of a listing last a millisecond or so. On a larger board, the last rows are tighter.
func rowsPerPart(side int) int { return 5 + side/2 }

// solutionsPerChunk is how many a thread hands over at once.
const solutionsPerChunk = 4096

// partLister returns a worker that lists the solutions under an opening, in chunks with a byte for each row.
func partLister(b board.Board, o Options) batch.Worker[[]grid.Cell, []uint8] {
	var chunk []uint8 // is reused, so that it grows only once
	return func(ctx context.Context, opening []grid.Cell, yield func([]uint8) bool) error {
		if o.Unique && b.IsEmpty() && 2*opening[0].Col >= b.Side() {
			return nil // its mirror image is smaller
		}
		handOver := func() bool {
			full := slices.Clone(chunk)
			chunk = chunk[:0]
			return yield(full)
		}
		err := byRows.search(ctx, b.With(opening), o.Budget, nil, b.Filter(o.Unique, func(s board.Solution) bool {
			for _, col := range s {
				chunk = append(chunk, uint8(col))
			}
			return len(chunk) < solutionsPerChunk*len(s) || handOver()
		}))
		if len(chunk) > 0 {
			handOver()
		}
		return err
	}
}

func listInParts(ctx context.Context, b board.Board, o Options, visit func(board.Solution) bool) error {
	tasks := openings(ctx, b, b.Unplaced()-rowsPerPart(b.Side()), o.Budget)
	newWorker := func() batch.Worker[[]grid.Cell, []uint8] { return partLister(b, o) }
	s := make(board.Solution, b.Side())
	for chunk, err := range batch.Ordered(ctx, o.Budget.Jobs(), tasks, newWorker) {
		if err != nil {
			return err
		}
		for columns := range slices.Chunk(chunk, b.Side()) {
			for row, col := range columns {
				s[row] = int32(col)
			}
			if !visit(s) {
				return nil
			}
		}
	}
	return nil
}
