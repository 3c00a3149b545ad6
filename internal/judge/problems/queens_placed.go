package problems

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/queens"
)

func aojALDS113A() Problem {
	format := func(s queens.Solution) string { return lines(queens.Rows(s)) }
	return Problem{
		Name:    "aoj-alds1-13-a",
		Title:   "8 Queens Problem",
		Input:   "k, then k lines with the row and the column of a placed queen, both from 0.",
		Output:  "The board with all 8 queens, none attacking another: 8 rows of Q and '.'.",
		Limits:  "There is exactly one such board.",
		Example: "3\n0 0\n1 4\n2 7\n",
		Rules: rules[[]grid.Cell, queens.Solution]{
			read: readPlaced,
			write: func(placed []grid.Cell) string {
				return line(len(placed)) + lines(each(placed, func(q grid.Cell) string { return spaced([]int{q.Row, q.Col}) }))
			},
			promise: solvable(completeQueens),
			solve:   completeQueens,
			print:   format,
			check:   byLines[[]grid.Cell](format),
			inputs:  placedInputs,
			simpler: shrink.Fewer[grid.Cell],
		},
	}
}

func uva750() Problem {
	format := func(cases [][]queens.Solution) string { return strings.Join(each(cases, solutionTable), "\n") }
	return Problem{
		Name:  "uva-750",
		Title: "8 Queens Chess Problem",
		Input: "The number of cases. Each follows an empty line, and is the row and the column of one queen, both from 1.",
		Output: "For each case, a table as in the example: the solutions through that square, numbered and in lexicographic order, " +
			"each as the row of each column's queen. An empty line between cases, and none after the last.",
		Limits:  "Rows and columns are 1 to 8.",
		Example: "1\n\n1 8\n",
		Rules: rules[[]grid.Cell, [][]queens.Solution]{
			read: func(r *scan.Reader) (squares []grid.Cell) {
				for range r.Times(r.IntLine(scan.Between("the number of cases", 1, maxParagraphs))) {
					r.EmptyLine()
					squares = append(squares, readSquare(r, 1))
					r.EndLine()
				}
				return squares
			},
			write: func(squares []grid.Cell) string {
				return line(len(squares)) + lines(each(squares, func(q grid.Cell) string { return "\n" + spaced([]int{q.Row + 1, q.Col + 1}) }))
			},
			solve: caseByCase(func(ctx context.Context, q grid.Cell) ([]queens.Solution, error) {
				transposed := grid.Cell{Row: q.Col, Col: q.Row} // a solution lists each row's column
				return firstQueens(ctx, chessSide, alone(transposed), math.MaxInt)
			}),
			print:   format,
			check:   byParagraphs[[]grid.Cell](format),
			inputs:  oneQueenInputs,
			simpler: shrink.Fewer[grid.Cell],
		},
	}
}

func kattis8Queens() Problem {
	return Problem{
		Name:    "kattis-8queens",
		Title:   "Eight Queens",
		Input:   "8 rows of 8 squares: '.' is empty and '*' is a queen.",
		Output:  "valid if there are exactly 8 queens and none attacks another, else invalid.",
		Example: "...*....\n.*......\n......*.\n..*.....\n.....*..\n.......*\n....*...\n*.......\n",
		Rules: verification("valid", "invalid", rules[[]string, string]{
			read:  func(r *scan.Reader) []string { return readReserved(r, chessSide) },
			write: lines[string],
			solve: func(_ context.Context, rows []string) (string, error) {
				board, err := queens.FromRows(redrawn(rows, "*", "Q"))
				if err != nil {
					return "", err
				}
				return queens.Check(queens.Placement{Board: board}, queens.Board{}, nil)
			},
			inputs:  placementInputs,
			simpler: func(rows []string) iter.Seq[[]string] { return shrink.Cells(rows, '*', '.') },
		}),
	}
}

// readSquare reads a row and a column, which are numbered from first.
func readSquare(r *scan.Reader, first int) grid.Cell {
	least, most := int64(first), int64(first+chessSide-1)
	return grid.Cell{Row: r.Int(scan.Between("a row", least, most)) - first, Col: r.Int(scan.Between("a column", least, most)) - first}
}

func solutionTable(solutions []queens.Solution) string {
	var table strings.Builder
	table.WriteString("SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n")
	for i, s := range solutions {
		fmt.Fprintf(&table, "%2d      %s\n", i+1, spaced(fromOne(s)))
	}
	return table.String()
}

func readPlaced(r *scan.Reader) (placed []grid.Cell) {
	for range r.Times(r.IntLine(scan.Between("k", 0, chessSide))) {
		q := readSquare(r, 0)
		r.Limit(!slices.Contains(placed, q), "this queen is placed already; expected another square")
		r.EndLine()
		placed = append(placed, q)
	}
	return placed
}

func completeQueens(ctx context.Context, placed []grid.Cell) (queens.Solution, error) {
	switch found, err := firstQueens(ctx, chessSide, placed, 2); {
	case err != nil:
		return nil, err
	case len(found) == 0:
		return nil, brokenf("the queens cannot be completed; expected exactly one way")
	case len(found) > 1:
		return nil, brokenf("the queens can be completed in several ways; expected exactly one")
	default:
		return found[0], nil
	}
}
