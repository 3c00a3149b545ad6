package sudokucmd_test

import (
	"bufio"
	"encoding/json"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/cli/clitest"
)

// The 4x4 answers can be checked by eye. The golden files are qqwing's solutions.
const (
	full   = "1234341221434321\n"
	proper = ".234341221434321\n"
	loose  = ".2.4.4.221434321\n"
	clash  = "1..1............\n"
	stuck  = "12....3.......4.\n"
)

func TestSolve(t *testing.T) {
	clitest.Table(t, "sudoku", []clitest.Case{
		{Name: "lines", Args: "three.txt", Golden: "three.golden"},
		{Name: "any", Args: "--any three.txt", Golden: "three.golden"},
		{Name: "classic", Args: "--engine classic three.txt", Golden: "three.golden"},
		{Name: "weighted", Args: "--engine weighted -j3 three.txt", Golden: "three.golden"},
		{Name: "frame", Args: "framed.txt", Golden: "framed.golden"},
		{Name: "grids are parted", Args: "-f grid", Stdin: proper + stuck, Want: "1234\n3412\n2143\n4321\n\nNo solution.\n", Exit: 1},
		{Name: "letters", Stdin: ".BCD\nCDAB\nBADC\nDCB.\n", Want: "ABCD\nCDAB\nBADC\nDCBA\n"},
		{Name: "named symbols", Args: "--symbols WORD", Stdin: ".ORD\nRDWO\nOWDR\nDRO.\n", Want: "WORD\nRDWO\nOWDR\nDROW\n"},
		{Name: "numbers in a literal", Stdin: "[[0,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]", Want: "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\n"},
		{Name: "boxed", Args: "-f boxed", Stdin: proper, Want: "+------+------+\n| 1 [2]|[3][4]|\n|[3][4]|[1][2]|\n+------+------+\n|[2][1]|[4][3]|\n|[4][3]|[2][1]|\n+------+------+\n"},
		{Name: "smallest", Stdin: loose + proper + loose, Want: full + full + full, Stderr: "puzzles 1, 3 have several solutions"},
		{Name: "all", Args: "--all", Stdin: loose, Want: full + "3214143221434321\n"},
		{Name: "limit", Args: "--limit 1", Stdin: loose + loose, Want: full + full},
		{Name: "empty listing", Args: "--all", Stdin: stuck, Exit: 1},
		{Name: "count", Args: "--count", Stdin: "................\n" + stuck + proper, Want: "288\n0\n1\n"},
		{Name: "count to a limit", Args: "--count --limit 5 -f json", Stdin: strings.Repeat("0", 81), Want: `{"status":"solved","count":"5"}` + "\n"},
		{Name: "clash", Stdin: clash + proper, Want: "No solution.\n" + full, Stderr: "<stdin>:1: the givens clash: r1c1 and r1c4 are both 1, in row 1", Exit: 1},
		{Name: "json", Args: "-f json", Stdin: loose + stuck, Exit: 1, Stderr: "puzzle 1 has several", Want: `{"status":"solved","puzzle":".2.4.4.221434321","solution":"1234341221434321","unique":false}
{"status":"none","puzzle":"12....3.......4."}
`},
		{Name: "malformed", Args: "- three.txt", Stdin: proper + "12\n" + proper, Want: full, Stderr: "<stdin>:2:3: the puzzle has 2 cells", Exit: 2},
		{Name: "keep going", Args: "--keep-going", Stdin: proper + "12\n" + stuck, Want: full + "Invalid puzzle.\nNo solution.\n", Stderr: "<stdin>:2:3", Exit: 2},
		{Name: "missing file", Args: "absent.txt three.txt", Golden: "three.golden", Stderr: "absent.txt", Exit: 2},
		{Name: "time limit", Args: "--count --timeout 500ms", Stdin: proper + strings.Repeat(".", 81), Want: "1\n", Stderr: "gave up", Exit: 3},
		{Name: "any or smallest", Args: "--any --smallest", Stderr: "does not apply", Exit: 2},
		{Name: "no picture of a count", Args: "--count -f svg", Stderr: "does not apply", Exit: 2},
	})
}

func TestSubcommands(t *testing.T) {
	clitest.Table(t, "sudoku", []clitest.Case{
		{Name: "hint", Args: "explain --limit 1", Stdin: proper + full, Want: "1. naked single: r1c1 can hold only 1; place 1 in r1c1\n\nAlready solved.\n"},
		{Name: "trial", Args: "explain --limit 2", Stdin: loose, Stderr: "several", Want: `1. trial: the techniques have run out, and only trial can choose between 1 and 3; place 1 in r1c1
2. naked single (trial): r1c3 can hold only 3; place 3 in r1c3
`},
		{Name: "rate", Args: "rate", Stdin: proper + stuck, Want: "easy (naked single)\nNo solution.\n", Exit: 1},
		{Name: "minimize needs one solution", Args: "minimize", Stdin: loose, Stderr: "<stdin>:1:1: the puzzle has several solutions", Exit: 2},
		{Name: "no hard 4x4", Args: "generate --size 4 --difficulty hard", Stderr: "no 4x4 puzzle is hard", Exit: 2},
		{Name: "no such size", Args: "generate --size 10", Stderr: "expected 4, 6, 9", Exit: 2},
	})
}

func TestCommandsChain(t *testing.T) {
	generate := []string{"sudoku", "generate", "--seed", "5", "--number", "6", "--difficulty", "medium", "--symmetry", "rotate180"}
	puzzles := clitest.Output(t, "", append(generate, "-j1")...)
	assert.Equal(t, puzzles, clitest.Output(t, "", append(generate, "-j3")...))
	assert.Equal(t, 6, strings.Count(clitest.Output(t, puzzles, "sudoku", "rate"), "medium ("))

	minimal := clitest.Output(t, puzzles, "sudoku", "minimize")
	assert.Greater(t, strings.Count(minimal, "."), strings.Count(puzzles, "."))
	assert.Equal(t, strings.Repeat("1\n", 6), clitest.Output(t, minimal, "sudoku", "--count"))
	assert.Equal(t, clitest.Output(t, puzzles, "sudoku"), clitest.Output(t, minimal, "sudoku"))

	for line := range strings.Lines(clitest.Output(t, puzzles, "sudoku", "explain", "-f", "json")) {
		var object struct {
			Puzzle string
			Steps  []struct{ Technique string }
		}
		require.NoError(t, json.Unmarshal([]byte(line), &object))
		assert.Greater(t, len(object.Steps), strings.Count(object.Puzzle, "."))
	}
}

func TestPicturesTellGivens(t *testing.T) {
	svg := clitest.Output(t, loose, "sudoku", "-f", "svg")
	assert.Equal(t, 16, strings.Count(svg, "</text>"))
	assert.Contains(t, svg, "bold")
	assert.True(t, strings.HasPrefix(clitest.Output(t, proper, "sudoku", "-f", "png"), "\x89PNG"))
}

func TestLongStreamsKeepTheirOrder(t *testing.T) {
	const times = 1500
	puzzles, solutions := clitest.ReadFile(t, clitest.Testdata(t, "sudoku", "three.txt")), clitest.ReadFile(t, clitest.Testdata(t, "sudoku", "three.golden"))
	assert.Equal(t, strings.Repeat(solutions, times), clitest.Output(t, strings.Repeat(puzzles, times), "sudoku", "-j4"))
}

func TestAWriterThatWaitsIsAnswered(t *testing.T) {
	line, _, _ := strings.Cut(clitest.ReadFile(t, clitest.Testdata(t, "sudoku", "three.txt")), "\n")
	solution, _, _ := strings.Cut(clitest.ReadFile(t, clitest.Testdata(t, "sudoku", "three.golden")), "\n")
	grid := clitest.ReadFile(t, clitest.Testdata(t, "sudoku", "framed.txt"))
	literal := clitest.Output(t, solution, "sudoku", "-f", "leetcode")
	for _, jobs := range []string{"-j1", "-j2"} {
		stdin, toStdin := io.Pipe()
		fromStdout, stdout := io.Pipe()
		exit := make(chan int)
		go func() {
			exit <- cli.Main(t.Context(), []string{"sudoku", "-f", "line", jobs}, stdin, stdout, io.Discard)
		}()
		answers := bufio.NewScanner(fromStdout)
		for _, puzzle := range []string{"4\n" + line + "\n", grid + "\n", line + "\n", literal} {
			_, err := io.WriteString(toStdin, puzzle)
			require.NoError(t, err)
			require.True(t, answers.Scan())
			assert.Equal(t, solution, answers.Text())
		}
		require.NoError(t, toStdin.Close())
		assert.Zero(t, <-exit)
	}
}

func TestManyCountsKeepTheirOrder(t *testing.T) {
	const solved = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	var input strings.Builder
	for blanks := range 40 {
		input.WriteString(strings.Repeat(".", 18+blanks%12) + solved[18+blanks%12:] + "\n" + solved + "\n")
	}
	want := clitest.Output(t, input.String(), "sudoku", "--count", "--engine", "classic", "-j1")
	assert.Equal(t, want, clitest.Output(t, input.String(), "sudoku", "--count", "-j2"))
}
