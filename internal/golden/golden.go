// Package golden tests readers against tables of inputs, the files testdata/<folder>/read/*.txtar.
// Each input is followed by one or more runs: the arguments, and then all that they print.
//
//	-- input: a size above the rows --
//	2 3
//	A.#
//	#.B
//	-- maze -f length --
//	3
//
// A section whose name begins with "quoted " holds a Go string, for bytes that an editor would not keep.
package golden

import (
	"flag"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/kballard/go-shellquote"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Update is the -update flag of the tests.
var Update = flag.Bool("update", false, "rewrite the golden files")

const (
	inputPrefix  = "input: "
	quotedPrefix = "quoted "
)

// Root is the absolute path of the repository.
func Root(tb testing.TB) string {
	tb.Helper()
	folder, err := os.Getwd()
	require.NoError(tb, err)
	for {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
		require.NotEqual(tb, folder, filepath.Dir(folder), "no go.mod above the test")
		folder = filepath.Dir(folder)
	}
}

// CheckTables compares each run in a folder's tables with what run returns, or under -update rewrites it.
func CheckTables(t *testing.T, folder string, run func(t *testing.T, args []string, input string) string) {
	t.Helper()
	for _, path := range tables(t, folder) {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		var title, input string
		for i, section := range archive.Files {
			name, content := unquote(t, section)
			if rest, ok := strings.CutPrefix(name, inputPrefix); ok {
				title, input = rest, content
				continue
			}
			t.Run(filepath.Base(path)+"/"+title, func(t *testing.T) {
				args, err := shellquote.Split(name)
				require.NoError(t, err)
				got := run(t, args, input)
				if *Update {
					archive.Files[i] = quote(name, got)
				} else {
					assert.Equal(t, content, got, name)
				}
			})
		}
		if *Update {
			require.NoError(t, os.WriteFile(path, txtar.Format(archive), 0o644))
		}
	}
}

// Inputs returns the inputs in a folder's tables, to seed a fuzz target or feed a property test.
func Inputs(tb testing.TB, folder string) []string {
	tb.Helper()
	var inputs []string
	for _, path := range tables(tb, folder) {
		archive, err := txtar.ParseFile(path)
		require.NoError(tb, err)
		for _, section := range archive.Files {
			name, content := unquote(tb, section)
			if strings.HasPrefix(name, inputPrefix) {
				inputs = append(inputs, content)
			}
		}
	}
	require.NotEmpty(tb, inputs)
	return inputs
}

// NeedsQuotes reports whether text would change in an editor, or in a txtar file.
func NeedsQuotes(text string) bool {
	isControl := func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }
	if strings.ContainsFunc(text, isControl) || !utf8.ValidString(text) {
		return true
	}
	return text != "" && !strings.HasSuffix(text, "\n")
}

func tables(tb testing.TB, folder string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(Root(tb), "testdata", folder, "read", "*.txtar"))
	require.NoError(tb, err)
	return paths
}

func quote(name, content string) txtar.File {
	if NeedsQuotes(content) {
		return txtar.File{Name: quotedPrefix + name, Data: []byte(strconv.Quote(content) + "\n")}
	}
	return txtar.File{Name: name, Data: []byte(content)}
}

func unquote(tb testing.TB, section txtar.File) (name, content string) {
	tb.Helper()
	name, isQuoted := strings.CutPrefix(section.Name, quotedPrefix)
	if !isQuoted {
		return name, string(section.Data)
	}
	content, err := strconv.Unquote(strings.TrimSpace(string(section.Data)))
	require.NoError(tb, err, name)
	return name, content
}
