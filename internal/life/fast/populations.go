package fast

import (
	"context"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
)

// CountsFaster reports whether [Populations] beats copying the cells out once in so many generations.
func CountsFaster(p *pattern.Pattern, e engine.Name, every int64) bool {
	const mostOnTiles, mostOnDense = 16, 2
	allowsTiles := e == "" || e == engine.Auto || e == Tiles
	if !allowsTiles || !tiles.Fits(p.Rule, p.Board) {
		return false
	}
	switch cells := p.Cells.(type) {
	case *plane.Plane:
		return every <= mostOnDense || every <= mostOnTiles && startsSparse(p, cells)
	case *quadtree.Tree:
		return every <= mostOnTiles && !isRepetitive(cells)
	}
	return false
}

// Populations visits the populations of generations 0, every, 2*every and so on, up to last or until visit
// returns false. It counts on the tiles, without copying the cells out.
func Populations(
	ctx context.Context, p *pattern.Pattern, every int64, last *big.Int, b *budget.Budget, visit func(*big.Int) bool,
) error {
	if !visit(p.Population()) {
		return nil
	}
	generation, end := int64(0), int64(math.MaxInt64)
	if last.IsInt64() {
		end = last.Int64()
		b.Plan(end)
	}
	u, err := newTiles(ctx, p, b)
	if err != nil {
		return err
	}
	defer u.Close()
	counter := tiles.NewCounter(u)
	for {
		populations, err := counter.StepEach(ctx)
		if err != nil {
			return err
		}
		for _, population := range populations {
			generation++
			isStopped := generation%every == 0 && !visit(big.NewInt(population))
			if isStopped || generation == end {
				return nil
			}
		}
		b.Advance(tiles.Stride)
	}
}
