package cli_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers lists the folders of internal/, from the leaves up.
var layers = [][]string{
	leaves:  {"text", "dialect", "grid", "messy", "golden", "engine", "budget", "batch", "pages", "simd", "picture", "trace"},
	puzzles: {"life", "queens", "subset", "maze", "sudoku", "wordsearch"},
	{"judge"},
	commands: {"cli"},
}

const (
	leaves   = 0
	puzzles  = 1
	commands = 3
)

func top(pkg string) string {
	first, _, _ := strings.Cut(pkg, "/")
	return first
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, top(pkg)) })
}

// fault says why pkg, a path under internal/, may not have this import, or returns "".
func fault(pkg, imported string) string {
	other, isOurs := strings.CutPrefix(imported, "puzzlekit/internal/")
	switch layer := layerOf(pkg); {
	case layer < 0:
		return "the package is in no layer"
	case imported == "net/http":
		return "it slows start-up"
	case layer < commands && strings.HasPrefix(imported, "github.com/spf13/"):
		return "only commands know of flags"
	case layer <= puzzles && top(imported) == "os" && pkg != "golden":
		return "solvers are pure"
	case !isOurs, pkg == "cli/clitest", pkg == "simd/simdtest":
		return ""
	case layerOf(other) > layer:
		return "imports go down the layers"
	case layer == puzzles && layerOf(other) == puzzles && top(other) != top(pkg):
		return "no puzzle imports another"
	case strings.HasPrefix(pkg, other+"/"):
		return "no package imports its parent"
	}
	return ""
}

func TestImportsGoOneWay(t *testing.T) {
	checked := 0
	require.NoError(t, fs.WalkDir(os.DirFS(".."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || top(name) == "asmgen" || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("..", name), nil, parser.ImportsOnly)
		require.NoError(t, err)
		for _, spec := range file.Imports {
			imported, err := strconv.Unquote(spec.Path.Value)
			require.NoError(t, err)
			assert.Empty(t, fault(path.Dir(name), imported), "%s imports %s", name, imported)
			checked++
		}
		return nil
	}))
	assert.Positive(t, checked)
}

func TestWrongImportsAreCaught(t *testing.T) {
	for pkg, imported := range map[string]string{
		"text":          "puzzlekit/internal/life",
		"life":          "puzzlekit/internal/maze",
		"life/hashlife": "puzzlekit/internal/life",
		"maze":          "os",
		"judge":         "github.com/spf13/cobra",
	} {
		assert.NotEmpty(t, fault(pkg, imported), "%s imports %s", pkg, imported)
	}
}
