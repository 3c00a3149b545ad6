package mazeproblems

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

// sizedMaze is "rows cols", and a grid of the two symbols that holds each of the marks once.
func sizedMaze(maxSide int64, symbols, marks string) problem.Format[[]string] {
	read := func(r *scan.Reader) []string {
		height := r.Int(scan.Size("the height", 1, maxSide))
		width := r.Int(scan.Size("the width", 1, maxSide))
		r.EndLine()
		rows := r.Rows(height, width, scan.Alphabet{Symbols: symbols + marks})
		for _, mark := range marks {
			count := strings.Count(strings.Join(rows, ""), string(mark))
			r.Require(count == 1, "the grid has %s marked %c; expected one", text.Plural(count, "cell"), mark)
		}
		return rows
	}
	return problem.Format[[]string]{Read: read, Write: spell.SizedGrid, Shrink: shrinkMaze(marks)}
}

// regionMap is a grid that is written with the given symbols, such as "10", and held as '.' and '#'.
func regionMap(symbols string, read func(*scan.Reader) []string, write func([]string) string) problem.Format[[]string] {
	return problem.Format[[]string]{
		Read:   func(r *scan.Reader) []string { return spell.Redrawn(read(r), symbols, ".#") },
		Write:  func(rows []string) string { return write(spell.Redrawn(rows, ".#", symbols)) },
		Shrink: shrinkMaze(""),
	}
}

func binaryMatrix() problem.Format[[]string] {
	return problem.Format[[]string]{
		Read: func(r *scan.Reader) []string {
			rows := r.Arguments("grid")[0].Bits(scan.Size("grid", 1, maxKingSide))
			if r.OK() {
				r.Require(len(rows) == len(rows[0]), "the grid is %d by %d; expected a square", len(rows), len(rows[0]))
			}
			return rows
		},
		Write:  spell.BitTable,
		Shrink: func(rows []string) iter.Seq[[]string] { return shrink.Square(rows, '1', '0') },
	}
}

func numberMaze() problem.Format[[]string] {
	return problem.Format[[]string]{
		Read: func(r *scan.Reader) []string {
			height := r.IntLine(scan.Size("N", 1, maxNumberMazeSide))
			width := r.IntLine(scan.Size("M", 1, maxNumberMazeSide))
			return r.SpacedDigits(height, width, 9)
		},
		Write: func(rows []string) string {
			return spell.Line(len(rows)) + spell.Line(len(rows[0])) + spell.SpacedDigits(rows)
		},
		Shrink: shrink.Rectangle,
	}
}

func shrinkMaze(marks string) func([]string) iter.Seq[[]string] {
	return func(rows []string) iter.Seq[[]string] {
		return shrink.Chain(shrink.Rectangle(rows), shrink.Cells(rows, '#', '.'), closerMarks(rows, marks))
	}
}

// closerMarks moves each mark a step towards the other, which may free a row or a column to be cut.
func closerMarks(rows []string, marks string) iter.Seq[[]string] {
	var proposals [][]string
	for i := range len(marks) {
		from, to := locate(rows, marks[i]), locate(rows, marks[1-i])
		unmarked := sample.Marked(rows, from, '.')
		proposals = append(proposals,
			sample.Marked(unmarked, maze.Cell{Row: from.Row + cmp.Compare(to.Row, from.Row), Col: from.Col}, marks[i]),
			sample.Marked(unmarked, maze.Cell{Row: from.Row, Col: from.Col + cmp.Compare(to.Col, from.Col)}, marks[i]))
	}
	return slices.Values(proposals)
}

func locate(rows []string, mark byte) maze.Cell {
	index := strings.IndexByte(strings.Join(rows, ""), mark)
	return maze.Cell{Row: index / len(rows[0]), Col: index % len(rows[0])}
}
