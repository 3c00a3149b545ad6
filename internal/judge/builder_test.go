//go:build unix

package judge_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/buildcache"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/runner"
)

// TestEachLanguage builds one file a language, for a method that has every kind of type. The
// submissions lean on the site's imports, print, and recurse as deep as the largest grid needs.
func TestEachLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("compilers are slow")
	}
	t.Setenv("CXXFLAGS", "-O0")
	t.Setenv(buildcache.FolderVariable, os.DevNull) // where there can be no cache
	method := problem.Method{Name: "mirror", Result: "list<list<string>>", Parameters: []problem.Parameter{
		{Name: "board", Type: "character[][]"}, {Name: "words", Type: "string[]"}, {Name: "word", Type: "string"}, {Name: "nums", Type: "integer[]"},
	}}
	const input = `board = [["a"]], words = ["bc"], word = "d", nums = [-5,90000]`
	p := problem.Problem{Method: method, Example: `board = [["x","y"]], words = ["z"], word = "w", nums = [1,2]`}
	for file, tool := range map[string]string{
		"submission.py": "python3", "submission.cpp": "c++", "submission.java": "javac", "submission.go": "go",
		"submission.js": "node", "submission.c": "cc", "submission.rs": "rustc", "whole.rs": "rustc",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			if _, err := exec.LookPath(tool); err != nil {
				t.Skip(err)
			}
			builder := judge.Builder{Limits: runner.Limits{Time: time.Minute, Memory: 512 << 20, Output: 1 << 20}}
			defer builder.Close()
			contestant, err := builder.Contestant(t.Context(), []string{filepath.Join("../../testdata/judge/sources", file)}, p)
			require.NoError(t, err, "%#v", err)
			got, err := contestant.Run(t.Context(), input)
			require.NoError(t, err)
			assert.JSONEq(t, `[["a"],["bc","d"],[],["89995"]]`, got.Output, got.Stderr)
			assert.Equal(t, file != "whole.rs", contestant.RunAlone != nil, "the example comes first")
		})
	}
}
