package knapsack

import (
	"math"

	"puzzlekit/internal/subset/exact"
)

// surrogate folds a bound on the number of pieces into the capacity: each piece weighs so much more, and there is
// room for so many of those shifts. Whatever keeps to both bounds still fits.
type surrogate struct {
	shift, size  int64
	otherCeiling int64 // of the subsets that do not keep to that bound
}

// boundBySize bounds the subsets with no more pieces than the greedy one apart from those with more.
// Where profit follows weight, both bounds are far below the one that lets a fraction of a piece count.
func (c *core) boundBySize() {
	const largest = 1<<62 - 1
	items := make([]load, len(c.singles))
	for i, p := range c.singles {
		items[i] = load{exact.NewInt(p.weight), exact.NewInt(1), exact.NewInt(p.profit)}
	}
	between := func(least, most int) (r relaxation, ceiling int64) {
		in := instance{items: items}
		in.least.size, in.most.size = exact.NewInt(int64(least)), exact.NewInt(int64(most))
		in.most.weight = exact.NewInt(c.capacity)
		r = in.relax()
		return r, r.base.Small() + int64(max(-largest, min(math.Floor(r.excess), largest)))
	}
	size, _ := fillGreedily(c.singles, c.capacity)
	fewer, ofFewer := between(0, size)
	more, ofMore := between(size+1, len(items))
	c.ceiling, c.surrogate = max(ofFewer, ofMore), &surrogate{size: int64(size), otherCeiling: min(ofFewer, ofMore)}

	shift := max(0, fewer.prices[onSize]/fewer.prices[onWeight])
	if ofMore > ofFewer {
		shift = min(0, more.prices[onSize]/more.prices[onWeight])
		c.surrogate.size++
	}
	_, all := fillGreedily(c.singles, largest)
	if math.Abs(shift)*float64(len(items))+float64(all.weight) < largest/2 {
		c.surrogate.shift = int64(math.Round(shift))
	}
}

// solveSurrogate lowers the ceiling, and often finds a subset that reaches it.
func (c *core) solveSurrogate(allowance float64) {
	s := c.surrogate
	p := plain{capacity: c.capacity + s.shift*s.size, isSurrogate: true}
	var weightless []piece
	for _, piece := range c.singles {
		piece.weight += s.shift
		if piece.weight > 0 {
			p.pieces = append(p.pieces, piece)
		} else {
			weightless, p.capacity = append(weightless, piece), p.capacity-piece.weight
		}
	}
	taken, err := c.searchCore(p, allowance)
	if err != nil { // the search goes on without it, and meets any limit itself
		return
	}
	taken = append(taken, weightless...)
	var weight, profit int64
	for _, piece := range taken {
		weight, profit = weight+piece.weight-s.shift, profit+piece.profit
	}
	if weight <= c.capacity && profit > c.best {
		c.best, c.bestPieces = profit, taken
	}
	c.ceiling, s.shift = min(c.ceiling, max(profit, s.otherCeiling)), 0
}
