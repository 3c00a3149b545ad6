// Package queensproblems has the judge's problems on N queens.
package queensproblems

import (
	"fmt"
	"iter"
	"slices"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
)

const (
	chessSide = 8

	maxBadSquareSide = 14 // of a generated board
)

// All is the problems, in the catalogue's order.
func All() []problem.Problem {
	leetCodeSide := side(func(r *scan.Reader) int { return int(r.Arguments("n")[0].Int(scan.Between("n", 1, 9))) })
	luoguSide := side(func(r *scan.Reader) int { return r.IntLine(scan.Between("n", 6, 13)) })
	badSquares := problem.Until("0", scan.Size("cases", 1, 10), problem.Square(scan.Between("n", 3, 15), ".*"))
	oneQueenEach := problem.Counted(scan.Between("the number of cases", 1, problem.MaxCases), oneQueen())
	return []problem.Problem{{
		Name:  "zerojudge-i644",
		Title: "List the eight queens' solutions",
		Input: "None.",
		Output: "The 92 solutions in lexicographic order, one a line: its number, a colon, a space, " +
			"and the column of each row's queen.",
		FormatInferred: true,
		Rules:          problem.Define(noInput(), numberSolutions, noInputs),
	}, {
		Name:  "leetcode-51",
		Title: "N-Queens",
		Input: "n: the side of the board.",
		Output: "Every way to place n queens so that none attacks another, in any order: a list of boards, " +
			"each a list of rows of Q and '.'.",
		Limits:  "n is 1 to 9.",
		Example: "4\n",
		Method:  problem.Signature("list<list<string>> solveNQueens(integer n)"),
		Rules:   problem.Define(leetCodeSide, listBoards, sidesInputs(1, 9, 9)),
	}, {
		Name:    "leetcode-52",
		Title:   "N-Queens II",
		Input:   "n: the side of the board.",
		Output:  "The number of ways to place n queens so that none attacks another.",
		Limits:  "n is 1 to 9.",
		Example: "4\n",
		Method:  problem.Signature("integer totalNQueens(integer n)"),
		Rules:   problem.Define(leetCodeSide, countOnEmptyBoard, sidesInputs(1, 9, 9)),
	}, {
		Name:  "cses-1624",
		Title: "Chessboard and Queens",
		Input: "8 rows of 8 squares: '.' is free and '*' is reserved.",
		Output: "The number of ways to place 8 queens on free squares so that none attacks another. " +
			"A reserved square does not stop an attack.",
		Example: "........\n.*......\n........\n....*...\n........\n........\n..**....\n........\n",
		Rules:   problem.Define(chessboard(), countOnBoard, chessboardInputs),
	}, {
		Name:  "uva-11195",
		Title: "Another n-Queen Problem",
		Input: "Cases, and then a line 0. A case is n, then n rows of n squares: '.' is free and '*' is bad.",
		Output: `For each case, "Case k: " and the number of ways to place n queens on free squares so that none attacks ` +
			`another.`,
		Limits:  "There are at most 10 cases, and n is 3 to 15. Generated inputs stop at 14, as accepted solutions do.",
		Example: "4\n.*..\n....\n....\n....\n3\n...\n...\n...\n0\n",
		Rules:   problem.Define(badSquares, countOnBoards, badSquaresInputs),
	}, {
		Name:  "luogu-p1219",
		Title: "Checker Challenge",
		Input: "n: the side of the board.",
		Output: "The first 3 solutions of n queens in lexicographic order, each as the column of each row's queen; " +
			"then the number of solutions.",
		Limits:  "n is 6 to 13.",
		Example: "6\n",
		Rules:   problem.Define(luoguSide, firstThreeAndCount, sidesInputs(6, 10, 13)),
	}, {
		Name:    "aoj-alds1-13-a",
		Title:   "8 Queens Problem",
		Input:   "k, then k lines with the row and the column of a placed queen, both from 0.",
		Output:  "The board with all 8 queens, none attacking another: 8 rows of Q and '.'.",
		Limits:  "There is exactly one such board.",
		Example: "3\n0 0\n1 4\n2 7\n",
		Rules:   problem.Define(placedQueens(), complete, placedInputs).Solvable(),
	}, {
		Name:  "uva-750",
		Title: "8 Queens Chess Problem",
		Input: "The number of cases. Each follows an empty line, and is the row and the column of one queen, both from 1.",
		Output: "For each case, a table as in the example: the solutions through that square, numbered and in " +
			"lexicographic order, each as the row of each column's queen. An empty line between cases, and none after the last.",
		Limits:  "Rows and columns are 1 to 8.",
		Example: "1\n\n1 8\n",
		Rules:   problem.Define(oneQueenEach, tabulate, oneQueenInputs),
	}, {
		Name:    "kattis-8queens",
		Title:   "Eight Queens",
		Input:   "8 rows of 8 squares: '.' is empty and '*' is a queen.",
		Output:  "valid if there are exactly 8 queens and none attacks another, else invalid.",
		Example: "...*....\n.*......\n......*.\n..*.....\n.....*..\n.......*\n....*...\n*.......\n",
		Rules:   problem.Define(chessboard(), checkPlacement, placementInputs),
	}}
}

type nothing struct{}

func noInput() problem.Format[nothing] {
	return problem.Format[nothing]{
		Read:   func(*scan.Reader) nothing { return nothing{} },
		Write:  func(nothing) string { return "" },
		Shrink: shrink.None[nothing],
	}
}

func side(read func(*scan.Reader) int) problem.Format[int] {
	smaller := func(n int) iter.Seq[int] { return slices.Values(sides(1, n-1)) }
	return problem.Format[int]{Read: read, Write: spell.Line[int], Shrink: smaller}
}

func chessboard() problem.Format[[]string] {
	return problem.Format[[]string]{
		Read:   func(r *scan.Reader) []string { return r.Rows(chessSide, chessSide, scan.Alphabet{Symbols: ".*"}) },
		Write:  spell.Lines[string],
		Shrink: func(rows []string) iter.Seq[[]string] { return shrink.Cells(rows, '*', '.') },
	}
}

func oneQueen() problem.Format[grid.Cell] {
	return problem.Format[grid.Cell]{
		Read: func(r *scan.Reader) grid.Cell {
			r.EmptyLine()
			defer r.EndLine()
			return readSquare(r, 1)
		},
		Write:  func(q grid.Cell) string { return fmt.Sprintf("\n%d %d\n", q.Row+1, q.Col+1) },
		Shrink: shrink.None[grid.Cell],
	}
}

func placedQueens() problem.Format[[]grid.Cell] {
	write := func(placed []grid.Cell) string {
		lines := list.Map(placed, func(q grid.Cell) string { return fmt.Sprint(q.Row, q.Col) })
		return spell.Line(len(placed)) + spell.Lines(lines)
	}
	return problem.Format[[]grid.Cell]{Read: readPlaced, Write: write, Shrink: shrink.Fewer[grid.Cell]}
}

func readPlaced(r *scan.Reader) (placed []grid.Cell) {
	k := r.IntLine(scan.Between("k", 0, chessSide))
	for range r.Times(k) {
		q := readSquare(r, 0)
		r.Limit(!slices.Contains(placed, q), "this queen is placed already; expected another square")
		r.EndLine()
		placed = append(placed, q)
	}
	return placed
}

// readSquare reads a row and a column, which are numbered from first.
func readSquare(r *scan.Reader, first int) grid.Cell {
	least, most := int64(first), int64(first+chessSide-1)
	row := r.Int(scan.Between("a row", least, most))
	col := r.Int(scan.Between("a column", least, most))
	return grid.Cell{Row: row - first, Col: col - first}
}
