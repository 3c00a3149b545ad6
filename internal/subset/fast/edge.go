package fast

import (
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

// edgeTable is the part of a [reachTable] that a listing needs first. A search in order takes all it
// can, or leaves all it can, so it meets its dead ends where the sum still wanted is close to the
// least or the greatest that the later items can add. Either distance must be a sum of their
// magnitudes, so one table of the small such sums serves both edges.
type edgeTable struct {
	*reachTable
	in       instance
	rest     []interval
	width    exact.Int // the greatest distance in the table
	interior pruner    // for what the table leaves open
}

func (t *edgeTable) allows(from, size int, sum exact.Int) bool {
	reach := t.rest[from].plus(sum)
	distance := exact.Min(t.in.goal.hi.Sub(reach.lo), reach.hi.Sub(t.in.goal.lo))
	if t.width.Less(distance) {
		return t.interior.allows(from, size, sum)
	}
	return t.reachTable.allows(from, 0, distance) && (t.in.sizes.isFree() || t.interior.allows(from, size, sum))
}

// edgePlans lists with ever wider tables, up to a cost. Each gives way once the search has wasted
// as much as the table took to fill.
func (s *solver) edgePlans(in instance, order problem.Order, maxCost float64, newYield restart) (plans []plan) {
	const growth = 4
	n, total := len(in.values), in.reach.hi.Sub(in.reach.lo)
	magnitudes := make([]group, n)
	for i, value := range in.values {
		magnitudes[n-1-i] = group{value.Abs(), 1}
	}
	unbounded := instance{reach: interval{hi: total}, sizes: newSizes(0, n, n)}
	slack := interval{hi: in.goal.hi.Sub(in.goal.lo)}
	for width := total.CeilDiv(exact.NewInt(int64(max(n, 1)))); ; {
		width = width.Mul(exact.NewInt(growth))
		if !width.Less(total) {
			return plans
		}
		w, ok := unbounded.newSweep(magnitudes, slack, interval{hi: width})
		if !ok || !s.budget.Fits(w.tableBytes()) || w.tableCost() > maxCost {
			return plans
		}
		edge := edgeTable{in: in, width: width}
		list := func(table *reachTable) error {
			t, halves := edge, s.newSuffixHalves(in)
			t.reachTable, t.rest, t.interior = table, suffixIntervals(in.values), halves
			s.allowance = w.tableCost() / stepCost
			return s.backtrack(in, order, &t, halves.crediting(newYield()))
		}
		plans = append(plans, plan{byReachTable, 2 * w.tableCost(), func() error { return s.withReachTable(w, list) }})
	}
}
