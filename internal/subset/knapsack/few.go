package knapsack

import (
	"errors"
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/fast"
	"puzzlekit/internal/subset/problem"
)

// bestOfFew lists all that fit and keeps the best, in order. Between two bounds few may fit, and the bound on the
// profit then prunes little, while subset sum has quick methods. It gives up if they are many.
func (s *solver) bestOfFew() (best [][]int, ok bool, err error) {
	const mostItems, mostSubsets, bytesEach = 50, 1 << 15, 512
	if s.isOneSided || s.repeat || len(s.items) > mostItems {
		return nil, false, nil
	}
	defer s.budget.Mark()()
	var most problem.Amount
	profitOf, seen := problem.New(s.problem.Profits).Adder(), 0
	keep := func(subset problem.Subset) bool {
		profit := profitOf(subset.Items)
		if best == nil || profit.Cmp(most) > 0 {
			best, most = best[:0], profit
		}
		if profit.Cmp(most) == 0 {
			best = append(best, slices.Clone(subset.Items))
		}
		seen++
		return seen < mostSubsets
	}
	err = s.budget.Reserve(mostSubsets*bytesEach, "the best subsets")
	if err == nil {
		err = fast.List(s.ctx, s.problem, s.budget, problem.Lex, keep, nil)
	}
	if errors.As(err, new(*budget.MemoryError)) {
		return nil, false, nil
	}
	return best, err != nil || seen < mostSubsets, err
}
