package network

import (
	"slices"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// maxTerms bounds the time that implied sums take to find. A killer has a term for each cell.
const maxTerms = 4 * maxCells

// impliedSums applies the rule of 45. The total of some whole units is known. Take from it the sums that lie
// in them, or mostly so, and what is left is an equation between their innies and their outies.
func impliedSums(s *shape.Shape, sums []rule.Equation, areas [][]int) (implied []rule.Equation) {
	if sums == nil {
		return nil
	}
	for _, area := range areas {
		var coefficients [maxCells]int
		for _, c := range area {
			coefficients[c] = 1
		}
		left, terms := rule.Equation{Total: len(area) * (s.Size + 1) / 2}, 0
		for _, e := range sums {
			terms += len(e.Cells)
			if terms > maxTerms {
				break
			}
			sign := signThatCancels(e, &coefficients)
			for i, c := range e.Cells {
				coefficients[c] += sign * e.Coefficients[i]
			}
			left.Total += sign * e.Total
		}
		for c, coefficient := range coefficients[:len(s.Seats)] {
			if coefficient != 0 && len(left.Cells) < s.Size {
				left.Cells, left.Coefficients = append(left.Cells, c), append(left.Coefficients, coefficient)
			}
		}
		isSame := func(e rule.Equation) bool {
			return slices.Equal(e.Cells, left.Cells) && abs(e.Total) == abs(left.Total)
		}
		if len(left.Cells) < s.Size && !slices.ContainsFunc(implied, isSame) {
			implied = append(implied, left)
		}
	}
	slices.SortStableFunc(implied, func(a, b rule.Equation) int { return len(a.Cells) - len(b.Cells) })
	return implied
}

// signThatCancels is 1 if to add the equation brings the coefficients nearer to 0, -1 if to subtract it does, or 0.
func signThatCancels(e rule.Equation, coefficients *[maxCells]int) int {
	var before, added, subtracted int
	for i, c := range e.Cells {
		before += abs(coefficients[c])
		added += abs(coefficients[c] + e.Coefficients[i])
		subtracted += abs(coefficients[c] - e.Coefficients[i])
	}
	switch {
	case subtracted < before:
		return -1
	case added < before:
		return 1
	}
	return 0
}

// joinedSums adds up long sums that are all above the average, or all below it, such as parallel diagonals.
// Together their cells have more peers, and so a narrower range.
func joinedSums(size int, sums []rule.Equation) (joined []rule.Equation) {
	const maxJoined = 40
	isHigh := func(e rule.Equation) bool { return 2*e.Total > len(e.Cells)*(size+1) }
	for _, e := range sums {
		if 2*len(e.Cells) <= size+1 || slices.Min(e.Coefficients) < 0 || len(joined) > maxJoined {
			continue
		}
		set := setOf(cellsOf(e.Cells))
		canTake := func(other rule.Equation) bool {
			return isHigh(other) == isHigh(e) && !slices.ContainsFunc(cellsOf(other.Cells), set.has)
		}
		if i := slices.IndexFunc(joined, canTake); i >= 0 {
			sum := &joined[i]
			sum.Cells, sum.Coefficients = slices.Concat(sum.Cells, e.Cells), slices.Concat(sum.Coefficients, e.Coefficients)
			sum.Total += e.Total
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}

func abs(n int) int { return max(n, -n) }

// largeAreas is the cells of each run of rows or of columns, and of each two boxes.
func largeAreas(s *shape.Shape) (areas [][]int) {
	rows, columns, boxes := s.Units[:s.Size], s.Units[s.Size:2*s.Size], s.Units[2*s.Size:3*s.Size]
	for last := range s.Size {
		for first := range last {
			areas = append(areas, slices.Concat(rows[first:last+1]...), slices.Concat(columns[first:last+1]...))
			areas = append(areas, slices.Concat(boxes[first], boxes[last]))
		}
	}
	return areas
}
