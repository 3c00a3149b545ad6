package subsetproblems

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

func (in instance) exactly() subset.Problem {
	return subset.FromInts(in.values).Exactly(subset.Whole(in.target))
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

func chosen(values []int64, items []int) []int64 {
	return list.Map(items, func(item int) int64 { return values[item] })
}

func subsetsAtMost(ctx context.Context, in instance) (problem.Key, error) {
	listing := subset.Solutions(ctx, subset.FromInts(in.values).AtMost(subset.Whole(in.target)), subset.Options{})
	subsets, err := list.Take(listing, maxSubsets+1, func(s subset.Subset) string { return itemNumbers(s.Items) })
	if len(subsets) > maxSubsets {
		return problem.Key{}, problem.Brokenf("too many subsets fit; expected at most %d", maxSubsets)
	}
	check := func(output string) error { return checkSubsets(in, subsets, output) }
	return problem.Key{Answer: spell.Lines(subsets), Check: check}, err
}

func countExactly(ctx context.Context, in instance) (problem.Key, error) {
	return problem.Number(subset.Count(ctx, in.exactly(), subset.Options{}))
}

// countSigns starts from all signs negative, where each + adds twice its number.
func countSigns(ctx context.Context, in instance) (problem.Key, error) {
	doubled := list.Map(in.values, func(value int64) int64 { return 2 * value })
	return countExactly(ctx, instance{doubled, in.target + sum(in.values)})
}

func hasSmallSum(_ context.Context, in instance) error {
	if total := sum(in.values); total > maxSignedSum {
		return problem.Brokenf("the numbers sum to %d; expected at most %d", total, maxSignedSum)
	}
	return nil
}

func largestWithin(ctx context.Context, in instance) (int64, error) {
	bound := subset.Whole(in.target)
	best, _, err := subset.Closest(ctx, subset.FromInts(in.values).AtMost(bound), bound, subset.Options{})
	return sum(chosen(in.values, best.Items)), err
}

func largestSum(ctx context.Context, in instance) (problem.Key, error) {
	return problem.Number(largestWithin(ctx, in))
}

func leastDifference(ctx context.Context, weights []int64) (problem.Key, error) {
	lighter, err := largestWithin(ctx, instance{weights, sum(weights) / 2})
	return problem.Number(sum(weights)-2*lighter, err)
}

func positiveSums(ctx context.Context, coins []int64) (problem.Key, error) {
	positive := subset.FromInts(coins).AtLeast(subset.Whole(1))
	sums, err := list.Take(subset.Sums(ctx, positive, subset.Options{}), math.MaxInt, subset.Amount.Int64)
	return problem.Values(writeValues(sums)), err
}

func splitEvenly(ctx context.Context, values []int64) (problem.Key, error) {
	total := sum(values)
	half := subset.FromInts(values).AtLeast(subset.Whole(total - total/2)).AtMost(subset.Whole(total / 2))
	s, found, err := subset.Any(ctx, half, subset.Options{})
	if !found {
		return problem.Choice("true", "false", ""), err
	}
	return problem.Choice("true", "false", spell.Numbers(chosen(values, s.Items))+" is half of the sum"), err
}

func fewestCoins(ctx context.Context, in instance) (problem.Key, error) {
	p := in.exactly()
	p.Repeat, p.Fewest = true, true
	s, found, err := subset.Any(ctx, p, subset.Options{})
	if !found {
		return problem.Number(-1, err)
	}
	return problem.Number(len(s.Items), err)
}

// listValues lists the solutions of a problem that is posed of the values.
func listValues(ctx context.Context, p subset.Problem, values []int64) ([][]int64, error) {
	listing := subset.Solutions(ctx, p, subset.Options{})
	return list.Take(listing, math.MaxInt, func(s subset.Subset) []int64 { return chosen(values, s.Items) })
}

func sorted(values []int64) []int64 { return slices.Sorted(slices.Values(values)) }

func powerSet(ctx context.Context, values []int64) (problem.Key, error) {
	values = sorted(values)
	p := subset.FromInts(values)
	p.Distinct = true
	all, err := listValues(ctx, p, values)
	return listsKey("subset", all, func(_ int, listed []int64) error {
		return verdict.Wrongf("subset %s cannot be made of the numbers", text.Quote(spell.Numbers(listed)))
	}), err
}

func combineOnce(ctx context.Context, in instance) (problem.Key, error) {
	in.values = sorted(in.values)
	p := in.exactly()
	p.Distinct = true
	all, err := listValues(ctx, p, in.values)
	return listsKey("combination", all, in.explainCombination), err
}

func combinationsWithRepeats(ctx context.Context, in instance) ([][]int64, error) {
	in.values = slices.Compact(sorted(in.values))
	p := in.exactly()
	p.Repeat = true
	return listValues(ctx, p, in.values)
}

func combineRepeatedly(ctx context.Context, in instance) (problem.Key, error) {
	all, err := combinationsWithRepeats(ctx, in)
	return listsKey("combination", all, in.explainCombination), err
}

func hasFewCombinations(ctx context.Context, in instance) error {
	all, err := combinationsWithRepeats(ctx, in)
	if len(all) > maxRepeatCombinations {
		return problem.Brokenf("there are %d combinations; expected at most %d", len(all), maxRepeatCombinations)
	}
	return err
}
