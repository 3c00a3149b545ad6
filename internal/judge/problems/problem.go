// Package problems is the catalogue of judge problems.
//
// A problem is a statement and a [rules] value: how to read and write its input, which puzzle
// solver answers it, and how to check, draw and shrink. None holds a solving algorithm.
package problems

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/text"
)

// Problem is an entry of the catalogue.
type Problem struct {
	Name, Title    string
	Input, Output  string // the formats, in prose
	Limits         string
	Example        string // a valid input
	FormatInferred bool   // from public solutions, not from the statement
	Method         Method // of a LeetCode problem

	// Rules is nil for a comparison, which knows no problem and goes by the answer file.
	Rules   Rules
	compare func(right, output string) error
}

// Rules is what can be done with a problem's inputs.
type Rules interface {
	// ReadsInput is false for a problem whose only input is the empty one.
	ReadsInput() bool
	// Validate checks the exact format, the limits and the statement's promises.
	Validate(ctx context.Context, input scan.File) error
	// Solve reads the input leniently.
	Solve(ctx context.Context, input scan.File) (Key, error)
	// Inputs is a run of so many valid inputs, which may repeat. It ends at an error.
	Inputs(ctx context.Context, seed uint64, count int, scale Scale) iter.Seq2[Input, error]
	// Simpler proposes simpler versions of a valid input. Not all of them are valid.
	Simpler(ctx context.Context, input string) (iter.Seq[string], error)
}

// Key is a right answer to one input, and the check that accepts every right answer.
type Key struct {
	Answer string
	Check  func(output string) error
}

// KeyFromAnswer is how a comparison checks.
func (p Problem) KeyFromAnswer(answer string) Key {
	return Key{answer, func(output string) error { return p.compare(answer, output) }}
}

// Find looks a problem up by its name, in any case.
func Find(name string) (Problem, error) {
	var similar []string
	for _, p := range All() {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
		if name != "" && strings.Contains(p.Name, strings.ToLower(name)) {
			similar = append(similar, p.Name)
		}
	}
	if len(similar) > 0 {
		return Problem{}, fmt.Errorf("unknown problem %s; did you mean %s?", text.Quote(name), text.Or(similar))
	}
	return Problem{}, fmt.Errorf("unknown problem %s (see 'puzzle judge list'; for one that is not there, use tokens or exact)", text.Quote(name))
}

// rules describes a problem whose input is an I and whose answer is an A.
type rules[I, A any] struct {
	read    func(*scan.Reader) I
	write   func(I) string
	promise func(context.Context, I) error // optional: what only solving can tell of an input

	solve func(context.Context, I) (A, error)
	print func(A) string
	check func(in I, right A, output string) error

	inputs func() generator[I]

	// Both are optional.
	simpler func(I) iter.Seq[I]
	nearer  func(I, A) iter.Seq[I] // inputs that give away more of their answer
}

// brokenPromise is an input that the statement rules out, such as a maze with no path.
type brokenPromise struct{ error }

func brokenf(format string, args ...any) error { return brokenPromise{fmt.Errorf(format, args...)} }

// solvable is the promise of a problem whose solve refuses an input that has no answer.
func solvable[I, A any](solve func(context.Context, I) (A, error)) func(context.Context, I) error {
	return func(ctx context.Context, in I) error {
		_, err := solve(ctx, in)
		return err
	}
}

// placed puts a broken promise at the start of its file, since no one line is to blame.
func placed(input scan.File, err error) error {
	if errors.As(err, new(brokenPromise)) {
		return &text.Error{File: input.Name, Line: 1, Column: 1, Message: err.Error()}
	}
	return err
}

func (r rules[I, A]) keepsPromise(ctx context.Context, in I) error {
	if r.promise == nil {
		return nil
	}
	return r.promise(ctx, in)
}

func (r rules[I, A]) ReadsInput() bool {
	_, err := scan.Read(scan.File{}, scan.Strict, r.read)
	return err != nil
}

func (r rules[I, A]) Validate(ctx context.Context, input scan.File) error {
	in, err := scan.Read(input, scan.Strict, r.read)
	if err != nil {
		return err
	}
	return placed(input, r.keepsPromise(ctx, in))
}

func (r rules[I, A]) Solve(ctx context.Context, input scan.File) (Key, error) {
	in, err := scan.Read(input, scan.Lenient, r.read)
	if err != nil {
		return Key{}, err
	}
	right, err := r.solve(ctx, in)
	if err != nil {
		return Key{}, placed(input, err)
	}
	return Key{r.print(right), func(output string) error { return r.check(in, right, output) }}, nil
}

func (r rules[I, A]) Simpler(ctx context.Context, input string) (iter.Seq[string], error) {
	in, err := scan.Read(scan.File{Name: "the input", Content: input}, scan.Strict, r.read)
	if err != nil {
		return nil, err
	}
	var proposals []iter.Seq[I]
	if r.simpler != nil {
		proposals = append(proposals, r.simpler(in))
	}
	if r.nearer != nil {
		right, err := r.solve(ctx, in)
		if err != nil {
			return nil, err
		}
		proposals = append(proposals, r.nearer(in, right))
	}
	return shrink.Map(shrink.Chain(proposals...), r.write), nil
}
