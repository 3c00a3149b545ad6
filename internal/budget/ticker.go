package budget

import "context"

const stepsPerPoll = 1024

// Ticker lets a hot loop count its steps and notice cancellation for the price of an increment.
// Each goroutine needs its own.
type Ticker struct {
	ctx    context.Context
	budget *Budget
	steps  int64
	err    error
}

// Ticker starts counting. Call [Ticker.Flush] at the end.
func (b *Budget) Ticker(ctx context.Context) Ticker { return Ticker{ctx: ctx, budget: b} }

// Tick counts a step, and reports whether to go on. Once it says no it always does, and [Ticker.Err] says why.
func (t *Ticker) Tick() bool {
	t.steps++
	return t.steps < stepsPerPoll || t.poll()
}

// Add is [Ticker.Tick] for many steps at once.
func (t *Ticker) Add(steps int64) bool {
	t.steps += steps
	return t.steps < stepsPerPoll || t.poll()
}

func (t *Ticker) poll() bool {
	t.Flush()
	t.err = t.ctx.Err()
	if t.err != nil {
		t.steps = stepsPerPoll
	}
	return t.err == nil
}

// Flush hands the steps that are not yet counted to the budget.
func (t *Ticker) Flush() {
	if t.err == nil {
		t.budget.AddWork(t.steps)
		t.steps = 0
	}
}

// Err is why the ticker said to stop, or nil if it has not.
func (t *Ticker) Err() error { return t.err }
