package knapsack

import (
	"cmp"
	"math"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// purpose says what is kept of subsets that tie.
type purpose int

const (
	toFindOne purpose = iota // one of them
	toCount                  // their number
	toList                   // all of them
)

// choice is to take or leave a bundle, with the loss of each.
type choice struct {
	bundle
	takeLoss, leaveLoss float64
}

// entry stands for the subsets of a layer that have one load.
type entry struct {
	load
	ways exact.Int
	loss float64
	node int // of the subsets themselves, unless they are only counted
}

// layer is the loads that some choices make, in order of size and then of weight.
type layer struct {
	entries, spare []entry
	least, most    load // of an entry that the other choices could bring within the bounds
}

// layers is Nemhauser and Ullmann's dynamic program, kept to the subsets whose loss is within a gap.
// An item that cannot be taken, or cannot be left, within the gap is fixed, and the others are free.
type layers struct {
	*solver
	relaxation
	purpose
	gap, leastCut float64 // the second is the least loss that was refused

	diagram
	fixed      entry     // the items that must be taken
	best, ways exact.Int // no ways if nothing fits
	bests      []product
}

// deepen widens the gap until no subset beyond it could change the answer.
func (s *solver) deepen(purpose purpose) (*layers, error) {
	s.budget.UseEngine(byLayers)
	r, gap := s.relax(), 0.0
	if purpose != toFindOne { // all that tie are needed, however they were nudged
		gap = nudge
	}
	for {
		release := s.budget.Mark()
		l := &layers{solver: s, relaxation: r, purpose: purpose, gap: gap, leastCut: math.Inf(1)}
		if err := l.build(); err != nil {
			return nil, err
		}
		needed := l.neededGap()
		if needed < l.leastCut || math.IsInf(l.leastCut, 1) {
			return l, nil
		}
		release()
		gap = min(needed, max(2*gap, l.leastCut))
	}
}

// neededGap is the most loss of a subset that would change the answer.
func (l *layers) neededGap() float64 {
	switch {
	case l.ways.Sign() == 0:
		return l.lossAt(l.widest.profit.Neg())
	case l.purpose == toFindOne:
		return l.lossAt(l.best.Add(exact.NewInt(1)))
	}
	return l.lossAt(l.best)
}

// allows reports whether a loss is within the gap.
func (l *layers) allows(loss float64) bool {
	if loss > l.gap {
		l.leastCut = min(l.leastCut, loss)
	}
	return loss <= l.gap
}

// fix takes the items that must be taken, and returns the choices that are free, from the last item to the first.
func (l *layers) fix() (free []choice) {
	for item, reduced := range slices.Backward(l.reduced) {
		takeLoss, leaveLoss := max(0, -reduced), max(0, reduced)
		if l.repeat { // the relaxation took more copies than the bundles may have
			leaveLoss = 0
		}
		for b := range l.bundles(item) {
			switch {
			case !l.allows(leaveLoss):
				l.fixed.load, l.fixed.node = l.fixed.plus(b.load), l.add(b, l.fixed.node, noSubset)
			case l.allows(takeLoss):
				free = append(free, choice{b, takeLoss, leaveLoss})
			}
			takeLoss *= 2
		}
	}
	return free
}

// build shares the choices between two layers, which meet in the middle.
func (l *layers) build() error {
	l.diagram = newDiagram()
	free := l.fix()
	if l.purpose != toList { // the layers stay short for longest if the costly choices come first
		slices.SortFunc(free, func(a, b choice) int { return cmp.Compare(b.takeLoss+b.leaveLoss, a.takeLoss+a.leaveLoss) })
	}
	least, most := l.least.minus(l.fixed.load), l.most.minus(l.fixed.load)
	for _, c := range free {
		fall, rise := c.extremes()
		least, most = least.minus(rise), most.minus(fall)
	}
	shorter := &layer{entries: []entry{{ways: exact.NewInt(1)}}, least: least, most: most}
	longer := &layer{entries: slices.Clone(shorter.entries), least: least, most: most}
	for _, c := range free {
		if err := l.makeRoom(shorter); err != nil {
			return err
		}
		l.decide(shorter, c)
		if len(shorter.entries) > len(longer.entries) {
			shorter, longer = longer, shorter
		}
	}
	return l.meet(shorter.entries, longer.entries)
}

// makeRoom allows for one more choice, which may double a layer.
func (l *layers) makeRoom(y *layer) (err error) {
	if !l.ticker.Add(int64(len(y.entries) + 1)) {
		return l.ticker.Err()
	}
	if needed := 2 * len(y.entries); cap(y.spare) < needed {
		size := needed + needed/4
		if err := l.budget.Reserve(int64(size-cap(y.spare))*l.bytesPerEntry(), statesName); err != nil {
			return err
		}
		y.spare = make([]entry, 0, size)
	}
	if l.purpose != toCount {
		l.diagram, err = budget.Grow(l.budget, l.diagram, len(y.entries), statesName)
	}
	return err
}

func (l *layers) bytesPerEntry() int64 {
	const ownBytes, largeWays = 64, 80 // with its place in a window
	bytes := ownBytes + l.widest.bytes()
	if l.purpose == toCount {
		bytes += largeWays + int64(len(l.items))/8
	}
	return bytes
}

// decide merges the entries that leave a bundle with those that take it.
func (l *layers) decide(y *layer, c choice) {
	fall, rise := c.extremes()
	y.least, y.most = y.least.plus(rise), y.most.plus(fall)
	y.entries, y.spare = y.spare[:0], y.entries
	leave := func(e entry) {
		e.loss += c.leaveLoss
		if !l.isDominated(y, &e) && l.admits(y, &e) {
			y.entries = append(y.entries, e)
		}
	}
	rest := y.spare
	for _, e := range y.spare {
		e.load, e.loss = e.plus(c.load), e.loss+c.takeLoss
		for ; len(rest) > 0 && !e.precedes(&rest[0].load); rest = rest[1:] {
			leave(rest[0])
		}
		l.take(y, &e, &c.bundle)
	}
	for _, e := range rest {
		leave(e)
	}
}

// take appends an entry that has taken a bundle, or joins it to an equal one that has left it.
func (l *layers) take(y *layer, e *entry, b *bundle) {
	last := len(y.entries) - 1
	isTie := last >= 0 && !y.entries[last].precedes(&e.load)
	switch {
	case isTie && l.purpose == toCount:
		y.entries[last].ways = y.entries[last].ways.Add(e.ways)
	case isTie && l.purpose == toList:
		y.entries[last].node = l.add(*b, e.node, y.entries[last].node)
	case !l.isDominated(y, e) && l.admits(y, e):
		if l.purpose != toCount {
			e.node = l.add(*b, e.node, noSubset)
		}
		y.entries = append(y.entries, *e)
	}
}

// precedes puts the greater profit first among equals, so that an entry can only be dominated by the one before.
func (a *load) precedes(b *load) bool {
	switch {
	case a.size.Cmp(b.size) != 0:
		return a.size.Less(b.size)
	case a.weight.Cmp(b.weight) != 0:
		return a.weight.Less(b.weight)
	}
	return b.profit.Less(a.profit)
}

func (l *layers) isDominated(y *layer, e *entry) bool {
	if len(y.entries) == 0 {
		return false
	}
	last := &y.entries[len(y.entries)-1]
	isNoBetter := e.profit.Less(last.profit) || l.purpose == toFindOne && !last.profit.Less(e.profit)
	return isNoBetter && !last.size.Less(e.size) && (l.isOneSided || !last.weight.Less(e.weight))
}

func (l *layers) admits(y *layer, e *entry) bool {
	return e.isWithin(y.least, y.most) && l.allows(e.loss)
}
