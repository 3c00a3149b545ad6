// Package problem says what a judge problem is: a statement, and rules that are made of an input
// format, a solver and a generator. None holds a solving algorithm: it calls a puzzle's package.
package problem

import (
	"context"
	"errors"
	"fmt"
	"iter"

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

	// Rules is nil for tokens and exact, which only Compare an output with the answer file.
	Rules   Rules
	Compare func(right, output string) error
}

// Rules is what can be done with a problem's inputs.
type Rules interface {
	// ReadsInput is false for a problem whose only input is the empty one.
	ReadsInput() bool
	// Validate checks the exact format, the limits and the statement's promises.
	Validate(ctx context.Context, input scan.File) error
	// Solve reads the input leniently.
	Solve(ctx context.Context, input scan.File) (Key, error)
	// Inputs yields count valid inputs, which may repeat. It ends at an error.
	Inputs(ctx context.Context, seed uint64, count int, scale Scale) iter.Seq2[Input, error]
	// Shrink proposes simpler versions of a valid input. Not all of them are valid.
	Shrink(input string) (iter.Seq[string], error)
}

// KeyFromAnswer is the key of tokens or exact, for the given answer file.
func (p Problem) KeyFromAnswer(answer string) Key { return compared(answer, p.Compare) }

// Definition is the [Rules] of a problem whose input is an I.
type Definition[I any] struct {
	format  Format[I]
	solve   func(context.Context, I) (Key, error)
	inputs  func() Generator[I]
	promise func(context.Context, I) error
}

// Define makes the rules of a problem that takes every input of its format.
func Define[I any](
	format Format[I], solve func(context.Context, I) (Key, error), inputs func() Generator[I],
) Definition[I] {
	return Definition[I]{format, solve, inputs, func(context.Context, I) error { return nil }}
}

// Promising adds what the statement promises of an input, and reading cannot tell. See [Brokenf].
func (d Definition[I]) Promising(promise func(context.Context, I) error) Definition[I] {
	d.promise = promise
	return d
}

// Solvable adds the promise that the solver does not refuse the input.
func (d Definition[I]) Solvable() Definition[I] {
	return d.Promising(func(ctx context.Context, in I) error {
		_, err := d.solve(ctx, in)
		return err
	})
}

type brokenPromise struct{ error }

// Brokenf is the error for an input that the statement rules out, such as a maze with no path.
func Brokenf(format string, args ...any) error { return brokenPromise{fmt.Errorf(format, args...)} }

// withPosition puts a broken promise at the start of its file, since no one line is to blame.
func withPosition(input scan.File, err error) error {
	if errors.As(err, new(brokenPromise)) {
		return &text.Error{File: input.Name, Line: 1, Column: 1, Message: err.Error()}
	}
	return err
}

// ReadsInput implements [Rules].
func (d Definition[I]) ReadsInput() bool {
	_, err := scan.Read(scan.File{}, scan.Strict, d.format.Read)
	return err != nil
}

// Validate implements [Rules].
func (d Definition[I]) Validate(ctx context.Context, input scan.File) error {
	in, err := scan.Read(input, scan.Strict, d.format.Read)
	if err != nil {
		return err
	}
	return withPosition(input, d.promise(ctx, in))
}

// Solve implements [Rules].
func (d Definition[I]) Solve(ctx context.Context, input scan.File) (Key, error) {
	in, err := scan.Read(input, scan.Lenient, d.format.Read)
	if err != nil {
		return Key{}, err
	}
	key, err := d.solve(ctx, in)
	return key, withPosition(input, err)
}

// Shrink implements [Rules].
func (d Definition[I]) Shrink(input string) (iter.Seq[string], error) {
	in, err := scan.Read(scan.File{Name: "the input", Content: input}, scan.Strict, d.format.Read)
	if err != nil {
		return nil, err
	}
	return shrink.Map(d.format.Shrink(in), d.format.Write), nil
}
