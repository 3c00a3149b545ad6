package problems

import (
	"context"
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

// route is a maze and a shortest path through it, if there is one.
type route struct {
	maze  *maze.Maze
	path  maze.Path
	found bool
}

func mazeAnyPath() Problem {
	solve := func(ctx context.Context, rows []string) (route, error) {
		r, err := shortestRoute(ctx, rows, maze.ParseOptions{})
		if err == nil && !r.found {
			err = brokenf("no path leads from the top left to the bottom right; expected one")
		}
		return r, err
	}
	return Problem{
		Name:    "maze-any-path",
		Title:   "Any path through a maze",
		Input:   "n; then n rows of n cells: '.' is open and '#' is a wall.",
		Output:  "Any path from the top left to the bottom right, as one word of U, D, L and R. For n = 1 that is an empty line.",
		Limits:  "n is 1 to 1000. A path exists.",
		Example: "3\n..#\n#..\n##.\n",
		Rules: rules[[]string, route]{
			read: func(r *scan.Reader) []string {
				n := r.IntLine(scan.Size("n", 1, 1000))
				return r.Rows(n, n, scan.Alphabet{Symbols: ".#"})
			},
			write:   sizedSquare,
			promise: solvable(solve),
			solve:   solve,
			print:   func(r route) string { return line(r.path) },
			check:   func(_ []string, right route, output string) error { return checkAnyPath(right, output) },
			inputs:  anyPathInputs,
			simpler: func(rows []string) iter.Seq[[]string] {
				return shrink.Chain(shrink.Square(rows), shrink.Cells(rows, '#', '.'))
			},
		},
	}
}

func cses1193() Problem {
	return Problem{
		Name:    "cses-1193",
		Title:   "Labyrinth",
		Input:   "n and m; then n rows of m cells: '.' is floor, '#' is a wall, A is the start and B is the end.",
		Output:  "YES, the length of a shortest path, and any such path as one word of U, D, L and R; or NO.",
		Limits:  "n and m are 1 to 1000. There is one A and one B.",
		Example: "3 5\nA.#..\n#.#B#\n#...#\n",
		Rules: rules[[]string, route]{
			read:  readMaze(1000, "AB"),
			write: sizedGrid,
			solve: routeBetween("AB"),
			print: func(r route) string {
				if !r.found {
					return "NO\n"
				}
				return "YES\n" + line(len(r.path)) + line(r.path)
			},
			check:   func(_ []string, right route, output string) error { return checkShortestPath(right, output) },
			inputs:  func() generator[[]string] { return markedMazeInputs(1000, "AB") },
			simpler: simplerMaze("AB"),
		},
	}
}

func atcoderATC001A() Problem {
	return Problem{
		Name:    "atcoder-atc001-a",
		Title:   "Depth-First Search",
		Input:   "H and W; then H rows of W cells: '.' is a road, '#' is a wall, s is the start and g is the goal.",
		Output:  "Yes if a path through the 4 neighbours leads from s to g, else No.",
		Limits:  "H and W are 1 to 500. There is one s and one g.",
		Example: "3 4\ns.#.\n#.#g\n..#.\n",
		Rules: rules[[]string, route]{
			read:  readMaze(500, "sg"),
			write: sizedGrid,
			solve: routeBetween("sg"),
			print: func(r route) string {
				if r.found {
					return "Yes\n"
				}
				return "No\n"
			},
			check: func(_ []string, right route, output string) error {
				return checkChoice(output, "Yes", "No", right.evidence())
			},
			inputs:  func() generator[[]string] { return markedMazeInputs(500, "sg") },
			simpler: simplerMaze("sg"),
		},
	}
}

func leetcode1091() Problem {
	const maxSide = 100
	cells := func(r route) string {
		if !r.found {
			return "-1\n"
		}
		return line(len(r.path) + 1)
	}
	return Problem{
		Name:    "leetcode-1091",
		Title:   "Shortest Path in Binary Matrix",
		Input:   "grid: n lists of n cells, where 0 is open and 1 is blocked.",
		Output:  "The number of cells on a shortest path from the top left to the bottom right, or -1. A move goes to any of the 8 neighbours, and may cut a corner.",
		Limits:  "n is 1 to 100.",
		Example: "[[0,0,1],[1,1,0],[1,0,0]]\n",
		Method:  returning(Integer, "shortestPathBinaryMatrix", Parameter{"grid", tableOf(Integer)}),
		Rules: rules[[]string, route]{
			read: func(r *scan.Reader) []string {
				rows := r.Arguments("grid")[0].Bits(scan.Size("grid", 1, maxSide))
				if r.OK() {
					r.Require(len(rows) == len(rows[0]), "the grid is %d by %d; expected a square", len(rows), len(rows[0]))
				}
				return rows
			},
			write: bitTable,
			solve: func(ctx context.Context, rows []string) (route, error) {
				return shortestRoute(ctx, rows, maze.ParseOptions{Wall: "1", Diagonal: maze.Cut})
			},
			print:  cells,
			check:  byValues[[]string](cells),
			inputs: func() generator[[]string] { return kingMazeInputs(maxSide) },
			simpler: func(rows []string) iter.Seq[[]string] {
				return shrink.Chain(shrink.Square(rows), shrink.Cells(rows, '1', '0'))
			},
		},
	}
}

func uva929() Problem {
	const maxSide = 999
	return Problem{
		Name:    "uva-929",
		Title:   "Number Maze",
		Input:   "The number of mazes. Each is a line with N, a line with M, and N rows of M digits with spaces between them.",
		Output:  "For each maze, the least sum of the digits on a path through the 4 neighbours from the top left to the bottom right, with both ends.",
		Limits:  "N and M are 1 to 999.",
		Example: "2\n3\n3\n1 9 1\n2 0 8\n7 3 1\n1\n2\n4 5\n",
		Rules: rules[[][]string, []int64]{
			read: func(r *scan.Reader) (mazes [][]string) {
				for range r.Times(r.IntLine(scan.Between("the number of mazes", 1, maxParagraphs))) {
					height, width := r.IntLine(scan.Size("N", 1, maxSide)), r.IntLine(scan.Size("M", 1, maxSide))
					mazes = append(mazes, readSpacedDigits(r, height, width, 9))
				}
				return mazes
			},
			write: func(mazes [][]string) string {
				return line(len(mazes)) + strings.Join(each(mazes, func(rows []string) string {
					return line(len(rows)) + line(len(rows[0])) + spacedDigits(rows)
				}), "")
			},
			solve:   caseByCase(cheapestCost),
			print:   lines[int64],
			check:   byValues[[][]string](lines[int64]),
			inputs:  func() generator[[][]string] { return numberMazeInputs(maxSide) },
			simpler: func(mazes [][]string) iter.Seq[[][]string] { return shrink.List(mazes, shrink.Rectangle) },
		},
	}
}

func cheapestCost(ctx context.Context, digits []string) (int64, error) {
	m, err := maze.FromRows(digits, maze.ParseOptions{Weights: true})
	if err != nil {
		return 0, err
	}
	m.CountStart = true
	path, _, err := maze.Shortest(ctx, m, maze.Options{})
	return int64(m.Length(path)), err
}

// readMaze reads "rows cols" and a grid that holds each of the marks once.
func readMaze(maxSide int64, marks string) func(*scan.Reader) []string {
	return func(r *scan.Reader) []string {
		rows := readSizedGrid(r, maxSide, ".#"+marks)
		for _, mark := range marks {
			count := strings.Count(strings.Join(rows, ""), string(mark))
			r.Require(count == 1, "the grid has %s marked %c; expected one", text.Plural(count, "cell"), mark)
		}
		return rows
	}
}

func shortestRoute(ctx context.Context, rows []string, o maze.ParseOptions) (route, error) {
	m, err := maze.FromRows(rows, o)
	if err != nil {
		return route{}, err
	}
	m.UnitDiagonal = true
	path, found, err := maze.Shortest(ctx, m, maze.Options{})
	return route{m, path, found}, err
}

func routeBetween(marks string) func(context.Context, []string) (route, error) {
	return func(ctx context.Context, rows []string) (route, error) {
		start, goal := locate(rows, marks[0]), locate(rows, marks[1])
		unmarked := redrawn(rows, marks, "..")
		return shortestRoute(ctx, unmarked, maze.ParseOptions{Starts: []maze.Cell{start}, Goals: []maze.Cell{goal}})
	}
}

func locate(rows []string, mark byte) maze.Cell {
	index := strings.IndexByte(strings.Join(rows, ""), mark)
	return maze.Cell{Row: index / len(rows[0]), Col: index % len(rows[0])}
}
