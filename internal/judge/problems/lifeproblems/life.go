// Package lifeproblems has the judge's problem on the Game of Life.
package lifeproblems

import (
	"context"
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

const maxSide = 25

// All is the problems, in the catalogue's order.
func All() []problem.Problem {
	board := problem.Format[[]string]{
		Read:  func(r *scan.Reader) []string { return r.Arguments("board")[0].Bits(scan.Size("board", 1, maxSide)) },
		Write: spell.BitTable,
		Shrink: func(rows []string) iter.Seq[[]string] {
			return shrink.Chain(shrink.Rectangle(rows), shrink.Cells(rows, '1', '0'))
		},
	}
	return []problem.Problem{{
		Name:  "leetcode-289",
		Title: "Game of Life",
		Input: "board: a list of rows of 0 (dead) and 1 (alive). Cells beyond the edge are dead.",
		Output: "The next generation, in the same form. " +
			"A live cell stays alive with 2 or 3 live neighbours, and a dead one comes alive with 3.",
		Limits:  "Each side is 1 to 25.",
		Example: "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]\n",
		Method:  problem.Signature("void gameOfLife(integer[][] board)"),
		Rules:   problem.Define(board, nextGeneration, inputs),
	}}
}

func nextGeneration(_ context.Context, board []string) (problem.Key, error) {
	cells := life.Grid(list.Map(board, func(row string) []byte {
		return list.Map([]byte(row), func(digit byte) byte { return digit - '0' })
	}))
	cells.Step(rule.Conway, false)
	next := list.Map(cells, func(row []byte) string { return strings.Join(list.Map(row, spell.Value), "") })
	check := func(output string) error { return checkGeneration(board, next, output) }
	return problem.Key{Answer: spell.BitTable(next), Check: check}, nil
}

func checkGeneration(board, right []string, output string) error {
	got, err := compare.Literal(output, compare.ListOf(compare.ListOf(compare.Number)))
	if err != nil {
		return err
	}
	if err := compare.Shape(got, len(right), len(right[0])); err != nil {
		return err
	}
	for row := range got {
		for col, cell := range got[row] {
			if want := int64(right[row][col] - '0'); cell != want {
				return verdict.Wrongf("%s is %d, expected %d: %s", spell.Cell(row, col), cell, want, describeCell(board, row, col))
			}
		}
	}
	return nil
}

func describeCell(board []string, row, col int) string {
	state, neighbours := "dead", 0
	for _, cells := range board[max(row-1, 0):min(row+2, len(board))] {
		neighbours += strings.Count(cells[max(col-1, 0):min(col+2, len(cells))], "1")
	}
	if board[row][col] == '1' {
		state, neighbours = "alive", neighbours-1
	}
	return "it was " + state + ", with " + text.Plural(neighbours, "live neighbour")
}

func inputs() problem.Generator[[]string] {
	const side = maxSide
	return problem.Generator[[]string]{
		Edges: append(sample.Grids("111 111 111", "111 101 111", "000 111 000", "1001 0000 0000 1001"),
			sample.Symmetries(strings.Fields("0100 0010 1110"))...),
		Tiniest: sample.TinyGrids(4, "01"),
		Draw: func(s sample.Source) []string {
			rows, cols := s.Shape(7, side)
			return s.Grid(rows, cols, sample.Pick(s, "01", "01", "01", "001", "001", "011", "00001", "1"))
		},
		Large: func(s sample.Source) [][]string {
			return [][]string{
				s.Grid(1, side, "011"), s.Grid(side, 1, "011"), sample.Filled(side, side, '0'), sample.Filled(side, side, '1'),
				s.Grid(side, side, "01"), s.Grid(side, side, "001"), s.Grid(side, side, "01111"),
			}
		},
	}
}
