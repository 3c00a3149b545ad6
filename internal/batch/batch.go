// Package batch spreads work over threads. With one job, everything runs on the caller's goroutine.
package batch

import (
	"context"
	"iter"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Each runs tasks 0 to n-1 in any order, and stops at the first error.
// newWorker is called once a thread, so what it captures is that thread's own scratch space.
func Each(ctx context.Context, jobs, n int, newWorker func() func(ctx context.Context, task int) error) error {
	var next atomic.Int64
	drain := func(ctx context.Context) error {
		work := newWorker()
		for task := int(next.Add(1) - 1); task < n; task = int(next.Add(1) - 1) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if err := work(ctx, task); err != nil {
				return err
			}
		}
		return nil
	}
	if min(jobs, n) <= 1 {
		return drain(ctx)
	}
	group, ctx := errgroup.WithContext(ctx)
	for range min(jobs, n) {
		group.Go(func() error { return drain(ctx) })
	}
	return group.Wait()
}

// Worker turns one task into any number of results, and stops when yield says no.
// A result may wait in a queue, so the worker must not reuse its memory.
type Worker[Task, Result any] func(ctx context.Context, task Task, yield func(Result) bool) error

// How far threads may run ahead of the consumer. These bound the memory that a stream holds.
const (
	tasksAheadPerJob    = 4
	resultsAheadPerTask = 4
)

// Ordered yields the results of all tasks in the order of the tasks. An error, from a task or from
// the sequence of tasks, comes after every result before it and ends the sequence.
// A result never waits for a later task to arrive. newWorker is called at most once a thread.
func Ordered[Task, Result any](
	ctx context.Context, jobs int, tasks iter.Seq2[Task, error], newWorker func() Worker[Task, Result],
) iter.Seq2[Result, error] {
	return func(yield func(Result, error) bool) {
		stopped := false
		emit := func(result Result) bool {
			stopped = stopped || !yield(result, nil)
			return !stopped
		}
		var err error
		if jobs <= 1 {
			err = inTurn(ctx, tasks, newWorker(), emit, &stopped)
		} else {
			err = inParallel(ctx, jobs, tasks, newWorker, emit)
		}
		if err != nil && !stopped {
			var none Result
			yield(none, err)
		}
	}
}

// Range is the tasks 0 to n-1.
func Range(n int) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		for i := range n {
			if !yield(i, nil) {
				return
			}
		}
	}
}

func inTurn[Task, Result any](
	ctx context.Context, tasks iter.Seq2[Task, error], work Worker[Task, Result], emit func(Result) bool, stopped *bool,
) error {
	for task, err := range tasks {
		if err == nil {
			err = ctx.Err()
		}
		if err == nil {
			err = work(ctx, task, emit)
		}
		if err != nil || *stopped {
			return err
		}
	}
	return nil
}

// slot is a task's place in the output. err is set before results is closed.
type slot[Task, Result any] struct {
	task    Task
	results chan Result
	err     error
}

func inParallel[Task, Result any](
	ctx context.Context, jobs int, tasks iter.Seq2[Task, error],
	newWorker func() Worker[Task, Result], emit func(Result) bool,
) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	inOrder := make(chan *slot[Task, Result], jobs*tasksAheadPerJob)
	waiting := make(chan *slot[Task, Result], jobs*tasksAheadPerJob)
	go produce(ctx, tasks, inOrder, waiting) // not waited for: it may be blocked reading a pipe
	for range jobs {
		workers.Go(func() { consume(ctx, waiting, newWorker) })
	}
	for s := range receive(ctx, inOrder) {
		for result := range receive(ctx, s.results) {
			if !emit(result) {
				return nil
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if s.err != nil {
			return s.err
		}
	}
	return ctx.Err()
}

func produce[Task, Result any](
	ctx context.Context, tasks iter.Seq2[Task, error], inOrder, waiting chan<- *slot[Task, Result],
) {
	defer close(inOrder)
	defer close(waiting)
	for task, err := range tasks {
		s := &slot[Task, Result]{task, make(chan Result, resultsAheadPerTask), err}
		if err != nil {
			close(s.results)
		}
		if !send(ctx, inOrder, s) || err != nil || !send(ctx, waiting, s) {
			return
		}
	}
}

func consume[Task, Result any](
	ctx context.Context, waiting <-chan *slot[Task, Result], newWorker func() Worker[Task, Result],
) {
	var work Worker[Task, Result]
	for s := range receive(ctx, waiting) {
		if work == nil {
			work = newWorker()
		}
		s.err = work(ctx, s.task, func(result Result) bool { return send(ctx, s.results, result) })
		close(s.results)
	}
}

// send fails for good once ctx is done, so that a task's results never have a gap.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

func receive[T any](ctx context.Context, from <-chan T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for {
			select {
			case value, ok := <-from:
				if !ok || !yield(value) {
					return
				}
			case <-ctx.Done():
				return
			}
		}
	}
}
