package tiles

import (
	"context"

	"puzzlekit/internal/life/fast/bitslice"
)

// Counter follows the population without visiting the tiles that sleep. Such a tile would go through
// the same four generations as in its last step, so its counts from that step still hold.
type Counter struct {
	universe *Universe
	counts   [][Stride]uint16 // by tile
	totals   [Stride]int64
}

// NewCounter is for a universe that has not run.
// From then on, only the counter may step it, and by only one of its methods.
func NewCounter(u *Universe) *Counter { return &Counter{universe: u} }

// Step advances by [Stride] generations, and returns the population.
func (c *Counter) Step(ctx context.Context) (int64, error) {
	u := c.universe
	c.cover()
	if err := u.step(ctx, Stride); err != nil {
		return 0, err
	}
	for _, index := range u.awake {
		c.record(index, Stride, &u.cells[index])
	}
	return c.totals[Stride-1], nil
}

// StepEach advances by [Stride] generations, and returns the population after each.
func (c *Counter) StepEach(ctx context.Context) ([Stride]int64, error) {
	u := c.universe
	c.cover()
	for generations := 1; generations < Stride; generations++ {
		if err := u.compute(ctx, u.waking, generations); err != nil {
			return c.totals, err
		}
		for _, index := range u.waking {
			c.record(index, generations, &u.earlier[index])
		}
	}
	_, err := c.Step(ctx)
	return c.totals, err
}

// cover makes room for the tiles that are new.
func (c *Counter) cover() {
	c.counts = append(c.counts, make([][Stride]uint16, len(c.universe.tiles)-len(c.counts))...)
}

func (c *Counter) record(index uint32, generations int, cells *bitslice.Window) {
	count, now := &c.counts[index][generations-1], cells.Population()
	c.totals[generations-1] += int64(now - int(*count))
	*count = uint16(now)
}
