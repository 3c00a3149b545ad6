package judge

import (
	"context"
	"errors"
	"strings"

	"golang.org/x/sync/errgroup"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/source"
	"puzzlekit/internal/judge/verdict"
)

// Grade is how one source file did on a suite.
type Grade struct {
	File     string
	BuildErr error      // why it was not run: a [source.CompileError], a missing compiler, or the like
	Total    int        // cases in the suite
	Outcomes []*Outcome // in order, and without their inputs, outputs and answers

	contestant Contestant
}

// Passed is the number of cases that were accepted.
func (g Grade) Passed() (count int) {
	for _, outcome := range g.Outcomes {
		if outcome.Passed() {
			count++
		}
	}
	return count
}

// Peak is the most time and the most memory that any case took.
func (g Grade) Peak() (peak runner.Usage) {
	for _, outcome := range g.Outcomes {
		peak = runner.Usage{Time: max(peak.Time, outcome.Time), Memory: max(peak.Memory, outcome.Memory)}
	}
	return peak
}

// FirstFailure is the outcome that gives the file its verdict: the first failure. It has no name if the
// file was not run, or passed every case.
func (g Grade) FirstFailure() Outcome {
	if failure, ok := errors.AsType[source.CompileError](g.BuildErr); ok {
		v := verdict.New(verdict.CompileError, "%s", failure.Brief())
		return Outcome{Trial: Trial{Verdict: v, Result: runner.Result{Stderr: failure.Log}}}
	}
	for _, outcome := range g.Outcomes {
		if !outcome.Passed() {
			return *outcome
		}
	}
	return Outcome{Trial: Trial{Verdict: verdict.Of(g.BuildErr)}}
}

// Grade builds each file, and runs it on every case. A case is read and solved once, and is let go
// when all have run on it. What goes wrong with one file is in its grade, and is no error.
func (s Suite) Grade(ctx context.Context, b *Builder, files []string, onCase func(name string)) ([]Grade, error) {
	b.isGrading = true
	grades := make([]Grade, len(files))
	build := func(ctx context.Context, i int) error {
		g := &grades[i]
		g.File = files[i]
		if source.IsFile(g.File) {
			g.contestant, g.BuildErr = b.Contestant(ctx, []string{g.File}, s.Task.Problem)
		} else {
			g.BuildErr = errors.New("it is not a source file in a language that can be built")
		}
		return context.Cause(ctx)
	}
	newWorker := func() func(context.Context, int) error { return build }
	if err := batch.Each(ctx, s.Jobs, len(files), newWorker); err != nil {
		return nil, err
	}
	// A checker keeps its context, so it must not get the one that ends with the loop below.
	prepare := func(_ context.Context, c Case) (readyCase, error) { return s.Task.prepare(ctx, c) }
	var runs errgroup.Group // in no order, so that a run that hangs holds up no other
	runs.SetLimit(s.Jobs)
	for c, err := range inOrder(ctx, s.Jobs, s.Cases, prepare) {
		if err != nil {
			return nil, errors.Join(err, runs.Wait())
		}
		onCase(c.name)
		for i := range grades {
			g := &grades[i]
			g.Total++
			if g.BuildErr != nil {
				continue
			}
			outcome := new(Outcome)
			g.Outcomes = append(g.Outcomes, outcome)
			runs.Go(func() error {
				*outcome = c.grade(ctx, g.contestant)
				return nil
			})
		}
	}
	return grades, errors.Join(runs.Wait(), context.Cause(ctx))
}

// grade drops the input and the output, since a class may print gigabytes in all.
func (c readyCase) grade(ctx context.Context, contestant Contestant) Outcome {
	outcome, err := c.try(ctx, contestant)
	if err != nil {
		outcome.Verdict = verdict.Of(err)
	}
	kept := runner.Result{Usage: outcome.Usage}
	if !outcome.Passed() {
		kept.Stderr = strings.Clone(outcome.Stderr)
	}
	return Outcome{Name: c.name, Trial: Trial{Result: kept, Verdict: outcome.Verdict}}
}
