package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"

	"github.com/mattn/go-shellwords"

	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/leetcode"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/text"
)

// Builder makes programs of commands. One that begins with a source file is built, in a folder
// that lasts until [Builder.Close].
type Builder struct {
	Limits  runner.Limits // the contestant's
	folders []string
}

// Close removes what was built.
func (b *Builder) Close() {
	for _, folder := range b.folders {
		_ = os.RemoveAll(folder) // a file left behind changes no verdict
	}
}

// Contestant prepares a solution. For a problem with a method, it may be just what LeetCode takes.
func (b *Builder) Contestant(ctx context.Context, command []string, method problems.Method) (Contestant, error) {
	program, isWrapped, err := b.build(ctx, runner.Program{Command: command, Limits: b.Limits}, method)
	if !isWrapped {
		return refusingSilence(program.Run, unwrappedSubmission(command, method)), err
	}
	return func(ctx context.Context, input string) (runner.Result, error) {
		arguments, err := leetcode.Arguments(method, input)
		if err != nil {
			return runner.Result{}, err
		}
		return program.Run(ctx, arguments)
	}, err
}

// refusingSilence makes an empty output an error, and no verdict, if the command names a submission
// that lacks its wrapper: that prints nothing, however right it is.
func refusingSilence(contestant Contestant, submission string) Contestant {
	return func(ctx context.Context, input string) (runner.Result, error) {
		result, err := contestant(ctx, input)
		if err == nil && result.Output == "" && submission != "" {
			err = fmt.Errorf("%s printed nothing, and seems to read no input; "+
				"to have it wrapped as LeetCode would, name it alone: -- %[1]s", submission)
		}
		return result, err
	}
}

// unwrappedSubmission is a command's first source file if that is a LeetCode submission, as in
// "python3 mine.py", where it gets no wrapper. Otherwise it is "".
func unwrappedSubmission(command []string, method problems.Method) string {
	first := slices.IndexFunc(command, func(word string) bool { return source.LanguageOf(word) != "" })
	if first < 1 {
		return ""
	}
	file, err := source.Read(command[first])
	if err != nil || !leetcode.IsSubmission(method, file) {
		return ""
	}
	return command[first]
}

// Jury prepares the program that a flag names, in one string. The role is the flag's name.
func (b *Builder) Jury(ctx context.Context, role, line string) (jury.Program, error) {
	command, err := splitCommand(line)
	if err != nil {
		return jury.Program{}, fmt.Errorf("--%s %s: %w", role, text.Quote(line), err)
	}
	program, _, err := b.build(ctx, runner.Program{Command: command, Limits: jury.Limits(b.Limits)}, problems.Method{})
	if failure, ok := errors.AsType[source.CompileError](err); ok {
		err = jury.Fault{Message: "the " + role + " " + failure.Summary, Stderr: failure.Log}
	}
	if err == nil && !isProgram(program.Command[0]) {
		err = fmt.Errorf("--%s: cannot run %s; expected a source file, or a program on the PATH or with its folder, as in ./gen", role, text.Quote(command[0]))
	}
	return jury.Program{Role: role, Program: program}, err
}

func splitCommand(line string) ([]string, error) {
	if _, err := os.Stat(line); err == nil {
		return []string{line}, nil // a path may hold spaces
	}
	parser := shellwords.NewParser()
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, errors.New("cannot split it into words; check its quotes and brackets")
	case parser.Position >= 0:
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

func (b *Builder) build(ctx context.Context, p runner.Program, method problems.Method) (built runner.Program, isWrapped bool, err error) {
	path, args := p.Command[0], p.Command[1:]
	if source.LanguageOf(path) == "" {
		return p, false, nil
	}
	file, err := source.Read(path)
	if errors.Is(err, fs.ErrNotExist) && isProgram(path) {
		return p, false, nil
	}
	if err != nil {
		return p, false, text.InFile(path, err)
	}
	folder, err := os.MkdirTemp("", "puzzle-judge-")
	if err != nil {
		return p, false, err
	}
	b.folders = append(b.folders, folder)
	if file, isWrapped = leetcode.Wrap(method, file); !isWrapped && leetcode.IsSubmission(method, file) {
		return p, false, fmt.Errorf("%s needs a main that reads standard input; there are LeetCode wrappers only for %s",
			path, text.Or(leetcode.Languages()))
	}
	p.Command, err = file.Build(ctx, folder, p.Limits.Memory)
	p.Command = append(p.Command, args...)
	return p, isWrapped, err
}
