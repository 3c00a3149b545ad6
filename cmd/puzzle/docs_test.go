//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

// example is a "$ " line in a console block, with the output that follows it.
type example struct{ command, output string }

func examplesIn(page string) (examples []example) {
	for _, block := range strings.Split(page, "```console")[1:] {
		block, _, _ = strings.Cut(block, "\n```")
		for _, shown := range strings.Split(block, "\n$ ")[1:] {
			command, output, _ := strings.Cut(strings.ReplaceAll(shown, "\\\n", "")+"\n", "\n")
			examples = append(examples, example{command, output})
		}
	}
	return examples
}

func TestExamplesInTheManual(t *testing.T) {
	root := clitest.Root(t)
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			require.NoError(t, os.Symlink(filepath.Join(root, "testdata"), filepath.Join(folder, "testdata")))
			for _, e := range examplesIn(clitest.ReadFile(t, page)) {
				if _, err := exec.LookPath("python3"); err != nil && strings.Contains(e.command, "python3") {
					continue
				}
				var stderr strings.Builder
				shell := exec.Command("sh", "-c", e.command)
				shell.Dir, shell.Stderr = folder, &stderr
				output, _ := shell.Output() // examples show exit codes other than 0 too
				assert.Equal(t, e.output, string(output), "$ %s\n%s", e.command, stderr.String())
			}
		})
	}
}
