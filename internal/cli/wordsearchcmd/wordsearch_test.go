package wordsearchcmd_test

import (
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

func TestWords(t *testing.T) {
	clitest.Table(t, "wordsearch", []clitest.Case{
		{Name: "flags", Args: "board.txt -w ABCCED -w SEE -w ABCB", Want: "true\ntrue\nfalse\n", Exit: 1},
		{Name: "after the board", Stdin: "ABCE\nSFAS\nAEFE\n\nABFE\nAEFBCAFE\nADEF\n", Want: "true\ntrue\nfalse\n", Exit: 1},
		{Name: "empty word", Args: "board.txt --word=", Want: "false\n", Exit: 1},
		{Name: "statement", Args: "statement.txt --engine classic", Want: "true\nfalse\n", Exit: 1},
		{Name: "path", Args: "board.txt -w SEE -w X -f path", Want: "SEE 2,4 3,4 3,3\nNo solution.\n", Exit: 1},
		{
			Name: "json", Args: "board.txt -w FD -w <X> -f json", Exit: 1,
			Want: `{"status":"solved","word":"FD","path":[[2,2],[3,2]]}` + "\n" + `{"status":"none","word":"<X>"}` + "\n",
		},
		{Name: "leetcode", Args: "-f leetcode", Stdin: `board = [["a","b"]], words = ["ba","c"]`, Want: "[\"ba\"]\n", Exit: 1},
		{Name: "king", Args: "board.txt --moves king -w AFEC", Want: "true\n"},
		{Name: "all", Args: "board.txt -w CE --all", Want: "CE 1,3 1,4\nCE 2,3 3,3\n"},
		{Name: "count", Args: "-w AAAA -w B --count", Stdin: "AA\nAA\n", Want: "8\n0\n"},
		{Name: "count to a limit", Args: "-w AAAA --count --limit 3", Stdin: "AA\nAA\n", Want: "3\n"},
		{
			Name: "printed", Args: "printed.txt --moves line -f grid", Stderr: `skipped the title "Around the world"`,
			Want: "N E W Y O R K\nO . . . . O .\nS . . . . M .\nL . . . . E .\nO T I U Q . .\n",
		},
		{Name: "wide letters", Args: "-w 中文 -w A -f grid", Stdin: "中文\nA字\n", Want: "中 文\n A ・\n"},
		{Name: "hint of lines", Args: "board.txt -w afe", Want: "false\n", Stderr: `"afe" would be found with --moves line`, Exit: 1},
		{Name: "hint of case", Args: "board.txt -w see", Want: "false\n", Stderr: `"see" would be found with --case ignore`, Exit: 1},
		{Name: "single spaces", Stdin: "AB\nCD\n\nAB CD\n", Want: "false\n", Stderr: `"AB CD" is read as one word`, Exit: 1},
		{Name: "table", Args: "-w AB", Stdin: "| A | B |\n", Want: "false\n", Stderr: "each | is read as a letter", Exit: 1},
		{Name: "classic alone", Args: "board.txt -w X --engine classic --stats", Want: "false\n", Stderr: "engine classic,", Exit: 1},
		{Name: "unused words", Args: "-w A", Stdin: "AB\n\nX\n", Want: "true\n", Stderr: "went unused"},

		{Name: "dictionary", Args: "board.txt --dictionary words.txt", Want: "cee\nsee\nseed\n"},
		{Name: "long words", Args: "board.txt --dictionary words.txt --min-length 4 -f path", Want: "seed 2,4 3,4 3,3 3,2\n"},
		{Name: "one spelling", Args: "--dictionary words.txt", Stdin: "BEE\n", Want: "bee\n"},
		{Name: "accents", Args: "--dictionary words.txt", Stdin: "CAFE\u0301\n", Want: "café\n"},
		{Name: "count of words", Args: "board.txt --dictionary words.txt --count", Want: "3\n"},
		{Name: "no words present", Args: "board.txt --dictionary words.txt --case match", Exit: 1},

		{Name: "no words", Args: "board.txt", Stderr: "no words to look for", Exit: 2},
		{Name: "ragged", Args: "-w A", Stdin: "AB\nA\n", Stderr: "<stdin>:2:2: row 2 has 1 cell", Exit: 2},
		{Name: "stray flag", Args: "board.txt -w A --min-length 2", Stderr: "--min-length does not apply", Exit: 2},
		{Name: "two lists", Args: "board.txt -w A --dictionary words.txt", Stderr: "--word does not apply", Exit: 2},
		{Name: "one input for two", Args: "--words -", Stderr: "cannot both come from standard input", Exit: 2},
		{
			Name: "time-out", Args: "--engine classic --timeout 20ms -w " + strings.Repeat("A", 63) + "BB",
			Stdin: strings.Repeat("AAAAAAAAAAAA\n", 12) + "BAAAAAAAAAAB\n", Stderr: "gave up", Exit: 3,
		},
	})
}

func TestBoggleAndGenerate(t *testing.T) {
	const boggle, board = "boggle --dictionary words.txt", "Qu I T\nA  E E\nT  N X\n"
	clitest.Table(t, "wordsearch", []clitest.Case{
		{Name: "score", Args: boggle, Stdin: board, Want: "6 4\n"},
		{Name: "words", Args: boggle + " --all", Stdin: board, Want: "queen\nquit\nquite\ntie\n"},
		{Name: "longer words", Args: boggle + " --min-length 5", Stdin: board, Want: "4 2\n"},
		{Name: "json", Args: boggle + " -f json", Stdin: board, Want: `{"status":"solved","score":"6","count":"4"}` + "\n"},
		{Name: "batch", Args: boggle + " -j2", Stdin: strings.Repeat("qitaeetnx\nxxxxxxxxx\n", 2000), Want: strings.Repeat("6 4\n0 0\n", 2000)},
		{Name: "answers before a fault", Args: boggle, Stdin: "qitaeetnx\nabc\n", Want: "6 4\n", Stderr: "<stdin>:2:1:", Exit: 2},
		{Name: "no dictionary", Args: "boggle", Stderr: "--dictionary is missing", Exit: 2},
		{Name: "one place", Args: "generate -w level --rows 1 --cols 5", Want: "L E V E L\n\nLEVEL\n"},
		{Name: "too long", Args: "generate -w eye -w level --rows 1 --cols 3", Want: "E Y E\n\nEYE\n", Stderr: `cannot fit "LEVEL"`, Exit: 1},
		{Name: "comma", Args: "generate -w cat,dog --rows 9 --cols 9", Stderr: "cannot be a cell", Exit: 2},
		{Name: "no size", Args: "generate -w eye", Stderr: "expected --rows and --cols", Exit: 2},
	})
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
