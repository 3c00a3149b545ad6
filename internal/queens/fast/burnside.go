package fast

import (
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/queens/board"
)

// countFixed counts the pairs of a turn and a solution of the empty board that it leaves unchanged.
// No reflection does that. By Burnside's lemma, these and the solutions are eight times the classes.
func countFixed(side int, counts func(board.Solution) bool, ticker *budget.Ticker) uint64 {
	var total uint64
	columns, image, taken := make(board.Solution, side), make(board.Solution, side), board.NewLines(side)
	if middle := side / 2; side%2 == 1 {
		columns[middle] = int32(middle)
		taken.Set(middle, middle, true)
	}
	var fill func(row int) // and the opposite row, since any turn implies the half turn
	fill = func(row int) {
		if row == side/2 {
			if counts(columns) {
				total++
				columns.SetImage(image, board.QuarterTurn)
				if slices.Equal(image, columns) {
					total += 2
				}
			}
			return
		}
		farRow := side - 1 - row
		for col := 0; col < side && ticker.Tick(); col++ {
			if farCol := side - 1 - col; col != row && col != farRow && !taken.Attack(row, col) {
				columns[row], columns[farRow] = int32(col), int32(farCol)
				taken.Set(row, col, true)
				taken.Set(farRow, farCol, true)
				fill(row + 1)
				taken.Set(row, col, false)
				taken.Set(farRow, farCol, false)
			}
		}
	}
	fill(0)
	return total
}
