package lanes

import (
	"context"
	"errors"
	"math/bits"
	"sync/atomic"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
)

// partsPerJob is enough parts, of very uneven size, for the threads to end together.
const partsPerJob = 256

var errEnough = errors.New("the limit is reached")

// Count counts the solutions of one puzzle on all lanes and threads, up to limit if that is not 0.
func Count(ctx context.Context, g Grid, limit uint64, b *budget.Budget) (uint64, error) {
	var total atomic.Uint64
	newCounter := func() *counter { return &counter{machine: newMachine(), budget: b, total: &total, limit: limit} }
	parts, err := newCounter().split(ctx, &g, partsPerJob*b.Jobs())
	if err == nil {
		b.Plan(int64(len(parts)))
		err = batch.Each(ctx, b.Jobs(), len(parts), func() func(context.Context, int) error {
			c := newCounter()
			return func(ctx context.Context, part int) error {
				defer b.Advance(1)
				c.stack = append(c.stack, parts[part])
				return c.drain(ctx, nil)
			}
		})
	}
	if errors.Is(err, errEnough) {
		return limit, nil
	}
	return total.Load(), err
}

// counter has one stack for all its lanes: a count does not care which lane visits a position.
type counter struct {
	machine
	stack  []position
	budget *budget.Budget
	total  *atomic.Uint64
	limit  uint64
}

// split searches breadth first until there are that many positions, or none.
func (c *counter) split(ctx context.Context, g *Grid, wanted int) ([]position, error) {
	c.load(c.state, 0, g)
	c.save(c.state, 0, push(&c.stack))
	for len(c.stack) > 0 && len(c.stack) < wanted {
		var deeper []position
		if err := c.drain(ctx, &deeper); err != nil {
			return nil, err
		}
		c.stack = deeper
	}
	return c.stack, nil
}

// drain counts the solutions below the stack. Given deeper, it puts both sides of each guess there instead.
func (c *counter) drain(ctx context.Context, deeper *[]position) error {
	const sweepsPerTally = 256
	ticker := c.budget.Ticker(ctx)
	defer ticker.Flush()
	for live := uint8(0); live != 0 || len(c.stack) > 0; {
		found, sweeps := 0, int64(0)
		for ; sweeps < sweepsPerTally && (live != 0 || len(c.stack) > 0); sweeps++ {
			live = c.refill(live)
			o := c.sweep(c.state, live)
			found += bits.OnesCount8(o.solved() & live)
			live = c.branch(o.stalled()&live, live&^(o.solved()|o.dead()), deeper)
		}
		if total := c.total.Add(uint64(found)); c.limit > 0 && total >= c.limit {
			return errEnough
		}
		if !ticker.Add(sweeps) {
			break
		}
	}
	return ticker.Err()
}

// refill and branch return the lanes that are live afterwards.
func (c *counter) refill(live uint8) uint8 {
	for ; ^live != 0 && len(c.stack) > 0; live |= live + 1 {
		c.restore(c.state, bits.TrailingZeros8(^live), pop(&c.stack))
	}
	return live
}

func (c *counter) branch(stalled, live uint8, deeper *[]position) uint8 {
	for ; stalled != 0; stalled &= stalled - 1 {
		lane := bits.TrailingZeros8(stalled)
		if deeper == nil {
			c.guess(lane, c.mostTelling(lane), push(&c.stack))
			continue
		}
		c.guess(lane, c.mostTelling(lane), push(deeper))
		c.save(c.state, lane, push(deeper))
		live &^= 1 << lane
	}
	return live
}
