package fast

import (
	"math"
	"math/big"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// The tables of the change-making problem, in which an item may be taken again. Each has a cell for
// every sum up to the top of the goal, and runs along it the way that lets an item build on itself.

const (
	changeCellCost = 1.5
	cellsPerPoll   = 1 << 16
	unreachable    = math.MaxInt32 - 1
)

// changeTable prunes a search with repeats. It leaves no dead ends unless the size is bounded.
type changeTable struct {
	fewest []int32 // for each sum, how many more items it takes to reach the goal
	ends   []int32 // the items from i on can do so if i < end
	most   int
}

// changeCells is the length of a table, or 0 if its cells of so many bytes would not fit.
func (s *solver) changeCells(in instance, bytes int64) int {
	if top := in.goal.hi; top.IsSmall() && top.Small() < min(s.budget.Available()/bytes, maxRepeated) {
		return int(top.Small()) + 1
	}
	return 0
}

// changeVisits is how many cells the values pass over.
func (in instance) changeVisits(cells int) float64 {
	visits := float64(cells)
	for _, value := range in.values {
		visits += float64(int64(cells) - value.Small())
	}
	return visits
}

func (s *solver) changePlan(in instance, use func(*changeTable) error) plan {
	cells := s.changeCells(in, 8)
	if cells == 0 {
		return plan{}
	}
	return plan{byChangeTable, in.changeVisits(cells) * changeCellCost, func() error {
		t, err := s.newChangeTable(in, cells)
		if err != nil {
			return err
		}
		return use(t)
	}}
}

func (s *solver) newChangeTable(in instance, cells int) (*changeTable, error) {
	all, err := budget.Make[int32](s.budget, 2*cells, "the table of change")
	if err != nil {
		return nil, err
	}
	t := &changeTable{all[:cells], all[cells:], in.sizes.most}
	for sum := range cells {
		if int64(sum) < in.goal.lo.Small() {
			t.fewest[sum] = unreachable
		} else {
			t.ends[sum] = int32(len(in.values))
		}
	}
	s.budget.Plan(int64(len(in.values)))
	for item, value := range slices.Backward(in.values) {
		step := int(value.Small())
		for end := cells - step; end > 0; end -= cellsPerPoll {
			if !s.ticker.Add(cellsPerPoll) {
				return nil, s.ticker.Err()
			}
			t.take(int32(item), step, max(0, end-cellsPerPoll), end)
		}
		s.budget.Advance(1)
	}
	return t, nil
}

// take lets the sums from start up to end use an item.
func (t *changeTable) take(item int32, value, start, end int) {
	fewest := t.fewest[start:end]
	after, ends := t.fewest[start+value:][:len(fewest)], t.ends[start:][:len(fewest)]
	for i := len(fewest) - 1; i >= 0; i-- {
		if count := after[i] + 1; count < fewest[i] {
			fewest[i], ends[i] = count, max(ends[i], item+1)
		}
	}
}

func (t *changeTable) allows(from, size int, sum exact.Int) bool {
	return from < int(t.ends[sum.Small()]) && int(t.fewest[sum.Small()]) <= t.most-size
}

// changeWords is how many 64-bit words hold the number of subsets with repeats.
func (in instance) changeWords() int {
	// Each item has so many multiples in range, and there are so many multisets of an allowed size.
	var byMultiples, bySize float64
	for i, value := range in.values {
		byMultiples += float64(in.goal.hi.FloorDiv(value).Big().BitLen())
		bySize += math.Log2(1 + float64(in.sizes.most)/float64(i+1))
	}
	if in.sizes.most == maxRepeated {
		bySize = byMultiples
	}
	return int(min(byMultiples, bySize+1))/64 + 1
}

// countChangePlan keeps a layer for each size.
func (s *solver) countChangePlan(in instance, result *big.Int) plan {
	words, layers := in.changeWords(), in.sizes.top()+1
	cells := s.changeCells(in, 8*int64(words)*int64(layers))
	if cells == 0 {
		return plan{}
	}
	return plan{byCountTable, in.changeVisits(cells) * float64(words) * float64(layers), func() error {
		all, err := budget.Make[uint64](s.budget, cells*words*layers, "the table of counts")
		if err != nil {
			return err
		}
		ways := slices.Collect(slices.Chunk(fixed(all), cells*words))
		ways[0][0] = 1
		for _, value := range in.values {
			for from := range layers {
				to, ok := in.sizes.after(from, 1)
				if ok && !s.addWays(ways[to], ways[from], int(value.Small()), words, nil) {
					return s.ticker.Err()
				}
			}
		}
		result.Set(in.totalInGoal(ways[in.sizes.least:], words))
		return nil
	}}
}

// countFewestChangePlan needs no layers, but gives up unless the size is the fewest that can reach
// the goal. Every item must then bring it one step nearer.
func (s *solver) countFewestChangePlan(in instance, result *big.Int) plan {
	words := in.changeWords()
	cells := s.changeCells(in, 8+8*int64(words))
	if cells == 0 || in.sizes.least != in.sizes.most {
		return plan{}
	}
	return plan{byCountTable, in.changeVisits(cells) * 2 * changeCellCost, func() error {
		t, err := s.newChangeTable(in, cells)
		if err != nil {
			return err
		}
		if int(t.fewest[0]) != in.sizes.most {
			return errTooCostly
		}
		ways, err := budget.Make[uint64](s.budget, cells*words, "the table of counts")
		if err != nil {
			return err
		}
		ways[0] = 1
		for _, value := range in.values {
			if !s.addWays(ways, ways, int(value.Small()), words, t.fewest) {
				return s.ticker.Err()
			}
		}
		result.Set(in.totalInGoal([]fixed{ways}, words))
		return nil
	}}
}

// addWays adds each count to the one a value further on; with fewest, only if that is a step nearer.
func (s *solver) addWays(to, from fixed, value, words int, fewest []int32) bool {
	for sum := range len(to)/words - value {
		if fewest == nil || fewest[sum+value] == fewest[sum]-1 {
			to.at(sum+value, words).add(from[sum*words:])
		}
		if sum%cellsPerPoll == 0 && !s.ticker.Add(cellsPerPoll) {
			return false
		}
	}
	return true
}

func (in instance) totalInGoal(layers []fixed, words int) *big.Int {
	total := make(fixed, words)
	for _, ways := range layers {
		for sum := in.goal.lo.Small(); sum <= in.goal.hi.Small(); sum++ {
			total.add(ways.at(int(sum), words))
		}
	}
	return total.big()
}

// countByHalvingPlan counts for a sum of any size, in time that grows with its digits, where the
// values are small and the size is free.
func (s *solver) countByHalvingPlan(in instance, result *big.Int) plan {
	words, total := in.changeWords(), intervalOf(in.values).hi
	limit := min(s.budget.Available()/int64(16*words), maxRepeated)
	if !in.sizes.isFree() || !total.IsSmall() || total.Small()+1 > limit {
		return plan{}
	}
	cells, rounds := 2*(int(total.Small())+1), 2*in.goal.hi.Big().BitLen()
	return plan{byHalving, float64(cells) * float64(words) * float64(len(in.values)+1) * float64(rounds), func() error {
		ways, err := budget.Make[uint64](s.budget, cells*words, "the table of counts")
		if err != nil {
			return err
		}
		tooSmall := s.countUpTo(in.values, in.goal.lo.Sub(exact.NewInt(1)).Big(), ways, words)
		result.Sub(s.countUpTo(in.values, in.goal.hi.Big(), ways, words), tooSmall)
		return s.ticker.Err()
	}}
}

// countUpTo counts the multisets whose sum is at most top, which is those that make it exactly with
// one more item of value 1. It settles the binary digits of all the multiplicities together, from the
// lowest, and keeps the ways for each carry. A carry is less than the total of the values.
func (s *solver) countUpTo(values []exact.Int, top *big.Int, ways fixed, words int) *big.Int {
	if top.Sign() < 0 {
		return new(big.Int)
	}
	clear(ways)
	ways[0] = 1
	cells := len(ways) / words
	for digit := range top.BitLen() {
		for _, value := range append(slices.Clip(values), exact.NewInt(1)) {
			step := int(value.Small())
			for carry := cells - 1; carry >= step && s.ticker.Tick(); carry-- {
				ways.at(carry, words).add(ways.at(carry-step, words))
			}
		}
		for carry := range cells / 2 {
			copy(ways.at(carry, words), ways.at(2*carry+int(top.Bit(digit)), words))
		}
		clear(ways[cells/2*words:])
	}
	return ways.at(0, words).big()
}
