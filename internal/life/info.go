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

	// The rest are for Unknown. A pattern that sends off gliders never repeats, but its population does.
	Watched           int // generations
	PopulationSettles int
	PopulationPeriod  int  // 0 if the population was not seen to repeat
	NeverRepeats      bool // proved, so that to watch longer would change nothing
}

// Without a limit from the caller, a pattern is watched until its generations add up to maxWork blocks.
// A large pattern may take four times as much, to reach generation firstGenerations.
const (
	maxWork           = 1 << 18
	workPerGeneration = 4 // besides its blocks
	firstGenerations  = 32
)

// occurrence is when and where a shape was seen.
type occurrence struct {
	generation int
	corner     plane.Point
}

const occurrenceBytes, populationBytes = 256, 16

// Classify runs the pattern until it repeats, but no further than last, if that is not nil.
// It allows for movement only along an endless side, so a glider on a torus is an oscillator.
func Classify(ctx context.Context, p *Pattern, last *big.Int, o Options) (Fate, error) {
	if last == nil && isTooLargeToWatch(p) {
		return Fate{Kind: Unknown}, fast.Check(p, o.Engine)
	}
	seeds := [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	seen := map[[2]uint64]occurrence{} // by a 128-bit hash of the shape
	var populations []int64
	defer func() { o.Budget.Release(int64(len(populations)) * occurrenceBytes) }()
	work := 0
	for now, err := range Generations(ctx, p, big.NewInt(1), last, o) {
		if err != nil {
			return Fate{}, err
		}
		shape, err := shapeOf(now, o.Budget)
		if err != nil {
			return Fate{}, err
		}
		this := occurrence{generation: len(populations), corner: shape.Origin}
		hash := [2]uint64{shape.Hash(seeds[0]), shape.Hash(seeds[1])}
		if first, isRepeat := seen[hash]; isRepeat {
			return periodicFate(first, this), nil
		}
		if err := o.Budget.Reserve(occurrenceBytes, "the generations seen"); err != nil {
			return Fate{}, err
		}
		seen[hash] = this
		populations = append(populations, shape.Population().Int64())
		if shape.Len() == 0 && !p.Rule.IsB0() {
			return Fate{Kind: Dies, Settles: this.generation}, nil
		}
		if this.generation == censusAt && p.Board.IsOpen() {
			// If the census fails, the pattern is simply watched.
			result, err := census.Take(ctx, p, census.ForWork(censusWork), o.Budget)
			if err == nil && result.Diverges {
				return watchPopulation(ctx, p, last, result, o)
			}
			if err == nil && result.Grows && last == nil {
				break
			}
		}
		work += workPerGeneration + shape.Len()
		if last == nil && work > workLimit(this.generation) {
			break
		}
	}
	return unknownFate(populations), nil
}

func workLimit(generation int) int {
	if generation < firstGenerations {
		return 4 * maxWork
	}
	return maxWork
}

// A pattern that has not repeated by generation censusAt is given a census, of at most censusWork.
const censusAt, censusWork = 128, 1 << 23

// watchPopulation finds the period of the population, for a pattern whose objects move apart for ever.
func watchPopulation(ctx context.Context, p *Pattern, last *big.Int, known census.Result, o Options) (Fate, error) {
	const factor = 16 // times the generations that the census took
	if last == nil {
		last = big.NewInt(factor * int64(known.Watched))
	}
	var populations []int64
	defer func() { o.Budget.Release(int64(len(populations)) * populationBytes) }()
	nextCheck := max(censusAt, known.Watched)
	for population, err := range Populations(ctx, p, big.NewInt(1), last, o) {
		if err != nil {
			return Fate{}, err
		}
		if err := o.Budget.Reserve(populationBytes, "the generations seen"); err != nil {
			return Fate{}, err
		}
		populations = append(populations, population.Int64())
		if len(populations) > nextCheck {
			if settles, period := periodicTail(populations); period > 0 && settles <= known.Lifespan {
				break
			}
			nextCheck += nextCheck / 4
		}
	}
	fate := unknownFate(populations)
	fate.NeverRepeats = true
	return fate, nil
}

// Apgcode names a pattern that is, as a whole, periodic on the open plane.
func Apgcode(ctx context.Context, p *Pattern, o Options) (string, error) {
	open := *p
	open.Board = rule.Board{}
	if p.Rule.IsB0() {
		return "", fmt.Errorf("%s is a B0 rule, under which a pattern has no apgcode", p.Rule)
	}
	fate, err := Classify(ctx, &open, nil, o)
	switch {
	case err != nil:
		return "", err
	case fate.Kind == Unknown:
		return "", errors.New("the pattern was not seen to repeat as a whole, so it has no apgcode; " +
			"puzzle life census names what it leaves")
	case fate.Settles > 0:
		return "", fmt.Errorf("the pattern is not periodic yet, so it has no apgcode; it will be in %s",
			text.Plural(fate.Settles, "more generation"))
	}
	return census.Code(ctx, &open, fate.Period, fate.Displacement, o.Budget)
}

func isTooLargeToWatch(p *Pattern) bool {
	tree, isTree := p.Cells.(*quadtree.Tree)
	if !isTree {
		return false
	}
	_, isNarrow := tree.Bounds().Size().Within(pattern.MaxSpan / 2)
	return !isNarrow || tree.CountBlocks() > maxWork
}

// shapeOf returns the cells with their origin at the corner of their frame, so that a moved copy has the same hash.
func shapeOf(p *Pattern, b *budget.Budget) (*plane.Plane, error) {
	flat, err := pattern.AsPlane(p.Cells, pattern.Purpose{Name: "watching each generation", Advice: "leave out -n"}, b)
	if err != nil {
		return nil, err
	}
	return flat.Rebase(flat.Relative(p.Frame()).Min, b)
}

func unknownFate(populations []int64) Fate {
	settles, period := periodicTail(populations)
	return Fate{Kind: Unknown, Watched: len(populations) - 1, PopulationSettles: settles, PopulationPeriod: period}
}

func periodicFate(first, again occurrence) Fate {
	f := Fate{Kind: Oscillator, Settles: first.generation, Period: again.generation - first.generation}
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
	start = len(values) - third
	for start > 0 && values[start-1] == values[start-1+period] {
		start--
	}
	return start, period
}
