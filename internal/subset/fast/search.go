package fast

import (
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// pruner prunes a search. It may allow too much, but never too little.
type pruner interface {
	// allows reports whether the items from an index on may finish a subset of that size and sum.
	allows(from, size int, sum exact.Int) bool
}

// path is the subset that a search stands at.
type path struct {
	items  []int
	shared int // with the last subset that was listed
	yield  func(problem.Subset) bool
}

func (t *path) push(item int) { t.items = append(t.items, item) }

func (t *path) pop() {
	t.items = t.items[:len(t.items)-1]
	t.shared = min(t.shared, len(t.items))
}

// next is the subset as the next line of the listing.
func (t *path) next() problem.Subset {
	shared := t.shared
	t.shared = len(t.items)
	return problem.Subset{Items: t.items, Shared: shared}
}

func (t *path) send() bool { return t.yield(t.next()) }

// search is the search of the classic engine, but it enters a node only if bounds and a pruner allow it.
type search struct {
	*solver
	path
	in            instance
	order         problem.Order
	pruner        pruner     // nil if the bounds are enough
	rest          []interval // what the items from each index on can add
	bySize        []interval // the same for each index and layer, keeping to the allowed sizes; may be nil
	duplicates    []int
	taken         []bool
	duplicateSums []exact.Int // of the later values that are equal to each
	tails         *tailLookUp // if not nil, it takes over from the last item of a head

	// With repeats.
	suffixes      []suffix
	reservedDepth int
}

func (s *solver) backtrack(in instance, order problem.Order, g pruner, yield func(problem.Subset) bool) error {
	return s.newSearch(in, order, g, yield).run()
}

func (s *solver) newSearch(in instance, order problem.Order, g pruner, yield func(problem.Subset) bool) *search {
	n := len(in.values)
	w := &search{
		solver: s, path: path{yield: yield}, in: in, order: order, pruner: g,
		rest: suffixIntervals(in.values), duplicates: in.earlierDuplicates(),
		taken: make([]bool, n), duplicateSums: make([]exact.Int, n),
	}
	if in.repeat {
		w.suffixes = suffixesOf(in.values)
		return w
	}
	for i := n - 1; i >= 0; i-- {
		if duplicate := w.duplicates[i]; duplicate != noDuplicate {
			w.duplicateSums[duplicate] = w.duplicateSums[i].Add(in.values[i])
		}
	}
	const maxBoundCells = 1 << 22
	cells := (n + 1) * (in.sizes.top() + 1)
	bytes := 2 * int64(cells) * in.reach.hi.Sub(in.reach.lo).Bytes()
	if !in.sizes.isFree() && cells <= maxBoundCells && s.budget.Reserve(bytes, "the bounds by size") == nil {
		w.bySize = boundsBySize(in)
	}
	return w
}

func (w *search) run() (err error) {
	if w.in.repeat {
		err = w.visitRepeating()
	} else {
		w.visit(0, exact.Int{}, interval{})
	}
	if err != nil || w.yield == nil {
		return err
	}
	return w.stopReason()
}

// boundsBySize leaves out the cells from which too few items remain, which the search never reads.
func boundsBySize(in instance) []interval {
	n, layers := len(in.values), in.sizes.top()+1
	bounds := make([]interval, (n+1)*layers)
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

// visit lists a subtree. excluded is what the later items would add that were ruled out by leaving an equal one.
func (w *search) visit(from int, sum exact.Int, excluded interval) bool {
	size := len(w.items)
	fits := size >= w.in.sizes.least && w.in.goal.holds(sum)
	if fits && w.order != problem.IncludeFirst && !w.report() {
		return false
	}
	if w.needsLastOfHead() {
		return w.lookUpEndings(from, sum) && w.leave(fits)
	}
	item := from
	for ; item < len(w.in.values) && size < w.in.sizes.most && w.canFinish(item, size, sum, excluded); item++ {
		if !w.spend(1) || w.order != problem.ExcludeFirst && !w.take(item, sum, excluded) {
			return false
		}
		if w.isExcluded(item) {
			excluded = excluded.without(w.in.values[item])
		} else if w.in.distinct {
			excluded = excluded.with(w.duplicateSums[item])
		}
	}
	for item--; w.order == problem.ExcludeFirst && item >= from; item-- {
		if w.isExcluded(item) {
			excluded = excluded.with(w.in.values[item])
			continue
		}
		excluded = excluded.without(w.duplicateSums[item])
		if !w.take(item, sum, excluded) {
			return false
		}
	}
	return w.leave(fits)
}

// leave ends the visit of a node, which one order lists only now.
func (w *search) leave(fits bool) bool { return !fits || w.order != problem.IncludeFirst || w.report() }

// report lists the subset, and drops yield if that was the last one wanted.
func (w *search) report() bool {
	if !w.send() {
		w.yield = nil
	}
	return w.yield != nil
}

func (w *search) isExcluded(item int) bool {
	return w.duplicates[item] != noDuplicate && !w.taken[w.duplicates[item]]
}

func (w *search) take(item int, sum exact.Int, excluded interval) bool {
	sum = sum.Add(w.in.values[item])
	if w.isExcluded(item) || !w.canFinish(item+1, len(w.items)+1, sum, excluded) {
		return true
	}
	w.push(w.in.items[item])
	w.taken[item] = true
	goOn := w.visit(item+1, sum, excluded)
	w.taken[item] = false
	w.pop()
	return goOn
}

func (w *search) canFinish(from, size int, sum exact.Int, excluded interval) bool {
	if size+len(w.in.values)-from < w.in.sizes.least {
		return false
	}
	rest := w.rest[from]
	if w.in.distinct {
		rest = interval{rest.lo.Sub(excluded.lo), rest.hi.Sub(excluded.hi)}
	}
	if top := w.in.sizes.top(); w.bySize != nil {
		rest = rest.clip(w.bySize[from*(top+1)+min(size, top)])
	}
	return w.in.goal.overlaps(rest.plus(sum)) && (w.pruner == nil || w.pruner.allows(from, size, sum))
}
