package life

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"math/big"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/census"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/quadtree"
	"puzzlekit/internal/life/rule"
	"puzzlekit/internal/text"
)

// Kind is what a pattern turns out to be.
type Kind string

// The kinds.
const (
	Dies       Kind = "dies"
	StillLife  Kind = "still life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Unknown    Kind = "unknown" // it did not repeat while it was watched
)

// Fate is what a pattern does. Generations count from the pattern's own.
type Fate struct {
	Kind         Kind
	Settles      int         // the first generation that is empty or comes again
	Period       int         // 0 for Dies and Unknown
	Displacement image.Point // in one period
	Watched      int         // generations

	// A pattern that sends off gliders never repeats, but its population does. These are for Unknown,
	// and the period is 0 if no such thing was seen.
	PopulationSettles, PopulationPeriod int
	NeverRepeats                        bool // proved, so that to watch longer would change nothing
}

// Without a limit from the caller, a pattern is watched until the blocks of all its generations add
// up to this. Each generation counts for a few more, and the first generations count for less.
const (
	watchedBlocks       = 1 << 18
	blocksPerGeneration = 4
	firstGenerations    = 32
)

// sighting is a generation that was seen, and where.
type sighting struct {
	generation int
	corner     plane.Point
}

const sightingBytes, populationBytes = 256, 16

// Classify runs the pattern until it repeats, but no further than last, if that is not nil.
// It allows for movement only along an endless side, so a glider on a torus is an oscillator.
func Classify(ctx context.Context, p *Pattern, last *big.Int, o Options) (Fate, error) {
	if tree, isTree := p.Cells.(*quadtree.Tree); isTree && last == nil && !isWatchable(tree) {
		return Fate{Kind: Unknown}, fast.Check(p, o.Engine)
	}
	seeds, seen := [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}, map[[2]uint64]sighting{}
	var populations []int64
	defer func() { o.Budget.Release(int64(len(populations)) * sightingBytes) }()
	work := 0
	for now, err := range Generations(ctx, p, big.NewInt(1), last, o) {
		if err != nil {
			return Fate{}, err
		}
		shape, err := shapeOf(now, o.Budget)
		if err != nil {
			return Fate{}, err
		}
		this, key := sighting{len(populations), shape.Origin}, [2]uint64{shape.Hash(seeds[0]), shape.Hash(seeds[1])}
		if first, isRepeat := seen[key]; isRepeat {
			return fateOf(first, this), nil
		}
		if err := o.Budget.Reserve(sightingBytes, "the generations seen"); err != nil {
			return Fate{}, err
		}
		seen[key], populations = this, append(populations, shape.Population().Int64())
		if shape.Len() == 0 && !p.Rule.FillsVoid() {
			return Fate{Kind: Dies, Settles: this.generation, Watched: this.generation}, nil
		}
		if this.generation == censusAt && p.Board.IsOpen() {
			if known := outlook(ctx, p, o.Budget); known.Diverges {
				return watchPopulation(ctx, p, last, known, o)
			} else if known.Grows && last == nil {
				break
			}
		}
		work += blocksPerGeneration + shape.Len()
		if last == nil && work > watchedBlocks && (this.generation >= firstGenerations || work > 4*watchedBlocks) {
			break
		}
	}
	fate := Fate{Kind: Unknown, Watched: len(populations) - 1}
	fate.PopulationSettles, fate.PopulationPeriod = periodicTail(populations)
	return fate, nil
}

// A pattern that has not repeated by this generation is given a census, with so much work at most.
const censusAt, censusWork = 128, 1 << 23

// outlook is empty if there is no census to be had. The pattern is then simply watched.
func outlook(ctx context.Context, p *Pattern, b *budget.Budget) census.Result {
	result, err := census.Take(ctx, p, census.ForWork(censusWork), b)
	if err != nil {
		return census.Result{}
	}
	return result
}

// watchPopulation is for a pattern that has fallen apart. Only the period of its population is left to learn.
func watchPopulation(ctx context.Context, p *Pattern, last *big.Int, known census.Result, o Options) (Fate, error) {
	const patience = 16 // times the generations that the census took
	if last == nil {
		last = big.NewInt(patience * int64(known.Watched))
	}
	var populations []int64
	fate, nextLook := Fate{Kind: Unknown, NeverRepeats: true}, max(censusAt, known.Watched)
	defer func() { o.Budget.Release(int64(len(populations)) * populationBytes) }()
	for population, err := range Populations(ctx, p, big.NewInt(1), last, o) {
		if err == nil {
			err = o.Budget.Reserve(populationBytes, "the generations seen")
		}
		if err != nil {
			return Fate{}, err
		}
		populations = append(populations, population.Int64())
		if len(populations) > nextLook {
			if settles, period := periodicTail(populations); period > 0 && settles <= known.Lifespan {
				break
			}
			nextLook += nextLook / 4
		}
	}
	fate.Watched = len(populations) - 1
	fate.PopulationSettles, fate.PopulationPeriod = periodicTail(populations)
	return fate, nil
}

// Apgcode names a pattern that is, as a whole, periodic on the open plane.
func Apgcode(ctx context.Context, p *Pattern, o Options) (string, error) {
	open := *p
	open.Board = rule.Board{}
	if p.Rule.FillsVoid() {
		return "", fmt.Errorf("%s is a B0 rule, under which a pattern has no apgcode", p.Rule)
	}
	fate, err := Classify(ctx, &open, nil, o)
	switch {
	case err != nil:
		return "", err
	case fate.Kind == Unknown:
		return "", errors.New("the pattern was not seen to repeat as a whole, so it has no apgcode; puzzle life census names what it leaves")
	case fate.Settles > 0:
		return "", fmt.Errorf("the pattern is not periodic yet, so it has no apgcode; it will be in %s (-n)", text.Plural(fate.Settles, "more generation"))
	}
	return census.Code(ctx, &open, fate.Period, fate.Displacement, o.Budget)
}

func isWatchable(tree *quadtree.Tree) bool {
	_, isNarrow := tree.Bounds().Size().Within(MaxSpan / 2)
	return isNarrow && tree.CountBlocks() <= watchedBlocks
}

// shapeOf measures the cells from the corner of their frame.
func shapeOf(p *Pattern, b *budget.Budget) (*plane.Plane, error) {
	flat, err := pattern.AsPlane(p.Cells, pattern.Purpose{Name: "watching each generation", Advice: "leave out -n"}, b)
	if err != nil {
		return nil, err
	}
	return flat.Rebase(flat.Relative(p.Frame()).Min, b)
}

func fateOf(first, again sighting) Fate {
	f := Fate{Kind: Oscillator, Settles: first.generation, Period: again.generation - first.generation, Watched: again.generation}
	f.Displacement, _ = again.corner.Minus(first.corner).Within(f.Period)
	switch {
	case f.Displacement != image.Point{}:
		f.Kind = Spaceship
	case f.Period == 1:
		f.Kind = StillLife
	}
	return f
}

// periodicTail finds the shortest period with which at least the last third of the values repeat, many times over.
func periodicTail(values []int64) (start, period int) {
	const repeats, fewest = 8, 100
	if len(values) < fewest {
		return 0, 0
	}
	third := len(values) / 3
	period = census.ShortestPeriod(values[len(values)-third:])
	if period*repeats > third {
		return 0, 0
	}
	for start = len(values) - third; start > 0 && values[start-1] == values[start-1+period]; {
		start--
	}
	return start, period
}
