package rule

import "slices"

// step is a move on the grid.
type step struct{ rows, cols int }

func (s step) from(cell, size int) (next int, isInside bool) {
	row, col := cell/size+s.rows, cell%size+s.cols
	return row*size + col, min(row, col) >= 0 && max(row, col) < size
}

// pairs lists each cell with each that is one of the steps away.
func (l Layout) pairs(steps ...step) (pairs [][]int) {
	for cell := range l.Size * l.Size {
		for _, s := range steps {
			if other, ok := s.from(cell, l.Size); ok {
				pairs = append(pairs, []int{cell, other})
			}
		}
	}
	return pairs
}

func knightPairs(l Layout, _ []Constraint) [][]int {
	return l.pairs(step{1, -2}, step{1, 2}, step{2, -1}, step{2, 1})
}

func kingPairs(l Layout, _ []Constraint) [][]int { return l.pairs(step{1, -1}, step{1, 1}) }

func disjointGroups(l Layout, _ []Constraint) [][]int {
	groups, places := make([][]int, l.Size), make([]int, l.Size)
	for cell, region := range l.Regions {
		groups[places[region]] = append(groups[places[region]], cell)
		places[region]++
	}
	return groups
}

func pairsWithoutDot(l Layout, all []Constraint) [][]int {
	return l.pairsWithout(all, Difference, Ratio)
}
func pairsWithoutXV(l Layout, all []Constraint) [][]int { return l.pairsWithout(all, XV) }

// pairsWithout lists the neighbours that no constraint of those kinds joins.
func (l Layout) pairsWithout(all []Constraint, kinds ...Kind) [][]int {
	return slices.DeleteFunc(l.pairs(step{0, 1}, step{1, 0}), func(pair []int) bool {
		return slices.ContainsFunc(all, func(c Constraint) bool {
			return slices.Contains(kinds, c.Kind) && slices.Contains(c.Cells, pair[0]) && slices.Contains(c.Cells, pair[1])
		})
	})
}

func minimumPairs(l Layout, all []Constraint) [][]int { return l.pairsLeaving(all, Minimum) }
func maximumPairs(l Layout, all []Constraint) [][]int { return l.pairsLeaving(all, Maximum) }

// pairsLeaving lists each cell that a kind marks, with each neighbour that it does not mark.
func (l Layout) pairsLeaving(all []Constraint, kind Kind) [][]int {
	isMarked := make([]bool, l.Size*l.Size)
	for _, c := range all {
		for _, cell := range c.Cells {
			isMarked[cell] = isMarked[cell] || c.Kind == kind
		}
	}
	neighbours := l.pairs(step{0, 1}, step{1, 0}, step{0, -1}, step{-1, 0})
	return slices.DeleteFunc(neighbours, func(pair []int) bool { return !isMarked[pair[0]] || isMarked[pair[1]] })
}
