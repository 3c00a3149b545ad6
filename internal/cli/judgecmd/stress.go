package judgecmd

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// maxJSONOutputBytes keeps a flood of output out of the report.
const maxJSONOutputBytes = 1 << 20

type stressOptions struct {
	contestantOptions
	runs       int
	shrinkTime time.Duration
}

func newStress() *cobra.Command {
	o := &stressOptions{runs: 200, shrinkTime: time.Minute}
	cmd := &cobra.Command{
		Use:   "stress PROBLEM [flags] -- COMMAND...",
		Short: "Find an input that a program gets wrong, and shrink it",
		Long: `Run a program, or one source file, on generated inputs until one fails: edge cases, tiny inputs,
growing ones, and last the largest. Then shrink that input while it stays valid and keeps its verdict.

For a problem of your own, name tokens or exact, a --generator, and a --reference or a --checker.
Of the inputs that fail, the shortest is printed.

The input goes to standard output; the verdict, both answers and the seed go to standard error.
This is not a sandbox. Exit codes: 0 all passed, 1 one failed (or CE), 2 bad usage, 3 the generator,
reference, checker or interactor failed.`,
		Example: `  puzzle judge stress leetcode-79 -- Solution.java
  puzzle judge stress cses-1623 --runs 1000 --seed 7 -- ./mine > failing.in
  puzzle judge stress tokens --generator gen.py --reference brute.cpp -- mine.cpp`,
		ValidArgsFunction: completeProblem,
		RunE:              o.action(o.run),
	}
	run.Int(cmd, &o.runs, "runs", "how many inputs to generate", 1, math.MaxInt)
	o.generation.addFlags(cmd)
	run.Duration(cmd, &o.shrinkTime, "shrink-time", "stop shrinking after this long")
	o.addFlags(cmd)
	return cmd
}

func (o *stressOptions) run(cmd *cobra.Command, args []string) error {
	operands, command, err := splitCommand(cmd, args)
	if err != nil {
		return err
	}
	task, err := o.loadTask(cmd, operands, 0, 0)
	if err != nil {
		return err
	}
	if task.Rules == nil || cmd.Flags().Changed("generator") {
		return o.runDifferential(cmd, task, command)
	}
	contestant, err := o.builder.Contestant(cmd.Context(), command, task.Problem)
	if err != nil {
		return err
	}
	stress := judge.Stress{
		Rules: task.Rules, Contestant: contestant,
		Seed: o.seed, Runs: o.runs, Scale: o.scale, ShrinkTime: o.shrinkTime, Jobs: o.jobs,
	}
	progress := run.NewProgressLine(cmd.ErrOrStderr())
	found, err := stress.Search(cmd.Context(), func(run int) { progress.Showf("run %d of %d", run, o.runs) })
	if found == nil {
		progress.Close()
		if err != nil {
			return err
		}
		if o.scale == problem.Small {
			return o.writeSuccess(cmd, "; --scale max tries the largest inputs")
		}
		return o.writeSuccess(cmd, "")
	}
	shrunk, err := stress.Shrink(cmd.Context(), *found, func(f judge.Failure) {
		progress.Showf("%s on run %d; shrinking, now %s", f.Verdict.Code, f.Run, text.Plural(len(f.Input), "byte"))
	})
	progress.Close()
	if shrunk.AtLimits && shrunk.Verdict.Code == verdict.TimeLimit {
		shrunk.Verdict.Message += "; the generated input was at the problem's limits"
	}
	origin := fmt.Sprintf("found on run %d", shrunk.Run)
	if shrunk.Input != found.Input {
		origin += fmt.Sprintf(" and shrunk from %d to %s", len(found.Input), text.Plural(len(shrunk.Input), "byte"))
	}
	if !shrunk.Minimal {
		origin += " (shrinking was cut short)"
	}
	writeErr := o.writeFailure(cmd, shrunk, origin) // even after Ctrl-C, so that the input is not lost
	return exitAfter(cmp.Or(err, writeErr), run.ExitUnsolved)
}

type stressJSON struct {
	Seed uint64 `json:"seed,string"`
	Runs int    `json:"runs"`
}

// writeSuccess reports a search in which nothing failed. The caveat is what it leaves open.
func (o *stressOptions) writeSuccess(cmd *cobra.Command, caveat string) error {
	if o.format == formatJSON {
		return writeJSON(cmd, struct {
			Verdict verdict.Code `json:"verdict"`
			stressJSON
		}{verdict.Accepted, stressJSON{o.seed, o.runs}})
	}
	writeStderr(cmd, fmt.Sprintf("passed %s with --seed %d%s\n", text.Plural(o.runs, "run"), o.seed, caveat))
	return nil
}

func (o *stressOptions) writeFailure(cmd *cobra.Command, f judge.Failure, origin string) error {
	if o.format == formatJSON {
		output := f.Output[:min(len(f.Output), maxJSONOutputBytes)]
		return writeJSON(cmd, struct {
			trialJSON
			stressJSON
			Input    string `json:"input"`
			Output   string `json:"output"`
			Expected string `json:"expected"`
			Minimal  bool   `json:"minimal"`
		}{newTrialJSON(f.Trial), stressJSON{o.seed, f.Run}, f.Input, output, f.Expected, f.Minimal})
	}
	repeat := fmt.Sprintf("--seed %d", o.seed)
	if cmd.Flags().Changed("runs") {
		repeat += fmt.Sprintf(" --runs %d", o.runs)
	}
	err := write(cmd, f.Input)
	excerpts := o.answers(f.Trial, longWindow) + stderrExcerpt("standard error", f.Stderr)
	writeStderr(cmd, fmt.Sprintf("%s: %s\n%s%s; repeat with %s\n",
		f.Verdict.Code, f.Verdict.Message, excerpts, origin, repeat))
	return err
}
