// Package judgecmd is the judge command. Its exit codes belong to other tools' protocols and most
// of the common flags mean nothing to it, so it runs without a session.
package judgecmd

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/text"
)

// New returns the command.
func New() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge",
		Short: "Test a contest solution against a local judge",
		Long: `Test a solution to a contest problem, without the contest's judge.

For each problem that it lists there is a solver, a validator, a generator and a checker.
"stress" puts them together, finds an input that your program gets wrong, and shrinks it.`,
		Example: `  puzzle judge list
  puzzle judge show cses-1193
  puzzle judge stress leetcode-79 -- Solution.java
  puzzle judge stress tokens --generator gen.py --reference brute.cpp -- mine.cpp
  puzzle judge test cses-1193 tests -- ./mine
  puzzle judge grade tokens tests -- class/*.py`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newList(), newShow(), newSolve(), newValidate(), newGenerate(), newCheck(),
		newTest(), newStress(), newGrade())
	return cmd
}

// completeProblem completes the first argument, and leaves the rest to the shell's file names.
func completeProblem(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var names []cobra.Completion
	for _, p := range problems.All() {
		names = append(names, cobra.CompletionWithDesc(p.Name, p.Title))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func usageError(cmd *cobra.Command, fault string) error {
	return fmt.Errorf("%s; expected %s %s", fault, cmd.Parent().CommandPath(), cmd.Use)
}

// findProblem looks up the first argument, and requires from least to most further arguments.
func findProblem(cmd *cobra.Command, args []string, least, most int) (problem.Problem, error) {
	switch {
	case len(args) == 0:
		return problem.Problem{}, usageError(cmd, "no problem is named")
	case len(args)-1 < least:
		return problem.Problem{}, usageError(cmd, "too few arguments")
	case len(args)-1 > most:
		return problem.Problem{}, usageError(cmd, "unexpected argument "+text.Quote(args[most+1]))
	}
	return problems.Find(args[0])
}

// findRules is [findProblem] for a command that refuses tokens and exact.
func findRules(cmd *cobra.Command, args []string, most int) (problem.Rules, error) {
	p, err := findProblem(cmd, args, 0, most)
	if err == nil && p.Rules == nil {
		err = fmt.Errorf("%s only compares with an answer file; it does not serve %s", p.Name, cmd.Name())
	}
	return p.Rules, err
}

// readInput reads the file that is named, if one is. None, or "-", is standard input.
func readInput(cmd *cobra.Command, names ...string) (scan.File, error) {
	if len(names) > 0 && names[0] != "-" {
		return judge.ReadFile(names[0])
	}
	if run.IsTerminal(cmd.InOrStdin()) {
		run.Printf(cmd.ErrOrStderr(), "reading from the terminal; end with Ctrl-D, or name a FILE")
	}
	return judge.Read(run.StdinName, cmd.InOrStdin())
}

func write(cmd *cobra.Command, output string) error {
	if _, err := io.WriteString(cmd.OutOrStdout(), output); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// writeStderr writes on standard error. If that fails there is nowhere left to say so.
func writeStderr(cmd *cobra.Command, message string) {
	_, _ = io.WriteString(cmd.ErrOrStderr(), message)
}

type action func(cmd *cobra.Command, args []string) error

// guarded makes a panic an error, and lets Ctrl-C end the command even if it is stuck in a read or
// a write. The command then has the grace period to clean up.
func guarded(grace time.Duration, work action) action {
	return func(cmd *cobra.Command, args []string) error {
		var err error
		done := make(chan struct{})
		go func() {
			defer close(done)
			defer func() {
				if fault := recover(); fault != nil {
					err = fmt.Errorf("internal error: %v", fault)
				}
			}()
			err = work(cmd, args)
		}()
		select {
		case <-done:
		case <-cmd.Context().Done():
			select {
			case <-done:
			case <-time.After(grace):
			}
		}
		if cmd.Context().Err() != nil {
			return context.Cause(cmd.Context())
		}
		return err
	}
}
