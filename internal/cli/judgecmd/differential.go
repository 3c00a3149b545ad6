package judgecmd

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/text"
)

// sameInputRuns is how many runs of one and the same input show that a generator ignores its seed.
const sameInputRuns = 20

// runDifferential is stress with the user's own generator.
func (o *stressOptions) runDifferential(cmd *cobra.Command, task judge.Task, command []string) error {
	generator, err := o.buildGenerator(cmd, task)
	if err != nil {
		return err
	}
	contestant, err := o.builder.Contestant(cmd.Context(), command, task.Problem)
	if err != nil {
		return err
	}
	d := judge.Differential{
		Task: task, Generator: generator, Contestant: contestant,
		Seed: o.seed, Runs: o.runs, Jobs: o.jobs, ShrinkTime: o.shrinkTime,
	}
	progress := run.NewProgressLine(cmd.ErrOrStderr())
	found, err := d.Search(cmd.Context(), func(run int, shortest *judge.Failure) {
		if shortest == nil {
			progress.Showf("run %d of %d", run, o.runs)
		} else {
			progress.Showf("run %d of %d; %s on %s so far",
				run, o.runs, shortest.Verdict.Code, text.Plural(len(shortest.Input), "byte"))
		}
	})
	progress.Close()
	switch {
	case errors.As(err, new(jury.Fault)), err != nil && found.Shortest == nil:
		return err
	case found.Shortest == nil && found.Distinct == 1 && o.runs >= sameInputRuns:
		return jury.Fault{Message: "the generator made the same input on every run; " +
			"expected it to use its last argument as a seed, or --runs 1"}
	case found.Shortest == nil && found.Distinct < o.runs:
		return o.writeSuccess(cmd, ", on "+text.Plural(found.Distinct, "distinct input"))
	case found.Shortest == nil:
		return o.writeSuccess(cmd, "")
	}
	origin := fmt.Sprintf("the shortest that fails, from the generator's seed %d", found.GeneratorSeed)
	if !found.Shortest.Minimal {
		origin += " (the search was cut short)"
	}
	writeErr := o.writeFailure(cmd, *found.Shortest, origin) // even after Ctrl-C, so that the input is not lost
	return exitAfter(cmp.Or(err, writeErr), run.ExitUnsolved)
}
