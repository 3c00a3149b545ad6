package clitest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"puzzlekit/internal/golden"

	"github.com/kballard/go-shellquote"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var binary = flag.String("binary", "", "run the golden cases through this program, such as an earlier release")

// Case is a golden file. docs/contributing.md describes its sections.
type Case struct {
	Path    string
	archive *txtar.Archive
}

// Golden runs each case of testdata/<command> that has arguments, and the tables of inputs in its folder read.
func Golden(t *testing.T, command string) {
	t.Helper()
	cases := Cases(t, command, "args")
	require.NotEmpty(t, cases)
	t.Chdir(Testdata(t, command))
	for _, c := range cases {
		t.Run(c.Name(), func(t *testing.T) {
			args, err := shellquote.Split(c.Section(t, "args"))
			require.NoError(t, err)
			c.Check(t, runCase(t, args, c.Section(t, "stdin")))
		})
	}
	golden.CheckTables(t, command, transcript)
}

func runCase(t *testing.T, args []string, stdin string) Result {
	t.Helper()
	if *binary == "" {
		return Run(t, stdin, args...)
	}
	return RunProcess(t, exec.Command(*binary, args...), stdin)
}

// transcript is a run's standard error, its standard output, and any exit code but 0.
func transcript(t *testing.T, args []string, stdin string) string {
	t.Helper()
	result := runCase(t, args, stdin)
	printed := result.Stderr + result.Stdout
	if result.Exit != 0 {
		printed += fmt.Sprintf("exit %d\n", result.Exit)
	}
	return printed
}

// Cases loads the golden files that have the section, from the folders of testdata that match the pattern.
func Cases(t *testing.T, folders, section string) (cases []Case) {
	t.Helper()
	paths, err := filepath.Glob(Testdata(t, folders, "*.txtar"))
	require.NoError(t, err)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		c := Case{path, archive}
		require.NotEmpty(t, c.Section(t, "args")+c.Section(t, "script"), "%s has nothing to run", path)
		if c.Section(t, section) != "" {
			cases = append(cases, c)
		}
	}
	return cases
}

// Name is the file's name, without its extension.
func (c Case) Name() string { return strings.TrimSuffix(filepath.Base(c.Path), ".txtar") }

// Section is a section's content, or "" if there is none.
func (c Case) Section(t *testing.T, name string) string {
	t.Helper()
	for _, section := range c.archive.Files {
		switch content := string(section.Data); section.Name {
		case name:
			return content
		case name + ".quoted":
			unquoted, err := strconv.Unquote(strings.TrimSpace(content))
			require.NoError(t, err, "%s: %s", c.Path, section.Name)
			return unquoted
		case name + ".file":
			return ReadFile(t, filepath.Join(filepath.Dir(c.Path), strings.TrimSpace(content)))
		}
	}
	return ""
}

// Check compares a run with the case, or under -update rewrites the case.
func (c Case) Check(t *testing.T, got Result) {
	t.Helper()
	if *golden.Update {
		c.rewrite(t, got)
		return
	}
	wantExit, _ := strconv.Atoi(strings.TrimSpace(c.Section(t, "exit"))) // 0 if there is none
	assert.Equal(t, wantExit, got.Exit, "exit code")
	assert.Equal(t, portablePart(c.Section(t, "stdout")), portablePart(got.Stdout))
	if want := c.Section(t, "stderr"); !holdsEachLine(got.Stderr, want) {
		assert.Fail(t, "standard error differs", "want parts: %q\ngot: %q", want, got.Stderr)
	}
}

// portablePart is all of an output, but for a drawing on a CPU that fuses multiplications with
// additions, and so rounds its edges another way. There it is the header, which has the size.
func portablePart(stdout string) string {
	const headerBytes = 24
	isDrawing := strings.HasPrefix(stdout, "\x89PNG") || strings.HasPrefix(stdout, "%PDF")
	if isDrawing && runtime.GOARCH != "amd64" {
		return stdout[:min(len(stdout), headerBytes)]
	}
	return stdout
}

// holdsEachLine lets a case leave out what varies in a message. To expect nothing is to expect silence.
func holdsEachLine(stderr, parts string) bool {
	for part := range strings.Lines(parts) {
		if !strings.Contains(stderr, strings.TrimSuffix(part, "\n")) {
			return false
		}
	}
	return parts != "" || stderr == ""
}

func (c Case) rewrite(t *testing.T, got Result) {
	t.Helper()
	stderr := c.Section(t, "stderr")
	if !holdsEachLine(got.Stderr, stderr) {
		stderr = got.Stderr
	}
	rewritten := &txtar.Archive{Comment: c.archive.Comment}
	add := func(name, content string) {
		if content != "" {
			rewritten.Files = append(rewritten.Files, txtar.File{Name: name, Data: []byte(content)})
		}
	}
	for _, section := range c.archive.Files {
		if name, _, _ := strings.Cut(section.Name, "."); name != "stdout" && name != "stderr" && name != "exit" {
			rewritten.Files = append(rewritten.Files, section)
		}
	}
	add(c.stdoutSection(t, got.Stdout))
	add("stderr", stderr)
	if got.Exit != 0 {
		add("exit", strconv.Itoa(got.Exit))
	}
	require.NoError(t, os.WriteFile(c.Path, txtar.Format(rewritten), 0o644))
}

// stdoutSection puts a picture in a file beside the case, and quotes text that an editor would not keep.
func (c Case) stdoutSection(t *testing.T, stdout string) (name, content string) {
	t.Helper()
	for magic, extension := range map[string]string{"\x89PNG": ".png", "GIF8": ".gif", "%PDF": ".pdf", "<svg": ".svg"} {
		if strings.HasPrefix(stdout, magic) {
			file := c.Name() + ".golden" + extension
			require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(c.Path), file), []byte(stdout), 0o644))
			return "stdout.file", file
		}
	}
	if golden.NeedsQuotes(stdout) {
		return "stdout.quoted", strconv.Quote(stdout)
	}
	return "stdout", stdout
}
