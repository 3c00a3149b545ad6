package life

import (
	"context"
	"image"
	"math"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/dense"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// window lets an engine for bounded boards run any board. Nothing moves faster than a cell a
// generation, so for a stay of n generations it is enough to run the live cells and n more on each side.
type window struct {
	method
	rule            rule.Rule
	board           rule.Board
	edges           image.Rectangle // of the board, from the plane's origin
	now, remembered *plane.Plane
	budget          *budget.Budget
}

// A stay is a sixteenth of the window's side, within these: the margin is waste, and so is moving.
const shortestStay, longestStay = 16, 256

// method is an engine for bounded boards.
type method struct {
	bytes func(width, height int) int64
	run   func(ctx context.Context, w *window, m *plane.Bitmap, generations int) (*plane.Bitmap, error)
}

var (
	denseMethod   = method{dense.Bytes, runDense}
	classicMethod = method{classicBytes, runClassic}
)

func newWindow(p *Pattern, flat *plane.Plane, m method, b *budget.Budget) *window {
	return &window{method: m, rule: p.Rule, board: p.Board, edges: flat.Relative(plane.BoxOf(p.Board.Rect())), now: flat, budget: b}
}

func (w *window) Step(ctx context.Context, generations int) error {
	for generations > 0 && (w.now.Len() > 0 || w.rule.FillsVoid()) {
		extent := w.now.Extent()
		stay := min(generations, longestStay, max(shortestStay, min(extent.Dx(), extent.Dy())/16))
		area := extent.Inset(-stay)
		if w.board.Width > 0 {
			area.Min.X, area.Max.X = w.clip(area.Min.X, area.Max.X, w.edges.Min.X, w.edges.Max.X)
		}
		if w.board.Height > 0 {
			area.Min.Y, area.Max.Y = w.clip(area.Min.Y, area.Max.Y, w.edges.Min.Y, w.edges.Max.Y)
		}
		if err := w.stay(ctx, area, stay); err != nil {
			return err
		}
		generations -= stay
	}
	return nil
}

// clip keeps one axis of the window on the board. Once it crosses a wrapped edge it takes the whole side.
func (w *window) clip(from, to, first, end int) (int, int) {
	if w.rule.FillsVoid() || w.board.Wraps && (from < first || to > end) {
		return first, end
	}
	return max(from, first), min(to, end)
}

func (w *window) stay(ctx context.Context, area image.Rectangle, generations int) error {
	bytes := w.bytes(area.Dx(), area.Dy())
	if err := w.budget.Reserve(bytes, "the board"); err != nil {
		return err
	}
	m, err := w.run(ctx, w, w.now.Crop(area), generations)
	if w.budget.Release(bytes); err == nil {
		w.now, err = m.Plane(w.now.Origin, area.Min, w.budget)
	}
	return err
}

func (w *window) Remember()                    { w.remembered = w.now }
func (w *window) HasReturned() bool            { return w.now.SameCells(w.remembered) }
func (w *window) Plane() (*plane.Plane, error) { return w.now, nil }
func (*window) Close()                         {}

func runDense(ctx context.Context, w *window, m *plane.Bitmap, generations int) (*plane.Bitmap, error) {
	board := dense.New(m, w.rule, w.board.Wraps, w.budget)
	if err := board.Step(ctx, generations); err != nil {
		return nil, err
	}
	return board.Bitmap(), nil
}

// classicBytes is a byte and two bits for each cell, and a slice for each row.
func classicBytes(width, height int) int64 {
	return int64(min((1.25*float64(width)+48)*float64(height), math.MaxInt64/2))
}

func runClassic(ctx context.Context, w *window, m *plane.Bitmap, generations int) (*plane.Bitmap, error) {
	ticker := w.budget.Ticker(ctx)
	defer ticker.Flush()
	g := make(Grid, m.Height)
	for y := 0; y < m.Height && ctx.Err() == nil; y++ {
		g[y] = make([]byte, m.Width)
		for x := range g[y] {
			g[y][x] = byte(m.Word(x, y) & 1)
		}
	}
	for ; generations > 0 && ctx.Err() == nil; generations-- {
		g.step(w.rule, w.board.Wraps, ticker.Add)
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
