// Package clitest runs the program in process, for the tests of its commands.
package clitest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
)

var update = flag.Bool("update", false, "rewrite the golden files")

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

// Case is a row of a golden table.
type Case struct {
	Name   string
	Args   string // after the command's name, split at spaces
	Stdin  string
	Want   string // all of standard output, unless Golden is set
	Golden string // a file that holds all of standard output
	Stderr string // a part of standard error; if empty, standard error must be too
	Exit   int
}

// Table runs each case of a command in the folder testdata/<command>, where its files are.
func Table(t *testing.T, command string, cases []Case) {
	t.Helper()
	if folder := Testdata(t, command); exists(folder) {
		t.Chdir(folder)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			got := Run(t, c.Stdin, append([]string{command}, strings.Fields(c.Args)...)...)
			assert.Equal(t, c.Exit, got.Exit, "exit code")
			assert.Equal(t, c.stdout(t, got.Stdout), got.Stdout)
			if c.Stderr == "" {
				assert.Empty(t, got.Stderr)
			} else {
				assert.Contains(t, got.Stderr, c.Stderr)
			}
		})
	}
}

func (c Case) stdout(t *testing.T, got string) string {
	t.Helper()
	if c.Golden == "" {
		return c.Want
	}
	if *update {
		require.NoError(t, os.WriteFile(c.Golden, []byte(got), 0o644))
	}
	return ReadFile(t, c.Golden)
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
	return filepath.Join(Root(t), "testdata", filepath.Join(path...))
}

// Root is the absolute path of the repository.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	require.NoError(t, err)
	for !exists(filepath.Join(folder, "go.mod")) {
		require.NotEqual(t, folder, filepath.Dir(folder), "no go.mod above the test")
		folder = filepath.Dir(folder)
	}
	return folder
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

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
