package judge

import (
	"context"
	"errors"
	"hash/fnv"
	"iter"
	"time"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
)

// maxTimeouts is how many runs may reach the time limit while an input is shrunk. Each costs the
// whole limit, and an input that is shrunk to the very edge of it would not fail reliably.
const maxTimeouts = 3

var errShrinkLimit = errors.New("shrinking took too long")

// Stress looks for an input on which a contestant fails, and shrinks it.
type Stress struct {
	Rules      problem.Rules
	Contestant Contestant
	Seed       uint64
	Runs       int
	Scale      problem.Scale
	ShrinkTime time.Duration
	Jobs       int // runs at once; it does not change what is found
}

// Failure is an input that the contestant fails on.
type Failure struct {
	Trial
	Input    string
	Run      int  // which generated input it came from, from 1
	AtLimits bool // that input was as large as the problem allows
	Minimal  bool // no simpler input that was proposed fails in the same way
}

// Search returns the first generated input that fails, or nil.
func (s Stress) Search(ctx context.Context, onRun func(run int)) (*Failure, error) {
	try := func(ctx context.Context, input problem.Input) (Failure, error) {
		trial, err := s.try(ctx, input.Text)
		return Failure{Trial: trial, Input: input.Text, Run: input.Number, AtLimits: input.AtLimits}, err
	}
	inputs := distinct(s.Rules.Inputs(ctx, s.Seed, s.Runs, s.Scale))
	for f, err := range inOrder(ctx, s.Jobs, inputs, try) {
		if err != nil {
			return nil, err
		}
		if !f.Passed() {
			return &f, nil
		}
		onRun(f.Run)
	}
	return nil, nil
}

// distinct leaves out the inputs that repeat an earlier one.
func distinct(inputs iter.Seq2[problem.Input, error]) iter.Seq2[problem.Input, error] {
	return func(yield func(problem.Input, error) bool) {
		seen := inputSet{}
		for input, err := range inputs {
			isNew := seen.add(input.Text)
			if err == nil && !isNew {
				continue
			}
			if !yield(input, err) {
				return
			}
		}
	}
}

func (s Stress) try(ctx context.Context, input string) (Trial, error) {
	key, err := s.Rules.Solve(ctx, generated(input))
	if err != nil {
		return Trial{}, err
	}
	return Checker{key: key}.try(ctx, s.Contestant, input)
}

func generated(input string) scan.File {
	return scan.File{Name: "the generated input", Content: input}
}

// Shrink simplifies the input while it stays valid and keeps its verdict. Even with an error, it
// returns the simplest failure so far.
func (s Stress) Shrink(ctx context.Context, failure Failure, onProgress func(Failure)) (Failure, error) {
	limited, cancel := context.WithTimeoutCause(ctx, s.ShrinkTime, errShrinkLimit)
	defer cancel()
	sh := shrinker{Stress: s, best: failure, tried: inputSet{}}
	sh.tried.add(failure.Input)
	// If proposal 7 is adopted, the next pass starts at its own proposal 7, since 0 to 6 would mostly
	// be rejected again. Shrinking ends when a pass from 0 adopts nothing.
	from := 0
	for {
		onProgress(sh.best)
		at, err := sh.improve(limited, from)
		switch {
		case ctx.Err() != nil:
			return sh.best, context.Cause(ctx)
		case limited.Err() != nil || errors.Is(err, errShrinkLimit):
			return sh.best, nil
		case err != nil:
			return sh.best, err
		case at < 0 && from == 0:
			sh.best.Minimal = true
			return sh.best, nil
		}
		from = max(at, 0)
	}
}

type shrinker struct {
	Stress
	best     Failure
	tried    inputSet
	timeouts int
}

// improve adopts the first proposal, from the given index on, that fails as the best one does.
// It returns that index, or -1.
func (sh *shrinker) improve(ctx context.Context, from int) (int, error) {
	proposals, err := sh.Rules.Shrink(sh.best.Input)
	if err != nil {
		return -1, err
	}
	index := -1
	for input := range proposals {
		if ctx.Err() != nil {
			return -1, ctx.Err()
		}
		index++
		if index < from {
			continue
		}
		isNew := sh.tried.add(input)
		if !isNew || sh.Rules.Validate(ctx, generated(input)) != nil {
			continue
		}
		if sh.timeouts == maxTimeouts {
			return -1, errShrinkLimit
		}
		trial, err := sh.try(ctx, input)
		if err != nil {
			return -1, err
		}
		if trial.Verdict.Code == verdict.TimeLimit {
			sh.timeouts++
		}
		if trial.Verdict.Code == sh.best.Verdict.Code {
			sh.best.Trial, sh.best.Input = trial, input
			return index, nil
		}
	}
	return -1, nil
}

// inputSet keeps only digests, since an input may be a megabyte.
type inputSet map[uint64]bool

// add reports whether the input is new.
func (s inputSet) add(input string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(input))
	digest := hash.Sum64()
	isNew := !s[digest]
	s[digest] = true
	return isNew
}
