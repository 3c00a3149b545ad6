package weighted

import (
	"slices"

	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/sudoku/shape"
)

// mostRepeating is the most cells of an implied sum whose digits may repeat. More seldom rule anything out.
const mostRepeating = 8

// impliedSums applies the rule of 45. The total of some whole units is known, and so is that of their
// innies, the cells that no cage inside them covers, and of their outies, the cells by which cages jut out.
func impliedSums(s *shape.Shape) (implied []sum) {
	for _, area := range areas(s) {
		for _, next := range inniesAndOuties(s, area) {
			for i, cell := range next.cells {
				isBlindTo := func(other int) bool { return !s.Sees(cell, other) }
				next.mayRepeat = next.mayRepeat || slices.ContainsFunc(next.cells[:i], isBlindTo)
			}
			isUseful := len(next.cells) < s.Size && (!next.mayRepeat || len(next.cells) <= mostRepeating)
			if isUseful && len(next.cells) > 0 && next.total > 0 {
				implied = append(implied, next)
			}
		}
	}
	return implied
}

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

func inniesAndOuties(s *shape.Shape, area []int) []sum {
	isInside, isInnie := make([]bool, len(s.Seats)), make([]bool, len(s.Seats))
	for _, cell := range area {
		isInside[cell], isInnie[cell] = true, true
	}
	total := len(area) * (s.Size + 1) / 2
	innies, outies, caged := sum{total: total}, sum{total: -total}, 0
	for _, cage := range s.OfKind(rule.Cage) {
		outside := slices.DeleteFunc(slices.Clone(cage.Cells), func(cell int) bool { return isInside[cell] })
		if cage.Values[0] == 0 || len(outside) == len(cage.Cells) {
			continue
		}
		outies.cells, outies.total = append(outies.cells, outside...), outies.total+cage.Values[0]
		caged += len(cage.Cells) - len(outside)
		if len(outside) == 0 {
			innies.total -= cage.Values[0]
			for _, cell := range cage.Cells {
				isInnie[cell] = false
			}
		}
	}
	innies.cells = slices.DeleteFunc(slices.Clone(area), func(cell int) bool { return !isInnie[cell] })
	slices.Sort(innies.cells)
	slices.Sort(outies.cells)
	if caged < len(area) {
		return []sum{innies}
	}
	return []sum{innies, outies}
}
