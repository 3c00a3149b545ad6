package fast

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"
	"sync"

	"puzzlekit/internal/subset/fast/fourlists"
	"puzzlekit/internal/subset/problem"
)

// restart starts a listing afresh, and returns the function that takes its subsets.
type restart func() func(problem.Subset) bool

// resumable lets one method take over from another: it starts from the top, and what was listed already is skipped.
func resumable(yield func(problem.Subset) bool) restart {
	listed := 0
	return func() func(problem.Subset) bool {
		seen := 0
		return func(subset problem.Subset) bool {
			seen++
			if seen <= listed {
				return true
			}
			listed++
			return yield(subset)
		}
	}
}

// list lists in order.
func (s *solver) list(in instance, order problem.Order, yield func(problem.Subset) bool) error {
	if in.repeat {
		return s.listRepeating(in, order, yield)
	}
	in = in.tightened()
	if in.isImpossible() {
		return nil
	}
	// With no equal values, the searches in machine words apply.
	in.distinct = in.distinct && slices.ContainsFunc(in.earlierDuplicates(), func(i int) bool { return i != noDuplicate })
	if in.isOneSided() {
		return s.listOneSided(in, order, yield)
	}
	resume := resumable(yield)
	const edgeShare = 8 // of the cost of the whole table
	table := s.reachTablePlan(in, func(t *reachTable) error { return s.listByTable(in, order, t, resume()) })
	maxEdgeCost := math.Inf(1)
	if table.run != nil {
		maxEdgeCost = table.cost / edgeShare
	}
	fourLists := s.fourListsPlan(in, func(search maskSearch) error { return s.listSorted(in, order, search, resume()) })
	edges := s.edgePlans(in, order, maxEdgeCost, resume)
	plans := slices.Concat(edges, s.fewPlans(in, order, resume), []plan{table, fourLists})
	return s.runCheapest(func() error { return s.listByHalves(in, order, resume()) }, plans...)
}

// listOneSided needs no pruner: the least or greatest sum that is left says whether a subset can be finished.
func (s *solver) listOneSided(in instance, order problem.Order, yield func(problem.Subset) bool) error {
	s.method = bySearch
	if in.isPlain() {
		return s.listPlain(in, order, yield)
	}
	return s.backtrack(in, order, nil, yield)
}

func (s *solver) listByHalves(in instance, order problem.Order, yield func(problem.Subset) bool) error {
	s.method = bySearch
	t := s.newSuffixHalves(in)
	return s.backtrack(in, order, t, t.crediting(yield))
}

func (s *solver) reachTablePlan(in instance, use func(*reachTable) error) plan {
	w, ok := in.backward()
	if !ok || !s.budget.Fits(w.tableBytes()) {
		return plan{}
	}
	return plan{byReachTable, w.tableCost(), func() error { return s.withReachTable(w, use) }}
}

// maskSearch passes found each subset that fits, in no order and from any thread.
type maskSearch func(found func(mask uint64) error) error

func (s *solver) fourListsPlan(in instance, use func(maskSearch) error) plan {
	const setUpCost = 20_000
	n := len(in.values)
	if !in.goal.isPoint() || n > fourlists.MaxValues || !s.budget.Fits(fourlists.Bytes(n)) {
		return plan{}
	}
	search := func(found func(mask uint64) error) error {
		duplicates := in.earlierDuplicates()
		err := fourlists.Search(s.ctx, s.budget, in.values, in.goal.lo, func(mask uint64) error {
			size := bits.OnesCount64(mask)
			if size < in.sizes.least || size > in.sizes.most || in.distinct && skipsDuplicate(mask, duplicates) {
				return nil
			}
			return found(mask)
		})
		if errors.Is(err, fourlists.ErrCrowded) {
			return errTooCostly
		}
		return err
	}
	return plan{byFourLists, setUpCost + fourlists.Steps(n)*fourListsCost, func() error { return use(search) }}
}

func skipsDuplicate(mask uint64, duplicates []int) bool {
	for rest := mask; rest != 0; rest &= rest - 1 {
		if duplicate := duplicates[bits.TrailingZeros64(rest)]; duplicate != noDuplicate && mask>>duplicate&1 == 0 {
			return true
		}
	}
	return false
}

func (in instance) appendItems(items []int, mask uint64) []int {
	for ; mask != 0; mask &= mask - 1 {
		items = append(items, in.items[bits.TrailingZeros64(mask)])
	}
	return items
}

// listSorted gathers the subsets and sorts them. If they are many it gives up, since a search in
// order then finds them quickly.
func (s *solver) listSorted(in instance, order problem.Order, find maskSearch, yield func(problem.Subset) bool) error {
	const maxMasks, bytesPerMask = 1 << 21, 16
	most := int(min(maxMasks, (s.budget.Available()-fourlists.Bytes(len(in.values)))/bytesPerMask))
	var mu sync.Mutex
	var masks []uint64
	err := find(func(mask uint64) error {
		mu.Lock()
		defer mu.Unlock()
		if len(masks) == most {
			return errTooCostly
		}
		masks = append(masks, mask)
		return nil
	})
	if err != nil {
		return err
	}
	sortMasks(masks, order)
	var items []int
	var previous uint64
	for _, mask := range masks {
		items = in.appendItems(items[:0], mask)
		agreed := uint64(1)<<bits.TrailingZeros64(mask^previous) - 1
		if !s.ticker.Tick() || !yield(problem.Subset{Items: items, Shared: bits.OnesCount64(mask & agreed)}) {
			break
		}
		previous = mask
	}
	return s.ticker.Err()
}

func sortMasks(masks []uint64, order problem.Order) {
	slices.SortFunc(masks, func(a, b uint64) int { return compareMasks(order, a, b) })
}

func compareMasks(o problem.Order, a, b uint64) int {
	if o == problem.ExcludeFirst {
		return cmp.Compare(bits.Reverse64(a), bits.Reverse64(b))
	}
	if split := bits.TrailingZeros64(a ^ b); o == problem.Lex && (a>>split == 0 || b>>split == 0) {
		return cmp.Compare(a, b) // one is the start of the other
	}
	return cmp.Compare(bits.Reverse64(b), bits.Reverse64(a))
}
