package weighted

import (
	"slices"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// impliedSums applies the rule of 45. The total of some whole units is known. Take from it the sums that lie
// in them, or mostly so, and what is left is an equation between their innies and their outies.
func impliedSums(s *shape.Shape, sums []rule.Equation) (implied []rule.Equation) {
	if sums == nil {
		return nil
	}
	for _, area := range areas(s) {
		coefficients, total := make([]int, len(s.Seats)), len(area)*(s.Size+1)/2
		for _, cell := range area {
			coefficients[cell] = 1
		}
		for _, e := range sums {
			gain := 0
			for i, cell := range e.Cells {
				gain += abs(coefficients[cell]) - abs(coefficients[cell]-e.Coefficients[i])
			}
			if gain > 0 {
				for i, cell := range e.Cells {
					coefficients[cell] -= e.Coefficients[i]
				}
				total -= e.Total
			}
		}
		left := rule.Equation{Total: total}
		for cell, coefficient := range coefficients {
			if coefficient != 0 {
				left.Cells, left.Coefficients = append(left.Cells, cell), append(left.Coefficients, coefficient)
			}
		}
		if len(left.Cells) < s.Size {
			implied = append(implied, left)
		}
	}
	return implied
}

func abs(n int) int { return max(n, -n) }

// areas is the cells of each unit, of each run of rows or of columns, and of each two boxes.
func areas(s *shape.Shape) [][]int {
	all := slices.Clone(s.Units)
	rows, columns, boxes := s.Units[:s.Size], s.Units[s.Size:2*s.Size], s.Units[2*s.Size:3*s.Size]
	for last := range s.Size {
		for first := range last {
			all = append(all, slices.Concat(rows[first:last+1]...), slices.Concat(columns[first:last+1]...), slices.Concat(boxes[first], boxes[last]))
		}
	}
	return all
}
