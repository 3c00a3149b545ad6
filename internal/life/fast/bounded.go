package fast

import (
	"context"
	"image"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/dense"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/stepwise"
)

// A tile that is awake costs about as much as this many cells of the dense engine.
const cellsPerTile = 4096

// isSparse reports whether so many tiles are quicker than all of the board.
func isSparse(p *pattern.Pattern, awake int) bool {
	return !p.Board.IsFinite() || int64(awake)*cellsPerTile < int64(p.Board.Width)*int64(p.Board.Height)
}

// startsSparse guesses that two tiles will be awake for each block.
func startsSparse(p *pattern.Pattern, flat *plane.Plane) bool {
	return tiles.Fits(p.Rule, p.Board) && isSparse(p, 2*flat.Len())
}

// startBounded runs a board on the tiles for as long as it is mostly empty or asleep, and otherwise dense.
func startBounded(ctx context.Context, p *pattern.Pattern, b *budget.Budget) (Runner, error) {
	flat, err := pattern.AsPlane(p.Cells, pattern.Running(Dense), b)
	if err != nil {
		return nil, err
	}
	p = p.With(flat, p.Generation)
	if !startsSparse(p, flat) || !p.Board.IsFinite() && isSoup(flat, b) {
		return startDense(p, b)
	}
	u, err := newTiles(ctx, p, b)
	if isOutOfMemory(err) {
		return startDense(p, b)
	}
	board := &sparseBoard{Stepper: &boundedTiles{Universe: u}, tiles: u, pattern: p, budget: b}
	return stepwise.New(board, tilesStride, b), err
}

// boundedTiles looks for a repeat of any period, such as that of a glider that goes round a torus.
type boundedTiles struct {
	*tiles.Universe
	remembered *plane.Plane // nil if there was no memory for it
}

func (t *boundedTiles) Remember() { t.remembered, _ = t.Plane() }

func (t *boundedTiles) HasReturned() bool {
	now, err := t.Plane()
	return err == nil && t.remembered != nil && now.SameCells(t.remembered)
}

// sparseBoard hands a board over from the tiles to the dense engine, once too many are awake.
type sparseBoard struct {
	stepwise.Stepper
	tiles        *tiles.Universe // nil after the handover
	pattern      *pattern.Pattern
	budget       *budget.Budget
	hasForgotten bool // what the tiles remembered
}

func (s *sparseBoard) Step(ctx context.Context, generations int) error {
	if err := s.Stepper.Step(ctx, generations); err != nil {
		return err
	}
	board := s.pattern.Board
	if s.tiles == nil || isSparse(s.pattern, s.tiles.Awake()) || !s.budget.Fits(dense.Bytes(board.Width, board.Height)) {
		return nil
	}
	flat, err := s.Plane()
	if err != nil {
		return err
	}
	whole, err := newDenseBoard(s.pattern, flat, s.budget)
	if err == nil {
		s.Close()
		s.Stepper, s.tiles, s.hasForgotten = whole, nil, true
	}
	return err
}

func (s *sparseBoard) Remember() {
	s.hasForgotten = false
	s.Stepper.Remember()
}

func (s *sparseBoard) HasReturned() bool { return !s.hasForgotten && s.Stepper.HasReturned() }

// denseBoard is the dense engine on a whole board.
type denseBoard struct {
	*dense.Board
	origin   plane.Point
	budget   *budget.Budget
	reserved int64
}

func newDenseBoard(p *pattern.Pattern, flat *plane.Plane, b *budget.Budget) (denseBoard, error) {
	b.UseEngine(string(Dense))
	board := p.Frame()
	s := denseBoard{origin: board.Min, budget: b, reserved: dense.Bytes(p.Board.Width, p.Board.Height)}
	if err := b.Reserve(s.reserved, "the board"); err != nil {
		return s, err
	}
	s.Board = dense.New(flat.Crop(flat.Relative(board)), p.Rule, p.Board.Wraps, b)
	return s, nil
}

func (s denseBoard) Plane() (*plane.Plane, error) {
	return s.Bitmap().Plane(s.origin, image.Point{}, s.budget)
}

func (s denseBoard) Close() { s.budget.Release(s.reserved) }
