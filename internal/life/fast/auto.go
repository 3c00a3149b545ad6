package fast

import (
	"context"
	"errors"
	"hash/maphash"
	"math"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast/dense"
	"puzzlekit/internal/life/fast/hashlife"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/life/stepwise"
)

// Nobody can tell from a pattern whether HashLife will be a thousand times faster than the tiles or
// several times slower, so on the open plane the two race. The tiles run, and forecast their total
// work from how many are awake. Whenever the forecast has grown by half, HashLife may go on until
// it has done about two thirds as much. Work is counted and not timed, so a run repeats itself.
const (
	soupGenerations = 4096    // for which a soup is busy enough everywhere to run dense
	minSoupBlocks   = 64      // below which any engine is quick
	minForecast     = 1 << 20 // tile steps that are worth a race
	minRace         = 64      // generations that are worth building a tree for
	stepsPerNode    = 5       // tile steps that buy HashLife a node; a node takes as long as 2 to 6
	wakingExcess    = 4       // about how many times too many tiles are awake before their first step
	stepsPerLook    = 1 << 14 // tile steps between forecasts
	maxTileSteps    = 1e11    // tile steps that are not worth going on with, if HashLife runs out of memory

	// By table a tile takes several times as long, and a node not much longer.
	minLookupForecast  = 1 << 12
	lookupStepsPerNode = 3
)

// A run that stops every few generations may have no leg that is worth a race. So whenever the tiles' work
// has doubled, HashLife gets a short trial on the legs to come, and takes over if it is clearly the quicker.
const (
	firstTrial        = 1 << 17 // tile steps
	trialStepsPerNode = 4 * stepsPerNode
	maxTrialNodes     = 1 << 13 // so that a trial that fails costs little memory
)

// automatic runs the open plane. It starts a soup on dense, goes on to the race, and stays with
// HashLife once that has won.
type automatic struct {
	Runner   // the engine of the moment
	pattern  *pattern.Pattern
	budget   *budget.Budget
	soupLeft int
}

func startAuto(ctx context.Context, p *pattern.Pattern, b *budget.Budget) (Runner, error) {
	if tree, isTree := p.Cells.(*quadtree.Tree); isTree && isRepetitive(tree) {
		return startHashLife(tree, p.Rule, b)
	}
	flat, err := pattern.AsPlane(p.Cells, pattern.Running(Tiles), b)
	if err != nil {
		return startHashLife(p.Cells, p.Rule, b)
	}
	a := &automatic{pattern: p, budget: b}
	_, isTotalistic := p.Rule.Counts() // by table, dense is no quicker than the tiles
	if isSoup(flat, b) && isTotalistic {
		a.soupLeft = soupGenerations
		a.Runner, err = startDense(p.With(flat, p.Generation), b)
	} else {
		a.Runner, err = a.startRace(ctx, flat)
	}
	return a, err
}

// isRepetitive reports whether a tree has so few distinct leaves that it is mostly repeats.
func isRepetitive(tree *quadtree.Tree) bool {
	const leavesPerBlock = 4
	return tree.CountBlocks() >= len(tree.Leaves)/leavesPerBlock
}

// isSoup reports whether the cells fill their bounds with blocks that are mostly different.
func isSoup(p *plane.Plane, b *budget.Budget) bool {
	extent := p.Extent()
	blocks := float64(extent.Dx()) * float64(extent.Dy()) / (plane.Side * plane.Side)
	if blocks < minSoupBlocks || blocks > 2*float64(p.Len()) ||
		dense.Bytes(extent.Dx()+2*soupGenerations, extent.Dy()+2*soupGenerations) > b.Available() {
		return false
	}
	const minDensity = 1.0 / 16
	if population, _ := p.Population().Float64(); population < minDensity*blocks*plane.Side*plane.Side {
		return false
	}
	seed, distinct := maphash.MakeSeed(), map[uint64]bool{}
	for _, block := range p.Blocks() {
		distinct[maphash.Comparable(seed, *block)] = true
	}
	return 2*float64(len(distinct)) >= blocks
}

func (a *automatic) Advance(ctx context.Context, generations *big.Int) error {
	left := new(big.Int).Set(generations)
	if a.soupLeft > 0 {
		n := stepwise.Take(left, a.soupLeft)
		if err := a.Runner.Advance(ctx, big.NewInt(int64(n))); err != nil {
			return err
		}
		a.soupLeft -= n
		if a.soupLeft > 0 {
			return nil
		}
		c, err := a.Cells()
		if err != nil {
			return err
		}
		next, err := a.startRace(ctx, c)
		if err != nil {
			return err
		}
		a.Close()
		a.Runner = next
	}
	if r, isRace := a.Runner.(*race); isRace {
		winner, err := r.run(ctx, left)
		a.Runner = winner
		return err
	}
	return a.Runner.Advance(ctx, left)
}

// race is the tiles, with what it takes to start HashLife beside them.
type race struct {
	*stepwise.Runner
	tiles     *tiles.Universe
	pattern   *pattern.Pattern
	budget    *budget.Budget
	nextTrial int64 // in tile steps
}

func (a *automatic) startRace(ctx context.Context, c pattern.Cells) (Runner, error) {
	u, err := newTiles(ctx, a.pattern.With(c, a.pattern.Generation), a.budget)
	if isOutOfMemory(err) {
		return startHashLife(c, a.pattern.Rule, a.budget)
	}
	return &race{stepwise.New(openTiles{u}, tilesStride, a.budget), u, a.pattern, a.budget, firstTrial}, err
}

func isOutOfMemory(err error) bool { return errors.As(err, new(*budget.MemoryError)) }

// run uses up left, and returns the runner that got there.
func (r *race) run(ctx context.Context, left *big.Int) (Runner, error) {
	var rival rival
	defer rival.close()
	if r.tiles.Steps() >= r.nextTrial && r.losesTrial(ctx, left) {
		err := rival.try(ctx, r, left, hashlife.Unlimited)
		if err == nil {
			return shortLegs{rival.replace(r)}, nil
		}
		if !isOutOfMemory(err) {
			return r, err
		}
		rival.close()
	}
	before, nextTry, nodePrice := r.tiles.Steps(), float64(minForecast), float64(stepsPerNode)
	if _, isTotalistic := r.pattern.Rule.Counts(); !isTotalistic {
		nextTry, nodePrice = minLookupForecast, lookupStepsPerNode
	}
	for left.Sign() > 0 && r.tiles.Awake() > 0 {
		generations, _ := left.Float64()
		forecast := float64(r.tiles.Steps()-before) + generations/tiles.Stride*float64(r.tiles.Awake())
		if forecast > nextTry && generations >= minRace {
			if r.tiles.Steps() == 0 {
				forecast /= wakingExcess
			}
			nextTry = 1.5 * forecast
			err := rival.try(ctx, r, left, int64(min(forecast/nodePrice, hashlife.Unlimited/2)))
			switch {
			case err == nil:
				return rival.replace(r), nil
			case isOutOfMemory(err) && forecast < maxTileSteps:
				rival.close()
				nextTry = math.Inf(1)
			case !errors.Is(err, hashlife.ErrAllowance):
				return r, err
			}
		}
		stride := tiles.Stride * min(tilesStride/tiles.Stride, 1+stepsPerLook/r.tiles.Awake())
		err := r.Advance(ctx, big.NewInt(int64(stepwise.Take(left, stride))))
		if isOutOfMemory(err) && rival.Universe != nil {
			survivor := rival.replace(r)
			return survivor, survivor.Advance(ctx, rival.generations)
		}
		if err != nil {
			return r, err
		}
	}
	return r, r.Advance(ctx, left)
}

// losesTrial reports whether HashLife, with a fraction of the work that the tiles have done, runs as
// many legs of this length as they would with all of it.
func (r *race) losesTrial(ctx context.Context, leg *big.Int) bool {
	r.nextTrial = 2 * r.tiles.Steps()
	allowance := min(r.tiles.Steps()/trialStepsPerNode, maxTrialNodes)
	generations, _ := leg.Float64()
	stepsPerLeg := generations / tiles.Stride * float64(r.tiles.Awake())
	legs := float64(allowance*trialStepsPerNode) / stepsPerLeg
	if stepsPerLeg == 0 || legs < 1 || r.tiles.Awake() > maxTrialNodes {
		return false
	}
	var trial rival
	defer trial.close()
	for ; legs > 0; legs-- {
		if trial.try(ctx, r, leg, allowance) != nil {
			return false
		}
	}
	return true
}

// shortLegs is HashLife after a trial. It does not hoard the generations that it has passed.
type shortLegs struct{ hashRunner }

func (s shortLegs) Advance(ctx context.Context, generations *big.Int) error {
	s.Trim()
	return s.hashRunner.Advance(ctx, generations)
}

// rival is HashLife in a race. It keeps to the start and the distance that it entered with.
type rival struct {
	hashRunner
	generations *big.Int
}

func (v *rival) try(ctx context.Context, r *race, left *big.Int, allowance int64) error {
	if v.Universe == nil {
		flat, err := r.Plane()
		if err != nil {
			return err
		}
		v.hashRunner, err = startHashLife(flat, r.pattern.Rule, r.budget)
		if err != nil {
			return err
		}
		v.generations = new(big.Int).Set(left)
	}
	return v.Universe.Advance(ctx, v.generations, allowance)
}

// replace ends the race, and hands HashLife over.
func (v *rival) replace(r *race) (winner hashRunner) {
	r.Close()
	winner, v.hashRunner = v.hashRunner, hashRunner{}
	return winner
}

func (v *rival) close() {
	if v.Universe != nil {
		v.Close()
		v.Universe = nil
	}
}
