package problems

import (
	"context"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/sudoku"
)

type sudokuLayout int

const (
	oneLine sudokuLayout = iota
	packedRows
	spacedRows
)

// sudokuStyle is how a problem writes its grids, which is all that the Sudoku problems differ in.
type sudokuStyle struct {
	symbols sudoku.Symbols
	blank   string
	layout  sudokuLayout
	gap     string // between cases
	// none is the answer to a puzzle with no solution, and empty if there is no such puzzle.
	// The problems that allow those are also the ones that want the smallest solution.
	none string
}

// rules completes a problem whose input is a list of puzzles.
func (st sudokuStyle) rules(read func(*scan.Reader) []sudoku.Grid, write func([]sudoku.Grid) string, d sudokuDesign) Rules {
	solveAsPromised := st.solve
	if d.unique {
		solveAsPromised = solveUnique
	}
	return rules[[]sudoku.Grid, []sudoku.Answer]{
		read:    read,
		write:   write,
		promise: solvable(caseByCase(solveAsPromised)),
		inputs:  func() generator[[]sudoku.Grid] { return d.inputsOfCases(st) },
		solve:   caseByCase(st.solve),
		print:   st.print,
		check:   st.check,
		simpler: shrink.Fewer[sudoku.Grid],
		nearer:  fewerBlanksInEach,
	}
}

func (st sudokuStyle) alphabet(size int) scan.Alphabet {
	return scan.Alphabet{Symbols: st.blank + string(st.symbols[:size])}
}

// grid makes a grid of characters that are known to be in the alphabet.
func (st sudokuStyle) grid(size int, pieces []string) sudoku.Grid {
	cells := each([]byte(strings.Join(pieces, "")), func(symbol byte) uint8 {
		return uint8(strings.IndexByte(string(st.symbols), symbol) + 1)
	})
	return sudoku.Grid{Size: size, Cells: cells, Symbols: st.symbols[:size]}
}

func (st sudokuStyle) readGrid(r *scan.Reader, size int) sudoku.Grid {
	switch cells := int64(size * size); st.layout {
	case oneLine:
		return st.grid(size, []string{r.Word(scan.Between("the puzzle", cells, cells), st.alphabet(size))})
	case packedRows:
		return st.grid(size, r.Rows(size, size, st.alphabet(size)))
	}
	return st.grid(size, readSpacedDigits(r, size, size, size))
}

func (st sudokuStyle) readLiteral(r *scan.Reader) sudoku.Grid {
	return st.grid(9, r.Arguments("board")[0].Letters(scan.Between("board", 9, 9), st.alphabet(9)))
}

func (st sudokuStyle) writeLiteral(g sudoku.Grid) string { return letterTable(st.rows(g)) }

func chunks(s string, length int) []string {
	return each(slices.Collect(slices.Chunk([]byte(s), length)), func(chunk []byte) string { return string(chunk) })
}

func (st sudokuStyle) rows(g sudoku.Grid) []string {
	alphabet := st.alphabet(g.Size).Symbols
	return chunks(string(each(g.Cells, func(digit uint8) byte { return alphabet[digit] })), g.Size)
}

func (st sudokuStyle) write(g sudoku.Grid) string {
	switch st.layout {
	case oneLine:
		return line(strings.Join(st.rows(g), ""))
	case packedRows:
		return lines(st.rows(g))
	}
	return spacedDigits(st.rows(g))
}

func (st sudokuStyle) join(cases []string) string { return strings.Join(cases, st.gap) }

func (st sudokuStyle) writeCounted(puzzles []sudoku.Grid) string {
	return line(len(puzzles)) + st.join(each(puzzles, st.write))
}

func (st sudokuStyle) solve(ctx context.Context, puzzle sudoku.Grid) (sudoku.Answer, error) {
	goal := sudoku.Smallest
	if puzzle.Size > 9 {
		goal = sudoku.First
	}
	answer, err := sudoku.Solve(ctx, puzzle, sudoku.Options{Goal: goal})
	if err == nil && answer.Found == 0 && st.none == "" {
		err = brokenf("the puzzle has no solution; expected one")
	}
	return answer, err
}

func solveUnique(ctx context.Context, puzzle sudoku.Grid) (sudoku.Answer, error) {
	answer, err := sudoku.Solve(ctx, puzzle, sudoku.Options{Goal: sudoku.Unique})
	switch {
	case err == nil && answer.Found == 0:
		err = brokenf("the puzzle has no solution; expected one")
	case answer.Found > 1:
		err = brokenf("the puzzle has several solutions; expected one")
	}
	return answer, err
}

func (st sudokuStyle) print(answers []sudoku.Answer) string {
	return st.join(each(answers, func(a sudoku.Answer) string {
		if a.Found == 0 {
			return line(st.none)
		}
		return st.write(a.Solution)
	}))
}
