package census

import (
	"context"
	"math/rand/v2"
	"sync"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
	"puzzlekit/internal/life/fast"
	"puzzlekit/internal/life/fast/tiles"
	"puzzlekit/internal/life/rule"
)

// SoupSide is the width and the height of a soup.
const SoupSide = len(tiles.Seed{})

const soupsPerTask = 32

// Totals is what some soups leave.
type Totals struct {
	Objects Counts
	Samples map[Object]int // the number of the first soup that leaves each
}

// Soups is the total over soups 0 to number-1, on all threads. Each is what life.Generate makes of its random
// stream, at a density of a half. One that does not settle within the limit counts as one [Unsettled] object.
func Soups(
	ctx context.Context, r rule.Rule, number int, random func(soup int) *rand.Rand, limit Limit, b *budget.Budget,
) (Totals, error) {
	var mu sync.Mutex
	total, tasks := Totals{Counts{}, map[Object]int{}}, (number-1)/soupsPerTask+1
	memory := b.Available() / int64(min(b.Jobs(), tasks))
	b.UseEngine(string(fast.Tiles))
	b.Plan(int64(number))
	err := batch.Each(ctx, b.Jobs(), tasks, func() func(context.Context, int) error {
		own := budget.New(1, memory) // a shared one would be written by every thread at every step
		t, err := newTaker(ctx, r, own)
		if err != nil {
			return func(context.Context, int) error { return err }
		}
		s := newSieve(t, limit)
		return func(ctx context.Context, task int) error {
			first, before := task*soupsPerTask, own.Report().Work
			seeds := make([]tiles.Seed, min(soupsPerTask, number-first))
			for i := range seeds {
				seeds[i] = randomSeed(random(first + i))
			}
			t.ctx = ctx
			found, err := s.sift(seeds)
			b.Advance(int64(len(seeds)))
			b.AddWork(own.Report().Work - before)
			mu.Lock()
			defer mu.Unlock()
			total.add(found, first)
			return err
		}
	})
	return total, err
}

func randomSeed(random *rand.Rand) (seed tiles.Seed) {
	for y := range seed {
		seed[y] = uint16(random.Uint64())
	}
	return seed
}

// add takes what was found in soups whose numbers start at first.
func (total Totals) add(found map[*Object]*tally, first int) {
	for o, t := range found {
		if sample, isKnown := total.Samples[*o]; !isKnown || first+t.soup < sample {
			total.Samples[*o] = first + t.soup
		}
		total.Objects[*o] += t.count
	}
}
