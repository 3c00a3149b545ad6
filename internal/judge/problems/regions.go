package problems

import (
	"context"
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/maze"
)

func cses1192() Problem {
	const maxSide = 1000
	return Problem{
		Name:    "cses-1192",
		Title:   "Counting Rooms",
		Input:   "n and m; then n rows of m cells: '.' is floor and '#' is a wall.",
		Output:  "The number of rooms: regions of floor that are joined through the 4 neighbours.",
		Limits:  "n and m are 1 to 1000.",
		Example: "3 5\n..#..\n###.#\n.#..#\n",
		Rules:   regionRules(maxSide, readMaze(maxSide, ""), sizedGrid, countRooms),
	}
}

func leetcode200() Problem {
	const maxSide = 300
	read := func(r *scan.Reader) []string {
		return redrawn(r.Arguments("grid")[0].Letters(scan.Size("grid", 1, maxSide), scan.Alphabet{Symbols: "01"}), "10", ".#")
	}
	write := func(rows []string) string { return letterTable(redrawn(rows, ".#", "10")) }
	return Problem{
		Name:    "leetcode-200",
		Title:   "Number of Islands",
		Input:   `grid: a list of rows of "1" (land) and "0" (water).`,
		Output:  "The number of islands: regions of land that are joined through the 4 neighbours.",
		Limits:  "Each side is 1 to 300.",
		Example: `[["1","1","0"],["0","0","1"],["1","0","1"]]` + "\n",
		Method:  returning(Integer, "numIslands", Parameter{"grid", tableOf(Character)}),
		Rules:   regionRules(maxSide, read, write, countRooms),
	}
}

func leetcode695() Problem {
	const maxSide = 50
	read := func(r *scan.Reader) []string {
		return redrawn(r.Arguments("grid")[0].Bits(scan.Size("grid", 1, maxSide)), "10", ".#")
	}
	write := func(rows []string) string { return bitTable(redrawn(rows, ".#", "10")) }
	largest := func(ctx context.Context, rows []string) (int, error) {
		sizes, err := regionSizes(ctx, rows, maze.NoDiagonals)
		if len(sizes) == 0 {
			return 0, err
		}
		return sizes[0], err
	}
	return Problem{
		Name:    "leetcode-695",
		Title:   "Max Area of Island",
		Input:   "grid: a list of rows of 1 (land) and 0 (water).",
		Output:  "The number of cells in the largest region of land that is joined through the 4 neighbours, or 0.",
		Limits:  "Each side is 1 to 50.",
		Example: "[[1,0,1],[0,1,1],[1,0,0]]\n",
		Method:  returning(Integer, "maxAreaOfIsland", Parameter{"grid", tableOf(Integer)}),
		Rules:   regionRules(maxSide, read, write, largest),
	}
}

const (
	maxOilSide = 100
	maxPockets = 100 // in one deposit
)

func uva572() Problem {
	return Problem{
		Name:    "uva-572",
		Title:   "Oil Deposits",
		Input:   `Cases, and then a line "0 0". A case is m and n, then m rows of n plots: '@' is a pocket of oil and '*' is none.`,
		Output:  "For each case, the number of deposits: regions of pockets that are joined through the 8 neighbours.",
		Limits:  "m and n are 1 to 100. A deposit has at most 100 pockets.",
		Example: "3 4\n@**@\n*@**\n***@\n1 1\n*\n0 0\n",
		Rules: rules[[][]string, []int]{
			read: func(r *scan.Reader) (fields [][]string) {
				for r.Until("0 0") {
					fields = append(fields, redrawn(readSizedGrid(r, maxOilSide, "@*"), "@*", ".#"))
					limitCases(r, len(fields))
				}
				requireCases(r, len(fields))
				return fields
			},
			write: func(fields [][]string) string {
				return strings.Join(each(fields, func(rows []string) string { return sizedGrid(redrawn(rows, ".#", "@*")) }), "") + "0 0\n"
			},
			promise: solvable(caseByCase(func(ctx context.Context, rows []string) ([]int, error) {
				sizes, err := regionSizes(ctx, rows, maze.Cut)
				if len(sizes) > 0 && sizes[0] > maxPockets {
					err = brokenf("a deposit has %d pockets; expected at most %d", sizes[0], maxPockets)
				}
				return sizes, err
			})),
			solve: caseByCase(func(ctx context.Context, rows []string) (int, error) {
				sizes, err := regionSizes(ctx, rows, maze.Cut)
				return len(sizes), err
			}),
			print:   lines[int],
			check:   byValues[[][]string](lines[int]),
			inputs:  oilInputs,
			simpler: func(fields [][]string) iter.Seq[[][]string] { return shrink.List(fields, simplerMaze("")) },
		},
	}
}

// regionRules completes a problem whose input is one grid, held with '.' for the cells of its
// regions, and whose answer is a number.
func regionRules(
	maxSide int, read func(*scan.Reader) []string, write func([]string) string, solve func(context.Context, []string) (int, error),
) Rules {
	return rules[[]string, int]{
		read:    read,
		write:   write,
		solve:   solve,
		print:   line[int],
		check:   byValues[[]string](line[int]),
		inputs:  func() generator[[]string] { return regionInputs(maxSide) },
		simpler: simplerMaze(""),
	}
}

func countRooms(ctx context.Context, rows []string) (int, error) {
	m, err := maze.FromRows(rows, maze.ParseOptions{Needs: maze.NoEnds})
	if err != nil {
		return 0, err
	}
	return maze.Rooms(ctx, m, maze.Options{})
}

// regionSizes is largest first.
func regionSizes(ctx context.Context, rows []string, diagonal maze.Diagonal) ([]int, error) {
	m, err := maze.FromRows(rows, maze.ParseOptions{Needs: maze.NoEnds, Diagonal: diagonal})
	if err != nil {
		return nil, err
	}
	return maze.RoomSizes(ctx, m, maze.Options{})
}
