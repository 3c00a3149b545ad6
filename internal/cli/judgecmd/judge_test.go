package judgecmd_test

import (
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/buildcache"
)

func TestGolden(t *testing.T) {
	t.Setenv(buildcache.FolderVariable, t.TempDir())
	clitest.Golden(t, "judge")
}

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "judge")
	clitest.FlagsAreCovered(t, "judge")
}

func TestAnOutputPastTheLimitIsRefused(t *testing.T) {
	got := clitest.Run(t, strings.Repeat("7", judge.MaxFileBytes+1), "judge", "check", "cses-1193", clitest.Testdata(t, "judge", "labyrinth.in"), "-")
	assert.Equal(t, 2, got.Exit)
	assert.Contains(t, got.Stderr, "format the output is larger than 64 MiB")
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
	manual := clitest.ReadFile(t, filepath.Join(golden.Root(t), "docs", "judge-problems.md"))
	for _, line := range listed {
		name := strings.Fields(line)[0]
		assert.Contains(t, clitest.Output(t, "", "judge", "show", name), "\nOutput:\n")
		assert.Contains(t, completions, name+"\t")
		assert.Contains(t, manual, "`"+name+"`")
	}
}

func TestCorpus(t *testing.T) {
	inputs, err := filepath.Glob(clitest.Corpus(t, "judge*", "*", "*.in"))
	require.NoError(t, err)
	assert.NotEmpty(t, inputs)
	for _, input := range inputs {
		problem, answer := filepath.Base(filepath.Dir(input)), strings.TrimSuffix(input, ".in")+".out"
		t.Run(problem+"/"+filepath.Base(input), func(t *testing.T) {
			ours := clitest.Output(t, "", "judge", "solve", problem, input)
			clitest.Output(t, ours, "judge", "check", problem, input, "-", answer)
			if !slices.Contains([]string{"cses-1193", "cses-1641", "cses-1642"}, problem) { // which have many right answers
				assert.Equal(t, strings.ReplaceAll(clitest.ReadFile(t, answer), " \n", "\n"), ours)
			}
			validation := clitest.Run(t, "", "judge", "validate", problem, input)
			assert.Equal(t, problem != "neoj-62", validation.Exit == 0, validation.Stderr) // its puzzles have too many blanks
		})
	}
}
