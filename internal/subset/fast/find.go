package fast

import (
	"errors"
	"math"
	"slices"
	"sync"

	"puzzlekit/internal/subset/fast/bitset"
	"puzzlekit/internal/subset/problem"
)

// receiver takes the items of a subset in no order, perhaps more than once, and says whether to go on.
// It must not keep the slice.
type receiver func(items []int) bool

func (r receiver) take(subset problem.Subset) bool { return r(subset.Items) }

// find passes on subsets until found has had enough. It passes at least one, if there is one.
func (s *solver) find(in instance, found receiver) error {
	if in.repeat {
		return s.findRepeating(in, found)
	}
	if settled, err := s.findByCores(in, found); settled || err != nil {
		return err
	}
	in = in.largestFirst().tightened()
	return s.findInWhole(in, found, s.fewPlans(in, problem.Lex, func() func(problem.Subset) bool { return found.take })...)
}

// findInWhole needs the instance largest first, and tightened.
func (s *solver) findInWhole(in instance, found receiver, more ...plan) error {
	switch {
	case in.isImpossible():
		s.method = byBounds
		return nil
	case in.isOneSided():
		return s.listOneSided(in, problem.Lex, found.take)
	}
	trial := func() error { return s.listByHalves(in, problem.Lex, found.take) }
	return s.runCheapest(trial, append(s.findingPlans(in, found), more...)...)
}

func (s *solver) findingPlans(in instance, found receiver) []plan {
	return []plan{s.findByBitsetPlan(in, found), s.findByFourListsPlan(in, found)}
}

// findByBitsetPlan first asks the bitset whether there is a subset, which costs far less than finding one.
func (s *solver) findByBitsetPlan(in instance, found receiver) plan {
	var exists bool
	p := s.bitsetPlan(in, func(w sweep, sums bitset.Set) error {
		exists = sums.Last(w.last().lo, w.last().hi) >= 0
		return nil
	})
	if p.run == nil {
		return p
	}
	return plan{p.method, 2 * p.cost, func() error {
		if err := s.attempt(math.Inf(1), p.run); err != nil || !exists {
			return err
		}
		// Filling a large table takes longer than splitting, which needs none.
		const maxTableCost = 2e8
		table := s.reachTablePlan(in, func(t *reachTable) error {
			return s.listByTable(in, problem.Lex, t, found.take)
		})
		if table.run != nil && table.cost < maxTableCost {
			return table.run()
		}
		if len(in.values) < 2 {
			return errTooCostly
		}
		items, err := s.split(in)
		s.method = byBitset
		if items != nil {
			found(items)
		}
		return err
	}}
}

func (s *solver) findByFourListsPlan(in instance, found receiver) plan {
	return s.fourListsPlan(in, func(search maskSearch) error {
		var mu sync.Mutex
		errEnough, wantsMore := errors.New("enough"), true
		err := search(func(mask uint64) error {
			mu.Lock()
			defer mu.Unlock()
			wantsMore = wantsMore && found(in.appendItems(nil, mask))
			if !wantsMore {
				return errEnough
			}
			return nil
		})
		if !wantsMore {
			return nil
		}
		return err
	})
}

// findCost is about the most that findInWhole would spend.
func (s *solver) findCost(in instance) float64 {
	cost := 4 * stepCost * math.Exp2(float64(len(in.values))/2)
	for _, p := range s.findingPlans(in, nil) {
		if p.run != nil {
			cost = min(cost, p.cost)
		}
	}
	return cost
}

// answer finds a subset, or nil.
func (s *solver) answer(in instance) (*problem.Subset, error) {
	return s.twoOf(in, func(found receiver) error { return s.find(in, found) })
}

// twoOf takes the first subset of a search, and then looks for a second as long as that is cheap.
func (s *solver) twoOf(in instance, find func(receiver) error) (*problem.Subset, error) {
	const stepsForSecond = 1 << 19
	var answer *problem.Subset
	var method string
	err := find(func(items []int) bool {
		items = in.standardForm(items)
		if answer == nil {
			answer, method, s.overallAllowance = &problem.Subset{Items: items}, s.method, stepsForSecond
		}
		answer.OneOfSeveral = !slices.Equal(items, answer.Items)
		return !answer.OneOfSeveral
	})
	if answer == nil {
		return nil, err
	}
	s.method = method
	return answer, nil
}

// standardForm sorts some items. If the instance is distinct, it first trades each for the earliest equal one.
func (in instance) standardForm(items []int) []int {
	if len(items) == 0 {
		return []int{}
	}
	if in.repeat {
		return slices.Sorted(slices.Values(items))
	}
	isTaken := make([]bool, in.items[len(in.items)-1]+1)
	for _, item := range items {
		isTaken[item] = true
	}
	standard := make([]int, 0, len(items))
	if !in.distinct {
		for item, taken := range isTaken {
			if taken {
				standard = append(standard, item)
			}
		}
		return standard
	}
	earliest, wanted := in.earlierDuplicates(), make([]int, len(in.items))
	for i, duplicate := range earliest {
		earliest[i] = i
		if duplicate != noDuplicate {
			earliest[i] = earliest[duplicate]
		}
		if isTaken[in.items[i]] {
			wanted[earliest[i]]++
		}
	}
	for i, item := range in.items {
		wanted[earliest[i]]--
		if wanted[earliest[i]] >= 0 {
			standard = append(standard, item)
		}
	}
	return standard
}
