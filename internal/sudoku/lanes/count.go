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
			return func(ctx context.Context, i int) error {
				defer b.Advance(1)
				c.stack = append(c.stack, parts[i])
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
	weights [laneCount]uint64
	stack   []part
	budget  *budget.Budget
	total   *atomic.Uint64
	limit   uint64
}

// part is a position, each of whose solutions stands for weight of the puzzle's.
type part struct {
	position
	weight uint64
}

// split searches breadth first until there are that many parts, or none.
func (c *counter) split(ctx context.Context, g *Grid, wanted int) ([]part, error) {
	c.load(c.state, 0, g)
	c.weights[0] = 1
	c.save(c.state, 0, c.pushFor(0, &c.stack))
	for len(c.stack) > 0 && len(c.stack) < wanted {
		var deeper []part
		if err := c.drain(ctx, &deeper); err != nil {
			return nil, err
		}
		c.stack = deeper
	}
	return c.stack, nil
}

// drain counts the solutions below the stack. Given deeper, it puts both sides of each guess there instead.
func (c *counter) drain(ctx context.Context, deeper *[]part) error {
	const sweepsPerTally = 256
	ticker := c.budget.Ticker(ctx)
	defer ticker.Flush()
	for live := uint8(0); live != 0 || len(c.stack) > 0; {
		found, sweeps := uint64(0), int64(0)
		for ; sweeps < sweepsPerTally && (live != 0 || len(c.stack) > 0); sweeps++ {
			live = c.refill(live)
			o := c.sweep(c.state, live)
			for solved := o.solved() & live; solved != 0; solved &= solved - 1 {
				found += c.weights[bits.TrailingZeros8(solved)%laneCount]
			}
			live = c.branch(o.stalled()&live, live&^(o.solved()|o.dead()), deeper)
		}
		if total := c.total.Add(found); c.limit > 0 && total >= c.limit {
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
		lane, next := bits.TrailingZeros8(^live)%laneCount, pop(&c.stack)
		c.restore(c.state, lane, &next.position)
		c.weights[lane] = next.weight
	}
	return live
}

func (c *counter) branch(stalled, live uint8, deeper *[]part) uint8 {
	for ; stalled != 0; stalled &= stalled - 1 {
		switch lane := bits.TrailingZeros8(stalled) % laneCount; {
		case c.isTwoWay(lane):
			var mirror position
			c.guess(lane, c.firstOpen(lane), &mirror)
			c.weights[lane] *= 2
		case deeper == nil:
			c.guess(lane, c.mostTelling(lane), c.pushFor(lane, &c.stack))
		default:
			c.guess(lane, c.mostTelling(lane), c.pushFor(lane, deeper))
			c.save(c.state, lane, c.pushFor(lane, deeper))
			live &^= 1 << lane
		}
	}
	return live
}

func (c *counter) pushFor(lane int, stack *[]part) *position {
	top := push(stack)
	top.weight = c.weights[lane]
	return &top.position
}

// isTwoWay reports whether, in a stalled lane, each open cell has two candidates and each open
// digit two places in every unit. Taking the other candidate in every cell then turns a solution
// into another, so both sides of a guess have the same count. Most guesses of a count are of this kind.
//
// With two candidates a cell, two places a digit is the same as an even number of them. Rows need
// no test, since the sweep has placed any digit that is alone in one.
func (s *state) isTwoWay(lane int) bool {
	lane %= laneCount
	x, y, z := s.pairs[0][lane], s.pairs[1][lane], s.pairs[2][lane]
	if (x|s.known[0][lane])&(y|s.known[1][lane])&(z|s.known[2][lane]) != allCells {
		return false
	}
	oddColumns := func(cells uint32) uint32 { return (cells ^ cells>>rowStride ^ cells>>(2*rowStride)) & firstRow }
	var odd uint32
	for digit := range digits {
		cells := &s.candidates[digit]
		top, middle, bottom := oddColumns(cells[0][lane]&x), oddColumns(cells[1][lane]&y), oddColumns(cells[2][lane]&z)
		boxes := top | middle<<rowStride | bottom<<(2*rowStride)
		odd |= (top ^ middle ^ bottom) | (boxes^boxes>>1^boxes>>2)&(0o111*eachRow)
	}
	return odd == 0
}
