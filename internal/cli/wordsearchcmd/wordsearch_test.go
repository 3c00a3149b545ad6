package wordsearchcmd_test

import (
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

func TestGolden(t *testing.T) { clitest.Golden(t, "wordsearch") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "wordsearch")
	clitest.FlagsAreCovered(t, "wordsearch")
}

func TestALongBatchKeepsItsOrder(t *testing.T) {
	boards, dictionary := strings.Repeat("qitaeetnx\nxxxxxxxxx\n", 2000), clitest.Testdata(t, "wordsearch", "words.txt")
	assert.Equal(t, strings.Repeat("6 4\n0 0\n", 2000), clitest.Output(t, boards, "wordsearch", "boggle", "--dictionary", dictionary, "-j2"))
}

func TestGeneratedPuzzlesRepeatAndReadBack(t *testing.T) {
	args := strings.Fields("wordsearch generate --words - --rows 7 --cols 7 --seed 5 --number 2")
	puzzles := clitest.Output(t, "otter, sea lion, seal", args...)
	assert.Equal(t, puzzles, clitest.Output(t, "otter, sea lion, seal", args...))
	assert.Equal(t, strings.Repeat("1\n", 6), clitest.Output(t, puzzles, "wordsearch", "--moves", "line", "--count"))
}

func TestPictures(t *testing.T) {
	const puzzle = "<&\nAB\n\n<&\nAB\n"
	_, err := png.Decode(strings.NewReader(clitest.Output(t, puzzle, "wordsearch", "-f", "png")))
	require.NoError(t, err)
	assert.Contains(t, clitest.Output(t, puzzle, "wordsearch", "--moves", "line", "-f", "svg"), "&lt;")
	assert.Contains(t, clitest.Output(t, puzzle, "wordsearch", "-f", "grid", "--color", "always"), "\x1b[")
}

func TestAnUnsolvedSheetListsItsWordsAsTyped(t *testing.T) {
	const board = "SEAL\nXXXI\nXXNO\n"
	sheet := clitest.Output(t, board+"\nSea lion, Ox\n", "wordsearch", "--show-input", "-f", "svg")
	assert.Contains(t, sheet, ">Sea lion<")
	assert.Equal(t, sheet, clitest.Output(t, board, "wordsearch", "-w", "Sea lion", "-w", "Ox", "--show-input", "-f", "svg"))
}

func TestAWordThatIsHardToRuleOutIsRefused(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	line := func(letters int) string {
		all := make([]byte, letters)
		for i := range all {
			all[i] = "AB"[r.IntN(2)]
		}
		return string(all) + "\n"
	}
	var puzzle strings.Builder
	for range 30 {
		puzzle.WriteString(line(30))
	}
	result := clitest.Run(t, puzzle.String()+"\nAB\n"+line(600), "wordsearch")
	assert.Empty(t, result.Stdout)
	assert.Contains(t, result.Stderr, "a word is absent, but may be found by bending")
}

func TestBoggleLeavesOutTheNamesOfASystemsWordList(t *testing.T) {
	args := []string{"wordsearch", "boggle", clitest.Testdata(t, "wordsearch", "board.txt"), "--dictionary", "-", "--all"}
	english := strings.Repeat("FCC\nsee\nzoo\nyak\nelk\n", 1000)
	result := clitest.Run(t, english, args...)
	assert.Equal(t, "see\n", result.Stdout)
	assert.Contains(t, result.Stderr, "left out 1000 names")
	assert.Equal(t, "FCC\nsee\n", clitest.Output(t, english, append(args, "--names")...))

	german := strings.Repeat("See\nund\noder\n", 1000)
	assert.Contains(t, clitest.Run(t, german, args...).Stderr, `"See" may be a name`)
}
