package sudokuproblems

import (
	"context"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

type layout int

const (
	packedRows layout = iota
	spacedRows
	oneLine
)

func (st style) format() problem.Format[sudoku.Grid] {
	read := func(r *scan.Reader) sudoku.Grid { return st.readGrid(r, st.size) }
	return problem.Format[sudoku.Grid]{Read: read, Write: st.write, Shrink: st.fewerBlanks}
}

// afterBoxSize is a puzzle after a line with the side of its boxes.
func (st style) afterBoxSize() problem.Format[sudoku.Grid] {
	return problem.Format[sudoku.Grid]{
		Read: func(r *scan.Reader) sudoku.Grid {
			box := r.IntLine(scan.Between("the box size", 1, 3))
			return st.readGrid(r, box*box)
		},
		Write:  func(g sudoku.Grid) string { return spell.Line(shape.BoxRows(g.Size)) + st.write(g) },
		Shrink: st.fewerBlanks,
	}
}

// countedOrEnded is puzzles of few blanks, either after their count or before a line "end".
func (st style) countedOrEnded() problem.Format[[]sudoku.Grid] {
	one, count := st.format(), scan.Size("the count", 1, int64(st.cases))
	one.Read = func(r *scan.Reader) sudoku.Grid {
		puzzle := st.readGrid(r, st.size)
		blanks := len(blankCells(puzzle))
		r.Limit(blanks <= st.maxBlanks, "the puzzle has %d blanks; expected at most %d", blanks, st.maxBlanks)
		return puzzle
	}
	counted, ended := problem.Counted(count, one), problem.Until("end", count, one)
	read := func(r *scan.Reader) []sudoku.Grid {
		if first := r.Peek(); first != "end" && len(first) < 10 {
			return counted.Read(r)
		}
		return ended.Read(r)
	}
	return problem.Format[[]sudoku.Grid]{Read: read, Write: counted.Write, Shrink: counted.Shrink}
}

// table is a LeetCode board.
func (st style) table(simpler func(sudoku.Grid) iter.Seq[sudoku.Grid]) problem.Format[sudoku.Grid] {
	return problem.Format[sudoku.Grid]{
		Read: func(r *scan.Reader) sudoku.Grid {
			return gridOf(9, r.Arguments("board")[0].Letters(scan.Between("board", 9, 9), st.alphabet(9)))
		},
		Write:  func(g sudoku.Grid) string { return spell.LetterTable(st.rows(g)) },
		Shrink: simpler,
	}
}

func (st style) alphabet(size int) scan.Alphabet {
	return scan.Alphabet{Symbols: st.blank + string(board.UsualSymbols(size))}
}

// gridOf makes a grid of characters that are known to be its symbols or blanks. After a fault in
// reading them, there are too few, and the grid is empty.
func gridOf(size int, pieces []string) sudoku.Grid {
	g, _ := board.FromRows(pieces, board.UsualSymbols(size))
	return g
}

func (st style) readGrid(r *scan.Reader, size int) sudoku.Grid {
	switch cells := int64(size * size); st.layout {
	case oneLine:
		return gridOf(size, []string{r.Word(scan.Between("the puzzle", cells, cells), st.alphabet(size))})
	case packedRows:
		return gridOf(size, r.Rows(size, size, st.alphabet(size)))
	}
	return gridOf(size, r.SpacedDigits(size, size, size))
}

func chunks(s string, length int) []string {
	return list.Map(slices.Collect(slices.Chunk([]byte(s), length)), func(chunk []byte) string { return string(chunk) })
}

func (st style) rows(g sudoku.Grid) []string {
	alphabet := st.alphabet(g.Size).Symbols
	return chunks(string(list.Map(g.Cells, func(digit uint8) byte { return alphabet[digit] })), g.Size)
}

func (st style) write(g sudoku.Grid) string {
	switch st.layout {
	case oneLine:
		return spell.Line(strings.Join(st.rows(g), ""))
	case packedRows:
		return spell.Lines(st.rows(g))
	}
	return spell.SpacedDigits(st.rows(g))
}

func (st style) print(answers []sudoku.Answer) string {
	return strings.Join(list.Map(answers, func(a sudoku.Answer) string {
		if a.Found == 0 {
			return spell.Line(st.none)
		}
		return st.write(a.Solution)
	}), st.gap)
}

// fewerBlanks fills runs of blanks from the solution. Without one, it fills them with the least
// digits that clash with nothing.
func (st style) fewerBlanks(puzzle sudoku.Grid) iter.Seq[sudoku.Grid] {
	right, blanks := sample.Must(st.solve(context.Background(), puzzle)), blankCells(puzzle)
	return shrink.Map(shrink.Spans(len(blanks)), func(span shrink.Span) sudoku.Grid {
		fuller := puzzle.Clone()
		for _, cell := range blanks[span.Start:span.End] {
			if right.Found > 0 {
				fuller.Cells[cell] = right.Solution.Cells[cell]
			} else if marks := fuller.PencilMarks()[cell]; marks != 0 {
				fuller.Cells[cell] = uint8(1 + bits.TrailingZeros32(marks))
			}
		}
		return fuller
	})
}

func fewerGivens(g sudoku.Grid) iter.Seq[sudoku.Grid] {
	return shrink.Map(shrink.Spans(len(g.Cells)), func(span shrink.Span) sudoku.Grid {
		return blanked(g, func(cell int) bool { return cell >= span.Start && cell < span.End })
	})
}
