package judgecmd

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// maxJSONOutputBytes keeps a flood of output out of the report.
const maxJSONOutputBytes = 1 << 20

type stressOptions struct {
	contestantOptions
	generation
	runs       int
	shrinkTime time.Duration
}

func newStress() *cobra.Command {
	o := &stressOptions{runs: 200, shrinkTime: time.Minute}
	cmd := &cobra.Command{
		Use:   "stress PROBLEM [flags] -- COMMAND...",
		Short: "Find the smallest input that a program gets wrong",
		Long: `Run a program on generated inputs, tiny ones first, until one fails. Then shrink that input while
it stays valid and keeps its verdict.

The input goes to standard output; the verdict, both answers and the seed go to standard error.
This is not a sandbox. Exit codes: 0 all passed, 1 one failed, 2 bad usage.`,
		Example: `  puzzle judge stress leetcode-79 -- python3 mine.py
  puzzle judge stress cses-1623 --runs 1000 --seed 7 -- ./mine > failing.in
  puzzle judge stress cses-1193 --scale max --runs 10 -- ./mine`,
		ValidArgsFunction: completeProblem,
		RunE:              guarded(cleanupPatience, o.run),
	}
	run.Int(cmd, &o.runs, "runs", "how many inputs to generate", 1, math.MaxInt)
	o.generation.addFlags(cmd)
	run.Duration(cmd, &o.shrinkTime, "shrink-time", "stop shrinking after this long")
	o.contestantOptions.addFlags(cmd)
	return cmd
}

func (o *stressOptions) run(cmd *cobra.Command, args []string) error {
	contestant, args, err := o.contestant(cmd, args)
	if err != nil {
		return err
	}
	rules, err := findRules(cmd, args, 0)
	if err != nil {
		return err
	}
	stress := judge.Stress{Rules: rules, Contestant: contestant, Seed: o.seed, Runs: o.runs, Scale: o.largest(), ShrinkTime: o.shrinkTime}
	progress := run.NewProgressLine(cmd.ErrOrStderr())
	found, err := stress.Search(cmd.Context(), func(run int) { progress.Showf("run %d of %d", run, o.runs) })
	if found == nil {
		progress.Close()
		if err != nil {
			return err
		}
		return o.writeSuccess(cmd)
	}
	shrunk, err := stress.Shrink(cmd.Context(), *found, func(f judge.Failure) {
		progress.Showf("%s on run %d; shrinking, now %s", f.Verdict.Code, f.Run, text.Plural(len(f.Input), "byte"))
	})
	progress.Close()
	writeErr := o.writeFailure(cmd, *found, shrunk) // even after Ctrl-C, so that the find is not lost
	return cmp.Or(err, writeErr, error(run.ExitUnsolved))
}

type stressJSON struct {
	Seed uint64 `json:"seed,string"`
	Runs int    `json:"runs"`
}

func (o *stressOptions) writeSuccess(cmd *cobra.Command) error {
	if o.format == formatJSON {
		return writeJSON(cmd, struct {
			Verdict verdict.Code `json:"verdict"`
			stressJSON
		}{verdict.Accepted, stressJSON{o.seed, o.runs}})
	}
	message := fmt.Sprintf("passed %s with --seed %d", text.Plural(o.runs, "run"), o.seed)
	if o.scale == scaleSmall {
		message += "; --scale max tries the largest inputs"
	}
	tell(cmd, message+"\n")
	return nil
}

func (o *stressOptions) writeFailure(cmd *cobra.Command, found, f judge.Failure) error {
	if o.format == formatJSON {
		return writeJSON(cmd, struct {
			trialJSON
			stressJSON
			Input    string `json:"input"`
			Output   string `json:"output"`
			Expected string `json:"expected"`
			Minimal  bool   `json:"minimal"`
		}{newTrialJSON(f.Trial), stressJSON{o.seed, f.Run}, f.Input, f.Output[:min(len(f.Output), maxJSONOutputBytes)], f.Expected, f.Minimal})
	}
	story := fmt.Sprintf("found on run %d", f.Run)
	if f.Input != found.Input {
		story += fmt.Sprintf(" and shrunk from %d to %s", len(found.Input), text.Plural(len(f.Input), "byte"))
	}
	if !f.Minimal {
		story += " (shrinking was cut short)"
	}
	err := write(cmd, f.Input)
	tell(cmd, fmt.Sprintf("%s: %s\n%s%s%s%s; repeat with --seed %d\n", f.Verdict.Code, f.Verdict.Message,
		excerpt("your answer", f.Output), excerpt("expected answer", f.Expected), stderrExcerpt("standard error", f.Stderr), story, o.seed))
	return err
}
