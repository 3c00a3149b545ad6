package life

import (
	"context"
	"image"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/dense"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/life/tiles"
)

// stepper is an engine that goes through every generation.
type stepper interface {
	Step(ctx context.Context, generations int) error
	Remember()
	HasReturned() bool // to the cells that were remembered
	Plane() (*plane.Plane, error)
	Close()
}

// stepwise runs a stepper, and skips whole periods once its cells repeat. It finds the period by
// Brent's method, which remembers one generation at a time.
type stepwise struct {
	stepper
	stride int // generations between looks
	budget *budget.Budget
	period *big.Int // a multiple of it, once known
}

// shortRun is so few generations that looking for a cycle would not pay.
const shortRun = 1024

func (s *stepwise) advance(ctx context.Context, generations *big.Int) error {
	left := new(big.Int).Set(generations)
	if s.period != nil {
		left.Mod(left, s.period)
	}
	isWatching := s.period == nil && atMost(left, shortRun+1) > shortRun
	for since, horizon := 0, s.stride; left.Sign() > 0; {
		if isWatching && since == 0 {
			s.Remember()
		}
		n := take(left, s.stride)
		if err := s.Step(ctx, n); err != nil {
			return err
		}
		s.budget.Advance(int64(n))
		if since += n; isWatching && s.HasReturned() {
			s.period, isWatching = big.NewInt(int64(since)), false
			left.Mod(left, s.period)
		} else if since >= horizon {
			since, horizon = 0, 2*horizon
		}
	}
	return nil
}

func (s *stepwise) cells() (cells, error) { return s.Plane() }

func atMost(n *big.Int, most int) int {
	if n.IsInt64() {
		return min(int(n.Int64()), most)
	}
	return most
}

// take subtracts up to so many from left, and returns how many.
func take(left *big.Int, most int) int {
	n := atMost(left, most)
	left.Sub(left, big.NewInt(int64(n)))
	return n
}

// tileStepper needs no memory of its own: the cells repeat if every tile is asleep.
type tileStepper struct{ *tiles.Universe }

func (tileStepper) Remember()           {}
func (t tileStepper) HasReturned() bool { return t.Awake() == 0 }

func newTiles(ctx context.Context, c cells, r rule.Rule, b *budget.Budget) (*tiles.Universe, error) {
	b.UseEngine(string(Tiles))
	flat, err := asPlane(c, running(Tiles), b)
	if err != nil {
		return nil, err
	}
	return tiles.New(ctx, flat, r, b)
}

func startTiles(ctx context.Context, c cells, r rule.Rule, b *budget.Budget) (runner, error) {
	u, err := newTiles(ctx, c, r, b)
	return stepTiles(u, b), err
}

func stepTiles(u *tiles.Universe, b *budget.Budget) *stepwise {
	return &stepwise{stepper: tileStepper{u}, stride: 64 * tiles.Stride, budget: b}
}

// boardStepper is the dense engine on a whole board.
type boardStepper struct {
	*dense.Board
	origin   plane.Point
	budget   *budget.Budget
	reserved int64
}

func (s boardStepper) Plane() (*plane.Plane, error) {
	return s.Bitmap().Plane(s.origin, image.Point{}, s.budget)
}
func (s boardStepper) Close() { s.budget.Release(s.reserved) }

// startDense runs all of a board that is small or well filled, and otherwise a window around the live cells.
func startDense(p *Pattern, b *budget.Budget) (runner, error) {
	const smallBoard, leastFill = 1 << 22, 8
	b.UseEngine(string(Dense))
	flat, err := asPlane(p.cells, running(Dense), b)
	if err != nil {
		return nil, err
	}
	area := p.Board.Width * p.Board.Height
	if area == 0 || area > max(smallBoard, leastFill*flat.Len()*plane.Side*plane.Side) && !p.Rule.FillsVoid() {
		return &stepwise{stepper: newWindow(p, flat, denseMethod, b), stride: longestStay, budget: b}, nil
	}
	board := p.Frame()
	s := boardStepper{origin: board.Min, budget: b, reserved: dense.Bytes(p.Board.Width, p.Board.Height)}
	if err := b.Reserve(s.reserved, "the board"); err != nil {
		return nil, err
	}
	s.Board = dense.New(flat.Crop(flat.Relative(board)), p.Rule, p.Board.Wraps, b)
	return &stepwise{stepper: s, stride: 64, budget: b}, nil
}

func startClassic(p *Pattern, b *budget.Budget) (runner, error) {
	b.UseEngine(string(Classic))
	flat, err := asPlane(p.cells, running(Classic), b)
	if err != nil {
		return nil, err
	}
	return &stepwise{stepper: newWindow(p, flat, classicMethod, b), stride: shortestStay, budget: b}, nil
}
