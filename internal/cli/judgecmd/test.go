package judgecmd

import (
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

type testOptions struct {
	contestantOptions
	failures failures
}

func newTest() *cobra.Command {
	o := &testOptions{}
	cmd := &cobra.Command{
		Use:   "test PROBLEM DIR [flags] -- COMMAND...",
		Short: "Run a program on a folder of tests",
		Long: `Run a program, or one source file, on each test in a folder and below it, and judge its output.

Tests may be named 1.in and 1.ans, in1.txt and out1.txt, input/1.txt and output/1.txt, or 01 and 01.a.
DIR may also be a zip, one input, or a Kattis or Polygon package, which brings its limits and checker.
Only tokens and exact need answer files, unless there is a --reference, a --checker or an --interactor.
A line for each case gives its name, verdict (AC, WA, PE, TLE, MLE, OLE, RE or FAIL), CPU time and
peak memory. The first failure is shown on standard error.
This is not a sandbox. Exit codes: 0 all passed, 1 not (or CE, or a case's FAIL), 2 bad usage,
3 the reference failed, or the checker or the interactor does not compile.`,
		Example: `  puzzle judge test cses-1193 tests.zip -- mine.cpp
  puzzle judge test tokens tests --time-limit 500ms --tolerance 1e-6 -- python3 mine.py`,
		ValidArgsFunction: completeProblem,
		RunE:              o.action(o.run),
	}
	o.addFlags(cmd, formatJUnit)
	cmd.Flags().StringVar(&o.failures.folder, "save", "", "write each failing case's input, answer and output into `DIR`")
	return cmd
}

func (o *testOptions) run(cmd *cobra.Command, args []string) error {
	operands, command, err := splitCommand(cmd, args)
	if err != nil {
		return err
	}
	task, err := o.loadTask(cmd, operands, 1, 1)
	if err != nil {
		return err
	}
	if err := o.failures.checkFolder(); err != nil {
		return err
	}
	contestant, err := o.builder.Contestant(cmd.Context(), command, task.Problem)
	if err != nil {
		return err
	}
	report := testReport{testOptions: o, summary: summary{Verdicts: map[verdict.Code]int{}}}
	for _, c := range o.set.Cases {
		report.nameWidth = max(report.nameWidth, utf8.RuneCountInString(c.Name))
	}
	suite := judge.Suite{Task: task, Cases: judge.Stored(o.set), Jobs: o.jobs}
	for outcome, err := range suite.Test(cmd.Context(), contestant) {
		if err != nil {
			return err
		}
		if err := report.add(cmd, outcome); err != nil {
			return err
		}
	}
	err = report.finish(cmd, operands[1])
	if err == nil && report.Passed < report.Total {
		return run.ExitUnsolved
	}
	return err
}

type summary struct {
	Passed   int                  `json:"passed"`
	Total    int                  `json:"total"`
	Verdicts map[verdict.Code]int `json:"verdicts"`
}

// testReport writes the outcomes as they come, if the format allows.
type testReport struct {
	*testOptions
	summary
	nameWidth    int
	firstFailure string
	junitCases   []junitCase
}

func (r *testReport) add(cmd *cobra.Command, outcome judge.Outcome) error {
	r.Total++
	r.Verdicts[outcome.Verdict.Code]++
	if outcome.Passed() {
		r.Passed++
	} else if err := r.failures.save(outcome); err != nil {
		return err
	}
	switch r.format {
	case formatJSON:
		return writeJSON(cmd, struct {
			Name string `json:"name"`
			trialJSON
		}{outcome.Name, newTrialJSON(outcome.Trial)})
	case formatJUnit:
		details := r.describeFailure(outcome) + stderrExcerpt("standard error", outcome.Stderr)
		r.junitCases = append(r.junitCases, newJUnitCase(outcome.Name, outcome.Verdict, outcome.Time, details))
		return nil
	default:
		return r.writeLine(cmd, outcome)
	}
}

func (r *testReport) writeLine(cmd *cobra.Command, outcome judge.Outcome) error {
	line := fmt.Sprintf("%-*s  %-4s %s", r.nameWidth, outcome.Name, outcome.Verdict.Code, describeUsage(outcome.Usage))
	if !outcome.Passed() {
		line += "  " + outcome.Verdict.Message
	}
	err := write(cmd, text.Printable(line)+"\n")
	isNewCrash := r.failures.recordCrash(outcome)
	if isNewCrash {
		writeStderr(cmd, stderrExcerpt("standard error of "+text.Printable(outcome.Name), outcome.Stderr))
	}
	if r.firstFailure == "" {
		r.firstFailure = r.describeFailure(outcome)
	}
	return err
}

func (r *testReport) finish(cmd *cobra.Command, name string) error {
	switch r.format {
	case formatJSON:
		return writeJSON(cmd, r.summary)
	case formatJUnit:
		return writeJUnit(cmd, name, r.junitCases)
	default:
		writeStderr(cmd, r.firstFailure) // here, where it has not scrolled away
		return write(cmd, fmt.Sprintf("passed %d of %s\n", r.Passed, text.Plural(r.Total, "case")))
	}
}
