package lanes

import (
	"context"
	"errors"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
)

// partsPerJob is enough parts, of very uneven size, for the threads to end together.
const partsPerJob = 32

var errEnough = errors.New("the limit is reached")

// Count counts the solutions of one puzzle on all lanes of that many threads, up to limit if that is not 0.
func Count(ctx context.Context, g Grid, limit uint64, jobs int, b *budget.Budget) (uint64, error) {
	var total atomic.Uint64
	parts := split(&g, partsPerJob*jobs)
	b.Plan(int64(len(parts)))
	counters := make(chan *counter, jobs)
	err := batch.Each(ctx, jobs, len(parts), func() func(context.Context, int) error {
		c := &counter{state: newState(), budget: b, total: &total, limit: limit}
		c.memo.entries = make([]memoEntry, firstMemoSize)
		counters <- c
		return func(ctx context.Context, part int) error {
			defer b.Advance(1)
			return c.count(ctx, &parts[part])
		}
	})
	close(counters)
	for c := range counters {
		c.memo.release(b)
	}
	if errors.Is(err, errEnough) {
		return limit, nil
	}
	return total.Load(), err
}

// split searches breadth first for about that many positions, which between them have the puzzle's solutions.
func split(g *Grid, wanted int) []position {
	m := newState()
	var queue, solved []position
	m.load(0, g)
	m.save(0, push(&queue))
	for steps := 0; len(queue) > 0 && len(queue) < wanted && steps < 4*wanted; steps++ {
		m.restore(0, &queue[0])
		queue = queue[1:]
		o := faultless
		for (o.dead()|o.solved()|o.stalled())&1 == 0 {
			o = m.sweep(1)
		}
		if o.solved()&1 != 0 {
			m.save(0, push(&solved))
		} else if o.stalled()&1 != 0 {
			otherwise := push(&queue)
			m.save(0, otherwise)
			m.guess(0, m.nearlyDone(0), otherwise)
			m.save(0, push(&queue))
		}
	}
	return append(queue, solved...)
}

// counter runs a depth-first search in each lane. An idle lane takes a branch from another.
type counter struct {
	*state
	memo     memo
	searches [maxLanes]countSearch
	live     laneSet
	balance  int    // recent leaves with solutions, less those without; dead ends call for other guesses
	found    uint64 // and not yet added to the total
	budget   *budget.Budget
	total    *atomic.Uint64
	limit    uint64
}

// countSearch is one lane's search.
type countSearch struct {
	forks []fork
	found uint64
	lent  int // the forks below this have nothing to lend, and no whole count to remember
}

// fork is a guess that has not been counted on both sides.
type fork struct {
	otherwise   position
	subproblem  subproblem
	hash        uint64
	foundBefore uint64
	isSecond    bool // the search is on the other side
}

func (c *counter) count(ctx context.Context, p *position) error {
	const sweepsPerReport = 64
	ticker := c.budget.Ticker(ctx)
	defer ticker.Flush()
	c.start(0, p)
	for c.live != 0 {
		sweeps := int64(0)
		for ; sweeps < sweepsPerReport && c.live != 0; sweeps++ {
			c.step()
		}
		total := c.total.Add(c.found)
		c.found = 0
		if c.limit > 0 && total >= c.limit {
			return errEnough
		}
		if !ticker.Add(sweeps) {
			break
		}
	}
	return ticker.Err()
}

func (c *counter) start(lane int, p *position) {
	c.restore(lane, p)
	c.searches[lane] = countSearch{forks: c.searches[lane].forks[:0]}
	c.live |= 1 << lane
}

func (c *counter) step() {
	o, live := c.sweep(c.live), c.live
	meetsDeadEnds := c.balance < 0
	if meetsDeadEnds && o.stalled()&live != 0 {
		c.choose(o.stalled() & live)
	}
	for lane := range (o.stalled() & live).each() {
		c.onStalled(lane, meetsDeadEnds)
	}
	for lane := range ((o.solved() | o.dead()) & live).each() {
		c.backtrack(lane, uint64(o.solved()>>lane&1))
	}
	for lenders := c.live; lenders != 0 && c.live != allLanes(); lenders &= lenders - 1 {
		if p := c.searches[lenders.first()].lend(); p != nil {
			c.start((^c.live).first(), p)
		}
	}
}

// lend gives away the largest branch that is waiting, or returns nil.
func (t *countSearch) lend() *position {
	for i := t.lent; i < len(t.forks); i++ {
		if f := &t.forks[i]; !f.isSecond {
			f.isSecond, t.lent = true, i+1
			return &f.otherwise
		}
	}
	return nil
}

func (c *counter) onStalled(lane int, meetsDeadEnds bool) {
	t := &c.searches[lane]
	f := push(&t.forks)
	c.save(lane, &f.otherwise)
	f.hash, f.foundBefore, f.isSecond = f.subproblem.set(&f.otherwise), t.found, false
	if known := c.memo.entry(f.hash); known.hash == f.hash && known.subproblem == f.subproblem {
		pop(&t.forks)
		c.backtrack(lane, known.count)
		return
	}
	if meetsDeadEnds {
		c.guess(lane, c.mostConstraining(lane), &f.otherwise)
	} else {
		c.guess(lane, c.nearlyDone(lane), &f.otherwise)
	}
}

// backtrack leaves a position that has so many solutions.
func (c *counter) backtrack(lane int, found uint64) {
	t := &c.searches[lane]
	t.found += found
	c.found += found
	const longestMemory = 64
	c.balance = min(longestMemory, max(-longestMemory, c.balance+2*int(min(found, 1))-1))
	for ; len(t.forks) > t.lent; pop(&t.forks) {
		f := &t.forks[len(t.forks)-1]
		if !f.isSecond {
			f.isSecond = true
			c.restore(lane, &f.otherwise)
			return
		}
		c.memo.add(f.hash, &f.subproblem, t.found-f.foundBefore, c.budget)
	}
	c.live &^= 1 << lane
}
