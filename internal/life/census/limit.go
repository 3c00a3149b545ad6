package census

import (
	"fmt"
	"math"

	"puzzlekit/internal/life/pattern"
)

// UnsettledError says that a pattern was still changing when its limit was reached.
type UnsettledError struct {
	Watched    int
	Population int64
}

func (e *UnsettledError) Error() string {
	return fmt.Sprintf("gave up: the pattern has not settled by generation %d, where its population is %d; "+
		"-n watches longer", e.Watched, e.Population)
}

// Limit is how long a pattern is watched. Work is counted and not timed, so a run repeats itself.
type Limit struct {
	Generations int
	Work        int64 // steps of a tile, or of a cell in a survey
	Population  int64 // above which it is taken to explode
	Collapse    int64 // the population above which a sudden fall by half is taken for replicators
}

const (
	maxGenerations = math.MaxInt / 4
	unlimited      = math.MaxInt64
)

// ForWork is the limit of so much work, however many generations that is.
func ForWork(work int64) Limit { return Limit{maxGenerations, work, unlimited, unlimited} }

// ForGenerations is the limit of so many generations, however much work they are.
func ForGenerations(n int) Limit {
	return Limit{min(n, maxGenerations), unlimited, unlimited, unlimited}
}

// ForPattern is some seconds of work, and more for a large pattern.
func ForPattern(p *pattern.Pattern) Limit {
	population, _ := p.Population().Float64()
	cells := int64(min(population, 1<<50))
	return Limit{Generations: maxGenerations, Work: 1<<26 + 32*cells, Population: 1<<19 + 4*cells, Collapse: unlimited}
}

// ForSoup is some tenths of a second of work.
func ForSoup() Limit {
	return Limit{Generations: maxGenerations, Work: 1 << 24, Population: 1 << 16, Collapse: 1 << 12}
}
