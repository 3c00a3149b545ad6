package judgecmd

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

// gather reads PROBLEM [DIR] and the flags: it settles the builder's limits, finds the tests, and builds the checker
// and the reference. The number of DIRs must be from least to most.
func (o *contestantOptions) gather(cmd *cobra.Command, args []string, least, most int) (judge.Task, error) {
	p, err := findProblem(cmd, args, least, most)
	if err == nil {
		err = o.checkFlags(cmd, p)
	}
	if err == nil && len(args) > 1 {
		o.set, err = testset.Find(args[1])
	}
	if err != nil {
		return judge.Task{}, err
	}
	if o.set != nil {
		tellPassedOver(cmd, o.set)
	}
	if !cmd.Flags().Changed("time-limit") {
		o.builder.PythonTime = 3 * o.builder.Limits.Time
	}
	task := newTask(p, o.leniency, false)
	if cmd.Flags().Changed("reference") {
		reference, err := o.builder.Jury(cmd.Context(), "reference", o.reference)
		if err != nil {
			return task, err
		}
		task.Reference = &reference
	}
	if cmd.Flags().Changed("checker") {
		checker, err := o.builder.Jury(cmd.Context(), "checker", o.checker)
		if err != nil {
			return task, err
		}
		task.Compare, task.NeedsNoAnswers = checker.Check, true
	}
	return task, nil
}

func (o *contestantOptions) checkFlags(cmd *cobra.Command, p problems.Problem) error {
	// Contest statements give megabytes, so a bare 256 is an easy slip.
	if memory := o.builder.Limits.Memory; memory < 1<<20 {
		return fmt.Errorf("--memory-limit is %s, which no program fits in; expected a size such as 256M", memory)
	}
	warnOfTolerance(cmd, o.leniency)
	var err error
	if p.Rules != nil {
		err = run.Reject(cmd, "to "+p.Name+", which has its own; use tokens", "checker", "reference")
	}
	return cmp.Or(err, rejectLeniency(cmd, p),
		run.Exclusive(cmd, "checker", "tolerance"), run.Exclusive(cmd, "checker", "ignore-case"))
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
