package problems

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/queens"
)

const (
	chessSide = 8

	maxBadSquareCases = 10
	maxBadSquareSide  = 14 // of a generated board
)

func zerojudgeI644() Problem {
	type nothing struct{}
	numbered := func(solutions []queens.Solution) string {
		var out strings.Builder
		for i, s := range solutions {
			fmt.Fprintf(&out, "%d: %s\n", i+1, strings.Join(each(fromOne(s), show), ""))
		}
		return out.String()
	}
	return Problem{
		Name:           "zerojudge-i644",
		Title:          "List the eight queens' solutions",
		Input:          "None.",
		Output:         "The 92 solutions in lexicographic order, one a line: its number, a colon, a space, and the column of each row's queen.",
		FormatInferred: true,
		Rules: rules[nothing, []queens.Solution]{
			read:  func(*scan.Reader) nothing { return nothing{} },
			write: func(nothing) string { return "" },
			solve: func(ctx context.Context, _ nothing) ([]queens.Solution, error) { return allQueens(ctx, chessSide) },
			print: numbered,
			check: byLines[nothing](numbered),
			inputs: func() generator[nothing] {
				return generator[nothing]{draw: func(sample.Source) nothing { return nothing{} }}
			},
		},
	}
}

func leetcode51() Problem {
	return Problem{
		Name:    "leetcode-51",
		Title:   "N-Queens",
		Input:   "n: the side of the board.",
		Output:  "Every way to place n queens so that none attacks another, in any order: a list of boards, each a list of rows of Q and '.'.",
		Limits:  "n is 1 to 9.",
		Example: "4\n",
		Method:  returning(ListOf(ListOf(String)), "solveNQueens", Parameter{"n", Integer}),
		Rules: rules[int, []queens.Solution]{
			read:    readLeetCodeSide,
			write:   line[int],
			solve:   allQueens,
			print:   func(all []queens.Solution) string { return line(list(all, boardLiteral)) },
			check:   checkBoards,
			inputs:  sidesInputs(1, 9, 9),
			simpler: smallerSides,
		},
	}
}

func leetcode52() Problem {
	return Problem{
		Name:    "leetcode-52",
		Title:   "N-Queens II",
		Input:   "n: the side of the board.",
		Output:  "The number of ways to place n queens so that none attacks another.",
		Limits:  "n is 1 to 9.",
		Example: "4\n",
		Method:  returning(Integer, "totalNQueens", Parameter{"n", Integer}),
		Rules: rules[int, *big.Int]{
			read:    readLeetCodeSide,
			write:   line[int],
			solve:   countOnEmptyBoard,
			print:   line[*big.Int],
			check:   byValues[int](line[*big.Int]),
			inputs:  sidesInputs(1, 9, 9),
			simpler: smallerSides,
		},
	}
}

func cses1624() Problem {
	return Problem{
		Name:    "cses-1624",
		Title:   "Chessboard and Queens",
		Input:   "8 rows of 8 squares: '.' is free and '*' is reserved.",
		Output:  "The number of ways to place 8 queens on free squares so that none attacks another. A reserved square does not stop an attack.",
		Example: "........\n.*......\n........\n....*...\n........\n........\n..**....\n........\n",
		Rules: rules[[]string, *big.Int]{
			read:    func(r *scan.Reader) []string { return readReserved(r, chessSide) },
			write:   lines[string],
			solve:   countAroundReserved,
			print:   line[*big.Int],
			check:   byValues[[]string](line[*big.Int]),
			inputs:  chessboardInputs,
			simpler: func(board []string) iter.Seq[[]string] { return shrink.Cells(board, '*', '.') },
		},
	}
}

func uva11195() Problem {
	numbered := func(counts []*big.Int) string {
		var out strings.Builder
		for i, count := range counts {
			fmt.Fprintf(&out, "Case %d: %d\n", i+1, count)
		}
		return out.String()
	}
	return Problem{
		Name:    "uva-11195",
		Title:   "Another n-Queen Problem",
		Input:   "Cases, and then a line 0. A case is n, then n rows of n squares: '.' is free and '*' is bad.",
		Output:  `For each case, "Case k: " and the number of ways to place n queens on free squares so that none attacks another.`,
		Limits:  "There are at most 10 cases, and n is 3 to 15. Generated inputs stop at 14, as accepted solutions do.",
		Example: "4\n.*..\n....\n....\n....\n3\n...\n...\n...\n0\n",
		Rules: rules[[][]string, []*big.Int]{
			read: func(r *scan.Reader) (boards [][]string) {
				for r.Until("0") {
					boards = append(boards, readReserved(r, r.IntLine(scan.Between("n", 3, 15))))
					r.Limit(len(boards) <= maxBadSquareCases, "this is case %d; expected at most %d", len(boards), maxBadSquareCases)
				}
				requireCases(r, len(boards))
				return boards
			},
			write:  func(boards [][]string) string { return strings.Join(each(boards, sizedSquare), "") + "0\n" },
			solve:  caseByCase(countAroundReserved),
			print:  numbered,
			check:  byLines[[][]string](numbered),
			inputs: badSquaresInputs,
			simpler: func(boards [][]string) iter.Seq[[][]string] {
				return shrink.List(boards, func(board []string) iter.Seq[[]string] {
					return shrink.Chain(shrink.Square(board), shrink.Cells(board, '*', '.'))
				})
			},
		},
	}
}

func luoguP1219() Problem {
	type answer struct {
		first []queens.Solution
		count *big.Int
	}
	format := func(a answer) string {
		return lines(each(a.first, func(s queens.Solution) string { return spaced(fromOne(s)) })) + line(a.count)
	}
	return Problem{
		Name:    "luogu-p1219",
		Title:   "Checker Challenge",
		Input:   "n: the side of the board.",
		Output:  "The first 3 solutions of n queens in lexicographic order, each as the column of each row's queen; then the number of solutions.",
		Limits:  "n is 6 to 13.",
		Example: "6\n",
		Rules: rules[int, answer]{
			read:  func(r *scan.Reader) int { return r.IntLine(scan.Between("n", 6, 13)) },
			write: line[int],
			solve: func(ctx context.Context, n int) (answer, error) {
				first, err := firstQueens(ctx, n, nil, 3)
				count, countErr := countOnEmptyBoard(ctx, n)
				return answer{first, count}, cmp.Or(err, countErr)
			},
			print:   format,
			check:   byLines[int](format),
			inputs:  sidesInputs(6, 10, 13),
			simpler: smallerSides,
		},
	}
}

func readLeetCodeSide(r *scan.Reader) int {
	return int(r.Arguments("n")[0].Int(scan.Between("n", 1, 9)))
}

func readReserved(r *scan.Reader, side int) []string {
	return r.Rows(side, side, scan.Alphabet{Symbols: ".*"})
}

// firstQueens lists the solutions around some placed queens, up to a limit.
func firstQueens(ctx context.Context, side int, placed []grid.Cell, limit int) ([]queens.Solution, error) {
	board, err := queens.New(side)
	if err == nil {
		board, err = board.Place(placed...)
	}
	if err != nil {
		return nil, err
	}
	return collect(queens.Solutions(ctx, board, queens.Options{}), limit, slices.Clone)
}

func allQueens(ctx context.Context, side int) ([]queens.Solution, error) {
	return firstQueens(ctx, side, nil, math.MaxInt)
}

func countAroundReserved(ctx context.Context, rows []string) (*big.Int, error) {
	board, err := queens.FromRows(rows)
	if err != nil {
		return nil, err
	}
	return queens.Count(ctx, board, queens.Options{})
}

func countOnEmptyBoard(ctx context.Context, side int) (*big.Int, error) {
	return countAroundReserved(ctx, slices.Repeat([]string{strings.Repeat(".", side)}, side))
}
