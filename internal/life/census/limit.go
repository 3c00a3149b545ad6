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
	return fmt.Sprintf("gave up: the pattern has not settled by generation %d, where its population is %d; -n watches longer", e.Watched, e.Population)
}

// Limit is how long a pattern is watched. Work is counted and not timed, so a run repeats itself.
type Limit struct {
	Generations int
	Work        int64 // steps of a tile, or of a cell in a survey
	Population  int64 // above which it is taken to explode
	Peak        int64 // above which a fall by half is taken for replicators, whose copies wipe each other out at once
}

const (
	maxGenerations = math.MaxInt / 4
	none           = math.MaxInt64
)

// ForWork is the limit of so much work, however many generations that is.
func ForWork(work int64) Limit { return Limit{maxGenerations, work, none, none} }

// ForGenerations is the limit of so many generations, however much work they are.
func ForGenerations(n int) Limit { return Limit{min(n, maxGenerations), none, none, none} }

// ForPattern is some seconds of work, and more for a large pattern.
func ForPattern(p *pattern.Pattern) Limit {
	population, _ := p.Population().Float64()
	cells := int64(min(population, 1<<50))
	return Limit{maxGenerations, 1<<26 + 32*cells, 1<<19 + 4*cells, none}
}

// ForSoup is some tenths of a second of work.
func ForSoup() Limit { return Limit{maxGenerations, 1 << 24, 1 << 16, 1 << 12} }
