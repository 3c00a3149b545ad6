package fast

import (
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// instance is a problem in whole numbers. Its slices are shared between copies, and never change.
type instance struct {
	values   []exact.Int
	items    []int    // each value's index in the problem
	reach    interval // of all subsets' sums
	goal     interval // within reach
	sizes    sizes
	distinct bool
	repeat   bool      // an item may be taken again; reach is then only up to the goal
	unit     exact.Int // what 1 stands for, in the problem's last decimal place
}

// newInstance reserves memory for the arrays that any method keeps per item. The caller releases it.
func newInstance(p problem.Problem, b *budget.Budget) (instance, error) {
	const copiesPerItem = 8
	n, places := len(p.Values), p.Places()
	if err := b.Reserve(copiesPerItem*p.Bytes(), "the values"); err != nil {
		return instance{}, err
	}
	in := instance{values: make([]exact.Int, n), items: upTo(n), distinct: p.Distinct, unit: exact.NewInt(1)}
	for i, value := range p.Values {
		in.values[i] = value.Units
		if value.Places != places {
			in.values[i] = value.Floor(places)
		}
	}
	in.reach = intervalOf(in.values)
	in.goal = in.reach
	if p.Min != nil {
		in.goal.lo = exact.Max(in.goal.lo, p.Min.Ceil(places))
	}
	if p.Max != nil {
		in.goal.hi = exact.Min(in.goal.hi, p.Max.Floor(places))
	}
	in.sizes = newSizes(p.MinItems, p.MaxItems, n)
	if p.Repeat {
		in = in.withRepeats(p)
	}
	return in, nil
}

func newSizes(least, most, n int) sizes { return sizes{max(least, 0), min(most, n), most < n} }

func upTo(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

// pick is the instance of the values at some indices, in that order.
func (in instance) pick(indices []int) instance {
	values, items := make([]exact.Int, len(indices)), make([]int, len(indices))
	for i, index := range indices {
		values[i], items[i] = in.values[index], in.items[index]
	}
	in.values, in.items = values, items
	if in.repeat {
		return in
	}
	in.reach = intervalOf(values)
	in.goal = in.goal.clip(in.reach)
	in.sizes = newSizes(in.sizes.least, in.maxItems(), len(values))
	return in
}

// maxItems is the cap on the size, or more than any size if there is none.
func (in instance) maxItems() int {
	if in.sizes.isCapped {
		return in.sizes.most
	}
	return math.MaxInt32
}

// afterTaking is the instance that is left once other items, of that sum and number, are taken.
func (in instance) afterTaking(sum exact.Int, size int) instance {
	in.goal = in.goal.minus(sum)
	in.sizes = newSizes(in.sizes.least-size, in.maxItems()-size, len(in.values))
	return in
}

func (in instance) isImpossible() bool { return in.goal.isEmpty() || in.sizes.least > in.sizes.most }

// isOneSided reports whether no sum is too small, or none too large.
func (in instance) isOneSided() bool {
	return in.goal.lo.Cmp(in.reach.lo) == 0 || in.goal.hi.Cmp(in.reach.hi) == 0
}

// isSmall reports whether every sum, and every difference of two, fits an int64.
func (in instance) isSmall() bool { return in.reach.hi.Sub(in.reach.lo).IsSmall() }

// reduced drops the values that overshoot by themselves, and divides by the common divisor.
func (in instance) reduced() instance {
	usable := in.goal.viable(in.reach)
	if slices.ContainsFunc(in.values, func(value exact.Int) bool { return !usable.holds(value) }) {
		in = in.pick(slices.DeleteFunc(upTo(len(in.values)), func(i int) bool { return !usable.holds(in.values[i]) }))
	}
	one := exact.NewInt(1)
	var divisor exact.Int
	for i := 0; i < len(in.values) && divisor != one; i++ {
		divisor = exact.GCD(divisor, in.values[i])
	}
	if !one.Less(divisor) {
		return in
	}
	in.values = slices.Clone(in.values)
	for i, value := range in.values {
		in.values[i] = value.FloorDiv(divisor)
	}
	in.reach = interval{in.reach.lo.FloorDiv(divisor), in.reach.hi.FloorDiv(divisor)}
	in.goal = interval{in.goal.lo.CeilDiv(divisor), in.goal.hi.FloorDiv(divisor)}
	in.unit = in.unit.Mul(divisor)
	return in
}

// sizeIntervals is, for each size, the interval from the sum of the smallest values to that of the largest.
func (in instance) sizeIntervals() []interval {
	sorted := in.sortedValues()
	intervals := make([]interval, len(sorted)+1)
	for i, value := range sorted {
		intervals[i+1] = interval{intervals[i].lo.Add(value), intervals[i].hi.Add(sorted[len(sorted)-1-i])}
	}
	return intervals
}

// tightened finds the sizes at which the goal is within reach. If there are none, as when k values
// are always too little and k+1 too much, the result is impossible. A bound on the size that the
// goal implies is dropped, since it would only cost layers.
func (in instance) tightened() instance {
	if in.isImpossible() {
		return in
	}
	first, last, isAllowed := -1, -1, false
	for size, sums := range in.sizeIntervals() {
		if sums.overlaps(in.goal) {
			last = size
			if first < 0 {
				first = size
			}
			isAllowed = isAllowed || size >= in.sizes.least && size <= in.sizes.most
		}
	}
	if !isAllowed {
		in.sizes = sizes{least: 1}
		return in
	}
	if in.sizes.least <= first {
		in.sizes.least = 0
	}
	if in.sizes.most >= last {
		in.sizes.most, in.sizes.isCapped = last, false
	}
	return in
}

// countWords is how many 64-bit words hold the number of subsets that fit. It needs the instance largest first.
func (in instance) countWords() int {
	n := len(in.values)
	countBits := min(n, in.sizes.most*bits.Len(uint(n)))
	if countBits >= 64 && in.isSmall() {
		countBits = min(countBits, in.chernoffBits())
	}
	return countBits/64 + 1
}

// chernoffBits bounds the base-2 logarithm of the number of subsets that fit. Each differs from the
// least subset, or the greatest, by items whose magnitudes m add up to at most a distance d. For any
// t > 0, no more than 2^t times the product of 1 + 2^(-tm/d) do so. That is convex in t.
// Many values go in blocks, each of which counts as copies of its last and smallest.
func (in instance) chernoffBits() int {
	const firstTilt, growth, roundingMargin, maxBlocks = 4, 1.4, 1, 1 << 14
	distance := float64(exact.Min(in.goal.hi.Sub(in.reach.lo), in.reach.hi.Sub(in.goal.lo)).Small()) + 1
	least := math.Inf(1)
	for tilt := float64(firstTilt); ; tilt *= growth {
		bound := tilt
		for block := range slices.Chunk(in.values, len(in.values)/maxBlocks+1) {
			magnitude := float64(block[len(block)-1].Abs().Small())
			bound += float64(len(block)) * math.Log2(1+math.Exp2(-tilt*magnitude/distance))
		}
		if bound >= least {
			return int(math.Ceil(least)) + roundingMargin
		}
		least = bound
	}
}

const noDuplicate = -1

// earlierDuplicates is, for each value, the index of the last equal one before it, without which it may
// not be taken. That makes one subset stand for all with the same values.
func (in instance) earlierDuplicates() []int {
	duplicates := slices.Repeat([]int{noDuplicate}, len(in.values))
	if !in.distinct {
		return duplicates
	}
	byValue := in.byValue()
	for rank := 1; rank < len(byValue); rank++ {
		if i, before := byValue[rank], byValue[rank-1]; in.values[i].Cmp(in.values[before]) == 0 {
			duplicates[i] = before
		}
	}
	return duplicates
}

// group is equal values, of which only the number taken matters.
type group struct {
	value  exact.Int
	copies int
}

func (g group) total() exact.Int { return g.value.Mul(exact.NewInt(int64(g.copies))) }

func singles(values []exact.Int) []group { return instance{values: values}.groups() }

// groups joins equal neighbours if the instance is distinct. Otherwise each value stands alone.
func (in instance) groups() []group {
	groups := make([]group, 0, len(in.values))
	for i, value := range in.values {
		if in.distinct && i > 0 && value.Cmp(in.values[i-1]) == 0 {
			groups[len(groups)-1].copies++
		} else {
			groups = append(groups, group{value, 1})
		}
	}
	return groups
}
