package sudokuproblems

import (
	"slices"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/shape"
)

// unitKinds counts those of an ordinary grid: rows, columns and boxes.
const unitKinds = shape.Box + 1

// unitCells is shared, and must not be changed.
func unitCells(size int, kind shape.Kind, number int) []int {
	return shape.Of(size).Units[int(kind)*size+number]
}

// withOneClash copies a given to another cell of a unit, and blanks whatever else that would clash with.
func withOneClash(g sudoku.Grid, cells []int, from, to int) sudoku.Grid {
	digit := g.Cells[cells[from]]
	g = blanked(g, func(cell int) bool {
		return g.Cells[cell] == digit && cell != cells[from] && shape.Of(g.Size).Sees(cell, cells[to])
	})
	g.Cells[cells[to]] = digit
	return g
}

// swapped is a copy of a grid in which two lists of cells have changed places.
func swapped(g sudoku.Grid, cells, others []int) sudoku.Grid {
	g = g.Clone()
	for i, cell := range cells {
		g.Cells[cell], g.Cells[others[i]] = g.Cells[others[i]], g.Cells[cell]
	}
	return g
}

// unsolvable is 9x9 grids with few blanks, whose givens clash or leave a cell no digit.
func unsolvable(full sudoku.Grid) (puzzles []sudoku.Grid) {
	inOneKindOfUnit := [unitKinds]sudoku.Grid{
		shape.Row:    swapped(full, list.Of(71), list.Of(80)),
		shape.Column: swapped(full, list.Of(79), list.Of(80)),
		shape.Box:    swapped(full, unitCells(full.Size, shape.Row, 5), unitCells(full.Size, shape.Row, 6)),
	}
	for kind := range unitKinds {
		cells := unitCells(full.Size, kind, 4)
		puzzles = append(puzzles,
			inOneKindOfUnit[kind], without(inOneKindOfUnit[kind], 0), // that blank can be filled
			without(withOneClash(full, cells, 0, 8), cells[0]))
	}
	return puzzles
}

// clashInputs has, for each of the 27 units, a board whose only clash is in that unit.
func clashInputs() problem.Generator[sudoku.Grid] {
	const size = 9
	full := drawFullGrid(edgeSource(), shape.BoxRows(size))
	empty := blanked(full, func(int) bool { return true })
	shifted, fives := full.Clone(), full.Clone() // right but for their boxes, and right only in their sums
	for cell := range full.Cells {
		shifted.Cells[cell], fives.Cells[cell] = uint8(1+(cell+cell/size)%size), 5
	}
	edges := append([]sudoku.Grid{full, empty, shifted, fives}, unsolvable(full)...)
	for number := range size {
		for kind := range unitKinds {
			pair, cells := empty.Clone(), unitCells(size, kind, number)
			first, second := cells[number], cells[apart(number, (number+int(kind))%4)]
			pair.Cells[first], pair.Cells[second] = uint8(1+number), uint8(1+number)
			edges = append(edges, pair)
		}
	}
	return problem.Generator[sudoku.Grid]{Edges: edges, Draw: drawMaybeClashing}
}

// apart is one of the 4 places in a unit of 9 that share no other unit with the given one.
func apart(place, which int) int { return (place/3+1+which/2)%3*3 + (place+1+which%2)%3 }

// drawMaybeClashing is a part of a solution, half the time with one clash.
func drawMaybeClashing(s sample.Source) sudoku.Grid {
	const size = 9
	full := drawFullGrid(s, shape.BoxRows(size))
	cells := unitCells(size, shape.Kind(s.IntN(int(unitKinds))), s.IntN(size))
	from := s.IntN(size)
	givens := s.Perm(size * size)[:s.Size(0, 60, 80)]
	g := blanked(full, func(cell int) bool { return cell != cells[from] && !slices.Contains(givens, cell) })
	switch s.IntN(5) {
	case 0:
		corruptCell(s, g)
	case 1:
		return withOneClash(g, cells, from, apart(from, s.IntN(4)))
	case 2:
		return withOneClash(g, cells, from, (from+1+s.IntN(size-1))%size)
	}
	return g
}
