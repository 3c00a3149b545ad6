package weighted

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"puzzlekit/internal/engine"
)

const weightPerFailure = 256 // whole numbers, so that every machine takes the same path

func (b *state) cells() []uint32 { return b.domains[:len(b.saved)] }
func (b *state) mark() int       { return len(b.trail) }

func (b *state) failuresIn(round int) int { return failuresPerRound * engine.Luby(round) }

func (b *state) restart([]decision) (ok bool) {
	for _, v := range b.open {
		b.weights[v] /= 2
	}
	return true
}

// prefer sets each cell's last digit, which is tried first (phase saving): a restart keeps the parts that fitted.
func (b *state) prefer(solution []uint8) { copy(b.saved, solution) }

func (b *state) forget() {}

func (b *state) guess(open int, random *rand.Rand) (c candidate, stillOpen int) {
	v, open := b.heaviest(min(open, len(b.open)))
	if open == 0 {
		return 0, 0
	}
	return b.firstValue(v, random), open
}

// settle propagates the removals since mark, and if that holds, remembers the digits that it fixed.
func (b *state) settle(mark int) (ok bool) {
	ok = b.propagate(mark)
	b.ticker.Add(int64(len(b.trail) - mark))
	if !ok {
		return false
	}
	for _, c := range b.trail[mark:] {
		if digits := b.domains[c.cell()]; isSettled(digits) {
			b.saved[c.cell()] = uint8(bits.Len32(digits))
		}
	}
	return true
}

// heaviest picks among the first open variables, and returns how many of those are not settled.
func (b *state) heaviest(open int) (best variable, stillOpen int) {
	bestWeight, bestSize := uint64(0), uint64(1)
	list := b.open[:open]
	for i := len(list) - 1; i >= 0; i-- {
		v := list[i] % variables
		values, weight := b.domains[v], weightPerFailure+uint64(b.weights[v])
		if isSettled(values) {
			open--
			list[i], list[open] = list[open], v
		} else if weight*bestSize > bestWeight*2 { // else even two values would be too many
			if count := uint64(bits.OnesCount32(values)); weight*bestSize > bestWeight*count {
				best, bestWeight, bestSize = v, weight, count
			}
		}
	}
	return best, open
}

// firstValue is the value to try first: the one that was taken last, or else the one that rules out least.
func (b *state) firstValue(v variable, random *rand.Rand) (best candidate) {
	values := b.domains[v]
	if random != nil {
		return b.candidate(v, randomValue(values, random))
	}
	for fewest := math.MaxInt; values != 0; values &= values - 1 {
		c := b.candidate(v, values)
		if uint(b.saved[c.cell()]) == c.digit()+1 {
			return c
		}
		if conflicts := b.conflicts(c); conflicts < fewest {
			best, fewest = c, conflicts
		}
	}
	return best
}
