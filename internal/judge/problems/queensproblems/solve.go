package queensproblems

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"puzzlekit/internal/grid"
	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/queens"
	"puzzlekit/internal/text"
)

// firstQueens lists the solutions around some placed queens, up to a limit.
func firstQueens(ctx context.Context, side int, placed []grid.Cell, limit int) ([]queens.Solution, error) {
	board, err := queens.New(side)
	if err == nil {
		board, err = board.Place(placed...)
	}
	if err != nil {
		return nil, err
	}
	return list.Take(queens.Solutions(ctx, board, queens.Options{}), limit, slices.Clone)
}

func allQueens(ctx context.Context, side int) ([]queens.Solution, error) {
	return firstQueens(ctx, side, nil, math.MaxInt)
}

func count(ctx context.Context, rows []string) (*big.Int, error) {
	board, err := queens.FromRows(rows)
	if err != nil {
		return nil, err
	}
	return queens.Count(ctx, board, queens.Options{})
}

func countOnBoard(ctx context.Context, rows []string) (problem.Key, error) {
	return problem.Number(count(ctx, rows))
}

func countOnEmptyBoard(ctx context.Context, side int) (problem.Key, error) {
	return countOnBoard(ctx, emptyBoard(side))
}

func countOnBoards(ctx context.Context, boards [][]string) (problem.Key, error) {
	counts, err := problem.CaseByCase(ctx, boards, count)
	return problem.Lines(numbered("Case %d: %d\n", counts)), err
}

// numbered writes each item after its number, from 1.
func numbered[T any](format string, items []T) string {
	var out strings.Builder
	for i, item := range items {
		fmt.Fprintf(&out, format, i+1, item)
	}
	return out.String()
}

func columns(s queens.Solution) string { return spell.Spaced(spell.FromOne(s)) }

func numberSolutions(ctx context.Context, _ nothing) (problem.Key, error) {
	all, err := allQueens(ctx, chessSide)
	packed := list.Map(all, func(s queens.Solution) string { return strings.ReplaceAll(columns(s), " ", "") })
	return problem.Lines(numbered("%d: %s\n", packed)), err
}

func firstThreeAndCount(ctx context.Context, side int) (problem.Key, error) {
	first, err := firstQueens(ctx, side, nil, 3)
	if err != nil {
		return problem.Key{}, err
	}
	total, err := count(ctx, emptyBoard(side))
	return problem.Lines(spell.Lines(list.Map(first, columns)) + spell.Line(total)), err
}

func complete(ctx context.Context, placed []grid.Cell) (problem.Key, error) {
	found, err := firstQueens(ctx, chessSide, placed, 2)
	switch {
	case err != nil:
		return problem.Key{}, err
	case len(found) == 0:
		return problem.Key{}, problem.Brokenf("the queens cannot be completed; expected exactly one way")
	case len(found) > 1:
		return problem.Key{}, problem.Brokenf("the queens can be completed in several ways; expected exactly one")
	}
	return problem.Lines(spell.Lines(queens.Rows(found[0]))), nil
}

func tabulate(ctx context.Context, squares []grid.Cell) (problem.Key, error) {
	const heading = "SOLN       COLUMN\n #      1 2 3 4 5 6 7 8\n\n"
	tables, err := problem.CaseByCase(ctx, squares, func(ctx context.Context, q grid.Cell) (string, error) {
		transposed := grid.Cell{Row: q.Col, Col: q.Row} // a solution lists each row's column
		found, err := firstQueens(ctx, chessSide, list.Of(transposed), math.MaxInt)
		return heading + numbered("%2d      %s\n", list.Map(found, columns)), err
	})
	return problem.Paragraphs(tables), err
}

func checkPlacement(_ context.Context, rows []string) (problem.Key, error) {
	board, err := queens.FromRows(spell.Redrawn(rows, "*", "Q"))
	if err != nil {
		return problem.Key{}, err
	}
	fault, err := queens.Check(queens.Placement{Board: board}, queens.Board{}, nil)
	return problem.Choice("invalid", "valid", fault), err
}

func listBoards(ctx context.Context, side int) (problem.Key, error) {
	all, err := allQueens(ctx, side)
	boards := list.Map(all, queens.Rows)
	explain := func(place int, rows []string) error {
		return fmt.Errorf("board %d: %w", place, explainBoard(side, rows))
	}
	check := compare.AnyOrder("board", boards, compare.ListOf(compare.String), spell.Strings, explain)
	return problem.Key{Answer: spell.Line(spell.List(boards, spell.Strings)), Check: check}, err
}

// explainBoard says why a board is no solution.
func explainBoard(side int, rows []string) error {
	if err := compare.Shape(list.Map(rows, func(row string) []byte { return []byte(row) }), side, side); err != nil {
		return err
	}
	for i, row := range rows {
		if strings.Trim(row, ".") != "Q" {
			return verdict.Wrongf("row %d is %s, expected one Q among dots", i+1, text.Quote(row))
		}
	}
	board, err := queens.FromRows(rows)
	if err != nil {
		return err
	}
	if clash := board.Clash(); clash != "" {
		return verdict.Wrongf("%s", clash)
	}
	return errors.New("it is a solution that the judge did not find")
}
