package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlekit/internal/judge/leetcode"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/source"
)

// submission prepares a solution as LeetCode takes it. The site runs all its tests in one process,
// the examples first. Here the problem's example comes before each input, so any failure can be repeated.
func (b *Builder) submission(
	ctx context.Context, program runner.Program, file source.File, p problem.Problem,
) (Contestant, error) {
	program, err := b.build(ctx, program, leetcode.Wrap(p.Method, file))
	if failure, ok := errors.AsType[source.CompileError](err); ok {
		err = cmp.Or(leetcode.MissingLibrary(file, failure.Log), err)
	}
	if err != nil {
		return Contestant{}, err
	}
	run := func(ctx context.Context, inputs ...string) (runner.Result, error) {
		var calls strings.Builder
		for _, input := range inputs {
			arguments, err := leetcode.Arguments(p.Method, input)
			if err != nil {
				return runner.Result{}, err
			}
			calls.WriteString(arguments)
		}
		result, err := program.Run(ctx, calls.String())
		if result.Crash != "" {
			err = leetcode.MissingLibrary(file, result.Stderr)
		}
		return result, err
	}
	alone := func(ctx context.Context, input string) (runner.Result, error) { return run(ctx, input) }
	example, err := alone(ctx, p.Example)
	if err != nil || example.Fault != nil || example.Output == "" {
		return Contestant{Run: alone}, err // its crash on the example is not to be blamed on another input
	}
	afterExample := func(ctx context.Context, input string) (runner.Result, error) {
		result, err := run(ctx, p.Example, input)
		_, result.Output, _ = strings.Cut(result.Output, "\n") // the first line answers the example
		return result, err
	}
	return Contestant{Run: afterExample, RunAlone: alone}, nil
}

func isSubmission(path string, method problem.Method) bool {
	file, err := source.Read(path)
	return err == nil && leetcode.IsSubmission(method, file)
}

// requireOutput makes an empty output an error rather than a verdict. It is for a submission that gets
// no wrapper, as in "python3 mine.py": that prints nothing, however right it is.
func requireOutput(run Run, submission string) Run {
	return func(ctx context.Context, input string) (runner.Result, error) {
		result, err := run(ctx, input)
		if err == nil && result.Output == "" {
			err = fmt.Errorf("%s printed nothing, and seems to read no input; "+
				"to have it wrapped as LeetCode would, name it alone: -- %[1]s", submission)
		}
		return result, err
	}
}
