package fast

import (
	"slices"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// fewest finds a subset with the fewest items, or nil. It tries each size in turn, from the least
// that can reach the goal. That alone would try them all where nothing fits, so once a size costs
// more than a search of every size, it also asks for any subset that is shorter than the best so far.
func (s *solver) fewest(in instance) (best *problem.Subset, err error) {
	in = in.tightened()
	if in.isImpossible() {
		return nil, nil
	}
	anySizeCost := s.findCost(in.largestFirst())
	sums, most := in.sizeIntervals(), in.sizes.most
	for size := in.sizes.least; size <= most; size++ {
		if !sums[size].overlaps(in.goal) {
			continue
		}
		sized := in.ofSize(size).centered()
		if !sized.isImpossible() {
			if found, err := s.answer(sized); found != nil || err != nil {
				return found, err
			}
		}
		isNextCheap := best == nil && s.fewCost(in.ofSize(size+1)) < anySizeCost
		if size == most || isNextCheap {
			continue
		}
		in.sizes = newSizes(size+1, most, len(in.values))
		shorter, err := s.firstFound(in)
		if shorter == nil {
			return best, err
		}
		best, most = shorter, len(shorter.Items)-1
	}
	return best, nil
}

// firstFound is [solver.answer] without the search for a second subset.
func (s *solver) firstFound(in instance) (found *problem.Subset, err error) {
	err = s.find(in, func(items []int) bool {
		found = &problem.Subset{Items: in.standardForm(items)}
		return false
	})
	return found, err
}

func (in instance) ofSize(size int) instance {
	in.sizes = sizes{least: size, most: size, isCapped: true}
	return in
}

// centered is the same subsets of one size k, with the kth largest value taken from every value and
// k times from the goal. The fewest items are nearly the k largest, and what is in doubt is then the
// small values, which a core frees first; those far below overshoot by themselves, and are dropped.
func (in instance) centered() instance {
	size := in.sizes.least
	if size == 0 {
		return in
	}
	pivot := in.sortedValues()[len(in.values)-size]
	in.values = slices.Clone(in.values)
	for i, value := range in.values {
		in.values[i] = value.Sub(pivot)
	}
	in.reach = intervalOf(in.values)
	in.goal = in.goal.minus(pivot.Mul(exact.NewInt(int64(size)))).clip(in.reach)
	if in.isImpossible() {
		return in
	}
	return in.reduced()
}
