//go:build unix

package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/golden"
)

// example is a "$ " line in a console block, with the output that follows it. Its exit code is 0,
// unless "$ echo $?" comes next and shows another.
type example struct{ command, output, exit string }

func examplesIn(page string) (examples []example) {
	for _, block := range strings.Split(page, "```console")[1:] {
		block, _, _ = strings.Cut(block, "\n```")
		for _, shown := range strings.Split(block, "\n$ ")[1:] {
			command, output, _ := strings.Cut(strings.ReplaceAll(shown, "\\\n", "")+"\n", "\n")
			if command == "echo $?" {
				examples[len(examples)-1].exit = strings.TrimSpace(output)
			} else {
				examples = append(examples, example{command, output, "0"})
			}
		}
	}
	return examples
}

func manualPages(t *testing.T) []string {
	t.Helper()
	root := golden.Root(t)
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	return append(pages, filepath.Join(root, "README.md"))
}

func TestLinksInTheManual(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([\w./-]*)#?([\w-]*)\)`)
	for _, page := range manualPages(t) {
		for _, link := range localLink.FindAllStringSubmatch(clitest.ReadFile(t, page), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			require.FileExists(t, target, page)
			if anchor != "" {
				heading := regexp.MustCompile(`(?im)^#+ ` + strings.ReplaceAll(anchor, "-", "[ -]") + `$`)
				assert.True(t, heading.MatchString(clitest.ReadFile(t, target)), "%s: %s", page, link[0])
			}
		}
	}
}

func TestExamplesInTheManual(t *testing.T) {
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			folder := workFolder(t)
			for _, e := range examplesIn(clitest.ReadFile(t, page)) {
				if _, err := exec.LookPath("python3"); err != nil && strings.Contains(e.command, "python3") {
					continue
				}
				got := runScript(t, folder, e.command, "")
				assert.Equal(t, e.output, got.Stdout, "$ %s\n%s", e.command, got.Stderr)
				assert.Equal(t, e.exit, strconv.Itoa(got.Exit), "$ %s\n%s", e.command, got.Stderr)
			}
		})
	}
}
