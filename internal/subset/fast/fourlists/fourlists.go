// Package fourlists finds the subsets with an exact sum in the time of meeting in the middle, and
// a small part of its memory (Schroeppel and Shamir's method, by residue classes).
//
// A left sum x matches a right sum y if x = target - y, so the two agree modulo a prime. Each half
// is split again into a short list of heads and a long list of tails sorted by residue. The sums
// of one class are then each head plus one run of tails: they are made on the fly, never stored,
// and matched through a filter that stays in cache.
//
// Sums are compared by a key, a linear hash to 64 bits, so values of any size cost the same.
package fourlists

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/bits"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// MaxValues is the most values that a mask can hold.
const MaxValues = 64

const (
	minHeadBits    = 7
	maxTailBits    = 19 // more once the heads reach maxHeadBits
	maxHeadBits    = 11
	runBits        = 5 // a run of tails averages 2^runBits, to spread the cost of starting it
	filterLoadBits = 5 // the filter has 2^filterLoadBits cells for each sum of a class
	classesPerTask = 8
	keyMultiplier  = 0x9e3779b97f4a7c15 // odd, so keys are equal only for sums equal modulo 2^64
)

// ErrCrowded says that the sums fall in too few classes, as they do when most are equal.
var ErrCrowded = errors.New("too many sums share a residue")

// shape is the base-2 logarithms of the sizes of things, for the larger half.
type shape struct{ head, tail, classes int }

func shapeOf(n int) shape {
	half := (n + 1) / 2
	head := min(half/2, max(minHeadBits, min(half-maxTailBits, maxHeadBits)))
	return shape{head, half - head, max(0, half-head-runBits)}
}

func (s shape) filterBits() int { return s.head + runBits + filterLoadBits }

// Bytes is the memory that a search of n values needs with one thread.
func Bytes(n int) int64 {
	s := shapeOf(n)
	return s.sharedBytes() + s.workerBytes()
}

func (s shape) sharedBytes() int64 { return 2 * (12<<s.tail + 16<<s.head + 16<<s.classes) }
func (s shape) workerBytes() int64 { return 3 << s.filterBits() }

// Steps is about how many sums a search of n values looks at.
func Steps(n int) float64 { return math.Exp2(float64(n/2)) + 2*math.Exp2(float64((n+1)/2)) }

// Search passes found the mask of each subset whose sum is the target; bit i stands for values[i].
// Several threads may call found at once. The first error from it ends the search.
func Search(ctx context.Context, b *budget.Budget, values []exact.Int, target exact.Int,
	found func(mask uint64) error) error {
	s := shapeOf(len(values))
	jobs := int(min(int64(b.Jobs()), max(1, (b.Available()-s.sharedBytes())/s.workerBytes())))
	bytes := s.sharedBytes() + int64(jobs)*s.workerBytes()
	if err := b.Reserve(bytes, "the four lists"); err != nil {
		return err
	}
	defer b.Release(bytes)

	modulus, split := primeFrom(1<<s.classes), len(values)/2
	negated := make([]exact.Int, len(values)-split)
	for i, value := range values[split:] {
		negated[i] = value.Neg()
	}
	left, right := newHalf(values[:split], exact.Int{}, s.head, modulus), newHalf(negated, target, s.head, modulus)
	// Keys tell apart all sums that differ by less than 2^64.
	keysAreExact := magnitude(values, target).IsSmall()
	// Many matches mean many equal sums, which other methods merge. To check one costs as much as many sums.
	maxMatches := math.MaxInt
	if !keysAreExact {
		maxMatches = 1 << s.head
	}
	onMatch := func(leftMask, rightMask uint64) error {
		mask := leftMask | rightMask<<split
		if !keysAreExact && sum(values, mask).Cmp(target) != 0 {
			return nil
		}
		return found(mask)
	}

	tasks := (int(modulus) + classesPerTask - 1) / classesPerTask
	b.Plan(int64(tasks))
	return batch.Each(ctx, jobs, tasks, func() func(context.Context, int) error {
		m := newMatcher(&left, &right, s.filterBits(), maxMatches, onMatch)
		return func(ctx context.Context, task int) error {
			defer b.Advance(1)
			m.ticker = b.Ticker(ctx)
			defer m.ticker.Flush()
			for class := uint32(task * classesPerTask); class < min(modulus, uint32(task+1)*classesPerTask); class++ {
				if err := m.matchClass(class); err != nil {
					return err
				}
			}
			return nil
		}
	})
}

func primeFrom(n int64) uint32 {
	for !big.NewInt(n).ProbablyPrime(0) {
		n++
	}
	return uint32(n)
}

func magnitude(values []exact.Int, target exact.Int) exact.Int {
	total := target.Abs()
	for _, value := range values {
		total = total.Add(value.Abs())
	}
	return total
}

func sum(values []exact.Int, mask uint64) exact.Int {
	var total exact.Int
	for ; mask != 0; mask &= mask - 1 {
		total = total.Add(values[bits.TrailingZeros64(mask)])
	}
	return total
}
