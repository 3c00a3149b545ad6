package subset

import "puzzlekit/internal/subset/exact"

// guide prunes a search. It may allow too much, but never too little.
type guide interface {
	// allows reports whether the items from an index on may finish a subset of that size and sum.
	allows(from, size int, sum exact.Int) bool
}

// trail is the subset that a search stands at.
type trail struct {
	items  []int
	shared int // with the last subset that was listed
	yield  func(Subset) bool
}

func (t *trail) push(item int) { t.items = append(t.items, item) }

func (t *trail) pop() {
	t.items = t.items[:len(t.items)-1]
	t.shared = min(t.shared, len(t.items))
}

// next is the subset as the next line of the listing.
func (t *trail) next() Subset {
	shared := t.shared
	t.shared = len(t.items)
	return Subset{t.items, shared}
}

func (t *trail) send() bool { return t.yield(t.next()) }

// walker is the search of [classic], but it enters a node only if bounds and a guide allow it.
type walker struct {
	*solver
	trail
	in       instance
	order    Order
	guide    guide  // nil if the bounds are enough
	rest     []span // what the items from each index on can add
	bySize   []span // the same for each index and layer, keeping to the allowed sizes; may be nil
	twins    []int
	taken    []bool
	twinSums []exact.Int // of the later values that are equal to each
}

func (s *solver) walk(in instance, order Order, g guide, yield func(Subset) bool) error {
	n := len(in.values)
	w := walker{
		solver: s, trail: trail{yield: yield}, in: in, order: order, guide: g,
		rest: suffixSpans(in.values), twins: in.earlierTwins(), taken: make([]bool, n), twinSums: make([]exact.Int, n),
	}
	for i := n - 1; i >= 0; i-- {
		if twin := w.twins[i]; twin != noTwin {
			w.twinSums[twin] = w.twinSums[i].Add(in.values[i])
		}
	}
	const mostCells = 1 << 22
	cells := (n + 1) * (in.sizes.top() + 1)
	bytes := 2 * int64(cells) * in.reach.hi.Sub(in.reach.lo).Bytes()
	if !in.sizes.isFree() && cells <= mostCells && s.budget.Reserve(bytes, "the bounds by size") == nil {
		w.bySize = boundsBySize(in)
	}
	w.visit(0, exact.Int{}, span{})
	if w.yield == nil {
		return nil
	}
	return s.halt()
}

// boundsBySize leaves out the cells from which too few items remain, which the search never reads.
func boundsBySize(in instance) []span {
	n, layers := len(in.values), in.sizes.top()+1
	bounds := make([]span, (n+1)*layers)
	for i := n - 1; i >= 0; i-- {
		row, below := bounds[i*layers:], bounds[(i+1)*layers:]
		for layer := max(0, in.sizes.least-(n-i)); layer < layers; layer++ {
			next, canTake := in.sizes.after(layer, 1)
			taking := below[next].plus(in.values[i])
			switch {
			case !canTake:
			case layer+n-i == in.sizes.least:
				row[layer] = taking
			default:
				row[layer] = taking.join(below[layer])
			}
		}
	}
	return bounds
}

// visit lists a subtree. barred is what the later items would add that were ruled out by leaving an equal one.
func (w *walker) visit(from int, sum exact.Int, barred span) bool {
	size := len(w.items)
	fits := size >= w.in.sizes.least && w.in.goal.holds(sum)
	if fits && w.order != IncludeFirst && !w.report() {
		return false
	}
	item := from
	for ; item < len(w.in.values) && size < w.in.sizes.most && w.canFinish(item, size, sum, barred); item++ {
		if !w.spend(1) || w.order != ExcludeFirst && !w.take(item, sum, barred) {
			return false
		}
		if w.isBarred(item) {
			barred = barred.without(w.in.values[item])
		} else if w.in.distinct {
			barred = barred.with(w.twinSums[item])
		}
	}
	for item--; w.order == ExcludeFirst && item >= from; item-- {
		if w.isBarred(item) {
			barred = barred.with(w.in.values[item])
		} else if barred = barred.without(w.twinSums[item]); !w.take(item, sum, barred) {
			return false
		}
	}
	return !fits || w.order != IncludeFirst || w.report()
}

// report lists the subset, and drops yield if that was the last one wanted.
func (w *walker) report() bool {
	if !w.send() {
		w.yield = nil
	}
	return w.yield != nil
}

func (w *walker) isBarred(item int) bool { return w.twins[item] != noTwin && !w.taken[w.twins[item]] }

func (w *walker) take(item int, sum exact.Int, barred span) bool {
	if sum = sum.Add(w.in.values[item]); w.isBarred(item) || !w.canFinish(item+1, len(w.items)+1, sum, barred) {
		return true
	}
	w.push(w.in.items[item])
	w.taken[item] = true
	goOn := w.visit(item+1, sum, barred)
	w.taken[item] = false
	w.pop()
	return goOn
}

func (w *walker) canFinish(from, size int, sum exact.Int, barred span) bool {
	if size+len(w.in.values)-from < w.in.sizes.least {
		return false
	}
	rest := w.rest[from]
	if w.in.distinct {
		rest = span{rest.lo.Sub(barred.lo), rest.hi.Sub(barred.hi)}
	}
	if top := w.in.sizes.top(); w.bySize != nil {
		rest = rest.clip(w.bySize[from*(top+1)+min(size, top)])
	}
	return w.in.goal.overlaps(rest.plus(sum)) && (w.guide == nil || w.guide.allows(from, size, sum))
}
