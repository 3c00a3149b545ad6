package judge

import (
	"context"
	"iter"

	"puzzlekit/internal/batch"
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
	return inOrder(ctx, jobs, batch.Range(len(set.Cases)), func(ctx context.Context, i int) (Outcome, error) {
		trial, err := task.tryCase(ctx, set, set.Cases[i], contestant)
		return Outcome{set.Cases[i], trial}, err
	})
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
