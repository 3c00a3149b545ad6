package read

import (
	"slices"

	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/rule"
	"puzzlekit/internal/text"
)

// areas gives each cell a label, which is the same for all the cells of an area: their first.
type areas []int

func newAreas(cells int) areas {
	a := make(areas, cells)
	for cell := range a {
		a[cell] = cell
	}
	return a
}

func (a areas) join(cell, other int) {
	kept, dropped := min(a[cell], a[other]), max(a[cell], a[other])
	for i := range a {
		if a[i] == dropped {
			a[i] = kept
		}
	}
}

// cagesOf makes a cage of each area. Its sum stands in any one of its cells.
func cagesOf(a areas, sums []int) (cages []rule.Constraint) {
	index := make([]int, len(a))
	for cell, first := range a {
		if cell == first {
			index[first] = len(cages)
			cages = append(cages, rule.Constraint{Kind: rule.Cage, Values: []int{0}})
		}
		cage := &cages[index[first]]
		cage.Cells = append(cage.Cells, cell)
		cage.Values[0] += sums[cell]
	}
	return cages
}

// labelsOf gives the same number to cells that have the same text.
func labelsOf(cells []text.Field) []int {
	labels := make([]int, len(cells))
	for i, cell := range cells {
		labels[i] = slices.IndexFunc(cells, func(other text.Field) bool { return other.Text == cell.Text })
	}
	return labels
}

// formRegions reports whether the labels make as many pieces as a square of them has rows.
func formRegions[T comparable](labels []T) bool {
	size, last := sideOf(len(labels)), len(labels)-1
	isAlone := func(corner, step int) bool {
		return labels[corner] != labels[corner+step] && labels[corner] != labels[corner+step*size]
	}
	if size == 0 || labels[0] == labels[last] || isAlone(0, 1) || isAlone(last, -1) {
		return false // as [mayBeRegions] sees at a glance
	}
	pieces := newAreas(len(labels))
	for cell, label := range labels {
		if cell%size > 0 && labels[cell-1] == label {
			pieces.join(cell, cell-1)
		}
		if cell >= size && labels[cell-size] == label {
			pieces.join(cell, cell-size)
		}
	}
	slices.Sort(pieces)
	return len(slices.Compact(pieces)) == size
}

// isRegionMap reports whether a grid's digits draw a jigsaw's regions. The label 0 reads as a blank.
func isRegionMap(g board.Grid) bool { return g.Givens() >= len(g.Cells)-g.Size && formRegions(g.Cells) }
