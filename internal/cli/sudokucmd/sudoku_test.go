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

const (
	proper = ".234341221434321\n"
	loose  = ".2.4.4.221434321\n"
)

// The 4x4 answers can be checked by eye. The golden files are qqwing's solutions.
func TestGolden(t *testing.T) { clitest.Golden(t, "sudoku") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "sudoku")
	clitest.FlagsAreCovered(t, "sudoku")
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
		for _, puzzle := range []string{
			"8\n" + line + "\n", grid + "Good luck\n", grid + "\n", grid + "# next\n", line + "\n", literal,
			grid + "\n=========\n", literal + "Output:\n",
		} {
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
