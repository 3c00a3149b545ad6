// Package judge checks answers to contest problems, and tests the programs that print them.
//
// A [Builder] turns a command into a [Contestant], and a [Task] turns an input into a [Checker]. Running
// one against the other is a [Trial]. [Suite] does that for given tests, and [Stress] for generated ones.
//
//	problems/    the catalogue, and the comparisons of outputs
//	source/      builds a source file
//	buildcache/  keeps what was built
//	leetcode/    makes a whole program of a LeetCode submission
//	runner/      runs a program under limits
//	testset/     finds tests in a folder or a zip, and writes them
//	jury/        a user's own generator, reference, checker and interactor
//	pack/        reads a Kattis or Polygon package
//	protocol/    how testlib and Kattis call a checker
//	verdict/     AC, WA and the other verdicts
package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

// Task is a problem, and the comparison and programs that the user has added to it.
type Task struct {
	problem.Problem

	// Compare replaces the problem's own comparison, unless it is nil.
	Compare func(ctx context.Context, input, answer, output string, flags ...string) error

	Reference      *jury.Program // if set, it gives the answers, in place of any file
	Interactor     *jury.Program // if set, the contestant talks to it and does not see the input
	NeedsNoAnswers bool          // Compare is a checker, which accepts an empty answer file

	flags []string // the validator flags of the current case, in a Kattis package
}

var errNoAnswer = errors.New("needs an answer file")

// Checker judges outputs for one input.
type Checker struct {
	key      problem.Key
	interact func(contestant runner.Program) Run // nil unless the task has an interactor
}

// NewChecker solves the input, and verifies the answer file. The file may be nil, or empty, since
// some protocols cannot leave it out. An error is never the contestant's fault.
func (t Task) NewChecker(ctx context.Context, input scan.File, answerFile *scan.File) (Checker, error) {
	if t.Interactor != nil {
		return t.newInteraction(ctx, input.Content, answerFile)
	}
	if t.Reference != nil {
		printed, err := t.Reference.Output(ctx, input.Content)
		if err != nil {
			return Checker{}, err
		}
		answerFile = &scan.File{Content: printed}
	}
	var answer string
	if answerFile != nil {
		answer = text.DecodeMarked(answerFile.Content)
	}
	switch {
	case t.Rules == nil && answerFile == nil && !t.NeedsNoAnswers:
		return Checker{}, fmt.Errorf("%s %w", t.Name, errNoAnswer)
	case t.Compare != nil:
		check := func(output string) error { return t.Compare(ctx, input.Content, answer, output, t.flags...) }
		return Checker{key: problem.Key{Answer: answer, Check: check}}, nil
	case t.Rules == nil:
		return Checker{key: t.KeyFromAnswer(answer)}, nil
	}
	key, err := t.Rules.Solve(ctx, input)
	if err != nil || answer == "" {
		return Checker{key: key}, err
	}
	if v := verdict.Of(key.Check(answer)); v.Code != verdict.Accepted {
		return Checker{}, fmt.Errorf("the answer file %s is wrong: %s", answerFile.Name, v.Message)
	}
	return Checker{key: key}, nil
}

// Answer is one right answer.
func (c Checker) Answer() string { return c.key.Answer }

// Check judges an output.
func (c Checker) Check(output string) verdict.Verdict {
	// PowerShell saves an output in UTF-16. Nothing else is decoded, since the contest's judge would not.
	v := verdict.Of(c.key.Check(text.DecodeMarked(output)))
	if v.Code == verdict.Accepted && output != c.key.Answer && compare.Tokens(c.key.Answer, output) == nil {
		v.Message = "only white space differs"
	}
	v.Message = text.Printable(v.Message)
	return v
}

// CheckFile is [Checker.Check] for the results of [Read]. An output that is too large or
// was never written is the contestant's fault; any other error is not.
func (c Checker) CheckFile(output scan.File, err error) verdict.Verdict {
	switch {
	case errors.Is(err, errTooLarge):
		return verdict.New(verdict.PresentationError, "the output is %s", errTooLarge)
	case errors.Is(err, fs.ErrNotExist):
		return verdict.New(verdict.PresentationError, "%s", err)
	case err != nil:
		return verdict.Of(err)
	}
	return c.Check(output.Content)
}
