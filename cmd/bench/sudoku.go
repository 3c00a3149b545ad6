package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

func init() {
	var rows []workload
	for _, set := range []sudokuSet{
		{"kaggle.csv", 60, 3}, {"clue17.txt", 12, 8}, {"top1465.txt", 60, 5}, {"hardest11plus.txt", 1, 4.5},
	} {
		rows = append(rows, workload{set.file + ", --any", set.target, set.first}, workload{set.file, set.target, set.two})
	}
	suites = append(suites, suite{"sudoku", append(rows,
		workload{"kaggle.csv, with its solutions", 1, kaggleRows},
		workload{"clue17.txt, two jobs", 0.85, sudokuSet{file: "clue17.txt", times: 160}.scaling},
		workload{"hardest11plus.txt, two jobs", 0.85, sudokuSet{file: "hardest11plus.txt", times: 8}.scaling},
		workload{"count: 20 puzzles of 16 clues", 1.5, countSudokus},
		workload{"count, two jobs", 0.85, countSudokusOnTwo},
		workload{"16x16.txt, --any", 1, largeSudokus("16x16.txt", 16)},
		workload{"25x25.txt, --any", 1, largeSudokus("25x25.txt", 25)},
		workload{"killers-hard.txt, proved unique", 2, countVariants("killers-hard.txt", "1 ")},
		workload{"killers-tarek.txt, proved unique", 2, countVariants("killers-tarek.txt", "1 ")},
		workload{"jigsaws-impossible.txt", 1, countVariants("jigsaws-impossible.txt", "0 ")},
		workload{"30 little killers, proved unique", 2, littleKillers},
		workload{"generate", 10, generateSudokus(300, "", "any")},
		workload{"generate, easy", 10, generateSudokus(100, sudoku.Easy, "easy")},
		workload{"generate, medium", 10, generateSudokus(100, sudoku.Medium, "intermediate")},
		workload{"generate, expert", 10, generateSudokus(100, sudoku.Expert, "expert")},
	)})
}

// sudokuSet is a public file of 9x9 puzzles with one solution each, repeated.
type sudokuSet struct {
	file   string
	times  int
	target float64
}

// input is the puzzles alone, with dots for blanks, which is the one form that every peer reads.
func (s sudokuSet) input(b *bench) (path string, puzzles []string) {
	for _, line := range b.lines(b.corpus("sudoku/" + s.file)) {
		puzzle, _, _ := strings.Cut(line, ",")
		puzzles = append(puzzles, strings.ReplaceAll(puzzle, "0", "."))
	}
	return b.file(fmt.Sprintf("%d-%s", s.times, s.file), func(w *bytes.Buffer) {
		w.WriteString(strings.Repeat(strings.Join(puzzles, "\n")+"\n", s.times))
	}), puzzles
}

func (s sudokuSet) first(b *bench) race { return s.race(b, "first", "-rO", "--any") }

func (s sudokuSet) two(b *bench) race { return s.race(b, "two", "-rM") }

// race expects tdoku and fsss2 to take "first|two|count FILE", and to print a line for each puzzle.
func (s sudokuSet) race(b *bench, mode, schokuRules string, flags ...string) race {
	input, puzzles := s.input(b)
	solved := solvesSudokus(puzzles, s.times, board.Digits)
	tdoku := command{program: "tdoku", args: []string{mode, input}, check: solved}
	if mode == "two" { // it then gives only the count
		tdoku.check = prints(strings.Repeat("1 ", len(puzzles)*s.times))
	}
	// Schoku maps its output, so that must be a file. It puts each puzzle before its solution.
	schokuOutput := filepath.Join(b.dir, "schoku.txt")
	return race{
		ours: command{args: append([]string{"sudoku", "-j1", input}, flags...), check: solved},
		peers: []command{
			tdoku,
			{program: "fsss2", args: []string{mode, input}, check: solved},
			{program: "schoku", args: []string{"-t1", schokuRules, input, schokuOutput}, check: func([]byte) error { return solved(b.read(schokuOutput)) }},
		},
	}
}

func (s sudokuSet) scaling(b *bench) race {
	input, puzzles := s.input(b)
	return race{ours: command{args: []string{"sudoku", input}, check: solvesSudokus(puzzles, s.times, board.Digits)}, scaling: true}
}

// kaggleRows is the file as it is published, which is the one form that gertqin reads. That peer fails on hard puzzles.
func kaggleRows(b *bench) race {
	const file, times = "kaggle.csv", 50
	_, puzzles := sudokuSet{file: file, times: 1}.input(b)
	input := b.file("rows-"+file, func(w *bytes.Buffer) { w.Write(bytes.Repeat(b.read(b.corpus("sudoku/"+file)), times)) })
	solved := solvesSudokus(puzzles, times, board.Digits)
	return race{
		ours:  command{args: []string{"sudoku", "-j1", input}, check: solved},
		peers: []command{{program: "gertqin", args: []string{input}, check: solved}},
	}
}

// solvesSudokus requires lines that end in the puzzles' solutions, so many times over.
func solvesSudokus(puzzles []string, times int, symbols sudoku.Symbols) check {
	return func(output []byte) error {
		once := output[:len(output)/times]
		lines := strings.Fields(string(once))
		if len(lines) != len(puzzles) || bytes.Count(output, once) != times {
			return fmt.Errorf("did not print %d solutions %d times", len(puzzles), times)
		}
		for i, line := range lines {
			puzzle, _ := board.FromRows(puzzles[i:i+1], symbols)
			solution, err := board.FromRows([]string{line[strings.LastIndexByte(line, ',')+1:]}, symbols)
			if err != nil || !solution.Solves(puzzle) {
				return fmt.Errorf("line %d is no solution", i+1)
			}
		}
		return nil
	}
}

// sixteenClues is the first 17-clue puzzles, each without its first clue.
func sixteenClues(b *bench, times int) string {
	puzzles := b.lines(b.corpus("sudoku/clue17.txt"))
	return b.file(fmt.Sprintf("%d-clue16.txt", times), func(w *bytes.Buffer) {
		for _, puzzle := range slices.Repeat(puzzles[:20], times) {
			first := strings.IndexAny(puzzle, string(board.Digits))
			w.WriteString(puzzle[:first] + "." + puzzle[first+1:] + "\n")
		}
	})
}

// sixteenClueCounts is what tdoku finds.
const sixteenClueCounts = "17204 730 117204 473874 382 16266 1982 248 34 358650 " +
	"4774 5268 183742 10600 37912 34422 177300 58816 24860 341544 "

func countSudokus(b *bench) race {
	input := sixteenClues(b, 1)
	return race{
		ours:  command{args: []string{"sudoku", "-j1", "--count", input}, check: prints(sixteenClueCounts)},
		peers: []command{{program: "tdoku", args: []string{"count", input}, check: prints(sixteenClueCounts)}},
	}
}

func countSudokusOnTwo(b *bench) race {
	const times = 16
	args := []string{"sudoku", "--count", sixteenClues(b, times)}
	return race{ours: command{args: args, check: prints(strings.Repeat(sixteenClueCounts, times))}, scaling: true}
}

// countVariants takes a file whose puzzles all have one count, of 0 or 1.
func countVariants(file, count string) func(b *bench) race {
	return func(b *bench) race {
		input := b.corpus("sudoku/" + file)
		return raceToCount(input, input, strings.Repeat(count, len(b.lines(input))))
	}
}

func raceToCount(input, peerInput, counts string) race {
	return race{
		ours:         command{args: []string{"sudoku", "-j1", "--count", input}, exit: anyExit, check: prints(counts)},
		peers:        []command{{program: "iss", args: []string{peerInput}, check: prints(counts)}},
		skipPortable: true,
	}
}

// littleKillers makes puzzles of Kaggle's solutions: the sums of the long diagonals, and every 13th digit.
func littleKillers(b *bench) race {
	const puzzles = 30
	lines := b.lines(b.corpus("sudoku/kaggle.csv"))
	if b.err != nil {
		return race{}
	}
	var ours, theirs bytes.Buffer
	for _, line := range lines[:puzzles] {
		_, solution, _ := strings.Cut(line, ",")
		for _, diagonal := range longDiagonals() {
			sum := 0
			var names []string
			for _, cell := range diagonal {
				sum += int(solution[cell] - '0')
				names = append(names, cellName(cell))
			}
			fmt.Fprintf(&ours, "littlekiller: %d %s\n", sum, strings.Join(names, " "))
			fmt.Fprintf(&theirs, ".Sum~%d~%s", sum, strings.Join(names, "~"))
		}
		givens := bytes.Repeat([]byte("."), len(solution))
		for cell := 0; cell < len(solution); cell += 13 {
			givens[cell] = solution[cell]
			fmt.Fprintf(&theirs, ".~%s_%c", cellName(cell), solution[cell])
		}
		fmt.Fprintf(&ours, "%s\n", givens)
		fmt.Fprintln(&theirs)
	}
	input := b.file("little-killers.txt", func(w *bytes.Buffer) { w.Write(ours.Bytes()) })
	peerInput := b.file("little-killers.iss", func(w *bytes.Buffer) { w.Write(theirs.Bytes()) })
	return raceToCount(input, peerInput, strings.Repeat("1 ", puzzles))
}

// longDiagonals is the cells of each diagonal of a 9x9 grid that has three or more.
func longDiagonals() [][]int {
	var falling, rising [17][]int
	for cell := range 81 {
		row, col := cell/9, cell%9
		falling[8+row-col] = append(falling[8+row-col], cell)
		rising[row+col] = append(rising[row+col], cell)
	}
	return slices.Concat(falling[2:15], rising[2:15])
}

func cellName(cell int) string { return fmt.Sprintf("R%dC%d", cell/9+1, cell%9+1) }

func largeSudokus(file string, size int) func(b *bench) race {
	return func(b *bench) race {
		input := b.corpus("sudoku/" + file)
		puzzles, symbols := b.lines(input), sudoku.Letters[:size]
		r := race{ours: command{args: []string{"sudoku", "-j1", "--any", input}, check: solvesSudokus(puzzles, 1, symbols)}, skipPortable: true}
		if _, err := exec.LookPath("cadical"); err != nil {
			r.peers = []command{{program: "cadical"}} // so that it is reported as missing
			return r
		}
		// CaDiCaL takes one formula a run.
		args := []string{"-c", `for formula; do cadical -q -n "$formula"; done`, "sh"}
		for i, line := range puzzles {
			args = append(args, b.file(fmt.Sprintf("%s-%d.cnf", file, i), func(w *bytes.Buffer) {
				puzzle, err := board.FromRows([]string{line}, symbols)
				b.fail(err)
				if err == nil {
					writeSudokuFormula(w, puzzle)
				}
			}))
		}
		r.peers = []command{{name: "cadical", program: "sh", args: args, exit: anyExit, check: prints(strings.Repeat("s SATISFIABLE ", len(puzzles)))}}
		return r
	}
}

func generateSudokus(number int, difficulty sudoku.Difficulty, qqwingDifficulty string) func(b *bench) race {
	return func(*bench) race {
		args := []string{"sudoku", "generate", "-j1", "--seed", "1", "--number", strconv.Itoa(number)}
		if difficulty != "" {
			args = append(args, "--difficulty", string(difficulty))
		}
		qqwing := []string{"--generate", strconv.Itoa(number), "--one-line", "--difficulty", qqwingDifficulty}
		return race{
			ours:  command{args: args, check: printsProperSudokus(number)},
			peers: []command{{program: "qqwing", args: qqwing, check: printsProperSudokus(number)}},
		}
	}
}

func printsProperSudokus(number int) check {
	return func(output []byte) error {
		for line := range strings.FieldsSeq(string(output)) {
			puzzle, err := board.FromRows([]string{line}, board.Digits)
			if err != nil {
				return err
			}
			if answer, err := sudoku.Solve(context.Background(), puzzle, sudoku.Options{Engine: engine.Classic}); err != nil || answer.Found != 1 {
				return fmt.Errorf("%s does not have exactly one solution", line)
			}
		}
		return printsLines(number)(output)
	}
}

// writeSudokuFormula writes DIMACS CNF with a variable for each candidate that the givens leave:
// exactly one holds in each cell, and exactly one for each digit in each unit.
func writeSudokuFormula(w *bytes.Buffer, puzzle sudoku.Grid) {
	s := shape.Of(puzzle.Size)
	groups := make([][]int, 4*len(puzzle.Cells))
	variables := 0
	for cell, given := range puzzle.Cells {
		for digit := range puzzle.Size {
			isTaken := func(seat shape.Seat) bool {
				return slices.ContainsFunc(s.Units[seat.Unit], func(other int) bool { return int(puzzle.Cells[other]) == digit+1 })
			}
			if given != 0 || slices.ContainsFunc(s.Seats[cell], isTaken) {
				continue
			}
			variables++
			groups[cell] = append(groups[cell], variables)
			for _, seat := range s.Seats[cell] {
				group := len(puzzle.Cells) + seat.Unit*s.Size + digit
				groups[group] = append(groups[group], variables)
			}
		}
	}
	var clauses []string
	for _, group := range groups {
		if len(group) > 0 {
			clauses = append(clauses, strings.Trim(fmt.Sprint(group), "[]"))
		}
		for i, a := range group {
			for _, b := range group[:i] {
				clauses = append(clauses, fmt.Sprint(-a, -b))
			}
		}
	}
	fmt.Fprintf(w, "p cnf %d %d\n%s 0\n", variables, len(clauses), strings.Join(clauses, " 0\n"))
}
