package knapsack

import (
	"slices"
	"sort"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// meet finds the best pairs of an entry from each layer.
func (l *layers) meet(front, back []entry) error {
	backs := bySize(back)
	for _, a := range bySize(front) {
		for _, b := range l.fittingSizes(backs, l.fixed.size.Add(a[0].size)) {
			if !l.ticker.Add(int64(len(a) + len(b))) {
				return l.ticker.Err()
			}
			if err := l.pair(a, b); err != nil {
				return err
			}
		}
	}
	return nil
}

// fittingSizes is the runs that bring a size within its bounds. To stay short of a bound that has a price is a loss.
func (l *layers) fittingSizes(runs [][]entry, size exact.Int) [][]entry {
	const grace = 1 // so that a narrow gap can find a subset whose profit is the bound, rounded down
	price := l.prices[onSize]
	over := func(bound exact.Int, run int) float64 { return size.Add(runs[run][0].size).Sub(bound).Float() }
	end := sort.Search(len(runs), func(run int) bool {
		return over(l.most.size, run) > 0 || price < 0 && !l.allows(-price*over(l.least.size, run)-grace)
	})
	first := sort.Search(end, func(run int) bool {
		return over(l.least.size, run) >= 0 && (price <= 0 || l.allows(-price*over(l.most.size, run)-grace))
	})
	return runs[first:end]
}

// bySize cuts a layer into its runs of one size.
func bySize(entries []entry) (runs [][]entry) {
	for len(entries) > 0 {
		end := sort.Search(len(entries), func(i int) bool { return entries[0].size.Less(entries[i].size) })
		runs, entries = append(runs, entries[:end]), entries[end:]
	}
	return runs
}

// partner is an entry in a window, with the ways of all that came before it there.
type partner struct {
	*entry
	waysBefore exact.Int
}

// pair goes down the front, so that the weights that fit it are a window that slides up the back.
// The window keeps only entries that no later one beats, and so its first has the most profit.
func (l *layers) pair(front, back []entry) error {
	var window []partner
	least, most := l.least.weight.Sub(l.fixed.weight), l.most.weight.Sub(l.fixed.weight)
	for i := range slices.Backward(front) {
		e := &front[i]
		for room := most.Sub(e.weight); len(back) > 0 && !room.Less(back[0].weight); back = back[1:] {
			window = slide(window, &back[0])
		}
		for len(window) > 0 && window[0].weight.Add(e.weight).Less(least) {
			window = window[1:]
		}
		if len(window) == 0 {
			continue
		}
		if err := l.offer(e, window); err != nil {
			return err
		}
	}
	return nil
}

// offer weighs an entry, with the first in its window and all that tie with that, against the best so far.
func (l *layers) offer(e *entry, window []partner) (err error) {
	first := window[0]
	profit := l.fixed.profit.Add(e.profit).Add(first.profit)
	switch {
	case l.ways.Sign() == 0 || l.best.Less(profit):
		l.best, l.ways, l.bests = profit, exact.Int{}, l.bests[:0]
	case profit.Less(l.best) || l.purpose == toFindOne:
		return nil
	}
	ties := window[:sort.Search(len(window), func(i int) bool { return window[i].profit.Less(first.profit) })]
	last := ties[len(ties)-1]
	l.ways = l.ways.Add(e.ways.Mul(last.waysBefore.Add(last.ways).Sub(first.waysBefore)))
	if l.purpose == toCount {
		return nil
	}
	l.bests, err = budget.Grow(l.budget, l.bests, len(ties), statesName)
	if err != nil {
		return err
	}
	for _, tie := range ties {
		l.bests = append(l.bests, product{nodes: [3]int{l.fixed.node, e.node, tie.node}})
	}
	return nil
}

// slide adds an entry to a window, in place of those with less profit.
func slide(window []partner, e *entry) []partner {
	for i, last := range slices.Backward(window) {
		if !last.profit.Less(e.profit) {
			return append(window[:i+1], partner{e, last.waysBefore.Add(last.ways)})
		}
	}
	return append(window[:0], partner{entry: e})
}
