package judgecmd

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/pack"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

// loadTask reads PROBLEM [DIR] and the flags: it settles the builder's limits, finds the tests, and builds the checker
// and the reference. The number of DIRs must be from least to most.
func (o *contestantOptions) loadTask(cmd *cobra.Command, args []string, least, most int) (judge.Task, error) {
	p, err := findProblem(cmd, args, least, most)
	if err != nil {
		return judge.Task{}, err
	}
	if err := o.checkFlags(cmd, p); err != nil {
		return judge.Task{}, err
	}
	if len(args) > 1 {
		if err := o.findTests(cmd, args[1]); err != nil {
			return judge.Task{}, err
		}
		warnOfSkipped(cmd, o.set)
	}
	packageSetsTime := o.builder.Package != nil && o.builder.Package.Limits.Time != 0
	if !packageSetsTime && !cmd.Flags().Changed("time-limit") {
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
	err = o.addJury(cmd, &task)
	return task, err
}

// addJury builds the interactor and the checker: those of the flags, or else the package's.
func (o *contestantOptions) addJury(cmd *cobra.Command, task *judge.Task) error {
	pkg := cmp.Or(o.builder.Package, new(pack.Package))
	switch {
	case pkg.Interactor != "" && task.Rules != nil:
		return fmt.Errorf("the package is interactive, and %s is not; use tokens", task.Name)
	case pkg.Checker != "" || pkg.Interactor != "":
		err := run.RejectFlags(cmd, "to a package that has its own checker or interactor", "tolerance", "ignore-case")
		if err != nil {
			return err
		}
	case pkg.Protocol == protocol.Kattis && task.Name == lenientProblem:
		o.compareAsKattis(task)
	}
	interactor, err := o.buildJury(cmd, "interactor", o.interactor, pkg.Interactor)
	if err != nil {
		return err
	}
	if interactor != nil {
		task.Interactor = interactor
		o.isInteractive = true
		err := run.RejectFlags(cmd, "to an interactive problem, whose conversation has no limit", "output-limit")
		if err != nil {
			return err
		}
		if interactor.Protocol == protocol.Kattis {
			return run.RejectFlags(cmd, "with a Kattis interactor, which gives the verdict itself",
				"checker", "reference", "tolerance", "ignore-case")
		}
	}
	checker, err := o.buildJury(cmd, "checker", o.checker, pkg.Checker)
	if checker != nil {
		task.Compare, task.NeedsNoAnswers = checker.Check, true
	}
	return err
}

// buildJury returns nil if neither the role's flag nor the package names a program.
func (o *contestantOptions) buildJury(cmd *cobra.Command, role, given, packaged string) (*jury.Program, error) {
	switch {
	case cmd.Flags().Changed(role):
		program, err := o.builder.Jury(cmd.Context(), role, given)
		if err != nil {
			return nil, err
		}
		program.Protocol = o.protocol
		return &program, checkScript(program.Command)
	case packaged != "":
		program, err := o.builder.Packaged(cmd.Context(), role, packaged)
		return &program, err
	}
	return nil, nil
}

// checkScript refuses "python3 typo.py", whose exit code of 2 would be taken for a verdict.
func checkScript(command []string) error {
	hasScript := len(command) > 1 && (source.IsFile(command[1]) || filepath.Ext(command[1]) == ".sh")
	if !hasScript {
		return nil
	}
	if _, err := os.Stat(command[1]); err != nil {
		return text.InFile(command[1], err)
	}
	return nil
}

func (o *contestantOptions) checkFlags(cmd *cobra.Command, p problem.Problem) error {
	// Contest statements give megabytes, so a bare 256 is an easy slip.
	if memory := o.builder.Limits.Memory; memory < 1<<20 {
		return fmt.Errorf("--memory-limit is %s, which no program fits in; expected a size such as 256M", memory)
	}
	warnOfTolerance(cmd, o.leniency)
	if p.Rules != nil {
		if err := run.RejectFlags(cmd, "to "+p.Name+", which has its own; use tokens", "checker", "reference"); err != nil {
			return err
		}
		if err := run.RejectFlags(cmd, "to "+p.Name+", which is not interactive; use tokens", "interactor"); err != nil {
			return err
		}
	}
	if o.checker == "" && o.interactor == "" {
		if err := run.RejectFlags(cmd, "without --checker or --interactor", "protocol"); err != nil {
			return err
		}
	}
	if err := rejectLeniency(cmd, p); err != nil {
		return err
	}
	if cmd.Flags().Changed("checker") {
		return run.RejectFlags(cmd, "with --checker", "tolerance", "ignore-case")
	}
	return nil
}

func warnOfSkipped(cmd *cobra.Command, set *testset.Set) {
	const mostNamed = 20
	var names []string
	for _, file := range set.Skipped[:min(len(set.Skipped), mostNamed)] {
		names = append(names, text.Printable(set.Describe(file)))
	}
	if more := len(set.Skipped) - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	if len(names) > 0 {
		run.Printf(cmd.ErrOrStderr(), "passed over what is no part of any test that is run: %s", strings.Join(names, ", "))
	}
}
