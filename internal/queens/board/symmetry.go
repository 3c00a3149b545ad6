package board

import (
	"slices"
)

// A symmetry of the square is any choice of these three, made in this order.
const (
	transposes = 1 << iota
	mirrors
	flips
	Symmetries // how many there are

	QuarterTurn = transposes | mirrors
)

// Image is where a symmetry takes a square.
func Image(row, col, side, symmetry int) (int, int) {
	if symmetry&transposes != 0 {
		row, col = col, row
	}
	if symmetry&mirrors != 0 {
		col = side - 1 - col
	}
	if symmetry&flips != 0 {
		row = side - 1 - row
	}
	return row, col
}

// SetImage makes image the solution under a symmetry.
func (s Solution) SetImage(image Solution, symmetry int) {
	for row, col := range s {
		r, c := Image(row, int(col), len(s), symmetry)
		image[r] = int32(c)
	}
}

// FindSmaller reports whether a turn or reflection of s is a smaller solution of the board,
// and if so leaves it in image.
func (b Board) FindSmaller(s, image Solution) bool {
	for symmetry := 1; symmetry < Symmetries; symmetry++ {
		s.SetImage(image, symmetry)
		if slices.Compare(image, s) < 0 && b.admits(image) {
			return true
		}
	}
	return false
}

// Filter returns visit itself or, if unique, a function that skips each solution that has a smaller image.
func (b Board) Filter(unique bool, visit func(Solution) bool) func(Solution) bool {
	if !unique {
		return visit
	}
	image := make(Solution, b.side)
	return func(s Solution) bool { return b.FindSmaller(s, image) || visit(s) }
}
