// Package sudokuproblems has the judge's problems on Sudoku.
package sudokuproblems

import (
	"context"
	"strings"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/sudoku"
)

const (
	example   = "12.4567894567891.37891234.6.3456789156.891234891.345673456.891267891.34591234567."
	example16 = "-BCDEFGHIJKLMNOPE-GHIJKLMNOPABCDIJ-LMNOPABCDEFGHMNO-ABCDEFGHIJKLBCDE-GHIJKLMNOPAFGHIJ-LMNOPABCDE" +
		"JKLMNO-ABCDEFGHINOPABCD-FGHIJKLMCDEFGHIJ-LMNOPABGHIJKLMNO-ABCDEFKLMNOPABCD-FGHIJOPABCDEFGHI-KLMN" +
		"DEFGHIJKLMNO-ABCHIJKLMNOPABCD-FGLMNOPABCDEFGHI-KPABCDEFGHIJKLMN-"
)

// style is all that the problems differ in: how grids are written, and which grids are generated.
type style struct {
	size   int // 0 is 1, 4 or 9
	blank  string
	layout layout
	gap    string // between the cases of an answer
	// none is the answer to a puzzle with no solution, and empty if there is no such puzzle.
	// The problems that allow those are also the ones that want the smallest solution.
	none string

	cases                  int // at the limits
	smallBlanks, maxBlanks int
	unique                 bool
	defeatsPlainSearch     bool // the judge refuses a search that fills the cells in reading order
}

// All is the problems, in the catalogue's order.
func All() []problem.Problem {
	neoj := style{size: 9, blank: ".", layout: oneLine, none: "No solution.", cases: 10, smallBlanks: 15, maxBlanks: 15}
	leetCode := style{size: 9, blank: ".", smallBlanks: 45, maxBlanks: 81, unique: true}
	poj2676 := style{size: 9, blank: "0", cases: 10, smallBlanks: 45, maxBlanks: 58}
	poj3074 := style{
		size: 9, blank: ".", layout: oneLine, cases: 30, smallBlanks: 45,
		maxBlanks: 81, unique: true, defeatsPlainSearch: true,
	}
	uva989 := style{
		blank: "0", layout: spacedRows, gap: "\n", none: "NO SOLUTION", cases: 10, smallBlanks: 42, maxBlanks: 55,
	}
	uva1309 := style{size: 16, blank: "-", gap: "\n", cases: 3, smallBlanks: 80, maxBlanks: 150, unique: true}
	return []problem.Problem{{
		Name:  "neoj-62",
		Title: "Sudoku, with few blanks",
		Input: `Puzzles of 81 characters, one a line, with '.' for a blank. Either a line with their count comes first, ` +
			`or a line "end" comes last. Generated inputs have the count.`,
		Output:         `For each puzzle, its lexicographically smallest solution as 81 digits, or "No solution.".`,
		Limits:         "At most 10 puzzles, each with at most 15 blanks. The givens may clash.",
		Example:        "2\n" + example + "\n2" + example[1:] + "\n",
		FormatInferred: true,
		Rules:          neoj.rules(neoj.countedOrEnded()),
	}, {
		Name:    "leetcode-36",
		Title:   "Valid Sudoku",
		Input:   `board: 9 lists of 9 strings, each a digit or "." for a blank.`,
		Output:  "true if no row, column or box holds a digit twice, else false. The board need not have a solution.",
		Example: spell.LetterTable(chunks(example, 9)),
		Method:  problem.Signature("boolean isValidSudoku(character[][] board)"),
		Rules:   problem.Define(leetCode.table(fewerGivens), findClash, clashInputs),
	}, {
		Name:    "leetcode-37",
		Title:   "Sudoku Solver",
		Input:   `board: 9 lists of 9 strings, each a digit or "." for a blank.`,
		Output:  "The solved board, in the same form.",
		Limits:  "There is exactly one solution.",
		Example: spell.LetterTable(chunks(example, 9)),
		Method:  problem.Signature("void solveSudoku(character[][] board)"),
		Rules: problem.Define(leetCode.table(leetCode.fewerBlanks), leetCode.solveTable, leetCode.inputs).
			Promising(leetCode.promise),
	}, {
		Name:    "poj-2676",
		Title:   "Sudoku, in rows",
		Input:   "The number of cases; then 9 rows of 9 digits for each, with 0 for a blank.",
		Output:  "For each case, any solution in the same shape. No empty lines.",
		Limits:  "Every puzzle has a solution.",
		Example: "1\n" + spell.Lines(chunks(strings.ReplaceAll(example, ".", "0"), 9)),
		Rules:   poj2676.rules(problem.Counted(scan.Count("the count"), poj2676.format())),
	}, {
		Name:    "poj-3074",
		Title:   "Sudoku, one a line",
		Input:   `Puzzles of 81 characters, one a line, with '.' for a blank; then a line "end".`,
		Output:  "For each puzzle, its solution as 81 digits.",
		Limits:  "Every puzzle has exactly one solution.",
		Example: example + "\nend\n",
		Rules:   poj3074.rules(problem.Until("end", scan.Count("cases"), poj3074.format())),
	}, {
		Name:  "uva-989",
		Title: "Su Doku",
		Input: "Cases, with an empty line between them. " +
			"A case is the side n of a box, then n*n rows of n*n numbers, with 0 for a blank.",
		Output: `For each case, its lexicographically smallest solution in the same shape, or "NO SOLUTION"; ` +
			`an empty line between cases, and none after the last.`,
		Limits:  "n is 1 to 3. The givens may clash.",
		Example: "2\n0 0 3 0\n3 0 0 0\n0 1 0 0\n0 0 0 1\n\n2\n1 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
		Rules:   uva989.rules(problem.Separated(uva989.afterBoxSize())),
	}, {
		Name:    "uva-1309",
		Title:   "Sudoku, 16 by 16",
		Input:   "Cases, with an empty line between them. A case is 16 rows of 16 letters from A to P, with '-' for a blank.",
		Output:  "For each case, its solution in the same shape; an empty line between cases, and none after the last.",
		Limits:  "Every puzzle has exactly one solution.",
		Example: spell.Lines(chunks(example16, 16)),
		Rules:   uva1309.rules(problem.Separated(uva1309.format())),
	}}
}

// rules completes a problem whose input is a list of puzzles.
func (st style) rules(format problem.Format[[]sudoku.Grid]) problem.Rules {
	return problem.Define(format, st.solveCases, st.inputsOfCases).Promising(problem.EachCase(st.promise))
}

func (st style) promise(ctx context.Context, puzzle sudoku.Grid) error {
	if !st.unique {
		_, err := st.solve(ctx, puzzle)
		return err
	}
	answer, err := st.search(ctx, puzzle, sudoku.Unique)
	if answer.Found > 1 {
		return problem.Brokenf("the puzzle has several solutions; expected one")
	}
	return err
}

func (st style) solve(ctx context.Context, puzzle sudoku.Grid) (sudoku.Answer, error) {
	if puzzle.Size > 9 {
		return st.search(ctx, puzzle, sudoku.First)
	}
	return st.search(ctx, puzzle, sudoku.Smallest)
}

func (st style) search(ctx context.Context, puzzle sudoku.Grid, goal sudoku.Goal) (sudoku.Answer, error) {
	answer, err := sudoku.Solve(ctx, puzzle, sudoku.Options{Goal: goal})
	if err == nil && answer.Found == 0 && st.none == "" {
		err = problem.Brokenf("the puzzle has no solution; expected one")
	}
	return answer, err
}

func (st style) solveCases(ctx context.Context, puzzles []sudoku.Grid) (problem.Key, error) {
	answers, err := problem.CaseByCase(ctx, puzzles, st.solve)
	check := func(output string) error { return st.check(puzzles, answers, output) }
	return problem.Key{Answer: st.print(answers), Check: check}, err
}

func (st style) solveTable(ctx context.Context, puzzle sudoku.Grid) (problem.Key, error) {
	answer, err := st.solve(ctx, puzzle)
	if err != nil {
		return problem.Key{}, err
	}
	check := func(output string) error { return st.checkLiteral(puzzle, output) }
	return problem.Key{Answer: spell.LetterTable(st.rows(answer.Solution)), Check: check}, nil
}

func findClash(_ context.Context, g sudoku.Grid) (problem.Key, error) {
	return problem.Choice("false", "true", describeClash(g)), nil
}
