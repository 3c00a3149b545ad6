package queens

import (
	"slices"

	"puzzlekit/internal/budget"
)

// A symmetry of the square is any choice of these three, made in this order.
const (
	transposes = 1 << iota
	mirrors
	flips
	symmetries

	quarterTurn = transposes | mirrors
)

// setImage makes image the solution under a symmetry.
func (s Solution) setImage(image Solution, symmetry int) {
	last := int32(len(s) - 1)
	for i, col := range s {
		row := int32(i)
		if symmetry&transposes != 0 {
			row, col = col, row
		}
		if symmetry&mirrors != 0 {
			col = last - col
		}
		if symmetry&flips != 0 {
			row = last - row
		}
		image[row] = col
	}
}

// findSmaller reports whether a turn or reflection of s is a smaller solution of the board,
// and if so leaves it in image.
func (b Board) findSmaller(s, image Solution) bool {
	for symmetry := 1; symmetry < symmetries; symmetry++ {
		if s.setImage(image, symmetry); slices.Compare(image, s) < 0 && b.admits(image) {
			return true
		}
	}
	return false
}

// keeping passes on to visit the solutions that the options ask for.
func (b Board) keeping(o Options, visit func(Solution) bool) func(Solution) bool {
	if !o.Unique {
		return visit
	}
	image := make(Solution, b.side)
	return func(s Solution) bool { return b.findSmaller(s, image) || visit(s) }
}

// countFixed counts the pairs of a turn and a solution of the empty board that it leaves unchanged.
// No reflection does that. By Burnside's lemma, these and the solutions are eight times the classes.
func countFixed(side int, counts func(Solution) bool, ticker *budget.Ticker) uint64 {
	var total uint64
	columns, image, taken := make(Solution, side), make(Solution, side), newLines(side)
	if middle := side / 2; side%2 == 1 {
		columns[middle] = int32(middle)
		taken.set(middle, middle, true)
	}
	var fill func(row int) // and the opposite row, since any turn implies the half turn
	fill = func(row int) {
		if row == side/2 {
			if counts(columns) {
				total++
				if columns.setImage(image, quarterTurn); slices.Equal(image, columns) {
					total += 2
				}
			}
			return
		}
		farRow := side - 1 - row
		for col := 0; col < side && ticker.Tick(); col++ {
			if farCol := side - 1 - col; col != row && col != farRow && !taken.attack(row, col) {
				columns[row], columns[farRow] = int32(col), int32(farCol)
				taken.set(row, col, true)
				taken.set(farRow, farCol, true)
				fill(row + 1)
				taken.set(row, col, false)
				taken.set(farRow, farCol, false)
			}
		}
	}
	fill(0)
	return total
}
