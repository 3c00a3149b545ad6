package judge

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"time"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/verdict"
)

// Differential is a stress test on the inputs of a user's own generator. Nothing is known of their
// format, so none can be shrunk; the shortest that fails takes the place of that.
type Differential struct {
	Task       Task
	Generator  jury.Program
	Contestant Contestant
	Seed       uint64
	Runs       int
	Jobs       int           // runs at once; it does not change what is found
	Patience   time.Duration // for a shorter failure, after the first
}

// Findings is the result of a [Differential].
type Findings struct {
	Shortest      *Failure // nil if all passed
	GeneratorSeed int32    // that makes it
	Distinct      int      // inputs
}

// attempt is a generated input and, once it has been tried, the result.
type attempt struct {
	Failure
	seed int32
	err  error
}

// Search returns the findings so far, even with an error. A [jury.Fault] ends it.
func (d Differential) Search(ctx context.Context, onRun func(run int, shortest *Failure)) (Findings, error) {
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	var toBeat atomic.Int64 // the length of the shortest failure
	toBeat.Store(math.MaxInt64)
	isShorter := func(a attempt) bool { return int64(len(a.Input)) < toBeat.Load() }
	try := func(ctx context.Context, a attempt) (attempt, error) {
		if isShorter(a) {
			a.Trial, a.err = d.try(ctx, a.Input)
		}
		return a, nil
	}
	var found Findings
	for a, err := range inOrder(limited, d.Jobs, d.candidates(limited), try) {
		switch {
		case limited.Err() != nil:
			return found, context.Cause(ctx) // nil if only its patience ran out
		case err != nil:
			return found, err
		case !isShorter(a): // even if another job had started on it
		case a.err != nil:
			return found, withSeed(a.err, a.seed)
		case !a.Passed():
			if found.Shortest == nil {
				time.AfterFunc(d.Patience, cancel)
			}
			found.Shortest, found.GeneratorSeed = &a.Failure, a.seed
			toBeat.Store(int64(len(a.Input)))
		}
		found.Distinct++
		onRun(a.Run, found.Shortest)
	}
	if found.Shortest != nil {
		found.Shortest.Minimal = true
	}
	return found, nil
}

// candidates is the distinct inputs that the generator makes.
func (d Differential) candidates(ctx context.Context) iter.Seq2[attempt, error] {
	draw := func(ctx context.Context, i int) (attempt, error) {
		input, seed, err := generate(ctx, d.Generator, d.Seed, i)
		return attempt{Failure: Failure{Input: input, Run: i + 1}, seed: seed}, err
	}
	return func(yield func(attempt, error) bool) {
		given := seen{}
		for a, err := range inOrder(ctx, d.Jobs, batch.Range(d.Runs), draw) {
			if err == nil && !given.add(a.Input) {
				continue
			}
			if !yield(a, err) {
				return
			}
		}
	}
}

// generate makes one input of a run, and returns the seed that the generator got for it.
func generate(ctx context.Context, generator jury.Program, runSeed uint64, index int) (string, int32, error) {
	seed := rand.New(rand.NewPCG(runSeed, uint64(index+1))).Int32()
	input, err := generator.Output(ctx, "", strconv.Itoa(int(seed)))
	return input, seed, withSeed(err, seed)
}

// InputsOf is [problems.Rules.Inputs] for a user's own generator. A [Differential] tries the same ones.
func InputsOf(ctx context.Context, generator jury.Program, seed uint64, count int) iter.Seq2[problems.Input, error] {
	return inOrder(ctx, 1, batch.Range(count), func(ctx context.Context, i int) (problems.Input, error) {
		input, _, err := generate(ctx, generator, seed, i)
		return problems.Input{Text: input}, err
	})
}

func (d Differential) try(ctx context.Context, input string) (Trial, error) {
	checker, err := d.Task.NewChecker(ctx, generated(input), nil)
	if errors.As(err, new(jury.Fault)) {
		return Trial{}, err
	}
	if err != nil {
		return Trial{}, jury.Fault{Message: err.Error(), Input: input}
	}
	trial, err := checker.try(ctx, d.Contestant, input)
	if trial.Verdict.Code == verdict.Failed {
		err = jury.Fault{Message: trial.Verdict.Message, Input: input}
	}
	return trial, err
}

// withSeed tells how to make the input again.
func withSeed(err error, seed int32) error {
	fault, ok := errors.AsType[jury.Fault](err)
	if !ok {
		return err
	}
	fault.Message += fmt.Sprintf(" (the generator's seed was %d)", seed)
	return fault
}
