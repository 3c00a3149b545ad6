package problems

import (
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/sample"
)

const (
	digits = "0123456789"

	// The only way between the corners of these needs every one of the 4 moves, and 6 of a king's 8.
	everyMove     = ".#..... .#.###. .#...#. .###.#. .....#. ######. ######."
	everyKingMove = ".##...# .#.###. .#.###. .##.##. .###.#. #...##. ######."
)

// withTransposed is the grids, and each of them transposed.
func withTransposed(all [][]string) [][]string { return append(all, each(all, sample.Transposed)...) }

// squareMazes all have a way between their corners. The dead ends trap a search that takes no step back.
func squareMazes() [][]string {
	return append(withTransposed(grids(everyMove, "... .## ...", ".... .##. .#.. .#..", "..... ####. ..... .#### .....")),
		sample.Filled(smallMazeSide, smallMazeSide, '.'))
}

func anyPathInputs() generator[[]string] {
	const side, lightSide = 1000, 300
	return generator[[]string]{
		edges:   squareMazes(),
		tiniest: slices.Concat(sample.AllGrids(1, 1, ".#"), sample.AllGrids(2, 2, ".#"), sample.AllGrids(3, 3, ".#")),
		draw:    func(s sample.Source) []string { return drawSquareMaze(s, side, rookWalls) },
		large: func(sample.Source) [][]string {
			rim := patterned(side, side, '#', func(row, col int) bool { return row > 0 && col < side-1 })
			return [][]string{sample.Filled(lightSide, lightSide, '.'), rim, corridor(801, 801)}
		},
		heavy: func(sample.Source) [][]string {
			return [][]string{corridor(side-3, side-3), sample.Filled(side, side, '.')}
		},
		atMax: 1,
	}
}

func markedMazeInputs(side int, marks string) generator[[]string] {
	const lightSide = 300
	cornered := func(rows []string) []string { return withCorners(rows, "AB") }
	g := generator[[]string]{
		edges: slices.Concat(
			each(squareMazes(), cornered),
			sample.Symmetries(strings.Fields("A... .##. ..B.")), // the first way is not the shortest
			withTransposed(grids("A.#.B", "B.#.A", ".A#. ..#. ##.B", "A#. ##. ..B", "B#.. ##.. ...A")),
		),
		tiniest: slices.DeleteFunc(sample.TinyGrids(4, "AB.#"), func(rows []string) bool {
			cells := strings.Join(rows, "")
			return strings.Count(cells, "A") != 1 || strings.Count(cells, "B") != 1
		}),
		draw: func(s sample.Source) []string { return drawMarkedMaze(s, side) },
		large: func(sample.Source) [][]string {
			shutOff := patterned(lightSide, lightSide, '#', func(row, _ int) bool { return row == lightSide-2 })
			return each([][]string{
				sample.Filled(1, side, '.'), sample.Filled(side, 1, '.'), sample.Filled(lightSide, lightSide, '.'), shutOff,
				sample.Filled(side, side, '#'), corridor(side/3*2-1, side),
			}, cornered)
		},
		heavy: func(sample.Source) [][]string {
			return each([][]string{corridor(side-3, side), sample.Filled(side, side, '.')}, cornered)
		},
		atMax: 1,
	}
	return converted(g, func(rows []string) []string { return redrawn(rows, "AB", marks) })
}

func kingMazeInputs(side int) generator[[]string] {
	g := generator[[]string]{
		edges: slices.Concat(
			withTransposed(grids(everyKingMove, "....# .###. .#.#. .##.. ..#..")),
			grids("#.. ... ...", "... ... ..#", ".## #.# ##.", "... ### ...", "... .## .#."), squareMazes(),
		),
		tiniest: slices.Concat(sample.AllGrids(1, 1, ".#"), sample.AllGrids(2, 2, ".#")),
		draw:    func(s sample.Source) []string { return drawSquareMaze(s, side, kingWalls) },
		large: func(s sample.Source) [][]string {
			shutOff := patterned(side, side, '#', func(row, _ int) bool { return row == side-2 })
			scattered := sample.Repeat(6, func() []string { return drawSquareMaze(s, side, kingWalls) })
			return append(scattered, sample.Filled(side, side, '#'), sample.Filled(side, side, '.'), shutOff, withCorners(corridor(side, side), ".."))
		},
	}
	return converted(g, func(rows []string) []string { return redrawn(rows, ".#", "01") })
}

func numberMazeInputs(side int) generator[[][]string] {
	const lightSide = 200
	priced := func(rows []string) []string { return redrawn(rows, ".#", "09") }
	g := inCases(generator[[]string]{
		edges:   append(each(squareMazes(), priced), withTransposed(grids("7", "123", "119 291 211"))...),
		tiniest: sample.TinyGrids(4, "05"),
		draw: func(s sample.Source) []string { // any digits, or the walls of a maze as dear cells
			rows := drawMaze(s, side, rookWalls)
			if s.OneIn(2) {
				return s.Grid(len(rows), len(rows[0]), sample.Pick(s, digits, digits, "019", "0099", "89"))
			}
			return redrawn(rows, ".#", sample.Pick(s, "09", "19"))
		},
		large: func(s sample.Source) [][]string {
			return [][]string{
				s.Grid(1, side, digits), s.Grid(side, 1, digits), sample.Filled(lightSide, lightSide, '0'),
				s.Grid(lightSide, lightSide, digits), priced(sample.Transposed(corridor(lightSide+1, lightSide))),
			}
		},
		heavy: func(s sample.Source) [][]string {
			return [][]string{sample.Filled(side, side, '9'), s.Grid(side, side, digits)}
		},
	}, 1)
	g.edges = append(g.edges, grids("000 000 000", "99 99", "1", "999 999 999")) // nothing may be left over from a case
	return g
}

// regionInputs has '.' for the cells of regions. Where their arms meet late, labels must be merged.
func regionInputs(side int) generator[[]string] {
	lightSide := min(side, 300)
	chequered := func(side int) []string {
		return patterned(side, side, '#', func(row, col int) bool { return (row+col)%2 == 1 })
	}
	g := generator[[]string]{
		edges: slices.Concat(
			sample.Symmetries(strings.Fields(".#. .#. ...")), sample.Symmetries(strings.Fields(".#.. ##.. .###")),
			withTransposed(grids(everyMove, everyKingMove, ".#.#.#. .#.#.#. ...#... #.....#")),
			grids("..... .###. .#.#. .###. .....", "#.# ... #.#", ".#. #.# .#.", ".#. ### .#."),
		),
		tiniest: sample.TinyGrids(4, ".#"),
		draw:    func(s sample.Source) []string { return drawMaze(s, side, sample.Pick(s, 45, 60)) },
		large: func(s sample.Source) [][]string {
			return [][]string{
				s.Grid(1, side, "..#"), s.Grid(side, 1, "..#"), sample.Filled(side, side, '#'), s.Grid(lightSide, lightSide, "...##"),
				chequered(lightSide), corridor(lightSide, lightSide), sample.Filled(lightSide, lightSide, '.'),
			}
		},
	}
	if side > lightSide {
		g.heavy = func(sample.Source) [][]string {
			return [][]string{chequered(side), corridor(side, side), sample.Filled(side, side, '.')}
		}
	}
	return g
}

// fenced cuts a grid into blocks of 10 by 10, so that no deposit is too large.
func fenced(rows []string) []string {
	const period = 11
	return patterned(len(rows), len(rows[0]), '#', func(row, col int) bool {
		return rows[row][col] == '#' || row%period == period-1 || col%period == period-1
	})
}

func oilInputs() generator[[][]string] {
	g := inCases(converted(regionInputs(maxOilSide), fenced), 10)
	g.edges = append(g.edges,
		grids("... ... ...", "##", ".#.", ".# ## .#"), // nothing may be left over from a case
		withTransposed(alone(sample.Filled(1, maxPockets, '.'))),
		alone(patterned(maxOilSide, maxOilSide, '#', func(row, col int) bool { return row+col != maxOilSide-1 })))
	return g
}
