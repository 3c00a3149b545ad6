package judge

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"

	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/testset"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Suite is a task and its tests.
type Suite struct {
	Task  Task
	Cases iter.Seq2[Case, error]
	Jobs  int // runs at once; it does not change the outcomes
}

// Case is a test that is read when its turn comes.
type Case struct {
	Name string
	Read func() (input scan.File, answer *scan.File, err error)

	flags []string
}

// Stored is the cases of a folder or a zip.
func Stored(set *testset.Set) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for _, c := range set.Cases {
			read := func() (scan.File, *scan.File, error) {
				input, err := readEntry(set, c.Input)
				if err != nil || c.Answer == "" {
					return input, nil, err
				}
				answer, err := readEntry(set, c.Answer)
				return input, &answer, err
			}
			if !yield(Case{c.Name, read, c.Flags}, nil) {
				return
			}
		}
	}
}

func readEntry(set *testset.Set, path string) (scan.File, error) {
	file, err := set.Open(path)
	if err != nil {
		return scan.File{}, text.InFile(set.Describe(path), err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return Read(set.Describe(path), file)
}

// Generated is a case for each distinct input of a run of count, named as [testset.Writer] would name it.
func Generated(inputs iter.Seq2[problem.Input, error], count int) iter.Seq2[Case, error] {
	return func(yield func(Case, error) bool) {
		for input, err := range distinct(inputs) {
			name := fmt.Sprintf("%0*d", len(strconv.Itoa(count)), input.Number)
			read := func() (scan.File, *scan.File, error) { return generated(input.Text), nil, nil }
			if !yield(Case{Name: name, Read: read}, err) {
				return
			}
		}
	}
}

// Outcome is a case and how a contestant did on it.
type Outcome struct {
	Name, Input string
	Trial
}

// Test runs the contestant on each case, and yields the outcomes in order. A bad case is an
// outcome too; an error means that the contestant could not be run, or is a [jury.Fault].
func (s Suite) Test(ctx context.Context, contestant Contestant) iter.Seq2[Outcome, error] {
	return inOrder(ctx, s.Jobs, s.Cases, func(ctx context.Context, c Case) (Outcome, error) {
		ready, err := s.Task.prepare(ctx, c)
		if err != nil {
			return Outcome{}, err
		}
		return ready.try(ctx, contestant)
	})
}

// readyCase is a case that has been read and solved, for any number of contestants.
type readyCase struct {
	name, input string
	checker     Checker
	invalid     error // what is wrong with its input or answer file
}

func (t Task) prepare(ctx context.Context, c Case) (readyCase, error) {
	t.flags = c.flags
	input, answer, err := c.Read()
	var checker Checker
	if err == nil {
		checker, err = t.NewChecker(ctx, input, answer)
	}
	if fault, ok := errors.AsType[jury.Fault](err); ok {
		fault.Message += " on case " + c.Name
		return readyCase{}, fault
	}
	if errors.Is(err, errNoAnswer) {
		err = fmt.Errorf("%w, --reference or --checker", err)
	}
	if err == nil && t.Rules != nil {
		input.Content = input.Plain() // the program is not to blame for how a test was saved
	}
	return readyCase{c.Name, input.Content, checker, err}, context.Cause(ctx)
}

func (c readyCase) try(ctx context.Context, contestant Contestant) (Outcome, error) {
	if c.invalid != nil {
		return Outcome{c.name, c.input, Trial{Verdict: verdict.Of(c.invalid)}}, nil
	}
	trial, err := c.checker.try(ctx, contestant, c.input)
	return Outcome{c.name, c.input, trial}, err
}
