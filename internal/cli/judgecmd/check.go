package judgecmd

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// speakProtocol adds --protocol, and makes every error, a flag's or a panic's too, the judge's own
// fault: the usual exit 2 would tell testlib that the contestant's output is malformed.
func speakProtocol(cmd *cobra.Command, work func(*cobra.Command, []string, judge.Protocol) error) {
	protocol := judge.Testlib
	run.Enum(cmd, &protocol, "protocol", "whose arguments and exit codes to use", judge.Testlib, judge.Kattis)
	cmd.SetFlagErrorFunc(ownFault)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		debug.SetTraceback("crash") // what cannot be recovered then ends in a signal, not in Go's exit 2
		return ownFault(cmd, guarded(0, func(cmd *cobra.Command, args []string) error {
			return work(cmd, args, protocol)
		})(cmd, args))
	}
}

func ownFault(cmd *cobra.Command, err error) error {
	if errors.As(err, new(run.Exit)) {
		return err
	}
	tell(cmd, judge.Announce(verdict.Of(err)))
	return run.Exit(judge.ExitOwnFault)
}

func newValidate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate PROBLEM [FILE]",
		Short: "Hold an input to the problem's format and limits",
		Long: `Hold an input to the problem's exact format, its limits, and what its statement promises.

Exit codes for testlib: 0 valid, 3 not. For Kattis: 42 valid, 43 not.`,
		Example: `  puzzle judge validate cses-1193 1.in
  puzzle judge validate cses-1193 --protocol kattis < 1.in`,
		ValidArgsFunction: completeProblem,
	}
	speakProtocol(cmd, validate)
	return cmd
}

func validate(cmd *cobra.Command, args []string, protocol judge.Protocol) error {
	rules, err := findRules(cmd, args, 1)
	if err != nil {
		return err
	}
	input, err := readInput(cmd, args[1:]...)
	if err != nil {
		return err
	}
	if err = rules.Validate(cmd.Context(), input); err == nil {
		return run.Exit(protocol.ValidatorExit(true))
	}
	if errors.As(err, new(*text.Error)) {
		run.Printf(cmd.ErrOrStderr(), "%s", err)
		return run.Exit(protocol.ValidatorExit(false))
	}
	return err
}

func newCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
		Short: "Judge one output, as a testlib, oj or Kattis checker",
		Long: `Judge one output. Every right answer is accepted, and no answer file is needed.

Exit codes for testlib and oj: 0 ok, 1 wrong answer, 2 wrong output format, 3 the judge's own fault.

With --protocol kattis the arguments are PROBLEM INPUT ANSWER FEEDBACK_DIR, and the output comes on
standard input. Exit codes: 42 accepted, 43 rejected, 3 the judge's own fault.`,
		Example: `  ./mine < 1.in | puzzle judge check cses-1193 1.in -
  puzzle judge check tokens 1.in mine.out 1.ans
  oj test --judge-command 'puzzle judge check cses-1193'
  puzzle judge check cses-1193 1.in 1.ans feedback/ --protocol kattis < mine.out`,
		ValidArgsFunction: completeProblem,
	}
	speakProtocol(cmd, check)
	return cmd
}

func check(cmd *cobra.Command, args []string, protocol judge.Protocol) error {
	p, err := findProblem(cmd, args, 0, math.MaxInt)
	if err != nil {
		return err
	}
	files, err := protocol.CheckerFiles(args[1:])
	if err != nil {
		return err
	}
	v := checkFiles(cmd, p, files)
	if files.Report != "" {
		if err := os.WriteFile(files.Report, []byte(judge.Announce(v)), 0o666); err != nil {
			return fmt.Errorf("cannot write the report: %w", err)
		}
	}
	tell(cmd, judge.Announce(v))
	return run.Exit(protocol.CheckerExit(v.Code))
}

func checkFiles(cmd *cobra.Command, p problems.Problem, files judge.CheckerFiles) verdict.Verdict {
	if files.Input == "-" && files.Output == "-" {
		return verdict.New(verdict.Failed, "the input and the output cannot both be standard input")
	}
	input, err := readInput(cmd, files.Input)
	if err != nil {
		return verdict.Of(err)
	}
	checker, err := judge.NewChecker(cmd.Context(), p, input, files.Answer)
	if err != nil {
		return verdict.Of(err)
	}
	return checker.CheckFile(readInput(cmd, files.Output))
}
