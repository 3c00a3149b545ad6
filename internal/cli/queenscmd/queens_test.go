package queenscmd_test

import (
	"encoding/json"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/queens"
)

func TestGolden(t *testing.T) { clitest.Golden(t, "queens") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "queens")
	clitest.FlagsAreCovered(t, "queens")
}

func solutionOf(t *testing.T, line string) queens.Solution {
	t.Helper()
	var object struct{ Columns queens.Solution }
	require.NoError(t, json.Unmarshal([]byte(line), &object))
	for i := range object.Columns {
		object.Columns[i]--
	}
	return object.Columns
}

func TestALongSolutionIsWrittenWhole(t *testing.T) {
	b, err := queens.New(100_004)
	require.NoError(t, err)
	assert.Empty(t, b.Fault(solutionOf(t, clitest.Output(t, "", "queens", "100004", "--any", "-f", "json"))))
}

func TestPictures(t *testing.T) {
	const polygonsPerQueen = 2
	assert.Equal(t, 2*4*polygonsPerQueen, strings.Count(clitest.Output(t, "", "queens", "4", "-f", "svg"), "<polygon"))
	for _, side := range []string{"8", "500"} {
		image, err := png.Decode(strings.NewReader(clitest.Output(t, "", "queens", side, "--any", "-f", "png")))
		require.NoError(t, err)
		assert.Equal(t, image.Bounds().Dx(), image.Bounds().Dy())
	}
}

func TestAnUnsolvedPictureHasOnlyThePlacedQueens(t *testing.T) {
	const polygonsPerQueen = 2
	result := clitest.Run(t, "ABAB\nABAB\nCCDD\nCCDD\n", "queens", "--regions", "--show-input", "--place", "1,2", "-f", "svg")
	assert.Equal(t, polygonsPerQueen, strings.Count(result.Stdout, "<polygon"))
	assert.Equal(t, 4*4, strings.Count(result.Stdout, "<text"), "colours in several pieces are numbered")
}

func TestAFullImageEndsTheRun(t *testing.T) {
	result := clitest.Run(t, "", "queens", "11", "11", "-f", "svg")
	assert.Equal(t, 2, result.Exit)
	assert.Equal(t, 1, strings.Count(result.Stderr, "one image holds at most"))
}

func TestCorpusBoards(t *testing.T) {
	paths, err := filepath.Glob(clitest.Corpus(t, "queens", "*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		found := clitest.Run(t, "", "queens", path, "--any", "-f", "json")
		listed := strings.Count(clitest.Run(t, "", "queens", path).Stdout, "\n")
		assert.Equal(t, strconv.Itoa(listed)+"\n", clitest.Output(t, "", "queens", path, "--count"), path)
		if strings.Contains(path, ".unsolvable.") {
			assert.Equal(t, 1, found.Exit, path)
			assert.Zero(t, listed, path)
			continue
		}
		b, err := queens.FromRows(strings.Fields(clitest.ReadFile(t, path)))
		require.NoError(t, err)
		assert.Empty(t, b.Fault(solutionOf(t, found.Stdout)), path)
	}
}

func TestCorpusRegions(t *testing.T) {
	_, answers, _ := strings.Cut(clitest.ReadFile(t, clitest.Corpus(t, "queens", "regions", "ANSWERS.tsv")), "\n")
	require.NotEmpty(t, answers)
	for line := range strings.Lines(answers) {
		file, columns, _ := strings.Cut(line, "\t")
		assert.Equal(t, columns, clitest.Output(t, "", "queens", "--regions", clitest.Corpus(t, "queens", "regions", file)), file)
	}
}

func TestCorpusLargerCounts(t *testing.T) {
	clitest.Corpus(t)
	assert.Equal(t, "95815104\n666090624\n", clitest.Output(t, "", "queens", "17", "18", "--count"))
	assert.Equal(t, "11977939\n", clitest.Output(t, "", "queens", "17", "--count", "--unique"))
}
