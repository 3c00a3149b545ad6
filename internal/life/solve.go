package life

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/hashlife"
	"puzzlekit/internal/life/rule"
)

// Engine is a way to run a pattern. All give the same cells.
type Engine string

// The engines. Tiles and HashLife run only on the open plane.
const (
	Auto     Engine = "auto"
	Classic  Engine = "classic"
	Dense    Engine = "dense"
	Tiles    Engine = "tiles"
	HashLife Engine = "hashlife"
)

// Engines lists them.
var Engines = []Engine{Auto, Classic, Dense, Tiles, HashLife}

// Options is how to run. The zero value is [Auto] with the default budget.
type Options struct {
	Engine Engine
	Budget *budget.Budget
}

// runner is an engine at work on a pattern.
type runner interface {
	advance(ctx context.Context, generations *big.Int) error
	cells() (cells, error)
	Close()
}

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
		if err := o.check(p); err != nil {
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
			if !yield(p.with(c, new(big.Int).Add(p.Generation, elapsed)), nil) {
				return
			}
		}
	}
}

func advanceAndCopy(ctx context.Context, r runner, generations *big.Int) (cells, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := r.advance(ctx, generations); err != nil {
		return nil, err
	}
	return r.cells()
}

func (o Options) check(p *Pattern) error {
	if (o.Engine == Tiles || o.Engine == HashLife) && !p.Board.IsOpen() {
		return fmt.Errorf("the engine %s does not apply to a bounded board (%s); use --engine dense, or --edge open", o.Engine, p.RuleName())
	}
	return nil
}

func start(ctx context.Context, p *Pattern, o Options) (runner, error) {
	switch {
	case o.Engine == Classic:
		return startClassic(p, o.Budget)
	case o.Engine == Dense, !p.Board.IsOpen():
		return startDense(p, o.Budget)
	case o.Engine == Tiles:
		return startTiles(ctx, p.cells, p.Rule, o.Budget)
	case o.Engine == HashLife:
		return startHashLife(p.cells, p.Rule, o.Budget)
	}
	return startAuto(ctx, p, o.Budget)
}

type hashRunner struct{ *hashlife.Universe }

func startHashLife(c cells, r rule.Rule, b *budget.Budget) (hashRunner, error) {
	b.UseEngine(string(HashLife))
	tree, err := asTree(c, b)
	if err != nil {
		return hashRunner{}, err
	}
	u, err := hashlife.New(tree, r, b)
	return hashRunner{u}, err
}

func (h hashRunner) advance(ctx context.Context, generations *big.Int) error {
	return h.Advance(ctx, generations, hashlife.Unlimited)
}

func (h hashRunner) cells() (cells, error) { return h.Tree(), nil }
