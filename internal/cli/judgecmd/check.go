package judgecmd

import (
	"errors"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// addProtocol adds --protocol, and makes every error, a flag's or a panic's too, the judge's own
// fault: the usual exit 2 would tell testlib that the contestant's output is malformed.
func addProtocol(cmd *cobra.Command, work func(*cobra.Command, []string, protocol.Protocol) error) {
	caller := protocol.Testlib
	run.Enum(cmd, &caller, "protocol", "whose arguments and exit codes to use", protocol.Testlib, protocol.Kattis)
	cmd.Flags().String("testset", "", "the `NAME` that testlib's callers pass; it changes nothing")
	cmd.Flags().String("group", "", "the `NAME` that testlib's callers pass; it changes nothing")
	cmd.SetFlagErrorFunc(exitWithFail)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		debug.SetTraceback("crash") // what cannot be recovered then ends in a signal, not in Go's exit 2
		guardedWork := guarded(0, func(cmd *cobra.Command, args []string) error { return work(cmd, args, caller) })
		return exitWithFail(cmd, guardedWork(cmd, args))
	}
}

func exitWithFail(cmd *cobra.Command, err error) error {
	if errors.As(err, new(run.Exit)) {
		return err
	}
	writeStderr(cmd, protocol.Report(verdict.Of(err)))
	return run.Exit(protocol.ExitFail)
}

func newValidate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate PROBLEM [FILE]",
		Short: "Check an input against the problem's format and limits",
		Long: `Check an input against the problem's exact format, its limits, and what its statement promises.

Exit codes for testlib: 0 valid, 3 not. For Kattis: 42 valid, 43 not.`,
		Example: `  puzzle judge validate cses-1193 1.in
  puzzle judge validate cses-1193 --protocol kattis < 1.in`,
		ValidArgsFunction: completeProblem,
	}
	cmd.Flags().String("testCase", "", "the `NUMBER` that testlib's callers pass; it changes nothing")
	var logs []*string
	for _, flag := range []string{"testOverviewLogFileName", "testMarkupFileName", "testCaseFileName"} {
		logs = append(logs, cmd.Flags().String(flag, "", "create the `FILE` that Polygon asks for, with nothing in it"))
	}
	addProtocol(cmd, func(cmd *cobra.Command, args []string, caller protocol.Protocol) error {
		for _, log := range logs {
			if *log == "" {
				continue
			}
			if err := os.WriteFile(*log, nil, 0o666); err != nil {
				return fmt.Errorf("cannot write the log: %w", err)
			}
		}
		return validate(cmd, args, caller)
	})
	return cmd
}

func validate(cmd *cobra.Command, args []string, caller protocol.Protocol) error {
	rules, err := findRules(cmd, args, 1)
	if err != nil {
		return err
	}
	input, err := readInput(cmd, args[1:]...)
	if err != nil {
		return err
	}
	err = rules.Validate(cmd.Context(), input)
	if err == nil {
		return run.Exit(caller.ValidatorExit(true))
	}
	if errors.As(err, new(*text.Error)) {
		run.Printf(cmd.ErrOrStderr(), "%s", err)
		return run.Exit(caller.ValidatorExit(false))
	}
	return err
}

type checkOptions struct {
	comparison
	appes appesFlag
}

// appesFlag is testlib's -appes. With its one dash, that reads as the flag -a with the value "ppes".
type appesFlag bool

func (*appesFlag) String() string { return "" }
func (*appesFlag) Type() string   { return "ppes" }

func (a *appesFlag) Set(rest string) error {
	*a = appesFlag(strings.EqualFold(rest, "ppes"))
	if !*a {
		return errors.New("expected -appes")
	}
	return nil
}

func newCheck() *cobra.Command {
	o := &checkOptions{}
	cmd := &cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
		Short: "Judge one output, as a testlib, oj or Kattis checker",
		Long: `Judge one output. Every right answer is accepted. Only tokens and exact need an answer file.

Exit codes for testlib and oj: 0 ok, 1 wrong answer, 2 wrong output format, 3 the judge's own fault.
With -appes, the report is in XML.

With --protocol kattis the arguments are PROBLEM INPUT ANSWER FEEDBACK_DIR and any validator flags,
and the output comes on standard input. FEEDBACK_DIR must exist.
Exit codes: 42 accepted, 43 rejected, 3 the judge's own fault.`,
		Example: `  ./mine < 1.in | puzzle judge check cses-1193 1.in -
  puzzle judge check tokens 1.in mine.out 1.ans
  oj test --judge-command 'puzzle judge check cses-1193'
  puzzle judge check cses-1193 1.in 1.ans feedback/ --protocol kattis < mine.out`,
		ValidArgsFunction: completeProblem,
	}
	o.addFlags(cmd)
	cmd.Flags().VarPF(&o.appes, "appes", "a", "").Hidden = true
	cmd.Flags().VarPF(&o.appes, "APPES", "A", "").Hidden = true
	addProtocol(cmd, o.run)
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string, caller protocol.Protocol) error {
	p, err := findProblem(cmd, args, 0, math.MaxInt)
	if err != nil {
		return err
	}
	call, err := caller.Call(args[1:], o.leniency)
	if err != nil {
		return err
	}
	if err := rejectLeniency(cmd, p); err != nil {
		return err
	}
	warnOfTolerance(cmd, call.Leniency)
	v := checkFiles(cmd, newTask(p, call.Leniency, call.SpaceSensitive), call)
	if call.Report != "" {
		report := protocol.Report(v)
		if o.appes {
			report = protocol.ReportXML(v)
		}
		if err := os.WriteFile(call.Report, []byte(report), 0o666); err != nil {
			return fmt.Errorf("cannot write the report: %w", err)
		}
	}
	writeStderr(cmd, protocol.Report(v))
	return run.Exit(caller.CheckerExit(v.Code))
}

func checkFiles(cmd *cobra.Command, task judge.Task, call protocol.Call) verdict.Verdict {
	if call.Input == "-" && call.Output == "-" {
		return verdict.New(verdict.Failed, "the input and the output cannot both be standard input")
	}
	input, err := readInput(cmd, call.Input)
	if err != nil {
		return verdict.Of(err)
	}
	var answer *scan.File
	if call.Answer != "" {
		file, err := judge.ReadFile(call.Answer)
		if err != nil {
			return verdict.Of(err)
		}
		answer = &file
	}
	checker, err := task.NewChecker(cmd.Context(), input, answer)
	if err != nil {
		return verdict.Of(err)
	}
	return checker.CheckFile(readInput(cmd, call.Output))
}
