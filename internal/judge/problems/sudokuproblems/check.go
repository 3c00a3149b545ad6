package sudokuproblems

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/text"
)

// check verifies the contestant's own solutions, and then the layout in which they are printed.
func (st style) check(puzzles []sudoku.Grid, right []sudoku.Answer, output string) error {
	tokens := compare.NewOutput(output)
	given := make([]sudoku.Answer, len(puzzles))
	for i, puzzle := range puzzles {
		var err error
		given[i], err = st.checkCase(tokens, puzzle, right[i])
		if err != nil {
			return problem.InCase(i, len(puzzles), err)
		}
	}
	if st.gap != "" {
		return compare.Paragraphs(st.print(given), output)
	}
	return compare.Lines(st.print(given), output)
}

func (st style) checkCase(tokens *compare.Output, puzzle sudoku.Grid, right sudoku.Answer) (sudoku.Answer, error) {
	if st.none != "" && tokens.Accept(st.none) {
		if right.Found > 0 {
			return right, verdict.Wrongf("found %q, but there is a solution", st.none)
		}
		return right, nil
	}
	got, err := st.readSolution(tokens, puzzle.Size)
	if err == nil {
		err = checkSolution(puzzle, got)
	}
	wantsSmallest := st.none != ""
	switch {
	case err != nil && right.Found == 0:
		err = verdict.New(verdict.Of(err).Code, "expected %q: %s", st.none, err)
	case err == nil && wantsSmallest:
		err = checkSmallest(got, right)
	}
	return sudoku.Answer{Solution: got, Found: 1}, err
}

func checkSmallest(got sudoku.Grid, right sudoku.Answer) error {
	order := slices.Compare(got.Cells, right.Solution.Cells)
	switch {
	case right.Found == 0 || order < 0:
		return errors.New("the solution is better than the judge's own answer")
	case order > 0:
		return verdict.Wrongf("this is a solution, but not the smallest, which is %s", right.Solution)
	}
	return nil
}

func (st style) readSolution(tokens *compare.Output, size int) (sudoku.Grid, error) {
	length := [...]int{oneLine: size * size, packedRows: size, spacedRows: 1}[st.layout]
	pieces := make([]string, size*size/length)
	for i := range pieces {
		var err error
		pieces[i], err = tokens.Token("more of the solution")
		if err != nil {
			return sudoku.Grid{}, err
		}
	}
	return st.parseSolution(pieces, size)
}

// parseSolution makes a grid of pieces that must all have the same length.
func (st style) parseSolution(pieces []string, size int) (sudoku.Grid, error) {
	length := size * size / len(pieces)
	for _, piece := range pieces {
		if len(piece) != length || strings.Trim(piece, st.alphabet(size).Symbols) != "" {
			return sudoku.Grid{}, verdict.Malformedf("found %s, expected %s from %c to %c",
				text.Quote(piece), text.Plural(length, "character"), board.UsualSymbols(size)[0], board.UsualSymbols(size)[size-1])
		}
	}
	return gridOf(size, pieces), nil
}

func (st style) checkLiteral(puzzle sudoku.Grid, output string) error {
	table, err := compare.Literal(output, compare.ListOf(compare.ListOf(compare.String)))
	if err != nil {
		return err
	}
	if err := compare.Shape(table, puzzle.Size, puzzle.Size); err != nil {
		return err
	}
	got, err := st.parseSolution(slices.Concat(table...), puzzle.Size)
	if err != nil {
		return err
	}
	return checkSolution(puzzle, got)
}

func checkSolution(puzzle, got sudoku.Grid) error {
	for cell, digit := range got.Cells {
		switch given := puzzle.Cells[cell]; {
		case digit == 0:
			return verdict.Wrongf("%s is blank", nameOf(got, cell))
		case given != 0 && digit != given:
			return verdict.Wrongf("%s is %s, but the puzzle gives %s",
				nameOf(got, cell), got.Symbols.Name(digit), got.Symbols.Name(given))
		}
	}
	if clash := describeClash(got); clash != "" {
		return verdict.Wrongf("%s", clash)
	}
	return nil
}

// describeClash is empty if no two digits clash.
func describeClash(g sudoku.Grid) string {
	clash, found := g.Clash()
	if !found {
		return ""
	}
	first, second := clash.Cells[0], clash.Cells[1]
	return fmt.Sprintf("%s and %s are both %s", nameOf(g, first), nameOf(g, second), g.Symbols.Name(g.Cells[first]))
}

func nameOf(g sudoku.Grid, cell int) string { return spell.Cell(cell/g.Size, cell%g.Size) }
