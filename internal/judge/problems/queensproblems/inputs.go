package queensproblems

import (
	"context"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/queens"
)

func noInputs() problem.Generator[nothing] {
	return problem.Generator[nothing]{Draw: func(sample.Source) nothing { return nothing{} }}
}

func emptyBoard(side int) []string { return sample.Filled(side, side, '.') }

func drawReserved(s sample.Source, side int) []string {
	return s.Grid(side, side, strings.Repeat(".", sample.Pick(s, 1, 3, 6, 12, 24, 200))+"*")
}

func sides(least, most int) (all []int) {
	for side := least; side <= most; side++ {
		all = append(all, side)
	}
	return all
}

// sidesInputs tries every side. Those past the last light one are heavy.
func sidesInputs(least, light, most int) func() problem.Generator[int] {
	return func() problem.Generator[int] {
		return problem.Generator[int]{
			Edges: sides(least, light-1),
			Draw:  func(s sample.Source) int { return s.Size(least, light, most) },
			Large: func(sample.Source) []int { return list.Of(light) },
			Heavy: func(sample.Source) []int { return sides(light+1, most) },
		}
	}
}

func chessSquares() (squares []grid.Cell) {
	for i := range chessSide * chessSide {
		squares = append(squares, grid.Cell{Row: i / chessSide, Col: i % chessSide})
	}
	return squares
}

// starred is a square board of '.', with '*' where the condition holds.
func starred(side int, isStar func(row, col int) bool) []string {
	return sample.Patterned(side, side, '*', isStar)
}

func chessboardInputs() problem.Generator[[]string] {
	const last = chessSide - 1
	return problem.Generator[[]string]{
		Edges: slices.Concat(
			[][]string{emptyBoard(chessSide), sample.Filled(chessSide, chessSide, '*')},
			sample.Symmetries(starred(chessSide, func(row, _ int) bool { return row == last })),
			sample.Symmetries(starred(chessSide, func(row, col int) bool { return row == col })),
			sample.Symmetries(starred(chessSide, func(row, col int) bool { return row == last && col > 0 })),
		),
		Tiniest: list.Map(chessSquares(), func(q grid.Cell) []string { return sample.Marked(emptyBoard(chessSide), q, '*') }),
		Draw:    func(s sample.Source) []string { return drawReserved(s, chessSide) },
	}
}

func badSquaresInputs() problem.Generator[[][]string] {
	return problem.Generator[[][]string]{
		Edges: [][][]string{
			{emptyBoard(3)}, {emptyBoard(4)}, {emptyBoard(8)}, {sample.Filled(4, 4, '*'), emptyBoard(4)},
			list.Map([]int{8, 7, 6, 5, 4, 3, 4, 5, 6, 7}, emptyBoard),
			sample.Symmetries(starred(5, func(row, col int) bool { return row == 0 && col == 1 })),
			sample.Symmetries(starred(5, func(row, _ int) bool { return row == 0 })),
		},
		Draw: func(s sample.Source) [][]string {
			return sample.Repeat(s.Size(1, 3, 3), func() []string { return drawReserved(s, s.Size(3, 8, maxBadSquareSide)) })
		},
		Large: func(s sample.Source) [][][]string {
			const side = maxBadSquareSide
			crowded := func(side int) []string { return s.Grid(side, side, ".*") }
			return [][][]string{
				{emptyBoard(9)}, {sample.Filled(side, side, '*')},
				list.Map([]int{10, 11, 12, 13}, crowded), {crowded(side)}, {crowded(side)},
			}
		},
		Heavy: func(sample.Source) [][][]string {
			return [][][]string{{emptyBoard(12)}, {emptyBoard(maxBadSquareSide)}}
		},
	}
}

// placedInputs tries every two queens in the first and last rows, and in the first and last columns.
func placedInputs() problem.Generator[[]grid.Cell] {
	const last = chessSide - 1
	var pairs [][]grid.Cell
	for _, q := range chessSquares() {
		pairs = append(pairs,
			[]grid.Cell{{Row: 0, Col: q.Row}, {Row: last, Col: q.Col}},
			[]grid.Cell{{Row: q.Row, Col: last}, {Row: q.Col, Col: 0}})
	}
	solutions := sample.Must(allQueens(context.Background(), chessSide))
	someQueens := func(s sample.Source) []grid.Cell {
		return sample.Shuffled(s, squaresOf(sample.Pick(s, solutions...)))[:s.Size(2, chessSide, chessSide)]
	}
	return problem.Generator[[]grid.Cell]{Tiniest: pairs, Draw: someQueens, AtMax: 1}
}

func oneQueenInputs() problem.Generator[[]grid.Cell] {
	return problem.Generator[[]grid.Cell]{
		Edges:   [][]grid.Cell{{{}}, {{Col: 3}}, {{Row: 7, Col: 2}, {Row: 7, Col: 2}}},
		Tiniest: list.Map(chessSquares(), list.Of),
		Draw: func(s sample.Source) []grid.Cell {
			return sample.Shuffled(s, chessSquares())[:s.Size(1, 3, chessSide*chessSide)]
		},
		AtMax: 1,
	}
}

// withQueens is a chessboard of '.', with '*' for each queen.
func withQueens(placed []grid.Cell) []string {
	return starred(chessSide, func(row, col int) bool { return slices.Contains(placed, grid.Cell{Row: row, Col: col}) })
}

func squaresOf(s queens.Solution) []grid.Cell {
	placed := make([]grid.Cell, len(s))
	for row, col := range s {
		placed[row] = grid.Cell{Row: row, Col: int(col)}
	}
	return placed
}

// nearMisses moves one queen along its row or column, or swaps the columns of two.
func nearMisses(s queens.Solution) (placements [][]grid.Cell) {
	for _, pair := range chessSquares() {
		if i, j := pair.Row, pair.Col; i != j {
			sameRow, sameCol, swapped := squaresOf(s), squaresOf(s), squaresOf(s)
			sameRow[i].Row = j
			sameCol[i].Col = int(s[j])
			swapped[i].Col, swapped[j].Col = int(s[j]), int(s[i])
			placements = append(placements, sameRow, sameCol, swapped)
		}
	}
	return placements
}

// chessLines is the number of rows, columns and diagonals, with a few to spare.
const chessLines = 4 * 2 * chessSide

// sharedLines numbers the lines that hold more than one queen.
func sharedLines(placed []grid.Cell) (shared []int) {
	var isHeld [chessLines]bool
	for _, q := range placed {
		for direction, index := range [...]int{q.Row, q.Col, q.Row + q.Col, q.Row - q.Col + chessSide} {
			number := direction*2*chessSide + index
			if isHeld[number] {
				shared = append(shared, number)
			}
			isHeld[number] = true
		}
	}
	return shared
}

// placementInputs has, for each line of the board, a placement whose only fault is on that line.
// It draws a solution, or one with a queen too few, a queen too many, or such a slip.
func placementInputs() problem.Generator[[]string] {
	all := sample.Must(allQueens(context.Background(), chessSide))
	solutions := list.Map(all, squaresOf)
	first := solutions[0]
	edges := [][]grid.Cell{
		first, first[1:], first[:chessSide-1], nil, first[:1], append(squaresOf(all[0]), grid.Cell{Col: 7}), chessSquares(),
	}
	var slips [][]grid.Cell
	var isCovered [chessLines]bool
	for _, placed := range slices.Concat(list.Map(all, nearMisses)...) {
		shared := sharedLines(placed)
		if len(shared) != 1 {
			continue
		}
		slips = append(slips, placed)
		if !isCovered[shared[0]] {
			isCovered[shared[0]] = true
			edges = append(edges, placed)
		}
	}
	draw := func(s sample.Source) []grid.Cell {
		placed := sample.Shuffled(s, squaresOf(sample.Pick(s, all...)))
		slip := sample.Pick(s, slips...)
		return sample.Pick(s, placed, placed, placed[1:], append(placed, sample.Pick(s, chessSquares()...)), slip, slip, slip)
	}
	return problem.Converted(problem.Generator[[]grid.Cell]{Edges: edges, Tiniest: solutions, Draw: draw}, withQueens)
}
