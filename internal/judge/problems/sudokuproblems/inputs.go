package sudokuproblems

import (
	"cmp"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/shape"
)

// needGuesses each have one solution that singles do not reach, and that a search in reading order finds at once.
var needGuesses = [...]string{
	"1......7...782.....94..7.......964..3.5.....9...45.8...3.584...68.7....1....12...",
	".4....916...2........13.58..6...5..88.1...2...9.....644..5.8...5.6........3.1..5.",
	"53.....68.6.......1..49.2.5.86.3.5..9...1.....5.8.........43.1.8....1.7.3.....9..",
	"2.345..8.5.68.7..3....1.5..3.1....2......19..9.8....7.8.5....6..6..3.....9.5.4...",
	".14378.5.....5....9....4.3...3.8.....7.5.64....942.....2....59.7..1....25.19..78.",
}

func fromLine(cells string) sudoku.Grid {
	return gridOf(int(math.Sqrt(float64(len(cells)))), list.Of(cells))
}

// edgeSource draws what must be the same for every seed.
func edgeSource() sample.Source { return sample.New(0, 0, sample.Grown) }

// inputs is for a problem whose input is one puzzle.
func (st style) inputs() problem.Generator[sudoku.Grid] {
	size := cmp.Or(st.size, 9)
	s := edgeSource()
	full := drawFullGrid(s, shape.BoxRows(size))
	last := len(full.Cells) - 1
	g := problem.Generator[sudoku.Grid]{Draw: st.draw, Edges: []sudoku.Grid{
		without(full, 0), without(full, last), full,
		blanked(full, func(cell int) bool { return full.Cells[cell] == 1 }),
		blanked(full, func(cell int) bool { return int(full.Cells[cell]) == size }),
	}}
	g.Edges = append(g.Edges, boxTraps(full)...)
	for kind := range unitKinds {
		g.Edges = append(g.Edges, without(full, unitCells(size, kind, 0)...), without(full, unitCells(size, kind, size-1)...))
	}
	if !st.unique {
		g.Edges = append(g.Edges, without(full, swappableCells(s, full)...))
	}
	if st.none != "" {
		g.Edges = append(g.Edges, unsolvable(full)...)
	}
	if size == 9 && st.maxBlanks > st.smallBlanks {
		g.Edges = append(g.Edges, list.Map(needGuesses[:], fromLine)...)
		if !st.unique {
			firstRowOnly := blanked(full, func(cell int) bool { return cell >= size })
			g.Edges = append(g.Edges, blanked(full, func(int) bool { return true }), firstRowOnly)
		}
	}
	if st.unique { // of those with many solutions, a few take a right search far too long
		g.AtMax = 2
	}
	return g
}

func (st style) inputsOfCases() problem.Generator[[]sudoku.Grid] {
	single := st.inputs()
	g := problem.InCases(single, st.cases)
	puzzles := single.Edges
	if st.size == 0 {
		lines := []string{"0", "1", "0000000000000000", "1200000000000021", "1000010000000000", "1200003000400000"}
		tiny := list.Map(lines, fromLine)
		g.Tiniest = list.Map(tiny, list.Of)
		puzzles = slices.Concat(puzzles, tiny, puzzles[:1])
	}
	// These catch state that is left over from an earlier case, above all from one with no solution.
	mostCases := slices.Collect(slices.Chunk(slices.Concat(puzzles, puzzles[:1]), st.cases))
	g.Edges = slices.Insert(g.Edges, 1, mostCases...)
	if st.defeatsPlainSearch {
		g.Heavy = func(s sample.Source) [][]sudoku.Grid { return list.Of(againstReadingOrder(s, st.cases)) }
	}
	return g
}

// againstReadingOrder is versions of a puzzle of 17 givens whose first row is blank, and is 987654321 when solved.
func againstReadingOrder(s sample.Source, count int) []sudoku.Grid {
	rows := chunks("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9", 9)
	return sample.Repeat(count, func() sudoku.Grid {
		sample.Shuffled(s, rows[3:6])
		sample.Shuffled(s, rows[6:])
		return gridOf(9, rows)
	})
}

// boxTraps blanks rectangles whose digits could trade places but for the boxes, and would then
// make a smaller grid. With few blanks, a search that overlooks boxes is otherwise seldom wrong.
func boxTraps(full sudoku.Grid) (puzzles []sudoku.Grid) {
	const enough = 2
	size, box := full.Size, shape.BoxRows(full.Size)
	for first, digit := range full.Cells {
		for last := first + 1; last < len(full.Cells) && len(puzzles) < enough; last++ {
			beside, below := first-first%size+last%size, last-last%size+first%size
			spansFourBoxes := first/size/box < last/size/box && first%size/box < last%size/box
			canSwap := digit == full.Cells[last] && full.Cells[beside] == full.Cells[below]
			if spansFourBoxes && canSwap && full.Cells[beside] < digit {
				puzzles = append(puzzles, without(full, first, beside, below, last))
			}
		}
	}
	return puzzles
}
