package batch

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var errBroken = errors.New("broken")

// repeater yields each task as many times as its number, and fails after task failAt.
func repeater(failAt int) func() Worker[int, int] {
	return func() Worker[int, int] {
		return func(_ context.Context, task int, yield func(int) bool) error {
			for range task {
				if !yield(task) {
					break
				}
			}
			if task == failAt {
				return errBroken
			}
			return nil
		}
	}
}

func TestOrderedKeepsEveryResultBeforeAnError(t *testing.T) {
	var want []int
	for task := range 41 {
		for range task {
			want = append(want, task)
		}
	}
	for jobs := 1; jobs <= 4; jobs++ {
		var got []int
		var failure error
		for result, err := range Ordered(t.Context(), jobs, Range(100), repeater(40)) {
			failure = err
			if err == nil {
				got = append(got, result)
			}
		}
		require.ErrorIs(t, failure, errBroken)
		assert.Equal(t, want, got)
	}
}

func TestOrderedAnswersBeforeTheNextTaskArrives(t *testing.T) {
	for jobs := 1; jobs <= 2; jobs++ {
		answered := make(chan int, 1)
		tasks := func(yield func(int, error) bool) {
			if yield(1, nil) {
				<-answered
				yield(0, errBroken)
			}
		}
		var errs []error
		for result, err := range Ordered(t.Context(), jobs, tasks, repeater(-1)) {
			answered <- result
			errs = append(errs, err)
		}
		assert.Equal(t, []error{nil, errBroken}, errs)
	}
}

func TestOrderedReportsCancellation(t *testing.T) {
	for jobs := 1; jobs <= 2; jobs++ {
		ctx, cancel := context.WithCancel(t.Context())
		var last error
		for _, last = range Ordered(ctx, jobs, Range(1<<30), repeater(-1)) {
			cancel()
		}
		cancel()
		require.ErrorIs(t, last, context.Canceled)
	}
}

func TestEachRunsEveryTaskOnce(t *testing.T) {
	for jobs := 1; jobs <= 4; jobs++ {
		var sum atomic.Int64
		require.NoError(t, Each(t.Context(), jobs, 1000, func() func(context.Context, int) error {
			return func(_ context.Context, task int) error {
				sum.Add(int64(task))
				return nil
			}
		}))
		assert.EqualValues(t, 499500, sum.Load())
	}
}
