package judgecmd

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/pack"
	"puzzlekit/internal/judge/protocol"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/text"
)

// findTests opens DIR. If that is a package, its limits take the place of the defaults.
func (o *contestantOptions) findTests(cmd *cobra.Command, path string) error {
	pkg, err := pack.Open(cmd.Context(), path)
	if err != nil {
		return err
	}
	if pkg == nil {
		o.set, err = testset.Find(path)
		return err
	}
	o.builder.Package = pkg
	o.set = pkg.Tests
	limits := &o.builder.Limits
	if pkg.Protocol == protocol.Kattis && pkg.Limits.Time == 0 && !cmd.Flags().Changed("time-limit") {
		run.Printf(cmd.ErrOrStderr(), "the package sets no time limit, so it is %s; --time-limit sets another", limits.Time)
	}
	adopt(cmd, "time-limit", &limits.Time, pkg.Limits.Time)
	adopt(cmd, "memory-limit", &limits.Memory, pkg.Limits.Memory)
	adopt(cmd, "output-limit", &limits.Output, pkg.Limits.Output)
	return nil
}

// adopt takes the package's limit, unless the flag was given.
func adopt[T comparable](cmd *cobra.Command, flag string, limit *T, packaged T) {
	if !cmd.Flags().Changed(flag) {
		*limit = cmp.Or(packaged, *limit)
	}
}

// compareAsKattis stands in for Kattis's default validator. The user's own flags override the package's.
func (o *contestantOptions) compareAsKattis(task *judge.Task) {
	given := o.leniency
	p := task.Problem
	read := func(flags []string) (call protocol.Call) {
		_ = call.ReadValidatorFlags(flags) // they were checked when the package was read
		l := &call.Leniency
		l.Absolute = cmp.Or(given.Absolute, l.Absolute)
		l.Relative = cmp.Or(given.Relative, l.Relative)
		l.IgnoresCase = l.IgnoresCase || given.IgnoresCase
		return call
	}
	o.leniency = read(o.set.Cases[len(o.set.Cases)-1].Flags).Leniency // only to show where an output differs
	task.Compare = func(ctx context.Context, input, answer, output string, flags ...string) error {
		call := read(flags)
		return newTask(p, call.Leniency, call.SpaceSensitive).Compare(ctx, input, answer, output)
	}
}

// gradePackage checks that each of a package's own submissions gets its folder's verdict.
func (o *gradeOptions) gradePackage(cmd *cobra.Command, suite judge.Suite) ([]row, error) {
	if o.builder.Package == nil {
		return nil, usageError(cmd, "no source file follows --")
	}
	submissions, skipped, err := o.builder.Package.Submissions()
	if err != nil {
		return nil, err
	}
	var files []string
	for _, s := range submissions {
		files = append(files, s.Path)
	}
	graded, err := o.gradeFiles(cmd, suite, files)
	if err != nil {
		return nil, err
	}
	var rows []row
	for i, r := range graded {
		if errors.Is(r.BuildErr, source.ErrNotInstalled) {
			skipped = append(skipped, text.Printable(r.BuildErr.Error()))
			continue
		}
		r.File, r.expected = submissions[i].Name, submissions[i].Expected
		rows = append(rows, r)
	}
	for _, reason := range skipped {
		run.Printf(cmd.ErrOrStderr(), "not judged: %s", reason)
	}
	if len(rows) == 0 {
		return nil, errors.New("the package has no submission that can be judged; name the files after --")
	}
	return rows, nil
}
