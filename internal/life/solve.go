package life

import (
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

// Advance returns the pattern after the given number of generations.
func Advance(ctx context.Context, p *Pattern, generations *big.Int, o Options) (*Pattern, error) {
	for next, err := range Generations(ctx, p, generations, generations, o) {
		if err != nil {
			return nil, err
		}
		p = next
	}
	return p, nil
}

// Generations yields generations 0, every, 2*every and so on, up to last. If last is nil, it never ends.
func Generations(ctx context.Context, p *Pattern, every, last *big.Int, o Options) iter.Seq2[*Pattern, error] {
	return func(yield func(*Pattern, error) bool) {
		err := evolve(ctx, p, every, last, o, func(next *Pattern) bool { return yield(next, nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

// Populations yields the population of each pattern that [Generations] would yield. Last must not be nil.
func Populations(ctx context.Context, p *Pattern, every, last *big.Int, o Options) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		var err error
		if every.IsInt64() && every.Cmp(last) <= 0 && fast.CountsFaster(p, o.Engine, every.Int64()) {
			err = fast.Populations(ctx, p, every.Int64(), last, o.Budget, func(n *big.Int) bool { return yield(n, nil) })
		} else {
			err = evolve(ctx, p, every, last, o, func(next *Pattern) bool { return yield(next.Population(), nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// evolve visits the patterns that [Generations] yields, until visit returns false.
func evolve(ctx context.Context, p *Pattern, every, last *big.Int, o Options, visit func(*Pattern) bool) error {
	if err := fast.Check(p, o.Engine); err != nil {
		return err
	}
	isWanted := func(generation *big.Int) bool { return last == nil || generation.Cmp(last) <= 0 }
	if !visit(p) || every.Sign() == 0 || !isWanted(every) {
		return nil
	}
	if last != nil && last.IsInt64() {
		o.Budget.Plan(last.Int64())
	}
	runner, err := start(ctx, p, o)
	if err != nil {
		return err
	}
	defer runner.Close()
	for elapsed := new(big.Int).Set(every); isWanted(elapsed); elapsed.Add(elapsed, every) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := runner.Advance(ctx, every); err != nil {
			return err
		}
		cells, err := runner.Cells()
		if err != nil {
			return err
		}
		if !visit(p.With(cells, new(big.Int).Add(p.Generation, elapsed))) {
			break
		}
	}
	return nil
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
		return runClassic(ctx, p, m, generations, o.Budget)
	}
	return stepwise.InWindow(p, flat, stepwise.Method{Bytes: classicBytes, Run: run, Stride: 16}, o.Budget), nil
}

// classicBytes is a byte and two bits for each cell, and a slice for each row.
func classicBytes(width, height int) int64 {
	return int64(min((1.25*float64(width)+48)*float64(height), math.MaxInt64/2))
}

func runClassic(ctx context.Context, p *Pattern, m *plane.Bitmap, steps int, b *budget.Budget) (*plane.Bitmap, error) {
	g, err := gridOf(ctx, m)
	if err != nil {
		return nil, err
	}
	observer := newObserver(ctx, b)
	for i := 0; i < steps && ctx.Err() == nil; i++ {
		g.step(p.Rule, p.Board.Wraps, observer)
	}
	if err := observer.Close(); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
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

func gridOf(ctx context.Context, m *plane.Bitmap) (Grid, error) {
	g := make(Grid, m.Height)
	for y := 0; y < m.Height && ctx.Err() == nil; y++ {
		g[y] = make([]byte, m.Width)
		for x := range g[y] {
			g[y][x] = byte(m.Word(x, y) & 1)
		}
	}
	return g, ctx.Err()
}
