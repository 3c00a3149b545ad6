package problem

import (
	"context"
	"errors"
	"iter"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/sample"
)

// Scale is the part of a problem's generator that a run takes.
type Scale string

// The scales.
const (
	Mixed Scale = "mixed" // edge cases, the tiniest inputs, growing random ones, and the largest
	Small Scale = "small" // the growing random inputs
	Max   Scale = "max"   // random inputs at the problem's limits
)

// Input is one input of a run.
type Input struct {
	Text     string
	Number   int  // its place in the run, from 1
	AtLimits bool // it is one of the largest or slowest that the statement allows
}

// Inputs implements [Rules].
func (d Definition[I]) Inputs(ctx context.Context, seed uint64, count int, scale Scale) iter.Seq2[Input, error] {
	return func(yield func(Input, error) bool) {
		run := inputRun[I]{Definition: d, Generator: d.inputs(), seed: seed, yield: yield}
		var err error
		if scale == Mixed {
			err = run.allStages(ctx, count)
		} else {
			err = run.emitRandom(ctx, count, scale)
		}
		if err != nil && !errors.Is(err, errStopped) {
			yield(Input{}, err)
		}
	}
}

var errStopped = errors.New("no more inputs are wanted")

// inputRun is a run of inputs under way.
type inputRun[I any] struct {
	Definition[I]
	Generator[I]
	seed    uint64
	yield   func(Input, error) bool
	emitted int
}

// allStages gives the edge cases up to a third of the run, the largest inputs up to a quarter, and
// the tiniest up to half of the rest. Random inputs fill what is left.
func (r *inputRun[I]) allStages(ctx context.Context, count int) error {
	shared := min(count, math.MaxInt-2) // so that rounding it up cannot overflow
	lastStage := count - min((shared+2)/4, maxLargest)
	if err := r.emitListed(ctx, r.Edges, (shared+1)/3); err != nil {
		return err
	}
	if err := r.emitListed(ctx, r.Tiniest, r.emitted+(lastStage-r.emitted)/2); err != nil {
		return err
	}
	if err := r.emitRandom(ctx, lastStage, Small); err != nil {
		return err
	}
	if lastStage == count {
		return nil
	}
	largest, err := r.largest(ctx, count-lastStage)
	if err != nil {
		return err
	}
	if err := r.emitRandom(ctx, count-len(largest), Small); err != nil {
		return err
	}
	return r.emit(largest...)
}

func (r *inputRun[I]) emit(inputs ...Input) error {
	for _, input := range inputs {
		r.emitted++
		input.Number = r.emitted
		if !r.yield(input, nil) {
			return errStopped
		}
	}
	return nil
}

func (r *inputRun[I]) emitListed(ctx context.Context, listed []I, until int) error {
	for i := 0; i < len(listed) && r.emitted < until; i++ {
		err := r.promise(ctx, listed[i])
		if err == nil {
			err = r.emit(Input{Text: r.format.Write(listed[i])})
		}
		if err != nil && !errors.As(err, new(brokenPromise)) {
			return err
		}
	}
	return nil
}

// emitRandom starts small inputs above the sizes that the tiniest cover, and grows through the first third of them.
func (r *inputRun[I]) emitRandom(ctx context.Context, until int, scale Scale) error {
	const first = sample.Grown / 4
	growing := min((until-r.emitted)/3, int(sample.Grown))
	if until-r.emitted <= maxLargest { // too few to spend any on small sizes
		growing = 0
	}
	for i := 0; r.emitted < until; i++ {
		growth := sample.Grown
		if scale == Max {
			growth = sample.AtLimits
		} else if i < growing {
			growth = first + (sample.Grown-first)*sample.Growth(i)/sample.Growth(growing)
		}
		text, err := r.random(ctx, sample.New(r.seed, r.emitted, growth))
		if err != nil {
			return err
		}
		if err := r.emit(Input{Text: text, AtLimits: scale == Max}); err != nil {
			return err
		}
	}
	return nil
}

func (r *inputRun[I]) random(ctx context.Context, source sample.Source) (string, error) {
	for ctx.Err() == nil {
		in := r.Draw(source)
		err := r.promise(ctx, in)
		if !errors.As(err, new(brokenPromise)) {
			return r.format.Write(in), err
		}
	}
	return "", ctx.Err()
}

// largest makes the last stage. If it has too little room, it keeps an even spread that ends on the heaviest.
func (r *inputRun[I]) largest(ctx context.Context, room int) ([]Input, error) {
	var large, heavy []I
	source := sample.New(r.seed, -1, sample.AtLimits)
	if r.Large != nil {
		large = r.Large(source)
	}
	if r.Heavy != nil {
		heavy = r.Heavy(source)
	}
	var inputs []Input
	for i, in := range slices.Concat(large, heavy) {
		atLimits := i >= len(large) || len(heavy) == 0
		inputs = append(inputs, Input{Text: r.format.Write(in), AtLimits: atLimits})
	}
	for range r.AtMax {
		text, err := r.random(ctx, source)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, Input{Text: text, AtLimits: true})
	}
	kept := make([]Input, min(room, len(inputs)))
	for i := range kept {
		kept[i] = inputs[(i+1)*len(inputs)/len(kept)-1]
	}
	return kept, nil
}
