package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/buildcache"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// ErrNotInstalled is a compiler that is missing.
var ErrNotInstalled = errors.New("not installed or not on the PATH")

// CompileError is a file that its compiler rejects.
type CompileError struct {
	Summary string
	Log     string // what the compiler printed
}

func (e CompileError) Error() string { return e.Summary }

// Brief is the first line of the log that reports an error, or else the summary.
func (e CompileError) Brief() string {
	line := regexp.MustCompile(`.{0,200}([Ee]rror(\[\w+\])?|\.go:\d+:\d+): .{1,200}`).FindString(e.Log)
	return cmp.Or(strings.TrimSpace(line), e.Summary)
}

// builder is the state of one build.
type builder struct {
	File
	program runner.Program
	folder  string // for copies, and the compiler's own files
	output  string // within it, for what is cached
	cache   buildcache.Cache
}

// stack is the stack size for Java and Go. Java's default is too small for a depth-first search,
// and Go's is larger than the memory limit.
func (b *builder) stack() budget.Size { return min(b.program.Limits.Memory/2, 512<<20) }

// sourcePath returns the path to compile: the file itself if it can be used as it is, else a copy.
func (b *builder) sourcePath() (string, error) {
	if b.Program == b.saved {
		return b.Path, nil
	}
	return b.write("solution"+filepath.Ext(b.Path), b.Program)
}

func (b *builder) write(name, content string) (string, error) {
	path := filepath.Join(b.folder, name)
	return path, os.WriteFile(path, []byte(content), 0o666)
}

// require refuses a tool that is not installed.
func (b *builder) require(tools ...string) error {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			return fmt.Errorf("%s needs %s, which is %w", b.Path, text.Quote(tool), ErrNotInstalled)
		}
	}
	return nil
}

// CompilerLimits is what one compilation may use.
func CompilerLimits() runner.Limits {
	return runner.Limits{Time: 2 * time.Minute, Memory: 4 << 30, Output: 1 << 20}
}

// compile runs a compiler on the program at the path, with the text as its input, and returns what it printed.
func (b *builder) compile(ctx context.Context, path string, command ...string) (string, error) {
	if err := b.require(command[0]); err != nil {
		return "", err
	}
	compiler := runner.Program{
		Pool: b.program.Pool, Command: command, MergesStderr: true,
		Env:    []string{"TMPDIR=" + b.folder}, // a compiler that is killed leaves its files
		Limits: CompilerLimits(),
	}
	result, err := compiler.Run(ctx, b.Text)
	if err != nil || result.Fault == nil {
		return result.Output, err
	}
	summary := b.Path + " does not compile"
	if v := verdict.Of(result.Fault); v.Code != verdict.RuntimeError || result.Exit < 0 {
		summary += ": the compiler " + v.Message
	}
	return "", CompileError{summary, strings.ReplaceAll(result.Output, path, b.Path)}
}

// environment splits each of the variables into words, as a shell would.
func environment(names ...string) (words []string, err error) {
	for _, name := range names {
		more, err := shellquote.Split(os.Getenv(name))
		if err != nil {
			return nil, fmt.Errorf("cannot split $%s into words; check its quotes", name)
		}
		words = append(words, more...)
	}
	return words, nil
}
