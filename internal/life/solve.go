package life

import (
	"cmp"
	"context"
	"iter"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/stepwise"
)

// Advance returns the pattern so many generations on.
func Advance(ctx context.Context, p *Pattern, generations *big.Int, o Options) (*Pattern, error) {
	var err error
	for p, err = range Generations(ctx, p, generations, generations, o) {
		if err != nil {
			return nil, err
		}
	}
	return p, nil
}

// Generations yields the pattern as it is, and then after every so many generations, up to the
// last. With a last of nil there is no end.
func Generations(ctx context.Context, p *Pattern, every, last *big.Int, o Options) iter.Seq2[*Pattern, error] {
	return func(yield func(*Pattern, error) bool) {
		if err := fast.Check(p, o.Engine); err != nil {
			yield(nil, err)
			return
		}
		if !yield(p, nil) || every.Sign() == 0 || last != nil && every.Cmp(last) > 0 {
			return
		}
		if last != nil && last.IsInt64() {
			o.Budget.Plan(last.Int64())
		}
		r, err := start(ctx, p, o)
		if err != nil {
			yield(nil, err)
			return
		}
		defer r.Close()
		for elapsed := new(big.Int).Set(every); last == nil || elapsed.Cmp(last) <= 0; elapsed.Add(elapsed, every) {
			c, err := advanceAndCopy(ctx, r, every)
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(p.With(c, new(big.Int).Add(p.Generation, elapsed)), nil) {
				return
			}
		}
	}
}

// Populations yields the population of each pattern that [Generations] would yield, up to a last that is not nil.
func Populations(ctx context.Context, p *Pattern, every, last *big.Int, o Options) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		if !every.IsInt64() || every.Cmp(last) > 0 || !fast.CountsFaster(p, o.Engine, every.Int64()) {
			for next, err := range Generations(ctx, p, every, last, o) {
				if err != nil {
					yield(nil, err)
				} else if !yield(next.Population(), nil) {
					return
				}
			}
			return
		}
		if !yield(p.Population(), nil) {
			return
		}
		elapsed, end := int64(0), int64(math.MaxInt64)
		if last.IsInt64() {
			end = last.Int64()
			o.Budget.Plan(end)
		}
		for population, err := range fast.Populations(ctx, p, o.Budget) {
			elapsed++
			isDue := err != nil || elapsed%every.Int64() == 0
			if isDue && !yield(big.NewInt(population), err) || elapsed == end {
				return
			}
		}
	}
}

func advanceAndCopy(ctx context.Context, r fast.Runner, generations *big.Int) (pattern.Cells, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := r.Advance(ctx, generations); err != nil {
		return nil, err
	}
	return r.Cells()
}

func start(ctx context.Context, p *Pattern, o Options) (fast.Runner, error) {
	if o.Engine != engine.Classic {
		return fast.Start(ctx, p, o.Engine, o.Budget)
	}
	o.Budget.UseEngine(string(engine.Classic))
	flat, err := pattern.AsPlane(p.Cells, pattern.Running(engine.Classic), o.Budget)
	if err != nil {
		return nil, err
	}
	run := func(ctx context.Context, m *plane.Bitmap, generations int) (*plane.Bitmap, error) {
		return runClassic(ctx, p, o.Budget, m, generations)
	}
	return stepwise.InWindow(p, flat, stepwise.Method{Bytes: classicBytes, Run: run, Stride: 16}, o.Budget), nil
}

// classicBytes is a byte and two bits for each cell, and a slice for each row.
func classicBytes(width, height int) int64 {
	return int64(min((1.25*float64(width)+48)*float64(height), math.MaxInt64/2))
}

func runClassic(ctx context.Context, p *Pattern, b *budget.Budget, m *plane.Bitmap, generations int) (*plane.Bitmap, error) {
	g, observer := gridOf(ctx, m), newObserver(ctx, b)
	for ; generations > 0 && ctx.Err() == nil; generations-- {
		g.step(p.Rule, p.Board.Wraps, observer)
	}
	if err := cmp.Or(observer.Close(), ctx.Err()); err != nil {
		return nil, err
	}
	next := plane.NewBitmap(m.Width, m.Height)
	for y, row := range g {
		for x, cell := range row {
			next.Put(x, y, uint64(cell))
		}
	}
	return next, nil
}

// gridOf is cut short if the context ends.
func gridOf(ctx context.Context, m *plane.Bitmap) Grid {
	g := make(Grid, m.Height)
	for y := 0; y < m.Height && ctx.Err() == nil; y++ {
		g[y] = make([]byte, m.Width)
		for x := range g[y] {
			g[y][x] = byte(m.Word(x, y) & 1)
		}
	}
	return g
}
