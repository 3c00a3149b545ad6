package fast

import (
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/pages"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/fast/bitset"
)

// reachable is the sums that a sweep can end at, as a bitset for each layer.
type reachable struct {
	sweep
	sets []bitset.Set
}

func (w sweep) bitsetBytes() int64  { return w.area() / 8 }
func (w sweep) bitsetCost() float64 { return (w.visits + float64(w.area())) / 64 * bitsetWordCost }

func (s *solver) newSets(w sweep) ([]bitset.Set, error) {
	words := bitset.Words(w.cells)
	all, err := budget.Make[uint64](s.budget, words*w.layers(), "the bitset of sums")
	return slices.Collect(slices.Chunk(bitset.Set(all), words)), err
}

// reach runs a sweep of single values. afterMove, if not nil, hears of each move once it is made.
func (s *solver) reach(w sweep, afterMove func(sets []bitset.Set, turn int, m move)) (reachable, error) {
	sets, err := s.newSets(w)
	if err != nil {
		return reachable{}, err
	}
	sets[0].Fill(w.windows[0].lo, w.windows[0].hi)
	s.budget.Plan(int64(len(w.groups)))
	var moves []move
	for turn := range w.groups {
		moves = w.moves(turn, 1, moves)
		for _, m := range moves {
			if !sets[m.to].OrShifted(sets[m.from], m.lo, m.hi, m.shift, s.ticker.Add) {
				return reachable{}, s.ticker.Err()
			}
			if afterMove != nil {
				afterMove(sets, turn, m)
			}
		}
		s.budget.Advance(1)
	}
	return reachable{w, sets}, nil
}

// bitsetPlan works out which sums of the goal a subset of an allowed size has, and passes them to use.
func (s *solver) bitsetPlan(in instance, use func(w sweep, sums bitset.Set) error) plan {
	w, ok := in.forward(singles(in.values), in.goal)
	if !ok || !s.budget.Fits(w.bitsetBytes()) {
		return plan{}
	}
	return plan{byBitset, w.bitsetCost(), func() error {
		r, err := s.reach(w, nil)
		if err != nil {
			return err
		}
		first, last := in.sizes.partners(0)
		for _, set := range r.sets[first:last] {
			if !r.sets[last].OrShifted(set, w.last().lo, w.last().hi, 0, s.ticker.Add) {
				return s.ticker.Err()
			}
		}
		return use(w, r.sets[last])
	}}
}

// reachTable knows exactly whether a subset can be finished. It is a sweep from the goal back to
// the empty subset. What the items from i on can finish, those from i-1 on can too, so one number
// a cell does for all i, where a bitset for each would take n bits.
type reachTable struct {
	sweep
	ends [][]int32 // by the layer of items still to take, and the sum: the items from i on can finish it if i < end
}

func (in instance) backward() (sweep, bool) {
	groups := make([]group, len(in.values))
	for i, value := range in.values {
		groups[len(groups)-1-i] = group{value.Neg(), 1}
	}
	return in.newSweep(groups, in.goal, interval{})
}

func (w sweep) tableBytes() int64 { return 4*w.area() + 2*w.bitsetBytes() }
func (w sweep) tableCost() float64 {
	return w.visits/64*tableWordCost + float64(w.area())*tableCellCost
}

// withReachTable fills a table, which lasts until use returns.
func (s *solver) withReachTable(w sweep, use func(*reachTable) error) error {
	cells := 64 * bitset.Words(w.cells)
	if err := s.budget.Reserve(4*int64(cells*w.layers()), "the table of reachable sums"); err != nil {
		return err
	}
	all := pages.Make[int32](cells * w.layers())
	defer pages.Free(all)
	marked, err := s.newSets(w)
	if err != nil {
		return err
	}
	t, n := &reachTable{w, slices.Collect(slices.Chunk(all, cells))}, len(w.groups)
	goal := w.windows[0]
	marked[0].Fill(goal.lo, goal.hi)
	for cell := goal.lo; cell <= goal.hi; cell++ {
		t.ends[0][cell] = int32(n + 1)
	}
	_, err = s.reach(w, func(sets []bitset.Set, turn int, m move) {
		marked[m.to].CatchUp(sets[m.to], m.lo+m.shift, m.hi+m.shift, t.ends[m.to], int32(n-turn))
	})
	if err != nil {
		return err
	}
	return use(t)
}

func (t *reachTable) allows(from, size int, sum exact.Int) bool {
	cell := t.origin + int(sum.Small())
	if cell < 0 || cell >= t.cells {
		return false
	}
	first, last := t.sizes.partners(size)
	for layer := first; layer <= last; layer++ {
		if from < int(t.ends[layer][cell]) {
			return true
		}
	}
	return false
}

// split finds a subset with two bitsets, where a table would not fit: it finds how the sum divides
// between two halves of the values, and solves each half for its share. It returns nil if there is none.
func (s *solver) split(in instance) (items []int, err error) {
	var parts [2]instance
	indices := upTo(len(in.values))
	for side, half := range [][]int{indices[:len(indices)/2], indices[len(indices)/2:]} {
		parts[side] = in.pick(half)
	}
	shares, err := s.shareOut(in, parts)
	if shares == nil {
		return nil, err
	}
	items = []int{}
	for side, part := range parts {
		part.goal, part.sizes = shares[side].goal, shares[side].sizes
		err := s.find(part, func(found []int) bool {
			items = append(items, found...)
			return false
		})
		if err != nil {
			return nil, err
		}
	}
	return items, nil
}

// share is what one half must contribute.
type share struct {
	goal  interval
	sizes sizes
}

func (s *solver) shareOut(in instance, parts [2]instance) ([]share, error) {
	defer s.budget.Mark()()
	var sides [2]reachable
	for side, part := range parts {
		w, ok := in.forward(singles(part.values), in.goal.viable(parts[1-side].reach))
		if !ok {
			return nil, errTooCostly
		}
		var err error
		sides[side], err = s.reach(w, nil)
		if err != nil {
			return nil, err
		}
	}
	shareOf := func(side, layer int, sum exact.Int) share {
		most := layer
		if !in.sizes.isCapped && layer == in.sizes.top() {
			most = len(in.values)
		}
		return share{interval{sum, sum}, newSizes(layer, most, len(parts[side].values))}
	}
	for i, j := range in.sizes.pairs(in.sizes.top()+1, in.sizes.top()+1) {
		if left, right, ok := s.meet(sides, i, j, in.goal); ok {
			return []share{shareOf(0, i, left), shareOf(1, j, right)}, nil
		}
	}
	return nil, s.ticker.Err()
}

// meet finds a sum in a layer of each side, such that the two add up to the goal.
func (s *solver) meet(sides [2]reachable, i, j int, goal interval) (left, right exact.Int, ok bool) {
	a, b := sides[0], sides[1]
	top := b.last().hi
	for cell := range a.sets[i].Ascending(a.last().lo, a.last().hi) {
		wanted := goal.minus(a.sumAt(cell))
		top = b.sets[j].Last(b.last().lo, min(top, b.origin+int(wanted.hi.Small())))
		if top < 0 || !s.ticker.Tick() {
			break
		}
		if wanted.holds(b.sumAt(top)) {
			return a.sumAt(cell), b.sumAt(top), true
		}
	}
	return left, right, false
}
