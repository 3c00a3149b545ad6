package knapsack

import (
	"cmp"
	"slices"

	"puzzlekit/internal/subset/problem"
)

// bytesPerChosen covers an item of a subset, in slices that grow.
const bytesPerChosen = 32

// listByLayers is backtracking with no dead ends, since the layers tell which choices lead to a best subset.
func (s *solver) listByLayers(purpose purpose, visit func(problem.Subset) bool) error {
	l, err := s.deepen(purpose)
	if err != nil || l.ways.Sign() == 0 {
		return err
	}
	for _, list := range l.lists {
		if !s.ticker.Add(int64(len(list))) {
			return s.ticker.Err()
		}
		slices.SortFunc(list, func(a, b entry) int { return byProfit(a, b.load) })
	}
	return l.walk(visit)
}

func byProfit(e entry, other load) int {
	return cmp.Or(e.profit.Cmp(other.profit), e.weight.Cmp(other.weight))
}

// completes reports whether a layer has an entry that makes a best subset of what is chosen.
func (l *layers) completes(at int, chosen load) bool {
	least, most := l.least.minus(chosen), l.most.minus(chosen)
	least.profit = l.best.Sub(chosen.profit)
	first, _ := slices.BinarySearchFunc(l.lists[at], least, byProfit)
	for _, e := range l.lists[at][first:] {
		if least.profit.Less(e.profit) || most.weight.Less(e.weight) {
			return false
		}
		if e.isWithin(least, most) {
			return true
		}
	}
	return false
}

// walk takes each free item before it leaves it.
func (l *layers) walk(visit func(problem.Subset) bool) error {
	// In lexicographic order a subset comes before those that add to its end, but after those that add before there.
	end, pastTaken := len(l.free), 0
	if len(l.taken) > 0 {
		pastTaken, _ = slices.BinarySearch(l.free, l.taken[len(l.taken)-1])
	}
	var path, items []int // places among the free items, and the subset
	var chosen load
	isNew, reserved := true, 0
	for at := 0; l.ticker.Tick(); {
		isOpen := l.completes(at, chosen)
		if isOpen && (isNew && at >= pastTaken || at == pastTaken) && l.completes(end, chosen) {
			items = l.appendItems(items[:0], path)
			if !visit(problem.Subset{Items: items}) {
				return nil
			}
		}
		isNew = isOpen && at < end
		switch {
		case isNew:
			path, chosen = append(path, at), chosen.plus(l.items[l.free[at]])
			if !l.repeat {
				at++
			}
		case len(path) == 0:
			return nil
		default:
			last := path[len(path)-1]
			path, chosen, at = path[:len(path)-1], chosen.minus(l.items[l.free[last]]), last+1
		}
		if len(path) > reserved {
			reserved++
			if err := l.budget.Reserve(bytesPerChosen, "a subset of so many items"); err != nil {
				return err
			}
		}
	}
	return l.ticker.Err()
}

func (l *layers) appendItems(items, path []int) []int {
	for _, at := range path {
		items = append(items, l.free[at])
	}
	items = append(items, l.taken...)
	slices.Sort(items)
	return items
}
