package judge

import (
	"context"
	"iter"
	"sync"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Outcome is a case and how the contestant did on it.
type Outcome struct {
	testset.Case
	Trial
}

// Test runs the contestant on each case, jobs at a time, and yields the outcomes in order. A bad
// case is an outcome too; an error means that the contestant could not be run.
func Test(ctx context.Context, task Task, set *testset.Set, contestant Contestant, jobs int) iter.Seq2[Outcome, error] {
	type finished struct {
		trial Trial
		err   error
	}
	return func(yield func(Outcome, error) bool) {
		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		var started []chan finished
		for i, c := range set.Cases {
			for _, ahead := range set.Cases[len(started):min(i+jobs, len(set.Cases))] {
				done := make(chan finished, 1)
				started = append(started, done)
				running.Go(func() {
					trial, err := task.tryCase(ctx, set, ahead, contestant)
					done <- finished{trial, err}
				})
			}
			if f := <-started[i]; !yield(Outcome{c, f.trial}, f.err) || f.err != nil {
				return
			}
		}
	}
}

func (t Task) tryCase(ctx context.Context, set *testset.Set, c testset.Case, contestant Contestant) (Trial, error) {
	var answer *scan.File
	input, err := readEntry(set, c.Input)
	if err == nil && c.Answer != "" {
		answer = new(scan.File)
		*answer, err = readEntry(set, c.Answer)
	}
	var checker Checker
	if err == nil {
		checker, err = t.NewChecker(ctx, input, answer)
	}
	if err != nil {
		return Trial{Verdict: verdict.Of(err)}, context.Cause(ctx)
	}
	if t.Rules != nil {
		input.Content = input.Plain() // the program is not to blame for how a test was saved
	}
	return checker.try(ctx, contestant, input.Content)
}

func readEntry(set *testset.Set, path string) (scan.File, error) {
	file, err := set.Open(path)
	if err != nil {
		return scan.File{}, text.InFile(set.Describe(path), err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(set.Describe(path), file)
}
