// Package mazeproblems has the judge's problems on paths through mazes, and on the regions of maps.
package mazeproblems

import (
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/spell"
)

const (
	maxKingSide       = 100
	maxNumberMazeSide = 999
	maxOilSide        = 100
	maxPockets        = 100 // in one deposit
)

// All is the problems, in the catalogue's order.
func All() []problem.Problem { return append(paths(), regions()...) }

func paths() []problem.Problem {
	labyrinths := func() gridInputs { return markedMazeInputs(1000, "AB") }
	towns := func() gridInputs { return markedMazeInputs(500, "sg") }
	numberMazes := problem.Counted(scan.Between("the number of mazes", 1, problem.MaxCases), numberMaze())
	return []problem.Problem{{
		Name:  "maze-any-path",
		Title: "Any path through a maze",
		Input: "n; then n rows of n cells: '.' is open and '#' is a wall.",
		Output: "Any path from the top left to the bottom right, as one word of U, D, L and R. " +
			"For n = 1 that is an empty line.",
		Limits:  "n is 1 to 1000. A path exists.",
		Example: "3\n..#\n#..\n##.\n",
		Rules:   problem.Define(problem.Square(scan.Size("n", 1, 1000), ".#"), anyPath, anyPathInputs).Solvable(),
	}, {
		Name:    "cses-1193",
		Title:   "Labyrinth",
		Input:   "n and m; then n rows of m cells: '.' is floor, '#' is a wall, A is the start and B is the end.",
		Output:  "YES, the length of a shortest path, and any such path as one word of U, D, L and R; or NO.",
		Limits:  "n and m are 1 to 1000. There is one A and one B.",
		Example: "3 5\nA.#..\n#.#B#\n#...#\n",
		Rules:   problem.Define(sizedMaze(1000, ".#", "AB"), shortestPath, labyrinths),
	}, {
		Name:    "atcoder-atc001-a",
		Title:   "Depth-First Search",
		Input:   "H and W; then H rows of W cells: '.' is a road, '#' is a wall, s is the start and g is the goal.",
		Output:  "Yes if a path through the 4 neighbours leads from s to g, else No.",
		Limits:  "H and W are 1 to 500. There is one s and one g.",
		Example: "3 4\ns.#.\n#.#g\n..#.\n",
		Rules:   problem.Define(sizedMaze(500, ".#", "sg"), isReachable, towns),
	}, {
		Name:  "leetcode-1091",
		Title: "Shortest Path in Binary Matrix",
		Input: "grid: n lists of n cells, where 0 is open and 1 is blocked.",
		Output: "The number of cells on a shortest path from the top left to the bottom right, or -1. " +
			"A move goes to any of the 8 neighbours, and may cut a corner.",
		Limits:  "n is 1 to 100.",
		Example: "[[0,0,1],[1,1,0],[1,0,0]]\n",
		Method:  problem.Signature("integer shortestPathBinaryMatrix(integer[][] grid)"),
		Rules:   problem.Define(binaryMatrix(), kingPathCells, kingMazeInputs),
	}, {
		Name:  "uva-929",
		Title: "Number Maze",
		Input: "The number of mazes. Each is a line with N, a line with M, " +
			"and N rows of M digits with spaces between them.",
		Output: "For each maze, the least sum of the digits on a path through the 4 neighbours from the top left to the " +
			"bottom right, with both ends.",
		Limits:  "N and M are 1 to 999.",
		Example: "2\n3\n3\n1 9 1\n2 0 8\n7 3 1\n1\n2\n4 5\n",
		Rules:   problem.Define(numberMazes, cheapestCosts, numberMazeInputs),
	}}
}

func regions() []problem.Problem {
	readLetters := func(r *scan.Reader) []string {
		return r.Arguments("grid")[0].Letters(scan.Size("grid", 1, 300), scan.Alphabet{Symbols: "01"})
	}
	readBits := func(r *scan.Reader) []string { return r.Arguments("grid")[0].Bits(scan.Size("grid", 1, 50)) }
	maps := func(side int) func() gridInputs {
		return func() gridInputs { return regionInputs(side) }
	}
	field := regionMap("@*", sizedMaze(maxOilSide, "@*", "").Read, spell.SizedGrid)
	fields := problem.Until("0 0", scan.Between("cases", 1, problem.MaxCases), field)
	return []problem.Problem{{
		Name:    "cses-1192",
		Title:   "Counting Rooms",
		Input:   "n and m; then n rows of m cells: '.' is floor and '#' is a wall.",
		Output:  "The number of rooms: regions of floor that are joined through the 4 neighbours.",
		Limits:  "n and m are 1 to 1000.",
		Example: "3 5\n..#..\n###.#\n.#..#\n",
		Rules:   problem.Define(sizedMaze(1000, ".#", ""), countRooms, maps(1000)),
	}, {
		Name:    "leetcode-200",
		Title:   "Number of Islands",
		Input:   `grid: a list of rows of "1" (land) and "0" (water).`,
		Output:  "The number of islands: regions of land that are joined through the 4 neighbours.",
		Limits:  "Each side is 1 to 300.",
		Example: `[["1","1","0"],["0","0","1"],["1","0","1"]]` + "\n",
		Method:  problem.Signature("integer numIslands(character[][] grid)"),
		Rules:   problem.Define(regionMap("10", readLetters, spell.LetterTable), countRooms, maps(300)),
	}, {
		Name:    "leetcode-695",
		Title:   "Max Area of Island",
		Input:   "grid: a list of rows of 1 (land) and 0 (water).",
		Output:  "The number of cells in the largest region of land that is joined through the 4 neighbours, or 0.",
		Limits:  "Each side is 1 to 50.",
		Example: "[[1,0,1],[0,1,1],[1,0,0]]\n",
		Method:  problem.Signature("integer maxAreaOfIsland(integer[][] grid)"),
		Rules:   problem.Define(regionMap("10", readBits, spell.BitTable), largestRoom, maps(50)),
	}, {
		Name:  "uva-572",
		Title: "Oil Deposits",
		Input: `Cases, and then a line "0 0". A case is m and n, then m rows of n plots: ` +
			`'@' is a pocket of oil and '*' is none.`,
		Output:  "For each case, the number of deposits: regions of pockets that are joined through the 8 neighbours.",
		Limits:  "m and n are 1 to 100. A deposit has at most 100 pockets.",
		Example: "3 4\n@**@\n*@**\n***@\n1 1\n*\n0 0\n",
		Rules:   problem.Define(fields, countDeposits, oilInputs).Promising(problem.EachCase(hasSmallDeposits)),
	}}
}
