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

	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

// Check calls a checker. It returns a [verdict.Verdict] for an output that is rejected, unless the
// checker rejects the jury's own answer too. A Kattis answer file is not tried: it may be only a hint.
func (p Program) Check(ctx context.Context, input, answer, output string, flags ...string) error {
	rejection := p.check(ctx, input, answer, output, flags...)
	isVerdict := errors.As(rejection, new(verdict.Verdict))
	if !isVerdict || answer == "" || p.Protocol == protocol.Kattis {
		return rejection
	}
	err := p.check(ctx, input, answer, answer)
	if v, ok := errors.AsType[verdict.Verdict](err); ok {
		return fmt.Errorf("the jury's own answer is rejected too: %s", v.Message)
	}
	return cmp.Or(err, rejection)
}

func (p Program) check(ctx context.Context, input, answer, output string, flags ...string) error {
	var stdin string
	if p.Protocol == protocol.Kattis {
		stdin, output = output, ""
	}
	c, err := p.newCall(input, answer, output, flags)
	if err != nil {
		return err
	}
	defer c.remove()
	result, err := c.Run(ctx, stdin)
	if err != nil {
		return err
	}
	return c.verdict(result)
}

// Interact runs a contestant against an interactor. The result's fault is the verdict, if either has
// one; a rejection outranks what the contestant does after it. The result's output is what the
// interactor wrote to testlib's OUTPUT, which is left to be checked.
func (p Program) Interact(
	ctx context.Context, contestant runner.Program, input, answer string, flags ...string,
) (runner.Result, error) {
	c, err := p.newCall(input, answer, "", flags)
	if err != nil {
		return runner.Result{}, err
	}
	defer c.remove()
	acceptedExit := p.Protocol.CheckerExit(verdict.Accepted)
	result, interactorResult, err := contestant.Interact(ctx, c.Program.Program, acceptedExit)
	if err != nil {
		return runner.Result{}, err
	}
	result.Fault = cmp.Or(c.verdict(interactorResult), result.Fault)
	if info, err := os.Stat(c.path("output")); err == nil && info.Size() > int64(p.Limits.Output) {
		result.Fault = cmp.Or(result.Fault, fmt.Errorf("the interactor wrote more than %s", p.Limits.Output))
		return result, nil
	}
	output, err := os.ReadFile(c.path("output"))
	result.Output = string(output)
	return result, err
}

// call is a checker or an interactor with the files of one test, which its command names.
type call struct {
	Program
	folder string
}

func (p Program) newCall(input, answer, output string, flags []string) (call, error) {
	folder, err := os.MkdirTemp("", "puzzle-judge-")
	if err != nil {
		return call{}, err
	}
	c := call{p, folder}
	for name, content := range map[string]string{"input": input, "answer": answer, "output": output} {
		if err := os.WriteFile(c.path(name), []byte(content), 0o600); err != nil {
			c.remove()
			return call{}, err
		}
	}
	args := []string{c.path("input"), c.path("output"), c.path("answer")}
	if p.Protocol == protocol.Kattis {
		feedback := folder + "/" // validators append names to it
		args = append([]string{c.path("input"), c.path("answer"), feedback}, flags...)
	}
	c.Command = slices.Concat(p.Command, args)
	return c, nil
}

func (c call) path(name string) string { return filepath.Join(c.folder, name) }

func (c call) remove() { _ = os.RemoveAll(c.folder) } // a file left behind changes no verdict

// verdict is nil if the program accepted, and a [verdict.Verdict] only if it rejected.
func (c call) verdict(result runner.Result) error {
	code := c.Protocol.Verdict(result.Exit)
	ending := "exited with code 0, where Kattis's protocol expects 42 or 43"
	if result.Fault != nil {
		ending = result.Fault.Error()
		if verdict.Of(result.Fault).Code != verdict.RuntimeError {
			code = verdict.Failed
		}
	}
	if code == verdict.Accepted {
		return nil
	}
	report, _ := os.ReadFile(c.path(protocol.KattisReport)) // there need be none
	comment := lastLine(cmp.Or(string(report), result.Stderr, result.Output))
	switch {
	case result.Crash != "":
		return fmt.Errorf("the %s crashed: %s", c.Role, result.Crash)
	case code == verdict.Failed:
		return errors.New(strings.TrimSuffix(fmt.Sprintf("the %s %s: %s", c.Role, ending, comment), ": "))
	}
	return verdict.New(code, "%s", cmp.Or(comment, "the "+c.Role+" "+ending))
}

func lastLine(s string) string {
	const longest = 400
	s = strings.TrimSpace(s)
	s = s[strings.LastIndexByte(s, '\n')+1:]
	return s[:min(len(s), longest)]
}
