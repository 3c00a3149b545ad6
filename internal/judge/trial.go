package judge

import (
	"context"
	"iter"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

// Run runs a solution on one input, as [runner.Program.Run] does. Several may be under way at once.
type Run func(ctx context.Context, input string) (runner.Result, error)

// Contestant is a solution that is ready to run.
type Contestant struct {
	Run      Run
	RunAlone Run // nil, unless Run gives the same process an earlier input first

	program runner.Program // for an interactor to talk to
}

// Trial is a contestant's run on one input, judged.
type Trial struct {
	runner.Result
	Verdict  verdict.Verdict
	Expected string // one right answer
}

// Passed reports whether the run was accepted.
func (t Trial) Passed() bool { return t.Verdict.Code == verdict.Accepted }

// try runs the contestant, and finds out whether a failure is due to an earlier input.
func (c Checker) try(ctx context.Context, contestant Contestant, input string) (Trial, error) {
	if c.interact != nil {
		return c.tryOnce(ctx, c.interact(contestant.program), input)
	}
	trial, err := c.tryOnce(ctx, contestant.Run, input)
	if err != nil || trial.Passed() || contestant.RunAlone == nil {
		return trial, err
	}
	alone, err := c.tryOnce(ctx, contestant.RunAlone, input)
	if err != nil || !alone.Passed() {
		return alone, err
	}
	trial.Verdict.Message += "; it passes alone, but not after the problem's example in the same process, " +
		"as on LeetCode: does a global, static or class attribute keep its value?"
	return trial, nil
}

// tryOnce ranks a limit that was hit, or a crash, above whatever was printed.
func (c Checker) tryOnce(ctx context.Context, run Run, input string) (Trial, error) {
	result, err := run(ctx, input)
	switch {
	case err != nil:
		return Trial{}, err
	case result.Fault != nil:
		return Trial{result, verdict.Of(result.Fault), c.key.Answer}, nil
	}
	return Trial{result, c.Check(result.Output), c.key.Answer}, nil
}

// inOrder does the work on each task, jobs at a time, and yields the results in order, up to the first error.
func inOrder[T, R any](
	ctx context.Context, jobs int, tasks iter.Seq2[T, error], work func(context.Context, T) (R, error),
) iter.Seq2[R, error] {
	worker := func(ctx context.Context, task T, yield func(R) bool) error {
		result, err := work(ctx, task)
		if err == nil {
			yield(result)
		}
		return err
	}
	return batch.Ordered(ctx, jobs, tasks, func() batch.Worker[T, R] { return worker })
}
