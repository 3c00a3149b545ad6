// Package jury runs the programs that define a user's own problem: a generator, a reference
// solution and a checker. What goes wrong with them is never the contestant's fault.
package jury

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

// Fault is a program of the jury's that failed.
type Fault struct {
	Message string
	Input   string // what it was given, if anything
	Stderr  string
}

func (f Fault) Error() string { return f.Message }

// Program is one of the jury's programs.
type Program struct {
	Role string // such as "generator"
	runner.Program
}

// Limits is generous beside the contestant's, since a reference is often brute force.
func Limits(contestant runner.Limits) runner.Limits {
	return runner.Limits{
		Time:   max(5*contestant.Time, 5*time.Second),
		Memory: max(contestant.Memory, 2<<30),
		Output: max(contestant.Output, 64<<20),
	}
}

func (p Program) run(ctx context.Context, input string, args ...string) (runner.Result, error) {
	p.Command = slices.Concat(p.Command, args)
	return p.Run(ctx, input)
}

// Output runs a generator or a reference, with more arguments.
func (p Program) Output(ctx context.Context, input string, args ...string) (string, error) {
	result, err := p.run(ctx, input, args...)
	if err == nil && result.Fault != nil {
		err = Fault{fmt.Sprintf("the %s %s", p.Role, result.Fault), input, result.Stderr}
	}
	return result.Output, err
}

// Check calls a checker as testlib's are called. It returns a [verdict.Verdict] for an output that
// is rejected, unless the checker rejects the jury's own answer too.
func (p Program) Check(ctx context.Context, input, answer, output string) error {
	rejection := p.check(ctx, input, answer, output)
	if !errors.As(rejection, new(verdict.Verdict)) || answer == "" {
		return rejection
	}
	err := p.check(ctx, input, answer, answer)
	if v, ok := errors.AsType[verdict.Verdict](err); ok {
		return fmt.Errorf("the jury's own answer is rejected too: %s", v.Message)
	}
	return cmp.Or(err, rejection)
}

func (p Program) check(ctx context.Context, input, answer, output string) error {
	folder, err := os.MkdirTemp("", "puzzle-judge-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // a file left behind changes no verdict
	var paths []string
	for _, file := range []struct{ name, content string }{{"input", input}, {"output", output}, {"answer", answer}} {
		path := filepath.Join(folder, file.name)
		if err := os.WriteFile(path, []byte(file.content), 0o600); err != nil {
			return err
		}
		paths = append(paths, path)
	}
	result, err := p.run(ctx, "", paths...)
	if err != nil || result.Fault == nil {
		return err
	}
	code, comment := protocol.VerdictOfTestlib(result.Exit), lastLine(cmp.Or(result.Stderr, result.Output))
	if result.Crash != "" {
		return fmt.Errorf("the checker crashed: %s", result.Crash)
	}
	if code == verdict.Failed || verdict.Of(result.Fault).Code != verdict.Crashed {
		return errors.New(strings.TrimSuffix(fmt.Sprintf("the %s %s: %s", p.Role, result.Fault, comment), ": "))
	}
	return verdict.New(code, "%s", cmp.Or(comment, "the checker "+result.Fault.Error()))
}

func lastLine(s string) string {
	const longest = 400
	s = strings.TrimSpace(s)
	s = s[strings.LastIndexByte(s, '\n')+1:]
	return s[:min(len(s), longest)]
}
