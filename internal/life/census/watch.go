package census

import (
	"context"

	"puzzlekit/internal/life/fast/tiles"
)

// watcher runs the tiles, and looks for a period in the changes of the population.
type watcher struct {
	universe     *tiles.Universe
	counter      *tiles.Counter
	limit        Limit
	generation   int
	population   int64
	recent       [collapseSteps]int64 // populations, in a ring
	hasCollapsed bool
	surveyed     int64   // cell steps
	changes      []int64 // in the latest stretch
}

// The population is sampled in stretches of steps. They are short for as long as a soup usually
// lives, and then a third of all the steps before, so that any period comes to fit.
const (
	minStretch, maxStretch = 16, 1 << 20
	soupGenerations        = 4096
)

func (w *watcher) stretch() int {
	steps := w.generation / tiles.Stride
	if w.generation < soupGenerations {
		return max(minStretch, steps/16)
	}
	return min(maxStretch, steps/3)
}

func (w *watcher) isAtLimit() bool {
	work := w.universe.Steps() + w.surveyed + int64(w.generation)
	return w.generation >= w.limit.Generations || work >= w.limit.Work ||
		w.population > w.limit.Population || w.hasCollapsed
}

// Only the copies of a replicator, which are all in step, die by the thousand within so few steps.
// Chaos may lose as many slowly, and then settle.
const collapseSteps = 4

// record takes the population after a step.
func (w *watcher) record(population int64) {
	earlier := &w.recent[w.generation/tiles.Stride%collapseSteps]
	if *earlier > w.limit.Collapse && 2*population < *earlier {
		w.hasCollapsed = true
	}
	*earlier = population
	w.changes = append(w.changes, population-w.population)
	w.population = population
	w.generation += tiles.Stride
}

// watch runs a stretch, and returns the period of its changes in generations, or 0 if they have none.
func (w *watcher) watch(ctx context.Context) (period int, isGrowing bool, err error) {
	w.changes = w.changes[:0]
	for length := w.stretch(); len(w.changes) < length; {
		population, err := w.counter.Step(ctx)
		if err != nil {
			return 0, false, err
		}
		w.record(population)
		if len(w.changes) >= minStretch && w.isAtLimit() {
			break
		}
	}
	// Only the latter part counts, so that a pattern that settles early in a stretch need not wait for the next.
	tail := w.changes[len(w.changes)/4:]
	period = ShortestPeriod(tail)
	if 2*period > len(tail) {
		return 0, false, nil
	}
	var gain int64
	for _, change := range tail[:period] {
		gain += change
	}
	return period * tiles.Stride, gain > 0, nil
}

// ShortestPeriod of one or more values is their number less the length of their longest border,
// as in Knuth, Morris and Pratt's search.
func ShortestPeriod(values []int64) int {
	borders := make([]int32, len(values))
	for i := 1; i < len(values); i++ {
		border := borders[i-1]
		for border > 0 && values[i] != values[border] {
			border = borders[border-1]
		}
		if values[i] == values[border] {
			border++
		}
		borders[i] = border
	}
	return len(values) - int(borders[len(values)-1])
}
