package stepwise

import (
	"context"
	"image"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// window lets an engine for bounded boards run any board. Nothing moves faster than a cell a
// generation, so for n generations it is enough to run the live cells and n more on each side.
type window struct {
	Method
	rule            rule.Rule
	board           rule.Board
	edges           image.Rectangle // of the board, from the plane's origin
	now, remembered *plane.Plane
	budget          *budget.Budget
}

// A window moves after a sixteenth of its side in generations, within these: the margin is waste, and so is moving.
const minRound, maxRound = 16, 256

// Method is an engine for bounded boards.
type Method struct {
	Bytes  func(width, height int) int64
	Run    func(ctx context.Context, m *plane.Bitmap, generations int) (*plane.Bitmap, error)
	Stride int // generations between looks for a repeat
}

// InWindow runs the pattern's board by the method.
func InWindow(p *pattern.Pattern, flat *plane.Plane, m Method, b *budget.Budget) *Runner {
	edges := flat.Relative(plane.BoxOf(p.Board.Rect()))
	return New(&window{Method: m, rule: p.Rule, board: p.Board, edges: edges, now: flat, budget: b}, m.Stride, b)
}

func (w *window) Step(ctx context.Context, generations int) error {
	for generations > 0 && (w.now.Len() > 0 || w.rule.IsB0()) {
		extent := w.now.Extent()
		round := min(generations, maxRound, max(minRound, min(extent.Dx(), extent.Dy())/16))
		area := extent.Inset(-round)
		if w.board.Width > 0 {
			area.Min.X, area.Max.X = w.clip(area.Min.X, area.Max.X, w.edges.Min.X, w.edges.Max.X)
		}
		if w.board.Height > 0 {
			area.Min.Y, area.Max.Y = w.clip(area.Min.Y, area.Max.Y, w.edges.Min.Y, w.edges.Max.Y)
		}
		if err := w.runIn(ctx, area, round); err != nil {
			return err
		}
		generations -= round
	}
	return nil
}

// clip keeps one axis of the window on the board. Once it crosses a wrapped edge it takes the whole side.
func (w *window) clip(from, to, first, end int) (int, int) {
	if w.rule.IsB0() || w.board.Wraps && (from < first || to > end) {
		return first, end
	}
	return max(from, first), min(to, end)
}

func (w *window) runIn(ctx context.Context, area image.Rectangle, generations int) error {
	bytes := w.Bytes(area.Dx(), area.Dy())
	if err := w.budget.Reserve(bytes, "the board"); err != nil {
		return err
	}
	m, err := w.Run(ctx, w.now.Crop(area), generations)
	w.budget.Release(bytes)
	if err == nil {
		w.now, err = m.Plane(w.now.Origin, area.Min, w.budget)
	}
	return err
}

func (w *window) Remember()                    { w.remembered = w.now }
func (w *window) HasReturned() bool            { return w.now.SameCells(w.remembered) }
func (w *window) Plane() (*plane.Plane, error) { return w.now, nil }
func (*window) Close()                         {}
