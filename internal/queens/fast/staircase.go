package fast

import (
	"context"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
)

// staircase solves an empty board, of any side but 2 and 3, without a search. Counting from 1, it
// takes the even columns and then the odd ones: two runs of knight's moves. They share a diagonal
// only if the side leaves 2 or 3 when divided by 6, and then a few queens at their ends trade places.
func staircase(ctx context.Context, side int, spend *budget.Budget) (board.Solution, error) {
	columns, err := budget.Make[int32](spend, side, "the solution")
	if err != nil {
		return nil, err
	}
	type run struct{ first, last int }
	runs := []run{{2, side}, {1, side}}
	switch side % 6 {
	case 2:
		runs = []run{{2, side}, {3, 3}, {1, 1}, {7, side}, {5, 5}}
	case 3:
		runs = []run{{4, side}, {2, 2}, {5, side}, {1, 3}}
	}
	ticker := spend.Ticker(ctx)
	defer ticker.Flush()
	columns = columns[:0]
	for _, r := range runs {
		for col := r.first; col <= r.last; col += 2 {
			columns = append(columns, int32(col-1))
			if !ticker.Tick() {
				return nil, ticker.Err()
			}
		}
	}
	return columns, nil
}
