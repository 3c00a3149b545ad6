package judgecmd

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

type testOptions struct{ contestantOptions }

func newTest() *cobra.Command {
	o := &testOptions{}
	cmd := &cobra.Command{
		Use:   "test PROBLEM DIR [flags] -- COMMAND...",
		Short: "Run a program on a folder of tests",
		Long: `Run a program, or one source file, on each test in a folder and below it, and judge its output.

Tests may be named 1.in and 1.ans, in1.txt and out1.txt, input/1.txt and output/1.txt, or 01 and 01.a.
DIR may also be a zip, or one input. Only tokens and exact need answer files. A line for each case
gives its name, verdict (AC, WA, PE, TLE, MLE, OLE, RE or FAIL), CPU time and peak memory.
This is not a sandbox. Exit codes: 0 all passed, 1 not (or CE), 2 bad usage.`,
		Example: `  puzzle judge test cses-1193 tests.zip -- mine.cpp
  puzzle judge test tokens tests --time-limit 500ms --tolerance 1e-6 -- python3 mine.py`,
		ValidArgsFunction: completeProblem,
		RunE:              o.action(o.run),
	}
	o.addFlags(cmd)
	return cmd
}

func (o *testOptions) run(cmd *cobra.Command, args []string) error {
	task, command, err := o.parse(cmd, args, 1)
	if err != nil {
		return err
	}
	set, err := testset.Find(args[1])
	if err != nil {
		return err
	}
	defer set.Close()
	tellPassedOver(cmd, set)
	contestant, err := o.prepare(cmd, &task, command)
	if err != nil {
		return err
	}
	nameWidth := 0
	for _, c := range set.Cases {
		nameWidth = max(nameWidth, utf8.RuneCountInString(c.Name))
	}
	sum := summary{Total: len(set.Cases), Verdicts: map[verdict.Code]int{}}
	for outcome, err := range judge.Test(cmd.Context(), task, set, contestant, o.jobs) {
		if err == nil {
			err = o.writeOutcome(cmd, outcome, nameWidth)
		}
		if err != nil {
			return err
		}
		sum.Verdicts[outcome.Verdict.Code]++
	}
	sum.Passed = sum.Verdicts[verdict.Accepted]
	if o.format == formatJSON {
		err = writeJSON(cmd, sum)
	} else {
		err = write(cmd, fmt.Sprintf("passed %d of %s\n", sum.Passed, text.Plural(sum.Total, "case")))
	}
	if err == nil && sum.Passed < sum.Total {
		return run.ExitUnsolved
	}
	return err
}

func tellPassedOver(cmd *cobra.Command, set *testset.Set) {
	const mostNamed = 20
	var names []string
	for _, file := range set.PassedOver[:min(len(set.PassedOver), mostNamed)] {
		names = append(names, text.Printable(set.Describe(file)))
	}
	if more := len(set.PassedOver) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	if len(names) > 0 {
		run.Printf(cmd.ErrOrStderr(), "passed over what is no part of any test that is run: %s", strings.Join(names, ", "))
	}
}

func (o *testOptions) writeOutcome(cmd *cobra.Command, outcome judge.Outcome, nameWidth int) error {
	if o.format == formatJSON {
		return writeJSON(cmd, struct {
			Name string `json:"name"`
			trialJSON
		}{outcome.Name, newTrialJSON(outcome.Trial)})
	}
	line := fmt.Sprintf("%-*s  %-4s %7.3fs %7.1fMiB", nameWidth, outcome.Name, outcome.Verdict.Code,
		outcome.Time.Seconds(), float64(outcome.Memory)/(1<<20))
	if !outcome.Passed() {
		line += "  " + outcome.Verdict.Message
	}
	err := write(cmd, text.Printable(line)+"\n")
	if outcome.Verdict.Code == verdict.Crashed {
		tell(cmd, stderrExcerpt("standard error of "+text.Printable(outcome.Name), outcome.Stderr))
	}
	return err
}

type summary struct {
	Passed   int                  `json:"passed"`
	Total    int                  `json:"total"`
	Verdicts map[verdict.Code]int `json:"verdicts"`
}
