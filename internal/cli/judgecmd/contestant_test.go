//go:build unix

package judgecmd_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

// judgeRun runs "puzzle judge args -- command..." in the folder of test data.
func judgeRun(t *testing.T, args string, command ...string) clitest.Result {
	t.Helper()
	if testing.Short() {
		t.Skip("the launcher is this binary, which cannot execute itself under an emulator")
	}
	t.Chdir(clitest.Testdata(t, "judge"))
	return clitest.Run(t, "", append(strings.Fields("judge "+args+" --time-limit 1m --"), command...)...)
}

// verdicts is the first two words of each line.
func verdicts(output string) (starts []string) {
	for line := range strings.Lines(output) {
		starts = append(starts, strings.Join(strings.Fields(line)[:2], " "))
	}
	return starts
}

func TestTest(t *testing.T) {
	for _, c := range []struct {
		args, script string
		want         []string
		exit         int
	}{
		{"cses-1623 apples", ". ./greedy.sh", []string{"1 AC", "2 AC", "10 WA", "large/1 AC", "passed 3"}, 1},
		{"cses-1623 apples -j3", ". ./greedy.sh", []string{"1 AC", "2 AC", "10 WA", "large/1 AC", "passed 3"}, 1},
		{"tokens apples", ". ./greedy.sh", []string{"1 AC", "2 AC", "10 FAIL", "large/1 AC", "passed 3"}, 1},
		{"cses-1623 broken", "echo 2", []string{"1 FAIL", "2 FAIL", "passed 0"}, 1},
		{"exact apples/large", "echo 1000000000", []string{"1 AC", "passed 1"}, 0},
		{"exact apples/large", "echo 1000000000; exit 1", []string{"1 RE", "passed 0"}, 1},
		{"cses-1623 apples/large", "echo none", []string{"1 PE", "passed 0"}, 1},
		{"cses-1623 apples/large --output-limit 1K", "yes", []string{"1 OLE", "passed 0"}, 1},
	} {
		got := judgeRun(t, "test "+c.args, "sh", "-c", c.script)
		assert.Equal(t, c.want, verdicts(got.Stdout), c.args)
		assert.Equal(t, c.exit, got.Exit, c.args)
	}
}

// folderOf holds a test for each input.
func folderOf(t *testing.T, inputs ...string) string {
	t.Helper()
	folder := t.TempDir()
	for i, input := range inputs {
		require.NoError(t, os.WriteFile(filepath.Join(folder, strconv.Itoa(i)+".in"), []byte(input), 0o644))
	}
	return folder
}

func TestProgramIsGivenDecodedInput(t *testing.T) {
	folder := folderOf(t, "\ufeff1\n1\n", "\xff\xfe1\x00\n\x001\x00\n\x00")
	got := judgeRun(t, "test cses-1623 "+folder, "head", "-n", "1")
	assert.Equal(t, []string{"0 AC", "1 AC", "passed 2"}, verdicts(got.Stdout))
}

func TestTestAsJSON(t *testing.T) {
	first, summary, _ := strings.Cut(judgeRun(t, "test cses-1623 apples/large -f json", "echo", "5").Stdout, "\n")
	var outcome struct {
		Name, Verdict, Message string
		Memory                 int64
	}
	require.NoError(t, json.Unmarshal([]byte(first), &outcome))
	assert.Equal(t, []string{"1", "WA", `line 1: found "5", expected "1000000000"`}, []string{outcome.Name, outcome.Verdict, outcome.Message})
	assert.Positive(t, outcome.Memory)
	assert.JSONEq(t, `{"passed":0,"total":1,"verdicts":{"WA":1}}`, summary)
}

func TestCommandThatCannotStartIsUsage(t *testing.T) {
	for _, args := range []string{"test cses-1623 apples", "stress cses-1623"} {
		got := judgeRun(t, args, "no-such-program")
		assert.Equal(t, 2, got.Exit)
		assert.Empty(t, got.Stdout)
		assert.Contains(t, got.Stderr, `cannot run "no-such-program"`)
	}
}

func TestStress(t *testing.T) {
	got := judgeRun(t, "stress cses-1623 --seed 1", "sh", "greedy.sh")
	assert.Equal(t, 1, got.Exit)
	assert.True(t, strings.HasPrefix(got.Stdout, "3\n"), "two apples are always divided well, not %q", got.Stdout)
	for _, part := range []string{"WA: ", "your answer:\n", "expected answer:\n", "--seed 1\n"} {
		assert.Contains(t, got.Stderr, part)
	}

	var failure struct{ Verdict, Seed, Input string }
	require.NoError(t, json.Unmarshal([]byte(judgeRun(t, "stress cses-1623 --seed 1 --format json", "sh", "greedy.sh").Stdout), &failure))
	assert.Equal(t, []string{"WA", "1", got.Stdout}, []string{failure.Verdict, failure.Seed, failure.Input})
}

func TestPythonHarness(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not installed")
	}
	for _, c := range []struct {
		problem, method string
		inputs          []string
	}{
		{"leetcode-289", "gameOfLife(self, board): board[0][0] = 0", []string{"[[1]]\n"}},
		{"leetcode-40", "combinationSum2(self, values, target): return [[target]]", []string{"[1, 7]\r\n7\r\n"}},
		{"leetcode-79", "exist(self, board: List[List[str]], word: str): return board[0][0] == word", []string{
			"[[\"a\"]]\n\"a\"\n",
			"board =\n[\n  [\"a\"],\n  [\"b\"]\n]\nword =\n\"a\"\n",
			"Example 1:\nInput: board = [[\"a\"]], word = \"b\"\nOutput: false\n",
		}},
	} {
		_, harness, _ := strings.Cut(clitest.Output(t, "", "judge", "show", c.problem), "Python:\n")
		program := strings.Replace(harness, "# Your class Solution goes here.", "class Solution:\n  def "+c.method, 1)
		got := judgeRun(t, "test "+c.problem+" "+folderOf(t, c.inputs...), "python3", "-c", program)
		assert.Equal(t, clitest.Result{Stdout: got.Stdout}, got)
	}
}
