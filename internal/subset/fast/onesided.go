package fast

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"puzzlekit/internal/subset/problem"
)

// tailItems is how many of the last items make up the tails of a [problem.Family]: their subsets fill a word.
const tailItems = 6

// oneSided lists the subsets whose sum is under one bound, with no other condition. That is the contest
// problem, where every node is a line of output, so it has a search of its own in machine words.
type oneSided struct {
	*solver
	path
	order problem.Order
	steps []oneSidedStep // of the items before the tails, and one that stops every scan
	tails tails
}

type oneSidedStep struct {
	value int64
	need  int64 // the room that taking this item needs, given all the negative values after it
	least int64 // of the needs from here on
	item  int
}

// tails is the subsets of the last few items, but for the empty one. The search does not enter
// them: one look-up tells which of them fit.
type tails struct {
	items   [][]int  // in the order of the listing
	sums    []int64  // ascending
	fitting []uint64 // for each count, that many tails of the least sums, as bits by index in items
}

func newTails(last []oneSidedStep, order problem.Order) tails {
	masks := make([]uint64, 1<<len(last)-1)
	for i := range masks {
		masks[i] = uint64(i + 1)
	}
	sortMasks(masks, order)
	t, sums := tails{items: make([][]int, len(masks)), fitting: []uint64{0}}, make([]int64, len(masks))
	for i, mask := range masks {
		for ; mask != 0; mask &= mask - 1 {
			step := last[bits.TrailingZeros64(mask)]
			t.items[i], sums[i] = append(t.items[i], step.item), sums[i]+step.value
		}
	}
	bySum := upTo(len(sums))
	slices.SortFunc(bySum, func(i, j int) int { return cmp.Compare(sums[i], sums[j]) })
	for rank, i := range bySum {
		t.sums, t.fitting = append(t.sums, sums[i]), append(t.fitting, t.fitting[rank]|1<<i)
	}
	return t
}

func (in instance) isPlain() bool {
	return in.isOneSided() && in.sizes.isFree() && !in.distinct && in.isSmall()
}

func (s *solver) listPlain(in instance, order problem.Order, yield func(problem.Subset) bool) error {
	sign, room := int64(1), in.goal.hi.Small()
	if in.goal.lo != in.reach.lo {
		sign, room = -1, -in.goal.lo.Small()
	}
	n := len(in.values)
	steps := make([]oneSidedStep, n+1)
	var negatives int64
	for i := n - 1; i >= 0; i-- {
		value := sign * in.values[i].Small()
		steps[i] = oneSidedStep{value: value, need: value + negatives, item: in.items[i]}
		negatives += min(value, 0)
	}
	stems := n
	if s.yieldFamily != nil {
		stems = max(0, n-tailItems)
	}
	u := oneSided{s, path{yield: yield}, order, steps[:stems+1], newTails(steps[stems:n], order)}
	steps[stems].least = math.MaxInt64
	for i := stems - 1; i >= 0; i-- {
		steps[i].least = min(steps[i].need, steps[i+1].least)
	}
	u.visit(0, room)
	return s.ticker.Err()
}

func (u *oneSided) visit(from int, room int64) bool {
	fits := room >= 0
	if !u.ticker.Tick() {
		return false
	}
	if fits && u.order != problem.IncludeFirst && !u.send() {
		return false
	}
	i, direction := from, 1
	if u.order == problem.ExcludeFirst {
		if !u.sendTails(room) {
			return false
		}
		for u.steps[i].least <= room {
			i++
		}
		i, direction = i-1, -1
	}
	for ; i >= from && u.steps[i].least <= room; i += direction {
		if step := &u.steps[i]; step.need <= room {
			u.push(step.item)
			if !u.visit(i+1, room-step.value) {
				return false
			}
			u.pop()
		}
	}
	if u.order != problem.ExcludeFirst && !u.sendTails(room) {
		return false
	}
	if fits && u.order == problem.IncludeFirst {
		return u.send()
	}
	return true
}

func (u *oneSided) sendTails(room int64) bool {
	if len(u.tails.sums) == 0 || room < u.tails.sums[0] {
		return true
	}
	count, _ := slices.BinarySearch(u.tails.sums, room+1)
	if !u.ticker.Add(int64(count)) {
		return false
	}
	return u.yieldFamily(problem.Family{Stem: u.next(), Tails: u.tails.items, Fitting: u.tails.fitting[count]})
}
