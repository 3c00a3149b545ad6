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
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/verdict"
)

// Differential is a stress test on the inputs of a user's own generator. Nothing is known of their
// format, so none can be shrunk. It reports the shortest that fails instead.
type Differential struct {
	Task       Task
	Generator  jury.Program
	Contestant Contestant
	Seed       uint64
	Runs       int
	Jobs       int           // runs at once; it does not change what is found
	ShrinkTime time.Duration // how long to look for a shorter failure, after the first
}

// Findings is the result of a [Differential].
type Findings struct {
	Shortest      *Failure // nil if all passed
	GeneratorSeed int32    // the seed that generated it
	Distinct      int      // how many distinct inputs were generated
}

// attempt is a generated input and, once it has been tried, the result.
type attempt struct {
	Failure
	err error
}

// Search returns the findings so far, even with an error. A [jury.Fault] ends it.
func (d Differential) Search(ctx context.Context, onRun func(run int, shortest *Failure)) (Findings, error) {
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	var toBeat atomic.Int64 // the length of the shortest failure
	toBeat.Store(math.MaxInt64)
	isShorter := func(input string) bool { return int64(len(input)) < toBeat.Load() }
	try := func(ctx context.Context, input problem.Input) (attempt, error) {
		a := attempt{Failure: Failure{Input: input.Text, Run: input.Number}}
		if isShorter(a.Input) {
			a.Trial, a.err = d.try(ctx, a.Input)
		}
		return a, nil
	}
	var found Findings
	inputs := distinct(InputsOf(limited, d.Generator, d.Seed, d.Runs, d.Jobs))
	for a, err := range inOrder(limited, d.Jobs, inputs, try) {
		isStillShorter := isShorter(a.Input) // a shorter failure may have been found since its job started
		seed := generatorSeed(d.Seed, a.Run)
		switch {
		case limited.Err() != nil:
			return found, context.Cause(ctx) // nil if only ShrinkTime ran out
		case err != nil:
			return found, err
		case isStillShorter && a.err != nil:
			return found, withSeed(a.err, seed)
		case isStillShorter && !a.Passed():
			if found.Shortest == nil {
				time.AfterFunc(d.ShrinkTime, cancel)
			}
			found.Shortest, found.GeneratorSeed = &a.Failure, seed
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

// generatorSeed is the generator's argument for the input with the given number.
func generatorSeed(runSeed uint64, number int) int32 {
	return rand.New(rand.NewPCG(runSeed, uint64(number))).Int32()
}

// InputsOf is [problem.Rules.Inputs] for a user's own generator.
func InputsOf(
	ctx context.Context, generator jury.Program, runSeed uint64, count, jobs int,
) iter.Seq2[problem.Input, error] {
	return inOrder(ctx, jobs, batch.Range(count), func(ctx context.Context, i int) (problem.Input, error) {
		seed := generatorSeed(runSeed, i+1)
		input, err := generator.Output(ctx, "", strconv.Itoa(int(seed)))
		return problem.Input{Text: input, Number: i + 1}, withSeed(err, seed)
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

// withSeed adds the seed to a fault's message, so that the input can be generated again.
func withSeed(err error, seed int32) error {
	fault, ok := errors.AsType[jury.Fault](err)
	if !ok {
		return err
	}
	fault.Message += fmt.Sprintf(" (the generator's seed was %d)", seed)
	return fault
}
