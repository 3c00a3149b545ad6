package sudokucmd_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
)

func corpusLines(t *testing.T, file string) (path string, lines []string) {
	t.Helper()
	path = clitest.Corpus(t, "sudoku", file)
	return path, strings.Fields(clitest.ReadFile(t, path))
}

func TestCorpusSets(t *testing.T) {
	for file, size := range map[string]int{
		"kaggle.csv": 9, "clue17.txt": 9, "top95.txt": 9, "top1465.txt": 9, "hardest1106.txt": 9, "hardest11plus.txt": 9,
		"several-solutions.txt": 9, "16x16.txt": 16, "25x25.txt": 25,
	} {
		path, puzzles := corpusLines(t, file)
		result := clitest.Run(t, "", "sudoku", path)
		require.Zero(t, result.Exit, file)
		solutions, symbols := strings.Fields(result.Stdout), sudoku.Letters[:size]
		require.Len(t, solutions, len(puzzles), file)
		if size == 9 {
			symbols = board.Digits
			assert.Equal(t, file == "several-solutions.txt", result.Stderr != "", file)
		}
		for i, line := range solutions {
			puzzle, err := board.FromRows([]string{puzzles[i][:size*size]}, symbols)
			require.NoError(t, err)
			solution, err := board.FromRows([]string{line}, symbols)
			require.NoError(t, err)
			require.True(t, solution.Solves(puzzle), "%s:%d", file, i+1)
		}
	}
}

func TestCorpusSmallest(t *testing.T) {
	path, _ := corpusLines(t, "several-solutions.txt")
	assert.Equal(t, clitest.Output(t, "", "sudoku", "--engine", "classic", path), clitest.Output(t, "", "sudoku", path))
}

func TestCorpusNoSolution(t *testing.T) {
	path, puzzles := corpusLines(t, "no-solution.txt")
	result := clitest.Run(t, "", "sudoku", path)
	assert.Equal(t, 1, result.Exit)
	assert.Equal(t, strings.Repeat("No solution.\n", len(puzzles)), result.Stdout)
}

func TestCorpusCounts(t *testing.T) {
	path, lines := corpusLines(t, "counts.txt")
	var want []string
	for _, line := range lines {
		want = append(want, strings.Split(line, ":")[1])
	}
	for _, engine := range sudoku.Engines {
		assert.Equal(t, want, strings.Fields(clitest.Output(t, "", "sudoku", "--count", "--engine", string(engine), path)))
	}
}

func TestCorpusKillersAreUnique(t *testing.T) {
	for _, file := range []string{"killers-jsudoku.txt", "killers-tarek.txt", "killers-hard.txt"} {
		path, killers := corpusLines(t, file)
		assert.Equal(t, strings.Repeat("1\n", len(killers)), clitest.Output(t, "", "sudoku", "--count", path), file)
	}
}

func TestCorpusImpossibleJigsaws(t *testing.T) {
	path, fields := corpusLines(t, "jigsaws-impossible.txt")
	assert.Equal(t, strings.Repeat("0\n", len(fields)/2), clitest.Run(t, "", "sudoku", "--count", path).Stdout)
}

func TestCorpusEuler(t *testing.T) {
	sum := 0
	for line := range strings.Lines(clitest.Output(t, "", "sudoku", "-f", "line", clitest.Corpus(t, "sudoku", "euler96.txt"))) {
		corner, err := strconv.Atoi(line[:3])
		require.NoError(t, err)
		sum += corner
	}
	assert.Equal(t, 24702, sum)
}

func TestCorpusLayouts(t *testing.T) {
	_, lines := corpusLines(t, "formats/kaggle1m.csv")
	_, solution, _ := strings.Cut(lines[1], ",")
	paths, err := filepath.Glob(clitest.Corpus(t, "sudoku", "formats", "*"))
	require.NoError(t, err)
	for _, path := range paths {
		assert.Equal(t, solution, strings.Fields(clitest.Output(t, "", "sudoku", "-f", "line", path))[0], path)
	}
}

func TestCorpusAllTechniques(t *testing.T) {
	path, fields := corpusLines(t, "rated.txt")
	var puzzles, finished [2]int // rated below 5.0, and the rest
	for i, line := range slices.Collect(strings.Lines(clitest.Output(t, "", "sudoku", "rate", "--techniques", "all", path))) {
		rating, err := strconv.ParseFloat(fields[3*i+2], 64)
		require.NoError(t, err)
		band := min(int(rating)/5, 1)
		puzzles[band]++
		if !strings.Contains(line, "trial") {
			finished[band]++
		}
	}
	assert.Equal(t, puzzles[0], finished[0])
	assert.Greater(t, 3*finished[1], 2*puzzles[1])
}
