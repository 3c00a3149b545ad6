package weighted

import "math/bits"

// failuresBeforeProbing is how long a listing goes without a solution before it stops trusting its order.
const failuresBeforeProbing = 64

// Each calls visit with every solution in lexicographic order, until it says no. The slice is reused.
//
// Filling cells in order is quick where solutions are dense, and hopeless in a large subtree that
// has none. So after a run of failures, the weighted search probes each branch before it is entered.
func (x *Search) Each(visit func(cells []uint8) bool) {
	if !x.impossible {
		defer x.undo(x.mark())
		l := lister{Search: x, visit: visit, cells: make([]uint8, len(x.domains))}
		l.list(0)
	}
}

type lister struct {
	*Search
	visit    func(cells []uint8) bool
	cells    []uint8
	failures int     // since the last solution
	probed   []uint8 // the solution that probing found last
}

func (l *lister) list(cell int) (goOn bool) {
	for {
		for ; cell < len(l.cells) && isSettled(l.domains[cell]); cell++ {
			l.cells[cell] = uint8(bits.Len32(l.domains[cell]))
		}
		if cell == len(l.cells) {
			l.failures = 0
			return l.visit(l.cells)
		}
		c, mark := lowestAt(cell, l.domains[cell]), l.mark()
		l.place(c)
		if l.isPromising(mark) && !l.list(cell) {
			return false
		}
		l.undo(mark)
		l.remove(c)
		if !l.isPromising(mark) {
			return l.ticker.Err() == nil
		}
	}
}

// isPromising propagates the removals since mark, and reports whether a solution may lie below.
func (l *lister) isPromising(mark int) bool {
	if !l.settle(mark) || l.ticker.Err() != nil {
		l.failures++
		return false
	}
	if l.failures < failuresBeforeProbing || l.probed != nil && l.allows(l.probed) {
		return true
	}
	found, _ := l.Solve(false)
	if found != nil {
		l.probed = found
	}
	return found != nil
}
