package mazecmd_test

import (
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/picture"
)

func TestGolden(t *testing.T) { clitest.Golden(t, "maze") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "maze")
	clitest.FlagsAreCovered(t, "maze")
}

func TestPathIsDrawnOnThePicture(t *testing.T) {
	solved, err := png.Decode(strings.NewReader(clitest.Output(t, "", "maze", clitest.Testdata(t, "maze", "thick.png"), "-f", "png")))
	require.NoError(t, err)
	assert.Equal(t, image.Rect(0, 0, 80, 80), solved.Bounds())
	for at, want := range map[image.Point]color.Color{{49, 39}: picture.Trail, {29, 39}: color.Black, {5, 39}: color.White} {
		assert.Equal(t, color.RGBAModel.Convert(want), color.RGBAModel.Convert(solved.At(at.X, at.Y)), "%v", at)
	}
}

func TestGeneratedPictureIsTheSameMaze(t *testing.T) {
	generate := strings.Fields("maze generate --rows 15 --cols 22 --seed 7")
	moves := strings.TrimSpace(clitest.Output(t, clitest.Output(t, "", generate...), "maze"))
	assert.Equal(t, "D"+moves+"D\n", clitest.Output(t, clitest.Output(t, "", append(generate, "-f", "png")...), "maze"))
}

func TestSheetHasAnswerPages(t *testing.T) {
	pdf := clitest.Output(t, "", strings.Fields("maze generate --rows 9 --cols 12 --number 5 --per-page 4 --answers -f pdf")...)
	assert.Equal(t, 4, strings.Count(pdf, "/Type /Page\n"))
}

// table is the fields of each line after the first.
func table(t *testing.T, path string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(clitest.ReadFile(t, path)) {
		rows = append(rows, strings.Fields(line))
	}
	require.Greater(t, len(rows), 1)
	return rows[1:]
}

func TestCorpusAnswers(t *testing.T) {
	for _, folder := range []string{"png", "micromouse"} {
		for _, row := range table(t, clitest.Corpus(t, "maze", folder, "ANSWERS.tsv")) {
			for _, engine := range []string{"auto", "classic"} {
				got := clitest.Output(t, "", "maze", clitest.Corpus(t, "maze", folder, row[0]), "-f", "length", "--engine", engine)
				assert.Equal(t, row[len(row)-1]+"\n", got, row[0])
			}
		}
	}
}

func TestCorpusFoundMazes(t *testing.T) {
	for _, row := range table(t, clitest.Corpus(t, "maze", "found", "ANSWERS.tsv")) {
		args := []string{"maze", clitest.Corpus(t, "maze", "found", row[0]), "-f", "length"}
		if _, err := strconv.Atoi(row[1]); err != nil {
			continue
		}
		answers, _ := clitest.Answers(t, "", args...)
		assert.Contains(t, answers, row[1]+"\n", row[0])
	}
}

func TestCorpusScenarios(t *testing.T) {
	maps, err := filepath.Glob(clitest.Corpus(t, "maze", "movingai", "*.map"))
	require.NoError(t, err)
	require.NotEmpty(t, maps)
	number := func(s string) float64 {
		x, err := strconv.ParseFloat(s, 64)
		require.NoError(t, err)
		return x
	}
	for _, file := range maps {
		queries, lengths := table(t, file+".scen"), strings.Fields(clitest.Output(t, "", "maze", file, "--scenario", file+".scen"))
		require.Len(t, lengths, len(queries))
		for i, query := range queries {
			require.InEpsilon(t, number(query[8]), number(lengths[i]), 1e-5, "%s, query %d", file, i+1)
		}
	}
}
