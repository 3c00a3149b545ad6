// Package fast holds the engines other than classic, and chooses among them.
package fast

import (
	"context"
	"fmt"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/life/fast/dense"
	"puzzlekit/internal/life/fast/hashlife"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/life/stepwise"
)

// The engines.
const (
	Dense    engine.Name = "dense"
	Tiles    engine.Name = "tiles"
	HashLife engine.Name = "hashlife"
)

// Runner is an engine at work on a pattern.
type Runner interface {
	Advance(ctx context.Context, generations *big.Int) error
	Cells() (pattern.Cells, error)
	Close()
}

// Check refuses an engine that cannot run the pattern's board.
func Check(p *pattern.Pattern, e engine.Name) error {
	const advice = "use --engine dense, or --edge open"
	switch {
	case e == HashLife && !p.Board.IsOpen():
		return fmt.Errorf("the engine %s does not apply to a bounded board (%s); %s", e, p.RuleName(), advice)
	case e == Tiles && !tiles.Fits(p.Rule, p.Board):
		return fmt.Errorf("the engine %s does not apply to a bounded board that is narrow or has a B0 rule (%s); %s",
			e, p.RuleName(), advice)
	}
	return nil
}

// Start loads the pattern into the engine.
func Start(ctx context.Context, p *pattern.Pattern, e engine.Name, b *budget.Budget) (Runner, error) {
	switch {
	case e == Dense:
		return startDense(p, b)
	case e == Tiles:
		return startTiles(ctx, p, b)
	case e == HashLife:
		return startHashLife(p.Cells, p.Rule, b)
	case !p.Board.IsOpen():
		return startBounded(ctx, p, b)
	}
	return startAuto(ctx, p, b)
}

type hashRunner struct{ *hashlife.Universe }

func startHashLife(c pattern.Cells, r rule.Rule, b *budget.Budget) (hashRunner, error) {
	b.UseEngine(string(HashLife))
	tree, err := pattern.AsTree(c, b)
	if err != nil {
		return hashRunner{}, err
	}
	u, err := hashlife.New(tree, r, b)
	return hashRunner{u}, err
}

func (h hashRunner) Advance(ctx context.Context, generations *big.Int) error {
	return h.Universe.Advance(ctx, generations, hashlife.Unlimited)
}

func (h hashRunner) Cells() (pattern.Cells, error) { return h.Tree(), nil }

// tilesStride is the generations between looks for a repeat.
const tilesStride = 64 * tiles.Stride

// openTiles needs no memory of its own: the cells repeat if every tile is asleep.
type openTiles struct{ *tiles.Universe }

func (openTiles) Remember()           {}
func (t openTiles) HasReturned() bool { return t.Awake() == 0 }

func newTiles(ctx context.Context, p *pattern.Pattern, b *budget.Budget) (*tiles.Universe, error) {
	b.UseEngine(string(Tiles))
	flat, err := pattern.AsPlane(p.Cells, pattern.Running(Tiles), b)
	if err != nil {
		return nil, err
	}
	return tiles.New(ctx, flat, p.Rule, p.Board, b)
}

func startTiles(ctx context.Context, p *pattern.Pattern, b *budget.Budget) (Runner, error) {
	u, err := newTiles(ctx, p, b)
	if p.Board.IsOpen() {
		return stepwise.New(openTiles{u}, tilesStride, b), err
	}
	return stepwise.New(&boundedTiles{Universe: u}, tilesStride, b), err
}

// startDense runs all of a board that is small or well filled, and otherwise a window around the live cells.
func startDense(p *pattern.Pattern, b *budget.Budget) (Runner, error) {
	const smallBoard, minFill = 1 << 22, 8
	b.UseEngine(string(Dense))
	flat, err := pattern.AsPlane(p.Cells, pattern.Running(Dense), b)
	if err != nil {
		return nil, err
	}
	area := int64(p.Board.Width) * int64(p.Board.Height)
	if area == 0 || area > max(smallBoard, minFill*int64(flat.Len())*plane.Side*plane.Side) && !p.Rule.IsB0() {
		return denseInWindow(p, flat, b), nil
	}
	whole, err := newDenseBoard(p, flat, b)
	return stepwise.New(whole, 64, b), err
}

func denseInWindow(p *pattern.Pattern, flat *plane.Plane, b *budget.Budget) Runner {
	run := func(ctx context.Context, m *plane.Bitmap, generations int) (*plane.Bitmap, error) {
		board := dense.New(m, p.Rule, p.Board.Wraps, b)
		if err := board.Step(ctx, generations); err != nil {
			return nil, err
		}
		return board.Bitmap(), nil
	}
	return stepwise.InWindow(p, flat, stepwise.Method{Bytes: dense.Bytes, Run: run, Stride: 256}, b)
}
