package fast

import (
	"errors"
	"iter"
	"slices"
	"sync"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

const (
	firstCoreItems = 16
	cheapCoreCost  = 200_000 // so little that it is not worth sorting the whole to compare
	maxCoreCost    = 1 << 36
)

// findByCores fills greedily to near the goal, then frees a few items, the core, and solves for
// them exactly. Where subsets are plentiful a small core has one, however many the values are.
// It is settled if found has had enough, or has had every subset.
func (s *solver) findByCores(in instance, found receiver) (settled bool, err error) {
	if len(in.values) <= firstCoreItems {
		return false, nil
	}
	whole := sync.OnceValue(func() instance { return in.largestFirst().tightened() })
	wholeCost := sync.OnceValue(func() float64 { return min(s.findCost(whole()), s.fewCost(whole())) })
	for core, fixed := range in.greedyFill().cores() {
		cost := s.findCost(core)
		if cost > cheapCoreCost {
			if whole().isImpossible() || cost > min(wholeCost()/trialShare, maxCoreCost) {
				break
			}
			// Where subsets are scarce, a search of the whole may well be shorter than any core's.
			err := s.attempt(cost/4, func() error {
				return s.listByHalves(whole(), problem.Lex, found.take)
			})
			if !errors.Is(err, errTooCostly) {
				return true, err
			}
		}
		err := s.findInWhole(core, func(items []int) bool {
			s.method = byCore
			settled = !found(append(fixed, items...))
			return !settled
		})
		if settled || err != nil {
			return settled, err
		}
	}
	return false, nil
}

// fill is a subset whose sum comes close to the top of the goal without passing it.
type fill struct {
	instance
	taken []bool
	sum   exact.Int
}

func (in instance) greedyFill() fill {
	if !in.sizes.isFree() {
		return in.fillToSize()
	}
	f := fill{in, make([]bool, len(in.values)), in.reach.lo}
	room := in.goal.hi.Sub(f.sum)
	for i, value := range in.values {
		rise := value
		if value.IsNegative() {
			rise = value.Neg()
		}
		rises := !room.Less(rise)
		f.taken[i] = rises != (value.IsNegative())
		if rises {
			room = room.Sub(rise)
		}
	}
	f.sum = in.goal.hi.Sub(room)
	return f
}

// fillToSize takes the middle one of the sizes that can meet the goal, and slides a run of that many
// up the sorted values. The last move trades just one.
func (in instance) fillToSize() fill {
	f := fill{instance: in, taken: make([]bool, len(in.values))}
	var able []int
	intervals := in.sizeIntervals()
	for size := in.sizes.least; size <= in.sizes.most; size++ {
		if intervals[size].overlaps(in.goal) {
			able = append(able, size)
		}
	}
	if len(able) == 0 {
		return fill{}
	}
	size, sorted := able[len(able)/2], in.byValue()
	f.sum = intervals[size].lo
	for _, i := range sorted[:size] {
		f.taken[i] = true
	}
	trade := func(out, next int) bool {
		sum := f.sum.Sub(in.values[out]).Add(in.values[next])
		if in.goal.hi.Less(sum) {
			return false
		}
		f.taken[out], f.taken[next], f.sum = false, true, sum
		return true
	}
	for first := 0; size > 0 && first+size < len(sorted); first++ {
		if next := sorted[first+size]; !trade(sorted[first], next) {
			for _, out := range sorted[first+1 : first+size] {
				if trade(out, next) {
					break
				}
			}
			break
		}
	}
	return f
}

// cores yields ever larger cores, each with the items outside it that are taken. Half of a core is
// from each side of the fill. Small values make the densest core, but may be too alike to close the
// gap, so each size comes again with values from all over.
func (f fill) cores() iter.Seq2[instance, []int] {
	return func(yield func(instance, []int) bool) {
		sides := f.sides()
		for size := firstCoreItems; size < len(f.values); size += max(4, size/16*4) {
			first := min(len(sides[0]), max(size/2, size-len(sides[1])))
			for _, choose := range []func(indices []int, count int) []int{f.smallest, spread} {
				core, fixed := f.free(slices.Concat(choose(sides[0], first), choose(sides[1], size-first)))
				if !core.isImpossible() && !yield(core, fixed) {
					return
				}
			}
		}
	}
}

// sides divides the items by what changing them does: to the sum, or if that is bounded, to the size.
func (f fill) sides() [2][]int {
	indices := make([]int, len(f.values))
	front, back := 0, len(indices)
	for i, taken := range f.taken {
		if taken != (f.sizes.isFree() && f.values[i].IsNegative()) {
			indices[front] = i
			front++
		} else {
			back--
			indices[back] = i
		}
	}
	return [2][]int{indices[:front], indices[back:]}
}

// smallest selects by magnitude without sorting them all.
func (f fill) smallest(indices []int, count int) []int {
	var best []int
	var smaller interval // once best is full, only a value strictly within this can join it
	isFull := false
	trim := func() {
		slices.SortFunc(best, func(i, j int) int { return f.values[i].Abs().Cmp(f.values[j].Abs()) })
		best = best[:count]
	}
	for _, i := range indices {
		if value := f.values[i]; isFull && (!value.Less(smaller.hi) || !smaller.lo.Less(value)) {
			continue
		}
		best = append(best, i)
		if len(best) == 2*count {
			trim()
			limit := f.values[best[count-1]].Abs()
			smaller, isFull = interval{limit.Neg(), limit}, true
		}
	}
	trim()
	return best
}

func spread(indices []int, count int) []int {
	chosen := make([]int, count)
	for i := range chosen {
		chosen[i] = indices[i*len(indices)/count]
	}
	return chosen
}

// free makes a core of some indices, and of any others that it needs so as to share no divisor
// that the whole does not.
func (f fill) free(indices []int) (core instance, fixed []int) {
	one := exact.NewInt(1)
	var divisor exact.Int
	inCore := make([]bool, len(f.values))
	for _, i := range indices {
		divisor, inCore[i] = exact.GCD(divisor, f.values[i]), true
	}
	for i := 0; i < len(f.values) && divisor != one; i++ {
		if less := exact.GCD(divisor, f.values[i]); less.Cmp(divisor) != 0 {
			divisor, inCore[i], indices = less, true, append(indices, i)
		}
	}
	fixed = make([]int, 0, len(f.values)) // with room for the core's items
	for i, taken := range f.taken {
		if taken && !inCore[i] {
			fixed = append(fixed, f.items[i])
		}
	}
	fixedSum := f.sum
	for _, i := range indices {
		if f.taken[i] {
			fixedSum = fixedSum.Sub(f.values[i])
		}
	}
	return f.afterTaking(fixedSum, len(fixed)).pick(indices).largestFirst().tightened(), fixed
}
