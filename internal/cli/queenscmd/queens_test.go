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

func TestAnswers(t *testing.T) {
	clitest.Table(t, "queens", []clitest.Case{
		{Name: "four", Args: "4", Want: "2 4 1 3\n3 1 4 2\n"},
		{Name: "one", Args: "1", Want: "1\n"},
		{Name: "none", Args: "3", Exit: 1},
		{Name: "none is a count", Args: "2 --count", Want: "0\n"},
		{Name: "none is due", Args: "3 --any", Want: "No solution.\n", Exit: 1},
		{Name: "standard input", Args: "--all", Stdin: "4\n", Want: "2 4 1 3\n3 1 4 2\n"},
		{Name: "in turn", Args: "--count 8 blocked.txt - 6", Stdin: "n = 5", Want: "92\n65\n10\n4\n"},
		{Name: "past a bad N", Args: "--count 4 0 5", Want: "2\n10\n", Stderr: "cannot use 0 as N", Exit: 2},
		{Name: "past a small N", Args: "--count 4 5 --place 5,1", Want: "2\n", Stderr: "5,1 is off the board", Exit: 2},
		{Name: "limit", Args: "6 --limit 2", Want: "2 4 6 1 3 5\n3 6 2 5 1 4\n"},
		{Name: "count to a limit", Args: "40 --count --limit 7", Want: "7\n"},
		{Name: "unique", Args: "5 --unique", Want: "1 3 5 2 4\n2 5 3 1 4\n"},
		{Name: "unique count", Args: "8 --unique --count", Want: "12\n"},
		{Name: "unique on this board", Args: "4 --unique --place 1,3", Want: "3 1 4 2\n"},
		{Name: "place", Args: "8 --place 3,3 --place 6,4", Want: "7 1 3 8 6 4 2 5\n"},
		{Name: "placed", Args: "placed.txt --any", Want: "7 1 3 8 6 4 2 5\n"},
		{Name: "classic any", Args: "8 --any --engine classic", Want: "1 5 8 6 3 7 2 4\n"},
		{Name: "shard", Args: "11 --count --shard 2/4", Want: "636\n"},
		{Name: "clash", Args: "8 --place 1,1 --place 4,4", Stderr: "queens at 1,1 and 4,4 attack", Exit: 1},
		{Name: "clash counted", Args: "8 --place 1,1 --place 1,4 --count", Want: "0\n", Stderr: "1,1 and 1,4"},
		{Name: "placed on a block", Args: "blocked.txt --place 3,3 --any", Want: "No solution.\n", Stderr: "blocked square", Exit: 1},
	})
}

func TestFormats(t *testing.T) {
	clitest.Table(t, "queens", []clitest.Case{
		{Name: "numbered", Args: "8 -f numbered", Golden: "numbered8.golden"},
		{Name: "numbered classic", Args: "8 -f numbered --engine classic", Golden: "numbered8.golden"},
		{Name: "numbered from ten", Args: "10 -f numbered --limit 1", Want: "1: 1 3 6 8 10 5 9 2 4 7\n"},
		{Name: "board", Args: "4 1 -f board", Want: ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\nQ\n"},
		{Name: "board keeps blocks", Args: "-f board", Stdin: "..#.\n....\n....\n....", Want: ".Q*.\n...Q\nQ...\n..Q.\n"},
		{Name: "leetcode", Args: "4 -f leetcode", Want: `[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]` + "\n"},
		{Name: "leetcode none", Args: "3 -f leetcode", Want: "[]\n", Exit: 1},
		{Name: "leetcode any", Args: "1 -f leetcode --any", Want: `["Q"]` + "\n"},
		{Name: "json", Args: "4 -f json --limit 1", Want: `{"status":"solved","columns":[2,4,1,3]}` + "\n"},
		{Name: "json none", Args: "2 -f json --any", Want: `{"status":"none"}` + "\n", Exit: 1},
		{Name: "json count", Args: "8 -f json --count", Want: `{"status":"solved","count":"92"}` + "\n"},
	})
}

func TestRefusals(t *testing.T) {
	cases := []clitest.Case{
		{Args: "0", Stderr: "cannot use 0 as N; expected a whole number from 1"},
		{Args: "-12", Stderr: "cannot use -12 as N"},
		{Args: "-3.5", Stderr: `cannot use "-3.5" as N`},
		{Args: "eight", Stderr: "eight: no such file; expected a file, or N"},
		{Args: "100000001 --any", Stderr: "from 1 to 100000000"},
		{Args: "8 --nonsense", Stderr: "unknown flag"},
		{Args: "8 --place 9,1", Stderr: "9,1 is off the board"},
		{Args: "8 --place 0,1", Stderr: "expected ROW,COLUMN"},
		{Args: "8 --shard 1/2", Stderr: "--shard does not apply without --count"},
		{Args: "8 --count --shard 3/2", Stderr: "expected K/M"},
		{Args: "8 --count --shard 1/2 --limit 3", Stderr: "--limit does not apply"},
		{Args: "8 --count --any", Stderr: "does not apply"},
		{Args: "8 --count -f board", Stderr: "does not apply to a count"},
		{Args: "8 --input-format board", Stderr: "does not apply to N"},
		{Args: "placed.txt --input-format number", Stderr: "placed.txt:2:1: a second line"},
		{Args: "28 --count", Stderr: "out of reach above N = 27; --any"},
		{Args: "1000 --place 1,1", Stderr: "out of reach above N = 100; --any"},
		{Args: "1000 --any --engine classic", Stderr: "--engine auto finds one"},
		{Args: "100000 --any -f board", Stderr: "takes N up to 16000"},
	}
	for i := range cases {
		cases[i].Name, cases[i].Exit = cases[i].Args, 2
	}
	clitest.Table(t, "queens", append(cases,
		clitest.Case{Name: "time", Args: "25 --count --timeout 20ms", Stderr: "--any finds one solution\npuzzle: gave up", Exit: 3},
		clitest.Case{Name: "memory", Args: "1000000 --any --max-memory 1M", Stderr: "--max-memory", Exit: 3},
	))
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
	assert.True(t, b.IsSolvedBy(solutionOf(t, clitest.Output(t, "", "queens", "100004", "--any", "-f", "json"))))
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
		assert.True(t, b.IsSolvedBy(solutionOf(t, found.Stdout)), path)
	}
}

func TestCorpusLargerCounts(t *testing.T) {
	clitest.Corpus(t)
	assert.Equal(t, "95815104\n666090624\n", clitest.Output(t, "", "queens", "17", "18", "--count"))
	assert.Equal(t, "11977939\n", clitest.Output(t, "", "queens", "17", "--count", "--unique"))
}
