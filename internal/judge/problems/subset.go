package problems

import (
	"context"
	"math"
	"math/big"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/subset"
)

const (
	billion    = 1_000_000_000
	maxBound   = billion * billion
	maxSubsets = 100_000
)

// targeted is some values, and a number to compare their sums with.
type targeted struct {
	values []int64
	target int64
}

func (in targeted) exactly() subset.Problem {
	return subset.FromInts(in.values).Exactly(subset.Whole(in.target))
}

func subsetAtMost() Problem {
	return Problem{
		Name:  "subset-at-most",
		Title: "Every subset whose sum is at most K",
		Input: "n and K; then a line of n values.",
		Output: "Every subset whose sum is at most K, one a line, as item numbers from 1; any order. " +
			"The empty subset is an empty line, which counts even at the end.",
		Limits:  "n is 1 to 100, K is 0 to 1e18, and a value is 1 to 1e9. At most 100,000 subsets fit.",
		Example: "3 7\n2 6 4\n",
		Rules: rules[targeted, []string]{
			read:    readTargeted(scan.Between("n", 1, 100), scan.Between("K", 0, maxBound), billion),
			write:   writeTargeted,
			promise: solvable(subsetsAtMost),
			solve:   subsetsAtMost,
			print:   lines[string],
			check:   checkSubsets,
			inputs:  boundedInputs,
			simpler: simplerTargeted,
		},
	}
}

func cses1628() Problem {
	return Problem{
		Name:    "cses-1628",
		Title:   "Meet in the Middle",
		Input:   "n and x; then a line of n values.",
		Output:  "The number of subsets whose sum is x.",
		Limits:  "n is 1 to 40. x and the values are 1 to 1e9.",
		Example: "5 6\n1 2 3 3 6\n",
		Rules: rules[targeted, *big.Int]{
			read:    readTargeted(scan.Between("n", 1, 40), scan.Between("x", 1, billion), billion),
			write:   writeTargeted,
			solve:   countExactly,
			print:   line[*big.Int],
			check:   byValues[targeted](line[*big.Int]),
			inputs:  halvesInputs,
			simpler: simplerTargeted,
		},
	}
}

func atcoderABC184F() Problem {
	return Problem{
		Name:    "atcoder-abc184-f",
		Title:   "Programming Contest",
		Input:   "N and T; then a line of N values.",
		Output:  "The largest sum of a subset that is at most T. The empty subset counts.",
		Limits:  "N is 1 to 40. T and the values are 1 to 1e9.",
		Example: "4 14\n8 3 9 4\n",
		Rules: rules[targeted, int64]{
			read:    readTargeted(scan.Between("n", 1, 40), scan.Between("T", 1, billion), billion),
			write:   writeTargeted,
			solve:   largestWithin,
			print:   line[int64],
			check:   byValues[targeted](line[int64]),
			inputs:  halvesInputs,
			simpler: simplerTargeted,
		},
	}
}

func cses1623() Problem {
	return Problem{
		Name:    "cses-1623",
		Title:   "Apple Division",
		Input:   "n; then a line of n weights.",
		Output:  "The least difference in weight between two groups that hold all the apples.",
		Limits:  "n is 1 to 20, and a weight is 1 to 1e9.",
		Example: "4\n8 3 6 2\n",
		Rules: rules[[]int64, int64]{
			read:    readValues(20, billion),
			write:   writeValues,
			solve:   leastDifference,
			print:   line[int64],
			check:   byValues[[]int64](line[int64]),
			inputs:  applesInputs,
			simpler: simplerValues,
		},
	}
}

func cses1745() Problem {
	return Problem{
		Name:    "cses-1745",
		Title:   "Money Sums",
		Input:   "n; then a line of n coins.",
		Output:  "k, the number of different positive sums that some of the coins make; then those sums on one line, ascending.",
		Limits:  "n is 1 to 100, and a coin is 1 to 1000.",
		Example: "3\n2 5 2\n",
		Rules: rules[[]int64, []int64]{
			read:  readValues(100, 1000),
			write: writeValues,
			solve: func(ctx context.Context, coins []int64) ([]int64, error) {
				positive := subset.FromInts(coins).AtLeast(subset.Whole(1))
				return collect(subset.Sums(ctx, positive, subset.Options{}), math.MaxInt, subset.Amount.Int64)
			},
			print:   writeValues,
			check:   byValues[[]int64](writeValues),
			inputs:  moneyInputs,
			simpler: simplerValues,
		},
	}
}

func leetcode416() Problem {
	return Problem{
		Name:    "leetcode-416",
		Title:   "Partition Equal Subset Sum",
		Input:   "nums: a list of numbers.",
		Output:  "true if they split into two groups with the same sum, else false.",
		Limits:  "1 to 200 numbers, each 1 to 100.",
		Example: "[3,8,4,1]\n",
		Method:  returning(Boolean, "canPartition", Parameter{"nums", ArrayOf(Integer)}),
		Rules: rules[[]int64, *subset.Subset]{
			read: func(r *scan.Reader) []int64 {
				return r.Arguments("nums")[0].Ints(scan.Size("nums", 1, 200), scan.Between("a number", 1, 100))
			},
			write: writeNumbers,
			solve: func(ctx context.Context, values []int64) (*subset.Subset, error) {
				total := sum(values)
				half := subset.FromInts(values).AtLeast(subset.Whole(total - total/2)).AtMost(subset.Whole(total / 2))
				s, found, err := subset.Any(ctx, half, subset.Options{})
				if !found {
					return nil, err
				}
				return &s, err
			},
			print: func(half *subset.Subset) string { return line(half != nil) },
			check: func(values []int64, half *subset.Subset, output string) error {
				if half == nil {
					return checkChoice(output, "true", "false", "")
				}
				return checkChoice(output, "true", "false", numberList(chosen(values, half.Items))+" is half of the sum")
			},
			inputs:  partitionInputs,
			simpler: simplerValues,
		},
	}
}

const maxSignedSum = 1000

func leetcode494() Problem {
	return Problem{
		Name:    "leetcode-494",
		Title:   "Target Sum",
		Input:   "nums: a list of numbers. target: a number.",
		Output:  "The number of ways to put + or - before each number so that the sum is the target. +0 and -0 are two ways.",
		Limits:  "1 to 20 numbers, none negative, whose sum is at most 1000. The target is -1000 to 1000.",
		Example: "[2,0,1,1]\n-2\n",
		Method:  returning(Integer, "findTargetSumWays", Parameter{"nums", ArrayOf(Integer)}, Parameter{"target", Integer}),
		Rules: rules[targeted, *big.Int]{
			read: func(r *scan.Reader) targeted {
				arguments := r.Arguments("nums", "target")
				values := arguments[0].Ints(scan.Between("nums", 1, 20), scan.Between("a number", 0, maxSignedSum))
				r.Limit(sum(values) <= maxSignedSum, "the numbers sum to %d; expected at most %d", sum(values), maxSignedSum)
				return targeted{values, arguments[1].Int(scan.Between("target", -maxSignedSum, maxSignedSum))}
			},
			write: writeNumbersAndTarget,
			solve: func(ctx context.Context, in targeted) (*big.Int, error) {
				// From all signs negative, each + adds twice its number.
				return countExactly(ctx, targeted{each(in.values, func(value int64) int64 { return 2 * value }), in.target + sum(in.values)})
			},
			print:   line[*big.Int],
			check:   byValues[targeted](line[*big.Int]),
			inputs:  signsInputs,
			simpler: simplerTargeted,
		},
	}
}

func sum(values []int64) (total int64) {
	for _, value := range values {
		total += value
	}
	return total
}

func chosen(values []int64, items []int) []int64 {
	return each(items, func(item int) int64 { return values[item] })
}

func subsetsAtMost(ctx context.Context, in targeted) ([]string, error) {
	listing := subset.Solutions(ctx, subset.FromInts(in.values).AtMost(subset.Whole(in.target)), subset.Options{})
	subsets, err := collect(listing, maxSubsets+1, func(s subset.Subset) string { return spaced(fromOne(s.Items)) })
	if len(subsets) > maxSubsets {
		return nil, brokenf("too many subsets fit; expected at most %d", maxSubsets)
	}
	return subsets, err
}

func largestWithin(ctx context.Context, in targeted) (int64, error) {
	bound := subset.Whole(in.target)
	best, _, err := subset.Closest(ctx, subset.FromInts(in.values).AtMost(bound), bound, subset.Options{})
	return sum(chosen(in.values, best.Items)), err
}

func leastDifference(ctx context.Context, weights []int64) (int64, error) {
	lighter, err := largestWithin(ctx, targeted{weights, sum(weights) / 2})
	return sum(weights) - 2*lighter, err
}

func countExactly(ctx context.Context, in targeted) (*big.Int, error) {
	return subset.Count(ctx, in.exactly(), subset.Options{})
}
