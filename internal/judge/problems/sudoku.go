package problems

import (
	"context"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/sudoku"
)

const (
	exampleSudoku   = "12.4567894567891.37891234.6.3456789156.891234891.345673456.891267891.34591234567."
	exampleSudoku16 = "-BCDEFGHIJKLMNOPE-GHIJKLMNOPABCDIJ-LMNOPABCDEFGHMNO-ABCDEFGHIJKLBCDE-GHIJKLMNOPAFGHIJ-LMNOPABCDE" +
		"JKLMNO-ABCDEFGHINOPABCD-FGHIJKLMCDEFGHIJ-LMNOPABGHIJKLMNO-ABCDEFKLMNOPABCD-FGHIJOPABCDEFGHI-KLMN" +
		"DEFGHIJKLMNO-ABCHIJKLMNOPABCD-FGLMNOPABCDEFGHI-KPABCDEFGHIJKLMN-"
)

func neoj62() Problem {
	const maxCases, maxBlanks = 10, 15
	style := sudokuStyle{symbols: sudoku.Digits, blank: ".", layout: oneLine, none: "No solution."}
	read := func(r *scan.Reader) (puzzles []sudoku.Grid) {
		more := func() bool { return r.Until("end") }
		if first := r.Peek(); first != "end" && len(first) < 10 {
			count := r.IntLine(scan.Size("the count", 1, maxCases))
			more = func() bool { return r.OK() && len(puzzles) < count }
		}
		for more() {
			puzzles = append(puzzles, style.readGrid(r, 9))
			blanks := len(blankCells(puzzles[len(puzzles)-1]))
			r.Limit(blanks <= maxBlanks, "the puzzle has %d blanks; expected at most %d", blanks, maxBlanks)
			r.Limit(len(puzzles) <= maxCases, "this is puzzle %d; expected at most %d", len(puzzles), maxCases)
		}
		requireCases(r, len(puzzles))
		return puzzles
	}
	return Problem{
		Name:  "neoj-62",
		Title: "Sudoku, with few blanks",
		Input: `Puzzles of 81 characters, one a line, with '.' for a blank. Either a line with their count comes first, ` +
			`or a line "end" comes last. Generated inputs have the count.`,
		Output:         `For each puzzle, its lexicographically smallest solution as 81 digits, or "No solution.".`,
		Limits:         "At most 10 puzzles, each with at most 15 blanks. The givens may clash.",
		Example:        "2\n" + exampleSudoku + "\n2" + exampleSudoku[1:] + "\n",
		FormatInferred: true,
		Rules:          style.rules(read, style.writeCounted, sudokuDesign{size: 9, cases: maxCases, smallBlanks: maxBlanks, maxBlanks: maxBlanks}),
	}
}

func leetcode37() Problem {
	style := sudokuStyle{symbols: sudoku.Digits, blank: ".", layout: packedRows}
	design := sudokuDesign{size: 9, smallBlanks: 45, maxBlanks: 81, unique: true}
	return Problem{
		Name:    "leetcode-37",
		Title:   "Sudoku Solver",
		Input:   `board: 9 lists of 9 strings, each a digit or "." for a blank.`,
		Output:  "The solved board, in the same form.",
		Limits:  "There is exactly one solution.",
		Example: letterTable(chunks(exampleSudoku, 9)),
		Method:  inPlace("solveSudoku", Parameter{"board", tableOf(Character)}),
		Rules: rules[sudoku.Grid, sudoku.Answer]{
			read:    style.readLiteral,
			write:   style.writeLiteral,
			promise: solvable(solveUnique),
			solve:   style.solve,
			print:   func(a sudoku.Answer) string { return style.writeLiteral(a.Solution) },
			check: func(puzzle sudoku.Grid, _ sudoku.Answer, output string) error {
				return style.checkLiteral(puzzle, output)
			},
			inputs: func() generator[sudoku.Grid] { return design.inputs(style) },
			nearer: fewerBlanks,
		},
	}
}

func leetcode36() Problem {
	style := sudokuStyle{symbols: sudoku.Digits, blank: ".", layout: packedRows}
	return Problem{
		Name:    "leetcode-36",
		Title:   "Valid Sudoku",
		Input:   `board: 9 lists of 9 strings, each a digit or "." for a blank.`,
		Output:  "true if no row, column or box holds a digit twice, else false. The board need not have a solution.",
		Example: letterTable(chunks(exampleSudoku, 9)),
		Method:  returning(Boolean, "isValidSudoku", Parameter{"board", tableOf(Character)}),
		Rules: verification("true", "false", rules[sudoku.Grid, string]{
			read:    style.readLiteral,
			write:   style.writeLiteral,
			solve:   func(_ context.Context, g sudoku.Grid) (string, error) { return describeClash(g), nil },
			inputs:  clashInputs,
			simpler: fewerGivens,
		}),
	}
}

func poj2676() Problem {
	style := sudokuStyle{symbols: sudoku.Digits, blank: "0", layout: packedRows}
	read := func(r *scan.Reader) (puzzles []sudoku.Grid) {
		for range r.Times(r.IntLine(scan.Count("the count"))) {
			puzzles = append(puzzles, style.readGrid(r, 9))
		}
		return puzzles
	}
	return Problem{
		Name:    "poj-2676",
		Title:   "Sudoku, in rows",
		Input:   "The number of cases; then 9 rows of 9 digits for each, with 0 for a blank.",
		Output:  "For each case, any solution in the same shape. No empty lines.",
		Limits:  "Every puzzle has a solution.",
		Example: "1\n" + lines(chunks(strings.ReplaceAll(exampleSudoku, ".", "0"), 9)),
		Rules:   style.rules(read, style.writeCounted, sudokuDesign{size: 9, cases: 10, smallBlanks: 45, maxBlanks: 58}),
	}
}

func poj3074() Problem {
	style := sudokuStyle{symbols: sudoku.Digits, blank: ".", layout: oneLine}
	read := func(r *scan.Reader) (puzzles []sudoku.Grid) {
		for r.Until("end") {
			puzzles = append(puzzles, style.readGrid(r, 9))
		}
		requireCases(r, len(puzzles))
		return puzzles
	}
	write := func(puzzles []sudoku.Grid) string { return style.join(each(puzzles, style.write)) + "end\n" }
	return Problem{
		Name:    "poj-3074",
		Title:   "Sudoku, one a line",
		Input:   `Puzzles of 81 characters, one a line, with '.' for a blank; then a line "end".`,
		Output:  "For each puzzle, its solution as 81 digits.",
		Limits:  "Every puzzle has exactly one solution.",
		Example: exampleSudoku + "\nend\n",
		Rules:   style.rules(read, write, sudokuDesign{size: 9, cases: 30, smallBlanks: 45, maxBlanks: 81, unique: true, defeatsPlainSearch: true}),
	}
}

func uva989() Problem {
	style := sudokuStyle{symbols: sudoku.Digits, blank: "0", layout: spacedRows, gap: "\n", none: "NO SOLUTION"}
	read := readParagraphs(func(r *scan.Reader) sudoku.Grid {
		box := r.IntLine(scan.Between("the box size", 1, 3))
		return style.readGrid(r, box*box)
	})
	write := func(puzzles []sudoku.Grid) string {
		return style.join(each(puzzles, func(puzzle sudoku.Grid) string { return line(boxSide(puzzle.Size)) + style.write(puzzle) }))
	}
	return Problem{
		Name:    "uva-989",
		Title:   "Su Doku",
		Input:   "Cases, with an empty line between them. A case is the side n of a box, then n*n rows of n*n numbers, with 0 for a blank.",
		Output:  `For each case, its lexicographically smallest solution in the same shape, or "NO SOLUTION"; an empty line between cases, and none after the last.`,
		Limits:  "n is 1 to 3. The givens may clash.",
		Example: "2\n0 0 3 0\n3 0 0 0\n0 1 0 0\n0 0 0 1\n\n2\n1 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n",
		Rules:   style.rules(read, write, sudokuDesign{cases: 10, smallBlanks: 42, maxBlanks: 55}),
	}
}

func uva1309() Problem {
	style := sudokuStyle{symbols: sudoku.Letters[:16], blank: "-", layout: packedRows, gap: "\n"}
	read := readParagraphs(func(r *scan.Reader) sudoku.Grid { return style.readGrid(r, 16) })
	write := func(puzzles []sudoku.Grid) string { return style.join(each(puzzles, style.write)) }
	return Problem{
		Name:    "uva-1309",
		Title:   "Sudoku, 16 by 16",
		Input:   "Cases, with an empty line between them. A case is 16 rows of 16 letters from A to P, with '-' for a blank.",
		Output:  "For each case, its solution in the same shape; an empty line between cases, and none after the last.",
		Limits:  "Every puzzle has exactly one solution.",
		Example: lines(chunks(exampleSudoku16, 16)),
		Rules:   style.rules(read, write, sudokuDesign{size: 16, cases: 3, smallBlanks: 80, maxBlanks: 150, unique: true}),
	}
}
