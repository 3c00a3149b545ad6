package mazeproblems

import (
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/spell"
)

const (
	digits = "0123456789"

	// The only way between the corners of these needs every one of the 4 moves, and 6 of a king's 8.
	everyMove     = ".#..... .#.###. .#...#. .###.#. .....#. ######. ######."
	everyKingMove = ".##...# .#.###. .#.###. .##.##. .###.#. #...##. ######."
)

type gridInputs = problem.Generator[[]string]

// withTransposed is the grids, and each of them transposed.
func withTransposed(all [][]string) [][]string {
	return append(all, list.Map(all, sample.Transposed)...)
}

// squareMazes all have a way between their corners. The dead ends trap a search that takes no step back.
func squareMazes() [][]string {
	mazes := sample.Grids(everyMove, "... .## ...", ".... .##. .#.. .#..", "..... ####. ..... .#### .....")
	return append(withTransposed(mazes), sample.Filled(smallMazeSide, smallMazeSide, '.'))
}

func anyPathInputs() gridInputs {
	const side, lightSide = 1000, 300
	return gridInputs{
		Edges:   squareMazes(),
		Tiniest: slices.Concat(sample.AllGrids(1, 1, ".#"), sample.AllGrids(2, 2, ".#"), sample.AllGrids(3, 3, ".#")),
		Draw:    func(s sample.Source) []string { return drawSquareMaze(s, side, rookWalls) },
		Large: func(sample.Source) [][]string {
			rim := sample.Patterned(side, side, '#', func(row, col int) bool { return row > 0 && col < side-1 })
			return [][]string{sample.Filled(lightSide, lightSide, '.'), rim, corridor(801, 801)}
		},
		Heavy: func(sample.Source) [][]string {
			return [][]string{corridor(side-3, side-3), sample.Filled(side, side, '.')}
		},
		AtMax: 1,
	}
}

func markedMazeInputs(side int, marks string) gridInputs {
	const lightSide = 300
	cornered := func(rows []string) []string { return withCorners(rows, "AB") }
	g := gridInputs{
		Edges: slices.Concat(
			list.Map(squareMazes(), cornered),
			sample.Symmetries(strings.Fields("A... .##. ..B.")), // the first way is not the shortest
			withTransposed(sample.Grids("A.#.B", "B.#.A", ".A#. ..#. ##.B", "A#. ##. ..B", "B#.. ##.. ...A")),
		),
		Tiniest: slices.DeleteFunc(sample.TinyGrids(4, "AB.#"), func(rows []string) bool {
			cells := strings.Join(rows, "")
			return strings.Count(cells, "A") != 1 || strings.Count(cells, "B") != 1
		}),
		Draw: func(s sample.Source) []string { return drawMarkedMaze(s, side) },
		Large: func(sample.Source) [][]string {
			shutOff := sample.Patterned(lightSide, lightSide, '#', func(row, _ int) bool { return row == lightSide-2 })
			return list.Map([][]string{
				sample.Filled(1, side, '.'), sample.Filled(side, 1, '.'), sample.Filled(lightSide, lightSide, '.'), shutOff,
				sample.Filled(side, side, '#'), corridor(side/3*2-1, side),
			}, cornered)
		},
		Heavy: func(sample.Source) [][]string {
			return list.Map([][]string{corridor(side-3, side), sample.Filled(side, side, '.')}, cornered)
		},
		AtMax: 1,
	}
	return problem.Converted(g, func(rows []string) []string { return spell.Redrawn(rows, "AB", marks) })
}

func kingMazeInputs() gridInputs {
	const side = maxKingSide
	g := gridInputs{
		Edges: slices.Concat(
			withTransposed(sample.Grids(everyKingMove, "....# .###. .#.#. .##.. ..#..")),
			sample.Grids("#.. ... ...", "... ... ..#", ".## #.# ##.", "... ### ...", "... .## .#."), squareMazes(),
		),
		Tiniest: slices.Concat(sample.AllGrids(1, 1, ".#"), sample.AllGrids(2, 2, ".#")),
		Draw:    func(s sample.Source) []string { return drawSquareMaze(s, side, kingWalls) },
		Large: func(s sample.Source) [][]string {
			shutOff := sample.Patterned(side, side, '#', func(row, _ int) bool { return row == side-2 })
			scattered := sample.Repeat(6, func() []string { return drawSquareMaze(s, side, kingWalls) })
			return append(scattered, sample.Filled(side, side, '#'), sample.Filled(side, side, '.'),
				shutOff, withCorners(corridor(side, side), ".."))
		},
	}
	return problem.Converted(g, func(rows []string) []string { return spell.Redrawn(rows, ".#", "01") })
}

func numberMazeInputs() problem.Generator[[][]string] {
	const side, lightSide = maxNumberMazeSide, 200
	priced := func(rows []string) []string { return spell.Redrawn(rows, ".#", "09") }
	g := problem.InCases(gridInputs{
		Edges:   append(list.Map(squareMazes(), priced), withTransposed(sample.Grids("7", "123", "119 291 211"))...),
		Tiniest: sample.TinyGrids(4, "05"),
		Draw: func(s sample.Source) []string { // any digits, or the walls of a maze as costly cells
			rows := drawMaze(s, side, rookWalls)
			if s.OneIn(2) {
				return s.Grid(len(rows), len(rows[0]), sample.Pick(s, digits, digits, "019", "0099", "89"))
			}
			return spell.Redrawn(rows, ".#", sample.Pick(s, "09", "19"))
		},
		Large: func(s sample.Source) [][]string {
			return [][]string{
				s.Grid(1, side, digits), s.Grid(side, 1, digits), sample.Filled(lightSide, lightSide, '0'),
				s.Grid(lightSide, lightSide, digits), priced(sample.Transposed(corridor(lightSide+1, lightSide))),
			}
		},
		Heavy: func(s sample.Source) [][]string {
			return [][]string{sample.Filled(side, side, '9'), s.Grid(side, side, digits)}
		},
	}, 1)
	// These catch state that is left over from an earlier case.
	g.Edges = append(g.Edges, sample.Grids("000 000 000", "99 99", "1", "999 999 999"))
	return g
}

// regionInputs has '.' for the cells of regions. Where their arms meet late, labels must be merged.
func regionInputs(side int) gridInputs {
	lightSide := min(side, 300)
	chequered := func(side int) []string {
		return sample.Patterned(side, side, '#', func(row, col int) bool { return (row+col)%2 == 1 })
	}
	g := gridInputs{
		Edges: slices.Concat(
			sample.Symmetries(strings.Fields(".#. .#. ...")), sample.Symmetries(strings.Fields(".#.. ##.. .###")),
			withTransposed(sample.Grids(everyMove, everyKingMove, ".#.#.#. .#.#.#. ...#... #.....#")),
			sample.Grids("..... .###. .#.#. .###. .....", "#.# ... #.#", ".#. #.# .#.", ".#. ### .#."),
		),
		Tiniest: sample.TinyGrids(4, ".#"),
		Draw:    func(s sample.Source) []string { return drawMaze(s, side, sample.Pick(s, 45, 60)) },
		Large: func(s sample.Source) [][]string {
			return [][]string{
				s.Grid(1, side, "..#"), s.Grid(side, 1, "..#"),
				sample.Filled(side, side, '#'), s.Grid(lightSide, lightSide, "...##"),
				chequered(lightSide), corridor(lightSide, lightSide), sample.Filled(lightSide, lightSide, '.'),
			}
		},
	}
	if side > lightSide {
		g.Heavy = func(sample.Source) [][]string {
			return [][]string{chequered(side), corridor(side, side), sample.Filled(side, side, '.')}
		}
	}
	return g
}

// fenced cuts a grid into blocks of 10 by 10, so that no deposit is too large.
func fenced(rows []string) []string {
	const period = 11
	return sample.Patterned(len(rows), len(rows[0]), '#', func(row, col int) bool {
		return rows[row][col] == '#' || row%period == period-1 || col%period == period-1
	})
}

func oilInputs() problem.Generator[[][]string] {
	g := problem.InCases(problem.Converted(regionInputs(maxOilSide), fenced), 10)
	g.Edges = append(g.Edges,
		sample.Grids("... ... ...", "##", ".#.", ".# ## .#"), // for state that is left over from an earlier case
		withTransposed(list.Of(sample.Filled(1, maxPockets, '.'))),
		list.Of(sample.Patterned(maxOilSide, maxOilSide, '#', func(row, col int) bool { return row+col != maxOilSide-1 })))
	return g
}
