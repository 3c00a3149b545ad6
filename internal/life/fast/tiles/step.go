package tiles

import (
	"context"
	"slices"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/life/fast/bitslice"
)

const tilesPerTask = 2048

// Step advances the plane. After an error its cells are of no use.
func (u *Universe) Step(ctx context.Context, generations int) error {
	for ; generations >= Stride && u.Awake() > 0; generations -= Stride {
		if err := u.step(ctx, Stride); err != nil {
			return err
		}
	}
	if generations%Stride == 0 {
		return nil
	}
	// A sleeping tile may be in mid-period, and one that a short step leaves alone may not repeat in a long one.
	u.wakeAll()
	err := u.step(ctx, generations%Stride)
	u.wakeAll()
	return err
}

func (u *Universe) step(ctx context.Context, generations int) error {
	u.awake, u.waking = u.waking, u.awake[:0]
	if err := u.compute(ctx, u.awake, generations); err != nil {
		return err
	}
	u.cells, u.earlier = u.earlier, u.cells
	u.clock++
	u.wake(u.awake, u.touched)
	if u.count() >= u.sweepAt {
		u.sweep()
	}
	u.steps += int64(len(u.awake))
	u.budget.AddWork(int64(len(u.awake) * generations * side * side))
	return u.account()
}

// compute writes the later cells of some tiles over their earlier ones, and fills touched.
func (u *Universe) compute(ctx context.Context, list []uint32, generations int) error {
	n := len(list)
	u.touched = slices.Grow(u.touched[:0], n)[:n]
	if n <= tilesPerTask {
		u.computePart(list, u.touched, generations)
		return ctx.Err()
	}
	return batch.Each(ctx, u.budget.Jobs(), (n+tilesPerTask-1)/tilesPerTask, func() func(context.Context, int) error {
		return func(_ context.Context, task int) error {
			from, to := task*tilesPerTask, min(n, (task+1)*tilesPerTask)
			u.computePart(list[from:to], u.touched[from:to], generations)
			return nil
		}
	})
}

func (u *Universe) computePart(list []uint32, touched []bitslice.Touched, generations int) {
	u.circuit.StepTiles(u.earlier, u.cells, u.arounds, list, touched, generations)
	if u.board.IsOpen() {
		return
	}
	for at, index := range list {
		if u.edges.isBorder(u.tiles[index].place) {
			touched[at] = u.stepBorder(&u.earlier[index], index, generations)
		}
	}
}

// wake lists for the next step the tiles that some have touched.
func (u *Universe) wake(list []uint32, touched []bitslice.Touched) {
	for at, index := range list {
		if missing := touched[at] &^ u.tiles[index].linked; missing != 0 {
			u.link(index, missing)
		}
	}
	u.toWake = bitslice.Spread(u.toWake[:0], u.arounds, list, touched)
	u.waking = appendNew(u.waking, u.toWake, u.wokenAt, u.clock)
}

// appendNew appends the tiles that have not been woken now. Whether one has is a coin toss, so it is not branched on.
func appendNew(waking, tiles []uint32, wokenAt []int64, now int64) []uint32 {
	n := len(waking)
	waking = slices.Grow(waking, len(tiles))[:n+len(tiles)]
	for _, index := range tiles {
		waking[n] = index
		if wokenAt[index] != now {
			n++
		}
		wokenAt[index] = now
	}
	return waking[:n]
}

// wakeAround wakes the tiles that have any of a tile's live cells in their windows.
func (u *Universe) wakeAround(index uint32) {
	touched := u.edges.adjust(u.tiles[index].place, u.cells[index].Touches())
	if touched != 0 {
		u.wake([]uint32{index}, []bitslice.Touched{touched})
	}
}

// wakeAll leaves asleep only the tiles with no live cell in their windows.
func (u *Universe) wakeAll() {
	for i := range len(u.cells) {
		u.wakeAround(uint32(i))
	}
}
