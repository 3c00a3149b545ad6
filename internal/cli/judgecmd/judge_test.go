package judgecmd_test

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/judge"
)

func TestGolden(t *testing.T) {
	const check = "check cses-1193 labyrinth.in "
	clitest.Table(t, "judge", []clitest.Case{
		{Name: "solve a file", Args: "solve cses-1623 apples/1.in", Want: "2\n"},
		{Name: "no solution is exit 0", Args: "solve cses-1193", Stdin: "1 3\nA#B\n", Want: "NO\n"},
		{Name: "pasted statement", Args: "solve leetcode-289", Stdin: "Input: board = [[1,1],[1,0]]\nOutput: [[0]]\n", Want: "[[1,1],[1,1]]\n"},
		{Name: "bad input", Args: "solve cses-1623 broken/2.in", Stderr: `puzzle: broken/2.in:2:3: a value is "x"`, Exit: 2},
		{Name: "unknown problem", Args: "show 1193", Stderr: "did you mean cses-1193?", Exit: 2},
		{Name: "unknown subcommand", Args: "grade", Stderr: "unknown command", Exit: 2},
		{Name: "comparison has no generator", Args: "generate tokens", Stderr: "only compares", Exit: 2},
		{Name: "flag that does not apply", Args: "solve cses-1623 --seed 1", Stderr: "unknown flag", Exit: 2},

		{Name: "valid", Args: "validate cses-1193 labyrinth.in"},
		{Name: "invalid", Args: "validate cses-1623", Stdin: "1\n0\n", Stderr: "<stdin>:2:1:", Exit: 3},
		{Name: "valid for Kattis", Args: "validate cses-1623 --protocol kattis", Stdin: "1\n1\n", Exit: 42},
		{Name: "invalid for Kattis", Args: "validate cses-1623 --protocol kattis", Stdin: "1\n0\n", Stderr: ":2:1:", Exit: 43},
		{Name: "validator's usage", Args: "validate", Stderr: "FAIL no problem", Exit: 3},

		{Name: "another right path", Args: check + "- labyrinth.ans", Stdin: "YES\n5\nRRDDR\n", Stderr: "ok "},
		{Name: "saved by PowerShell", Args: "check cses-1623 apples/1.in -", Stdin: "\xff\xfe2\x00\r\x00\n\x00", Stderr: "ok "},
		{Name: "too large", Args: check + "-", Stdin: strings.Repeat("7", judge.MaxFileBytes+1), Stderr: "format the output is larger than 64 MiB", Exit: 2},
		{Name: "wrong", Args: check + "labyrinth.wrong", Stderr: "wrong answer step 2 (D) enters the wall at row 2, column 2", Exit: 1},
		{Name: "malformed", Args: check + "-", Stdin: "maybe", Stderr: "wrong output format ", Exit: 2},
		{Name: "wrong answer file", Args: check + "labyrinth.ans labyrinth.wrong", Stderr: "FAIL the answer file", Exit: 3},
		{Name: "bad input file", Args: "check cses-1623 broken/2.in -", Stderr: "FAIL broken/2.in:2:3", Exit: 3},
		{Name: "missing file", Args: check + "absent", Stderr: "FAIL absent: ", Exit: 3},
		{Name: "too few arguments", Args: check, Stderr: "FAIL expected INPUT OUTPUT", Exit: 3},
		{Name: "unknown flag", Args: check + "- --fast", Stderr: "FAIL unknown flag", Exit: 3},
		{Name: "unknown protocol", Args: check + "- --protocol cms", Stderr: "FAIL invalid argument", Exit: 3},
		{Name: "tokens", Args: "check tokens labyrinth.in - labyrinth.ans", Stdin: "YES 5 DDRRR", Stderr: "ok only white space differs"},
		{Name: "tokens differ", Args: "check tokens labyrinth.in labyrinth.wrong labyrinth.ans", Stderr: `line 3: found "RDDRR", expected "DDRRR"`, Exit: 1},
		{Name: "tokens need an answer", Args: "check tokens labyrinth.in -", Stderr: "FAIL tokens needs an answer file", Exit: 3},
		{Name: "exact", Args: "check exact labyrinth.in - labyrinth.ans", Stdin: "YES 5 DDRRR", Stderr: "format only white space differs", Exit: 2},
		{Name: "exact with CRLF", Args: "check exact labyrinth.in - labyrinth.ans", Stdin: "YES \r\n5\r\nDDRRR\r\n\r\n", Stderr: "ok "},

		{Name: "no command", Args: "test cses-1623 apples", Stderr: "no command follows --", Exit: 2},
		{Name: "memory without a unit", Args: "test cses-1623 apples --memory-limit 256 -- true", Stderr: "such as 256M", Exit: 2},
		{Name: "no folder", Args: "test cses-1623 absent -- true", Stderr: "absent: ", Exit: 2},
	})
}

func TestReports(t *testing.T) {
	t.Chdir(clitest.Testdata(t, "judge"))
	folder := t.TempDir()
	for output, exit := range map[string]int{"YES 5 RRDDR": 42, "NO": 43, "?": 43} {
		got := clitest.Run(t, output, "judge", "check", "cses-1193", "labyrinth.in", "labyrinth.ans", folder+"/", "--protocol", "kattis")
		assert.Equal(t, exit, got.Exit)
		assert.Equal(t, got.Stderr, clitest.ReadFile(t, filepath.Join(folder, "judgemessage.txt")))
	}
	report := filepath.Join(folder, "report")
	clitest.Run(t, "", "judge", "check", "cses-1193", "labyrinth.in", "labyrinth.wrong", "labyrinth.ans", report)
	assert.Contains(t, clitest.ReadFile(t, report), "wrong answer step 2")
}

type panickingReader struct{}

func (panickingReader) Read([]byte) (int, error) { panic("broken") }

func TestPanicIsTheJudgesFault(t *testing.T) {
	for _, args := range []string{"judge validate cses-1623", "judge check cses-1623 - output"} {
		var stderr strings.Builder
		assert.Equal(t, 3, cli.Main(t.Context(), strings.Fields(args), panickingReader{}, io.Discard, &stderr))
		assert.Equal(t, "FAIL internal error: broken\n", stderr.String())
	}
}

func TestEveryListedProblemIsShownAndCompleted(t *testing.T) {
	completions := clitest.Output(t, "", "__complete", "judge", "stress", "")
	listed := strings.Split(strings.TrimSpace(clitest.Output(t, "", "judge", "list")), "\n")
	assert.Greater(t, len(listed), 30)
	manual := clitest.ReadFile(t, filepath.Join(clitest.Root(t), "docs", "judge-problems.md"))
	for _, line := range listed {
		name := strings.Fields(line)[0]
		assert.Contains(t, clitest.Output(t, "", "judge", "show", name), "\nOutput:\n")
		assert.Contains(t, completions, name+"\t")
		assert.Contains(t, manual, "`"+name+"`")
	}
}

func TestCorpus(t *testing.T) {
	inputs, err := filepath.Glob(clitest.Corpus(t, "judge", "*", "*.in"))
	require.NoError(t, err)
	assert.NotEmpty(t, inputs)
	for _, input := range inputs {
		problem, answer := filepath.Base(filepath.Dir(input)), strings.TrimSuffix(input, ".in")+".out"
		t.Run(problem+"/"+filepath.Base(input), func(t *testing.T) {
			ours := clitest.Output(t, "", "judge", "solve", problem, input)
			clitest.Output(t, ours, "judge", "check", problem, input, "-", answer)
			if problem != "cses-1193" { // which has many right paths
				assert.Equal(t, strings.ReplaceAll(clitest.ReadFile(t, answer), " \n", "\n"), ours)
			}
			validation := clitest.Run(t, "", "judge", "validate", problem, input)
			assert.Equal(t, problem != "neoj-62", validation.Exit == 0, validation.Stderr) // its puzzles have too many blanks
		})
	}
}
