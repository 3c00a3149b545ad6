package judgecmd

import (
	"context"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/problem"
)

// lenientProblem is the one problem whose comparison can be loosened.
const lenientProblem = "tokens"

// comparison is the flags that loosen it.
type comparison struct {
	leniency      compare.Leniency
	isInteractive bool // then the output is the interactor's, and is not shown
}

func (c *comparison) addFlags(cmd *cobra.Command) {
	setTolerance := func(value string) error {
		tolerance, err := compare.ParseTolerance(value)
		c.leniency.Absolute, c.leniency.Relative = tolerance, tolerance
		return err
	}
	cmd.Flags().Func("tolerance", "for tokens: a number may be off by `D`, absolute or relative", setTolerance)
	cmd.Flags().BoolVar(&c.leniency.IgnoresCase, "ignore-case", false, "for tokens: YES and yes are the same")
}

func rejectLeniency(cmd *cobra.Command, p problem.Problem) error {
	if p.Name == lenientProblem {
		return nil
	}
	return run.RejectFlags(cmd, "to "+p.Name+"; use "+lenientProblem, "tolerance", "ignore-case")
}

// warnOfTolerance points out 1e6 for 1e-6, with which nearly any number passes.
func warnOfTolerance(cmd *cobra.Command, leniency compare.Leniency) {
	for _, tolerance := range []*float64{leniency.Relative, leniency.Absolute} {
		if tolerance != nil && *tolerance > 1 {
			run.Printf(cmd.ErrOrStderr(), "a tolerance of %g accepts nearly any number; expected one such as 1e-6", *tolerance)
			return
		}
	}
}

// newTask applies the leniency to tokens. Any other problem keeps its own check.
func newTask(p problem.Problem, leniency compare.Leniency, spaceSensitive bool) judge.Task {
	if p.Name != lenientProblem {
		return judge.Task{Problem: p}
	}
	return judge.Task{Problem: p, Compare: func(_ context.Context, _, answer, output string, _ ...string) error {
		if err := leniency.Tokens(answer, output); err != nil || !spaceSensitive {
			return err
		}
		return compare.Spacing(answer, output)
	}}
}
