package knapsack

import (
	"context"
	"math"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/problem"
)

// ByEachMethod is the subset that each method finds alone, since the choice would hide one that seldom wins.
// A table is left out if it would be large, and so are the layers of many items.
func ByEachMethod(ctx context.Context, p problem.Problem) (map[string][]int, error) {
	found := map[string][]int{}
	return found, solve(ctx, p, budget.New(1, budget.DefaultMemory), func(s *solver) error {
		methods := map[string]func(plain) ([]piece, error){}
		if p, ok := s.reduce(); ok {
			methods[byCore] = func(p plain) ([]piece, error) { return s.searchCore(p, math.Inf(1)) }
			var profits int64
			for _, piece := range p.pieces {
				profits += piece.profit
			}
			for method, top := range map[string]int64{byWeightTable: p.capacity, byProfitTable: profits} {
				if top < 1<<20 {
					methods[method] = func(p plain) ([]piece, error) { return s.fill(table{p, method, top}) }
				}
			}
		}
		for name, method := range methods {
			p, _ := s.reduce()
			taken, err := method(p)
			if err != nil {
				return err
			}
			found[name], err = s.itemsOf(p.copiesWith(taken))
			if err != nil {
				return err
			}
		}
		if len(s.items) > 100 {
			return nil
		}
		copies, err := s.findByLayers()
		if copies != nil {
			found[byLayers], err = s.itemsOf(copies)
		}
		return err
	})
}
