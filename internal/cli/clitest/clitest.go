// Package clitest runs the program in process, for the tests of its commands.
package clitest

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/golden"
)

// Result is what a run printed, and its exit code.
type Result struct {
	Stdout, Stderr string
	Exit           int
}

// Run runs "puzzle args...".
func Run(t testing.TB, stdin string, args ...string) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	exit := cli.Main(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return Result{stdout.String(), stderr.String(), exit}
}

// Output runs "puzzle args...", requires exit 0, and returns standard output.
func Output(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	result := Run(t, stdin, args...)
	require.Zero(t, result.Exit, "puzzle %s: %s", strings.Join(args, " "), result.Stderr)
	return result.Stdout
}

// RunProcess runs a real process.
func RunProcess(t testing.TB, cmd *exec.Cmd, stdin string) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); !errors.As(err, new(*exec.ExitError)) {
		require.NoError(t, err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// ReadFile returns a file's content.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(content)
}

// Testdata is the absolute path of something under the repository's testdata folder.
func Testdata(t testing.TB, path ...string) string {
	t.Helper()
	return filepath.Join(golden.Root(t), "testdata", filepath.Join(path...))
}

// Corpus is the path of something in the public data. It skips the test unless CORPUS is set,
// as "make corpus" does for the tests named TestCorpus*.
func Corpus(t testing.TB, path ...string) string {
	t.Helper()
	root := os.Getenv("CORPUS")
	if root == "" {
		t.Skip("CORPUS is not set")
	}
	return filepath.Join(root, filepath.Join(path...))
}
