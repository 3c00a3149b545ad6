// Package census runs a pattern on the open plane until only periodic things are left, and names them.
//
// The tiles run until the population repeats (watch.go), which is cheap to see but proves nothing. Then a
// survey (survey.go) follows every cell through a short window of generations:
//
//	separate.go  splits the cells into groups that do not affect each other in the window
//	object.go    finds each group's period, and the objects in it
//	growth.go    recognises a gun, puffer or rake among the groups that have no period
//	collide.go   checks that no two groups will ever meet
//
// If a step fails, the pattern runs on, and the next window may be longer.
//
// Soups, which come by the million, first go through a sieve (sieve.go) that spares nearly all a survey:
//
//	escape.go    takes out the spaceships that nothing can reach
//	ash.go       cuts what is left into clusters, most of which have been seen before
package census

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/pattern"
	"puzzlekit/internal/life/plane"
	"puzzlekit/internal/life/rule"
)

// Counts is how many there are of each object.
type Counts map[Object]int64

// Sorted lists the objects with the commonest first, and ties by code.
func (c Counts) Sorted() []Object {
	return slices.SortedFunc(maps.Keys(c), func(a, b Object) int {
		return cmp.Or(cmp.Compare(c[b], c[a]), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Kind, b.Kind),
			a.Period-b.Period, cmp.Compare(a.Speed, b.Speed), cmp.Compare(a.Name, b.Name))
	})
}

// Result is what a pattern leaves. Generations count from the pattern's own.
type Result struct {
	Objects Counts // without the endless output of what grows
	Watched int    // generations

	// Unless it grows, the objects are proved to repeat for ever and never to meet.
	Grows      bool
	Diverges   bool // its objects differ in velocity, so that the whole never repeats
	Lifespan   int  // the first generation that is just those objects
	Population int  // in that generation
}

// Take is the census of one pattern, whatever its board. If that does not settle, the error is an [UnsettledError].
func Take(ctx context.Context, p *pattern.Pattern, limit Limit, b *budget.Budget) (Result, error) {
	t, err := newTaker(ctx, p.Rule, b)
	if err != nil {
		return Result{}, err
	}
	defer t.universe.Close()
	start, err := startOf(p, b)
	if err != nil {
		return Result{}, err
	}
	s, err := t.settle(start, limit)
	if err != nil {
		return Result{}, err
	}
	r := Result{Objects: Counts{}, Watched: s.generation, Grows: s.engines != nil}
	for _, o := range s.objects() {
		r.Objects[*o]++
	}
	if !r.Grows {
		r.Diverges = slices.ContainsFunc(s.groups, func(g group) bool { return g.velocity() != s.groups[0].velocity() })
		r.Lifespan, r.Population, err = t.lifespan(start, s)
	}
	return r, err
}

// maxSpan keeps places exact in floating point.
const maxSpan = min(1<<40, math.MaxInt/4)

// startOf puts the cells near the origin.
func startOf(p *pattern.Pattern, b *budget.Budget) (*plane.Plane, error) {
	why := pattern.Purpose{Name: "a census", Advice: "use --format population"}
	if _, isNarrow := p.Bounds().Size().Within(maxSpan); !isNarrow {
		return nil, pattern.TooLarge(p.Bounds(), why)
	}
	flat, err := pattern.AsPlane(p.Cells, why, b)
	if err == nil {
		flat, err = flat.Rebase(flat.Extent().Min, b)
	}
	if err != nil {
		return nil, err
	}
	return flat.At(plane.Pt(0, 0)), nil
}

// taker takes one census after another under a rule, and remembers the shapes that it has met.
type taker struct {
	ctx         context.Context
	rule        rule.Rule
	symmetries  []rule.Orientation
	isHexagonal bool
	budget      *budget.Budget
	universe    *tiles.Universe
	known       map[string]*cycle
	described   map[string]*Object // by the body of a phase
	knownBytes  int
	key         []byte // scratch
}

func newTaker(ctx context.Context, r rule.Rule, b *budget.Budget) (*taker, error) {
	if r.IsB0() {
		return nil, fmt.Errorf("%s is a B0 rule, which is not supported on the open plane", r)
	}
	b.UseEngine(string(fast.Tiles))
	u, err := tiles.New(ctx, &plane.Plane{Origin: plane.Pt(0, 0)}, r, rule.Board{}, b)
	t := &taker{ctx: ctx, rule: r, budget: b, universe: u}
	t.known, t.described = map[string]*cycle{}, map[string]*Object{}
	t.symmetries, t.isHexagonal = r.Symmetries()
	return t, err
}

// Growth is not proved, so it is watched for minGrowthAge generations at least. If no engine is found
// in a window of so many generations and so many periods, it is reported as no more than linear.
const (
	minGrowthAge                      = 1024
	maxGrowthWindow, maxGrowthPeriods = 2048, 128
)

// settle runs the pattern until a survey accounts for every cell.
func (t *taker) settle(start *plane.Plane, limit Limit) (*survey, error) {
	if err := t.universe.Reset(t.ctx, start); err != nil {
		return nil, err
	}
	w := watcher{universe: t.universe, counter: tiles.NewCounter(t.universe), limit: limit}
	for repeats, notBefore := 1, 0; ; {
		period, isGrowing, err := w.watch(t.ctx)
		if err != nil {
			return nil, err
		}
		isLast := w.isAtLimit()
		isDue := w.generation >= notBefore && (!isGrowing || w.generation >= minGrowthAge)
		switch {
		case period == 0:
			repeats = 1
		case isDue || isLast:
			window := period * max(1, min(repeats, w.generation/period))
			s, err := t.survey(&w, window, isGrowing)
			switch {
			case err != nil || s.verdict == settled:
				return s, err
			case s.verdict == converging:
				notBefore = s.meeting
			case isGrowing && window >= max(maxGrowthWindow, maxGrowthPeriods*period):
				whole := &growth{object: Object{Code: NoCode, Kind: LinearGrowth}}
				return &survey{generation: s.generation, engines: []*growth{whole}}, nil
			default:
				repeats, notBefore = 2*repeats, w.generation+2*window
			}
		}
		if isLast {
			return nil, &UnsettledError{w.generation, w.population}
		}
	}
}
