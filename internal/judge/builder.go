package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/kballard/go-shellquote"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/leetcode"
	"puzzlekit/internal/judge/pack"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/text"
)

// Builder turns commands into programs. A command that begins with a source file is built.
// Programs can be built and run, from any number of goroutines, until [Builder.Close].
type Builder struct {
	Limits     runner.Limits // the contestant's
	PythonTime time.Duration // if set, the time limit of a contestant that is a Python file
	Package    *pack.Package // if the problem comes from one

	isGrading bool // see [source.File.SharesFolder]
	pool      runner.Pool
	mutex     sync.Mutex
	folders   []string
}

// Close ends what still runs, and removes what was built.
func (b *Builder) Close() {
	b.pool.Close()
	if b.Package != nil {
		b.Package.Close()
	}
	for _, folder := range b.folders {
		_ = os.RemoveAll(folder) // a file left behind changes no verdict
	}
}

// Contestant prepares a solution. For a problem with a method, it may be just what LeetCode takes.
func (b *Builder) Contestant(ctx context.Context, command []string, p problem.Problem) (Contestant, error) {
	program := runner.Program{Pool: &b.pool, Command: command, Limits: b.Limits}
	sourceAt := slices.IndexFunc(command, source.IsFile) // 0 in "mine.py", and 1 in "python3 mine.py"
	if sourceAt >= 0 && source.LanguageOf(command[sourceAt]) == source.Python {
		program.Limits.Time = cmp.Or(b.PythonTime, b.Limits.Time)
	}
	file, isSource, err := readSource(command)
	if err != nil {
		return Contestant{}, err
	}
	var sourceLimit budget.Size
	if b.Package != nil {
		sourceLimit = b.Package.SourceLimit
	}
	switch {
	case sourceLimit > 0 && budget.Size(len(file.Text)) > sourceLimit:
		summary := fmt.Sprintf("%s is larger than %s, the package's limit", file.Path, sourceLimit)
		return Contestant{}, source.CompileError{Summary: summary}
	case isSource && leetcode.IsSubmission(p.Method, file):
		return b.submission(ctx, program, file, p)
	case isSource:
		program, err = b.build(ctx, program, file)
	case sourceAt > 0 && isSubmission(command[sourceAt], p.Method):
		return Contestant{Run: requireOutput(program.Run, command[sourceAt])}, nil
	}
	return Contestant{Run: program.Run, program: program}, err
}

// Jury prepares the program that a flag names. For --checker "sh check.sh", the role is "checker".
func (b *Builder) Jury(ctx context.Context, role, line string) (jury.Program, error) {
	command, err := splitCommand(line)
	if err != nil {
		return jury.Program{}, fmt.Errorf("--%s %s: %w", role, text.Quote(line), err)
	}
	program := runner.Program{Pool: &b.pool, Command: command, Limits: jury.Limits(b.Limits)}
	file, isSource, err := readSource(command)
	if isSource {
		program, err = b.build(ctx, program, file)
	}
	if failure, ok := errors.AsType[source.CompileError](err); ok {
		err = jury.Fault{Message: "the " + role + " " + failure.Summary, Stderr: failure.Log}
	}
	if err == nil && !isProgram(program.Command[0]) {
		err = fmt.Errorf("--%s: cannot run %s; expected a source file, "+
			"or a program on the PATH or with its folder, as in ./gen", role, text.Quote(command[0]))
	}
	return jury.Program{Role: role, Program: program}, err
}

// Packaged prepares the package's checker or interactor.
func (b *Builder) Packaged(ctx context.Context, role, path string) (jury.Program, error) {
	if !source.IsFile(path) {
		built, err := b.buildByScript(ctx, role, path)
		if err != nil {
			return jury.Program{}, err
		}
		path = filepath.Join(built, "run")
	}
	program, err := b.Jury(ctx, role, path)
	program.Protocol = b.Package.Protocol
	program.Limits.Time = cmp.Or(b.Package.JuryTime, program.Limits.Time)
	return program, err
}

// buildByScript copies a Kattis program's folder, and runs the build script in the copy, if there is one.
func (b *Builder) buildByScript(ctx context.Context, role, folder string) (string, error) {
	const script = `cp -RL -- "$1"/. "$2" && cd "$2" && chmod -R u+wx . && if [ -e build ]; then ./build; fi`
	built, err := b.newFolder()
	if err != nil {
		return "", err
	}
	shell := runner.Program{Pool: &b.pool, Command: []string{"sh", "-c", script, "sh"}, Limits: source.CompilerLimits()}
	_, err = jury.Program{Role: role + "'s build script", Program: shell}.Output(ctx, "", folder, built)
	return built, err
}

func splitCommand(line string) ([]string, error) {
	if _, err := os.Stat(line); err == nil {
		return []string{line}, nil // a path may hold spaces
	}
	words, err := shellquote.Split(line)
	unquoted := regexp.MustCompile(`(?s)\\.|'[^']*'|"(\\.|[^"\\])*"`).ReplaceAllString(line, "")
	switch {
	case err != nil:
		return nil, errors.New("cannot split it into words; check its quotes")
	case strings.ContainsAny(unquoted, "|&;<>()`"):
		return nil, errors.New("it runs without a shell; for a pipe or a redirection, use sh -c")
	case len(words) == 0:
		return nil, errors.New("expected a command")
	}
	return words, nil
}

func isProgram(name string) bool {
	_, err := exec.LookPath(name)
	return err == nil || errors.Is(err, exec.ErrDot)
}

// readSource reads the source file that a command begins with, if it does.
func readSource(command []string) (file source.File, isSource bool, err error) {
	path, args := command[0], command[1:]
	if !source.IsFile(path) {
		return file, false, nil
	}
	file, err = source.Read(path)
	second := slices.IndexFunc(args, source.IsFile)
	switch {
	case errors.Is(err, fs.ErrNotExist) && isProgram(path):
		return file, false, nil
	case err != nil:
		return file, false, text.InFile(path, err)
	case second >= 0:
		return file, false, fmt.Errorf("%s is a second source file after %s; "+
			"expected one, or a program that is built already", text.Quote(args[second]), text.Quote(path))
	}
	return file, true, nil
}

// build replaces the file's name with the command that runs it: "Main.java x" becomes "java ... Main x".
func (b *Builder) build(ctx context.Context, program runner.Program, file source.File) (runner.Program, error) {
	folder, err := b.newFolder()
	if err != nil {
		return program, err
	}
	file.SharesFolder = b.isGrading
	if b.Package != nil {
		file.Unpacked = source.Unpacked{Folder: b.Package.Root, Digest: b.Package.Digest}
	}
	built, err := file.Build(ctx, folder, program)
	built.Command = slices.Concat(built.Command, program.Command[1:])
	return built, err
}

func (b *Builder) newFolder() (string, error) {
	folder, err := os.MkdirTemp("", "puzzle-judge-")
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.folders = append(b.folders, folder)
	return folder, err
}
