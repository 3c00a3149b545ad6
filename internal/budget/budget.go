// Package budget is what a solver may spend, threads and memory, and the counters that say what it
// has spent. The progress line and --stats read those.
//
// A nil *Budget is one thread and the default memory limit, and counts nothing.
package budget

import (
	"slices"
	"sync"
	"sync/atomic"
)

// Budget is safe for concurrent use.
type Budget struct {
	jobs        int
	leastLimit  int64 // so much can be reserved without asking for the limit
	memoryLimit func() int64

	reserved    atomic.Int64
	kept        atomic.Int64 // the part of reserved that outlasts a [Budget.Mark]
	work        atomic.Int64
	done, total atomic.Int64

	mu      sync.Mutex
	engines []string
}

// New allows that many threads and bytes.
func New(jobs int, memory int64) *Budget { return Lazy(jobs, memory, func() int64 { return memory }) }

// Lazy is [New] for a limit that takes time to find out, and is at least so many bytes. A short run never asks for it.
func Lazy(jobs int, least int64, memory func() int64) *Budget {
	return &Budget{jobs: jobs, leastLimit: least, memoryLimit: sync.OnceValue(memory)}
}

// Scratch is a budget of the memory that is left, for work that may be thrown away.
func (b *Budget) Scratch() *Budget {
	if b == nil {
		return New(1, DefaultMemory)
	}
	return Lazy(b.jobs, b.leastLimit-b.Reserved(), b.Available)
}

// Jobs is how many threads may work at once.
func (b *Budget) Jobs() int {
	if b == nil {
		return 1
	}
	return b.jobs
}

// UseEngine records an engine or method that was chosen.
func (b *Budget) UseEngine(name string) {
	if b == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if !slices.Contains(b.engines, name) {
		b.engines = append(b.engines, name)
	}
}

// AddWork counts steps done, in the puzzle's own unit. Hot loops go through a [Ticker].
func (b *Budget) AddWork(steps int64) {
	if b != nil {
		b.work.Add(steps)
	}
}

// Plan starts a task of a known number of parts, so that the time left can be shown.
func (b *Budget) Plan(parts int64) {
	if b != nil {
		b.done.Store(0)
		b.total.Store(parts)
	}
}

// Advance marks parts of the plan as done.
func (b *Budget) Advance(parts int64) {
	if b != nil {
		b.done.Add(parts)
	}
}

// Report is the counters at one moment.
type Report struct {
	Engines  []string // in order of first use
	Work     int64
	Fraction float64 // of the plan that is done; 0 without a plan
}

// Report reads the counters.
func (b *Budget) Report() Report {
	b.mu.Lock()
	defer b.mu.Unlock()
	r := Report{Engines: slices.Clone(b.engines), Work: b.work.Load()}
	if total := b.total.Load(); total > 0 {
		r.Fraction = min(1, float64(b.done.Load())/float64(total))
	}
	return r
}
