package knapsack

import (
	"cmp"
	"math"
	"slices"

	"puzzlekit/internal/subset/exact"
)

// purpose says how much of the layers is needed.
type purpose int

const (
	toFindOne purpose = iota // no ties
	toList
	toCount // only the latest layer
)

// hugeLoss keeps sums of losses finite. One that is counted too low only prunes less.
const hugeLoss = 1e250

// entry stands for the subsets of a layer that have one load.
type entry struct {
	load
	ways exact.Int
	loss float64 // by how much their choices lower the relaxation's bound
}

// layers is Nemhauser and Ullmann's dynamic program, kept to the subsets whose loss is within a gap.
// An item that cannot be taken, or cannot be left, within the gap is fixed, and the others are free.
type layers struct {
	*solver
	purpose
	gap, leastCut float64 // the second is the least loss that was refused
	free, taken   []int
	lists         [][]entry // for each free item, the loads of the taken ones with any of it and those after it
	best, ways    exact.Int // no ways if nothing fits

	widest  load // no entry has longer numbers
	scratch []entry
}

// deepen widens the gap until no subset beyond it can be as good as the best one within it.
func (s *solver) deepen(purpose purpose) (layers, error) {
	s.budget.UseEngine(byLayers)
	var all []load
	for _, item := range s.items {
		s.bundles(item, func(bundle load) { all = append(all, bundle) })
	}
	r := relax(all, s.least, s.most)
	reduced := make([]float64, len(s.items))
	for i, item := range s.items {
		profit, _ := r.reducedProfit(item).Float64()
		reduced[i] = max(-hugeLoss, min(profit, hugeLoss))
	}
	var lowest exact.Int // of all profits
	var widest load
	for _, item := range all {
		lowest = lowest.Add(exact.Min(item.profit, exact.Int{}))
		widest = widest.plus(load{item.weight.Abs(), item.size, item.profit.Abs()})
	}
	const roundingError = 1e-8
	gapTo := func(profit exact.Int) float64 { return r.lossAt(profit) * (1 + roundingError) }
	for gap := gapTo(r.ceiling()); ; {
		release := s.budget.Mark()
		l := layers{solver: s, purpose: purpose, gap: gap, leastCut: math.Inf(1), best: lowest, widest: widest}
		if err := l.build(reduced); err != nil {
			return layers{}, err
		}
		needed := gapTo(l.best)
		if needed < l.leastCut || math.IsInf(l.leastCut, 1) {
			return l, nil
		}
		release()
		gap = min(needed, max(2*gap, l.leastCut))
	}
}

// allows reports whether a loss is within the gap.
func (l *layers) allows(loss float64) bool {
	if loss > l.gap {
		l.leastCut = min(l.leastCut, loss)
	}
	return loss <= l.gap
}

// fix sorts out the free items, and returns the load of those that must be taken.
func (l *layers) fix(reduced []float64) (taken load) {
	for i, profit := range reduced {
		switch {
		case l.repeat && profit > 0, l.allows(math.Abs(profit)):
			l.free = append(l.free, i)
		case profit > 0:
			l.taken, taken = append(l.taken, i), taken.plus(l.items[i])
		}
	}
	return taken
}

// build makes the layers from the last item to the first, and finds the best of the first.
func (l *layers) build(reduced []float64) (err error) {
	list := []entry{{load: l.fix(reduced), ways: exact.NewInt(1)}}
	l.lists = make([][]entry, len(l.free)+1)
	l.lists[len(l.free)] = list
	var fall, rise load // what the items before a layer can add
	for _, i := range l.free {
		least, most := l.items[i].extremes()
		fall, rise = fall.plus(least), rise.plus(most)
	}
	for at, i := range slices.Backward(l.free) {
		least, most := l.items[i].extremes()
		fall, rise = fall.minus(least), rise.minus(most)
		step := choice{takeLoss: max(0, -reduced[i]), least: l.least.minus(rise), most: l.most.minus(fall)}
		step.leaveLoss = max(0, reduced[i])
		if l.repeat { // more copies may follow, even of this item
			step.leaveLoss, step.least = 0, load{}
		}
		l.bundles(l.items[i], func(bundle load) {
			if step.load = bundle; err == nil {
				list, err = l.decide(list, step)
			}
			step.takeLoss = min(2*step.takeLoss, hugeLoss)
		})
		if err == nil && l.purpose != toCount {
			l.lists[at], err = list, l.reserve(len(list))
		}
		if err != nil {
			return err
		}
	}
	for _, e := range list {
		switch {
		case !e.isWithin(l.least, l.most):
		case e.profit.Cmp(l.best) == 0:
			l.ways = l.ways.Add(e.ways)
		case l.best.Less(e.profit):
			l.best, l.ways = e.profit, e.ways
		}
	}
	return nil
}

// choice is to take or leave a load, with the loss of each, and the bounds on what comes of it.
type choice struct {
	load
	takeLoss, leaveLoss float64
	least, most         load
}

// decide merges the entries that leave a load with those that take it. They are in order of size, and then of weight.
func (l *layers) decide(list []entry, c choice) ([]entry, error) {
	if !l.ticker.Add(int64(len(list) + 1)) {
		return nil, l.ticker.Err()
	}
	if needed := 2 * len(list); cap(l.scratch) < needed {
		const copies = 3 // with the list before and the list after
		if err := l.reserve(copies * (needed + needed/4 - cap(l.scratch))); err != nil {
			return nil, err
		}
		l.scratch = make([]entry, 0, needed+needed/4)
	}
	l.scratch = l.scratch[:0]
	leave := func(e entry) { l.keep(&entry{e.load, e.ways, e.loss + c.leaveLoss}, &c) }
	rest := list
	for _, e := range list {
		taking := entry{e.plus(c.load), e.ways, e.loss + c.takeLoss}
		for ; len(rest) > 0 && rest[0].precedes(&taking); rest = rest[1:] {
			leave(rest[0])
		}
		l.keep(&taking, &c)
	}
	for _, e := range rest {
		leave(e)
	}
	return slices.Clone(l.scratch), nil
}

// precedes puts the greater profit first among equals, so that an entry can only be dominated by the one before.
func (e *entry) precedes(other *entry) bool {
	return cmp.Or(e.size.Cmp(other.size), e.weight.Cmp(other.weight), other.profit.Cmp(e.profit)) < 0
}

// keep appends an entry, unless it is out of bounds or dominated.
func (l *layers) keep(e *entry, c *choice) {
	if n := len(l.scratch); n > 0 && l.scratch[n-1].size.Cmp(e.size) == 0 {
		last := &l.scratch[n-1]
		isAsHeavy, order := last.weight.Cmp(e.weight) == 0, e.profit.Cmp(last.profit)
		if isAsHeavy && order == 0 && l.purpose == toCount {
			last.ways = last.ways.Add(e.ways)
		}
		if isAsHeavy || l.isOneSided && (order < 0 || order == 0 && l.purpose == toFindOne) {
			return
		}
	}
	if e.isWithin(c.least, c.most) && l.allows(e.loss) {
		l.scratch = append(l.scratch, *e)
	}
}

func (l *layers) reserve(entries int) error {
	const ownBytes, largeWays = 24, 80
	bytes := ownBytes + l.widest.weight.Bytes() + l.widest.size.Bytes() + l.widest.profit.Bytes()
	if l.purpose == toCount {
		bytes += largeWays + int64(len(l.free))/8
	}
	return l.budget.Reserve(int64(entries)*bytes, statesName)
}
