package knapsack

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// core is Pisinger's expanding core. With the pieces in order of profit per weight, the greedy subset takes all
// before the split. A best subset differs from it mostly near there, so pieces are decided from the split outwards,
// and a state is dropped once the rates of the pieces that are left show that it cannot beat the best so far.
type core struct {
	*solver
	plain      // whose pieces are bundles of the singles
	singles    []piece
	split      int
	greedy     state
	best       int64
	bestFlips  []int
	bestPieces []piece    // in place of the flips, if the surrogate found the best
	surrogate  *surrogate // nil until the search is long
	ceiling    int64      // no subset has more profit
}

// span is the pieces that are decided: from first, and before end.
type span struct{ first, end int }

// searchCore returns the pieces of a best subset, unless it has to go through more states than it is allowed.
func (s *solver) searchCore(p plain, allowance float64) ([]piece, error) {
	defer s.budget.Mark()()
	slices.SortFunc(p.pieces, byFallingRate)
	c := core{solver: s, plain: p, singles: p.pieces}
	c.pieces = bundled(p.pieces)
	c.split, c.greedy = fillGreedily(c.pieces, c.capacity)
	c.best, c.ceiling = c.greedy.profit, math.MaxInt64
	if err := c.search(allowance); err != nil {
		return nil, err
	}
	if c.bestPieces != nil {
		return c.bestPieces, nil
	}
	slices.Sort(c.bestFlips)
	var taken []piece
	for i, bundle := range c.pieces {
		if _, isFlipped := slices.BinarySearch(c.bestFlips, i); isFlipped != (i < c.split) {
			taken = append(taken, c.singles[bundle.item:][:bundle.copies]...)
		}
	}
	return taken, nil
}

func byFallingRate(a, b piece) int {
	aHigh, aLow := bits.Mul64(uint64(a.profit), uint64(b.weight))
	bHigh, bLow := bits.Mul64(uint64(b.profit), uint64(a.weight))
	if aHigh != bHigh {
		return cmp.Compare(bHigh, aHigh)
	}
	return cmp.Or(cmp.Compare(bLow, aLow), cmp.Compare(a.weight, b.weight))
}

// bundled joins equal neighbours in ones, twos, fours and so on, which still make any number of them.
// A bundle's item is the place of its first piece.
func bundled(pieces []piece) []piece {
	bundles := make([]piece, 0, len(pieces))
	most := int64(1)
	for i, p := range pieces {
		if i == 0 || p.weight != pieces[i-1].weight || p.profit != pieces[i-1].profit {
			bundles, most = append(bundles, piece{item: i}), 1
		} else if bundles[len(bundles)-1].copies == most {
			bundles, most = append(bundles, piece{item: i}), 2*most
		}
		last := &bundles[len(bundles)-1]
		last.weight, last.profit, last.copies = last.weight+p.weight, last.profit+p.profit, last.copies+1
	}
	return bundles
}

// fillGreedily takes pieces up to the first that does not fit.
func fillGreedily(pieces []piece, capacity int64) (count int, total state) {
	for ; count < len(pieces) && total.weight+pieces[count].weight <= capacity; count++ {
		total.weight += pieces[count].weight
		total.profit += pieces[count].profit
	}
	return count, total
}

func (c *core) search(allowance float64) error {
	f := &frontier{budget: c.budget, states: []state{c.greedy}}
	defer f.free()
	decided := span{c.split, c.split}
	const firstEffort, effortGrowth = 1 << 12, 4
	work, nextEffort := 0.0, float64(firstEffort+16*len(c.pieces))
	for len(f.states) > 0 && c.best < c.ceiling {
		piece, ok := c.widen(&decided)
		if !ok {
			return nil
		}
		if err := f.add(piece, c.flip(piece), c.cutoff(decided)); err != nil {
			return err
		}
		c.complete(f, state{})
		work += float64(len(f.states))
		switch {
		case !c.ticker.Add(int64(len(f.states))):
			return c.ticker.Err()
		case work > allowance:
			return errTooCostly
		case work > nextEffort:
			nextEffort = effortGrowth * work
			c.tighten(f, decided, work)
		}
	}
	return nil
}

// widen takes in the next piece, on each side in turn, and passes over any whose flip cannot pay.
func (c *core) widen(s *span) (piece int, ok bool) {
	for s.first > 0 || s.end < len(c.pieces) {
		if s.first == 0 || s.end < len(c.pieces) && s.end-c.split <= c.split-s.first {
			piece = s.end
			s.end++
		} else {
			s.first--
			piece = s.first
		}
		flip := c.flip(piece)
		if c.splitCutoff().admits(state{weight: c.greedy.weight + flip.weight, profit: c.greedy.profit + flip.profit}) {
			return piece, true
		}
	}
	return 0, false
}

// flip is the change from taking a piece that the greedy subset leaves, or the other way round.
func (c *core) flip(piece int) state {
	p := c.pieces[piece]
	if piece < c.split {
		return state{weight: -p.weight, profit: -p.profit}
	}
	return state{weight: p.weight, profit: p.profit}
}

// cutoff is for states that may still flip any piece outside a span. Its rates err on the side of keeping a state.
func (c *core) cutoff(s span) cutoff {
	const roundingError = 0x1p-48
	rate := func(p piece) float64 { return float64(p.profit) / float64(p.weight) }
	cut := cutoff{capacity: c.capacity, goal: c.best + 1, loss: math.Inf(1)}
	if s.end < len(c.pieces) {
		cut.gain = rate(c.pieces[s.end]) * (1 + roundingError)
	}
	if s.first > 0 {
		cut.loss = rate(c.pieces[s.first-1]) * (1 - roundingError)
	}
	return cut
}

// splitCutoff is for states that may still flip any piece.
func (c *core) splitCutoff() cutoff { return c.cutoff(span{c.split, c.split}) }

// complete looks for a better subset among the states, after a change by some other flips.
func (c *core) complete(f *frontier, change state, flips ...int) {
	fitting := f.within(c.capacity - change.weight)
	if fitting > 0 && f.states[fitting-1].profit+change.profit > c.best {
		c.best = f.states[fitting-1].profit + change.profit
		c.bestFlips, c.bestPieces = append(f.flipped(f.states[fitting-1]), flips...), nil
	}
}

// tighten works on both bounds, for a search that is proving long.
func (c *core) tighten(f *frontier, decided span, work float64) {
	if c.surrogate == nil && !c.isSurrogate {
		c.boundBySize()
	}
	for piece := range c.pieces {
		if piece < decided.first || piece >= decided.end {
			c.complete(f, c.flip(piece), piece)
		}
	}
	c.meet(f, decided)
	if c.best < c.ceiling && c.surrogate != nil && c.surrogate.shift != 0 {
		c.solveSurrogate(work)
	}
}

// meet makes a second frontier of the next pieces, and pairs the two, as in meeting in the middle.
// If that takes in every piece, the search is over.
func (c *core) meet(f *frontier, decided span) {
	other := &frontier{budget: c.budget, states: []state{c.greedy}}
	defer other.free()
	isWhole := false
	for !isWhole && c.best < c.ceiling && len(other.states) <= 2*len(f.states) && len(other.pieces) < flipsPerTrail {
		piece, ok := c.widen(&decided)
		isWhole = !ok
		if ok && other.add(piece, c.flip(piece), c.splitCutoff()) != nil {
			break // with no memory for more, the states so far will do
		}
	}
	fitting := len(f.states)
	for _, s := range other.states {
		change := state{weight: s.weight - c.greedy.weight, profit: s.profit - c.greedy.profit}
		for fitting > 0 && f.states[fitting-1].weight+change.weight > c.capacity {
			fitting--
		}
		if fitting > 0 && f.states[fitting-1].profit+change.profit > c.best {
			c.complete(f, change, other.flipped(s)...)
		}
	}
	if isWhole {
		c.ceiling = c.best
	}
}
