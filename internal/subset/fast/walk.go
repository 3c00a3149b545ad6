package fast

import (
	"math/bits"
	"slices"

	"puzzlekit/internal/subset/problem"
)

// tableWalk lists the subsets that have no condition but on their sum. A [reachTable] then answers
// every question of the search with one look-up, so it goes from cell to cell in machine words.
// For an exact sum it does not enter the last items, whose subsets it finds in a hash table.
type tableWalk struct {
	*solver
	path
	order   problem.Order
	ends    []int32
	shifts  []int // the values
	names   []int // their items
	stems   int   // how many items it enters
	endings []ending
	buckets []int32 // by the hash of a cell, 1 + the index of the first ending of a chain
}

// ending is a subset of the last items.
type ending struct {
	cell int // from which it reaches the goal
	mask uint32
	next int32 // as in a bucket
}

func (s *solver) listByTable(in instance, order problem.Order, t *reachTable, yield func(problem.Subset) bool) error {
	if !in.sizes.isFree() || in.distinct {
		return s.backtrack(in, order, t, yield)
	}
	n := len(in.values)
	w := tableWalk{solver: s, path: path{yield: yield}, order: order, ends: t.ends[0], names: in.items, stems: n}
	for _, value := range in.values {
		w.shifts = append(w.shifts, int(value.Small()))
	}
	if in.goal.isPoint() {
		const maxItems, cellsPerEndingBits = 17, 5 // so that the endings cost little beside the table
		w.stems -= min(maxItems, n/2, bits.Len(uint(t.cells))-cellsPerEndingBits)
		w.hashEndings(t.windows[0].lo)
	}
	w.visit(0, t.origin)
	return s.ticker.Err()
}

// hashEndings leaves out the empty one. Each chain is in the order of the listing.
func (w *tableWalk) hashEndings(goal int) {
	last := w.shifts[w.stems:]
	w.endings = make([]ending, 1<<len(last)-1)
	start := len(w.endings) // of those of the later items, before which each item puts its own
	for i, shift := range slices.Backward(last) {
		later := w.endings[start:]
		start -= len(later) + 1
		alone, longer := start+len(later), start
		if w.order == problem.Lex {
			alone, longer = start, start+1
		}
		w.endings[alone] = ending{cell: goal - shift, mask: 1 << i}
		for j, e := range later {
			w.endings[longer+j] = ending{cell: e.cell - shift, mask: e.mask | 1<<i}
		}
	}
	if w.order == problem.ExcludeFirst {
		slices.Reverse(w.endings)
	}
	w.buckets = make([]int32, len(w.endings)+1)
	for i, e := range slices.Backward(w.endings) {
		bucket := w.bucket(e.cell)
		w.endings[i].next, *bucket = *bucket, int32(i+1)
	}
}

// bucket mixes the bits of a cell, since round values have all the same low ones.
func (w *tableWalk) bucket(cell int) *int32 {
	const multiplier = 0x9e3779b97f4a7c15
	i, _ := bits.Mul64(uint64(cell)*multiplier, uint64(len(w.buckets)))
	return &w.buckets[i]
}

func (w *tableWalk) visit(from, cell int) bool {
	ends := w.ends
	fits, end := int(ends[cell]) > len(w.shifts), min(int(ends[cell]), w.stems)
	hasEndings := len(w.endings) > 0 && int(ends[cell]) > w.stems
	if !w.ticker.Add(int64(1+max(0, end-from))) || fits && w.order != problem.IncludeFirst && !w.send() {
		return false
	}
	i, direction := from, 1
	if w.order == problem.ExcludeFirst {
		if hasEndings && !w.sendEndings(cell) {
			return false
		}
		i, direction = end-1, -1
	}
	for ; from <= i && i < end; i += direction {
		if next := cell + w.shifts[i]; uint(next) < uint(len(ends)) && int(ends[next]) > i+1 {
			w.push(w.names[i])
			if !w.visit(i+1, next) {
				return false
			}
			w.pop()
		}
	}
	if hasEndings && w.order != problem.ExcludeFirst && !w.sendEndings(cell) {
		return false
	}
	return !fits || w.order != problem.IncludeFirst || w.send()
}

func (w *tableWalk) sendEndings(cell int) bool {
	size := len(w.items)
	for i := *w.bucket(cell); i != 0; i = w.endings[i-1].next {
		e := w.endings[i-1]
		if e.cell != cell {
			continue
		}
		for rest := e.mask; rest != 0; rest &= rest - 1 {
			w.push(w.names[w.stems+bits.TrailingZeros32(rest)])
		}
		if !w.ticker.Tick() || !w.send() {
			return false
		}
		w.items, w.shared = w.items[:size], size
	}
	return true
}
