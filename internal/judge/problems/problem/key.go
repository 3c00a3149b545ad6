package problem

import (
	"context"
	"fmt"
	"math/big"
	"strings"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/spell"
)

// Key is a right answer to one input, and the check that accepts every right answer.
type Key struct {
	Answer string
	Check  func(output string) error
}

// compared is a key that applies each comparison in turn.
func compared(answer string, comparisons ...func(right, output string) error) Key {
	return Key{answer, func(output string) error {
		for _, by := range comparisons {
			if err := by(answer, output); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Values is the key to an answer that is unique, for a judge that ignores its layout.
func Values(answer string) Key { return compared(answer, compare.Values) }

// Number is [Values] for the result of a solver that gives one number.
func Number[T int | int64 | *big.Int](n T, err error) (Key, error) { return Values(spell.Line(n)), err }

// Lines is the key to an answer that is unique, for a judge that compares lines.
func Lines(answer string) Key { return compared(answer, compare.Values, compare.Lines) }

// Paragraphs is [Lines] for UVa's outputs that have empty lines between their cases.
func Paragraphs(cases []string) Key {
	return compared(strings.Join(cases, "\n"), compare.Values, compare.Paragraphs)
}

// Choice is the key to an answer that is one of two words. The evidence says why the answer
// is yes, as in "[3] is half of the sum", and is empty if it is no.
func Choice(yes, no, evidence string) Key {
	answer := yes
	if evidence == "" {
		answer = no
	}
	return Key{spell.Line(answer), func(output string) error { return compare.Choice(output, yes, no, evidence) }}
}

// CaseByCase solves an input of many cases.
func CaseByCase[I, A any](ctx context.Context, cases []I, solve func(context.Context, I) (A, error)) ([]A, error) {
	answers := make([]A, len(cases))
	for i, c := range cases {
		var err error
		answers[i], err = solve(ctx, c)
		if err != nil {
			return nil, InCase(i, len(cases), err)
		}
	}
	return answers, nil
}

// EachCase makes a promise of one case into that of all.
func EachCase[I any](promise func(context.Context, I) error) func(context.Context, []I) error {
	return func(ctx context.Context, cases []I) error {
		_, err := CaseByCase(ctx, cases, func(ctx context.Context, c I) (any, error) { return nil, promise(ctx, c) })
		return err
	}
}

// InCase says which of several cases an error is about.
func InCase(index, cases int, err error) error {
	if cases == 1 {
		return err
	}
	return fmt.Errorf("case %d: %w", index+1, err)
}
