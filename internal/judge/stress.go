package judge

import (
	"context"
	"errors"
	"hash/fnv"
	"iter"
	"time"

	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
)

// maxTimeouts is how many runs may reach the time limit while an input is shrunk. Each costs the
// whole limit, and an input that is shrunk to the very edge of it would not fail reliably.
const maxTimeouts = 3

var errOutOfPatience = errors.New("shrinking took too long")

// Stress looks for the smallest input on which a contestant fails.
type Stress struct {
	Rules      problems.Rules
	Contestant Contestant
	Seed       uint64
	Runs       int
	Scale      problems.Scale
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
	try := func(ctx context.Context, f Failure) (Failure, error) {
		var err error
		f.Trial, err = s.try(ctx, f.Input)
		return f, err
	}
	for f, err := range inOrder(ctx, s.Jobs, s.candidates(ctx), try) {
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

// candidates is the distinct inputs, not yet tried.
func (s Stress) candidates(ctx context.Context) iter.Seq2[Failure, error] {
	return func(yield func(Failure, error) bool) {
		given, run := seen{}, 0
		for input, err := range s.Rules.Inputs(ctx, s.Seed, s.Runs, s.Scale) {
			run++
			if err == nil && !given.add(input.Text) {
				continue
			}
			if !yield(Failure{Input: input.Text, Run: run, AtLimits: input.AtLimits}, err) {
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
	limited, cancel := context.WithTimeoutCause(ctx, s.ShrinkTime, errOutOfPatience)
	defer cancel()
	sh := shrinker{Stress: s, best: failure, tried: seen{}}
	sh.tried.add(failure.Input)
	// After a success the proposals are taken up at the same place, as the ones before it mostly
	// fail again. It ends when a pass from the very first finds nothing.
	for from := 0; ; {
		onProgress(sh.best)
		at, err := sh.improve(limited, from)
		switch {
		case ctx.Err() != nil:
			return sh.best, context.Cause(ctx)
		case limited.Err() != nil || errors.Is(err, errOutOfPatience):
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
	tried    seen
	timeouts int
}

// improve adopts the first proposal, from the given index on, that fails as the best one does.
// It returns that index, or -1.
func (sh *shrinker) improve(ctx context.Context, from int) (int, error) {
	proposals, err := sh.Rules.Simpler(ctx, sh.best.Input)
	if err != nil {
		return -1, err
	}
	index := -1
	for input := range proposals {
		if ctx.Err() != nil {
			return -1, ctx.Err()
		}
		index++
		if index < from || !sh.tried.add(input) || sh.Rules.Validate(ctx, generated(input)) != nil {
			continue
		}
		if sh.timeouts == maxTimeouts {
			return -1, errOutOfPatience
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

// seen is a set of inputs. It keeps their digests, since an input may be a megabyte.
type seen map[uint64]bool

// add reports whether the input is new.
func (s seen) add(input string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(input))
	digest := hash.Sum64()
	isNew := !s[digest]
	s[digest] = true
	return isNew
}
