package dense

import (
	"context"
	"sync/atomic"

	"puzzlekit/internal/batch"
)

// A sweep of the whole board for each generation would wait on memory. So a round runs many
// generations on a few rows while they are in cache, and moves down the board as a wave, each
// generation a row behind the one before. Two buffers are enough for that, and no cell is computed twice.
//
// For threads the board is cut into bands. A band needs nothing from the others if it gives up a
// row at each end with every generation; the triangles that this leaves at the seams come afterwards.
const (
	roundGenerations = 32
	waveRows         = 24 // twice this many rows of 4096 cells fit the first-level cache
	bandsPerJob      = 12
	leastBandWords   = 1 << 13 // less is not worth waking a thread for
)

// Step advances the board. After an error its cells are of no use.
func (b *Board) Step(ctx context.Context, generations int) error {
	bands := 1
	if jobs := b.budget.Jobs(); jobs > 1 {
		bands = max(1, min(jobs*bandsPerJob, b.height/(2*roundGenerations), b.height*b.words/leastBandWords))
	}
	top := func(band int) int { return band * b.height / bands }
	sidesDone := make([]atomic.Uint32, bands) // by seam; whoever finishes the second side fills it
	for generations > 0 {
		round := min(generations, roundGenerations, b.height/2+1)
		err := b.each(ctx, bands, func(ctx context.Context, band int) error {
			err := b.sweep(ctx, top(band), top(band+1), round)
			for _, seam := range [2]int{band, (band + 1) % bands} {
				if err == nil && sidesDone[seam].Add(1)%2 == 0 {
					err = b.fillSeam(ctx, top(seam), round)
				}
			}
			return err
		})
		if err != nil {
			return err
		}
		if round%2 == 1 {
			b.cells[0], b.cells[1] = b.cells[1], b.cells[0]
		}
		b.budget.AddWork(int64(round * b.width * b.height))
		generations -= round
	}
	return nil
}

func (b *Board) each(ctx context.Context, bands int, work func(context.Context, int) error) error {
	if bands == 1 {
		return work(ctx, 0)
	}
	return batch.Each(ctx, b.budget.Jobs(), bands, func() func(context.Context, int) error { return work })
}

// sweep runs a round on a band.
func (b *Board) sweep(ctx context.Context, top, bottom, round int) error {
	for wave := top; wave < bottom; wave += waveRows {
		for g := range round {
			if err := ctx.Err(); err != nil {
				return err
			}
			b.stepRows(g, max(wave-g, top+g), min(wave+waveRows, bottom)-g)
		}
	}
	return nil
}

// fillSeam runs a round on the triangle above and below a seam. The board's two ends are one seam.
func (b *Board) fillSeam(ctx context.Context, seam, round int) error {
	above := seam
	if seam == 0 {
		above = b.height
	}
	for g := 1; g < round && ctx.Err() == nil; g++ {
		b.stepRows(g, above-g, above)
		b.stepRows(g, seam, seam+g)
	}
	return ctx.Err()
}

// stepRows takes some rows from generation g of the round to the next.
func (b *Board) stepRows(g, top, bottom int) {
	if top < bottom {
		now, next := b.cells[g%2], b.cells[1-g%2]
		b.circuit.StepRows(next, now, b.spanStart(top), b.stride, b.span, bottom-top)
		b.setGhosts(next, top, bottom)
	}
}
