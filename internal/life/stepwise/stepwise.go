// Package stepwise drives the engines that go through every generation. It skips whole periods of a
// pattern that repeats, and moves a window over a board that is too large to run whole.
package stepwise

import (
	"context"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
)

// Stepper is an engine that goes through every generation.
type Stepper interface {
	Step(ctx context.Context, generations int) error
	Remember()
	HasReturned() bool // to the cells that were remembered
	Plane() (*plane.Plane, error)
	Close()
}

// Runner runs a stepper, and skips whole periods once its cells repeat. It finds the period by
// Brent's method, which remembers one generation at a time.
type Runner struct {
	Stepper
	stride int // generations between looks
	budget *budget.Budget
	period *big.Int // a multiple of it, once known
}

// shortRun is so few generations that looking for a cycle would not pay.
const shortRun = 1024

// New looks for a repeat once in stride generations.
func New(s Stepper, stride int, b *budget.Budget) *Runner {
	return &Runner{Stepper: s, stride: stride, budget: b}
}

// Advance runs the generations.
func (s *Runner) Advance(ctx context.Context, generations *big.Int) error {
	left := new(big.Int).Set(generations)
	if s.period != nil {
		left.Mod(left, s.period)
	}
	isWatching := s.period == nil && atMost(left, shortRun+1) > shortRun
	for since, horizon := 0, s.stride; left.Sign() > 0; {
		if isWatching && since == 0 {
			s.Remember()
		}
		n := Take(left, s.stride)
		if err := s.Step(ctx, n); err != nil {
			return err
		}
		s.budget.Advance(int64(n))
		since += n
		if isWatching && s.HasReturned() {
			s.period, isWatching = big.NewInt(int64(since)), false
			left.Mod(left, s.period)
		} else if since >= horizon {
			since, horizon = 0, 2*horizon
		}
	}
	return nil
}

// Cells copies the cells out.
func (s *Runner) Cells() (pattern.Cells, error) { return s.Plane() }

func atMost(n *big.Int, most int) int {
	if n.IsInt64() {
		return min(int(n.Int64()), most)
	}
	return most
}

// Take subtracts up to so many from left, and returns how many.
func Take(left *big.Int, most int) int {
	n := atMost(left, most)
	left.Sub(left, big.NewInt(int64(n)))
	return n
}
