package problems

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/text"
)

const (
	maxPowerSetItems = 10
	maxPowerSetValue = 10
)

func leetcode78() Problem {
	return Problem{
		Name:    "leetcode-78",
		Title:   "Subsets",
		Input:   "nums: a list of different numbers.",
		Output:  "A list of all the subsets, with the empty one. They and their numbers may be in any order.",
		Limits:  "1 to 10 numbers, each -10 to 10.",
		Example: "[4,-1,0]\n",
		Method:  returning(ListOf(ListOf(Integer)), "subsets", Parameter{"nums", ArrayOf(Integer)}),
		Rules:   powerSetRules(true),
	}
}

func leetcode90() Problem {
	return Problem{
		Name:    "leetcode-90",
		Title:   "Subsets II",
		Input:   "nums: a list of numbers, which may repeat.",
		Output:  "A list of all the subsets, with the empty one; no two hold the same values. They and their numbers may be in any order.",
		Limits:  "1 to 10 numbers, each -10 to 10.",
		Example: "[4,-1,4]\n",
		Method:  returning(ListOf(ListOf(Integer)), "subsetsWithDup", Parameter{"nums", ArrayOf(Integer)}),
		Rules:   powerSetRules(false),
	}
}

func powerSetRules(different bool) Rules {
	return rules[[]int64, [][]int64]{
		read: func(r *scan.Reader) []int64 {
			values := r.Arguments("nums")[0].Ints(scan.Between("nums", 1, maxPowerSetItems), scan.Between("a number", -maxPowerSetValue, maxPowerSetValue))
			if different {
				requireDifferent(r, values)
			}
			return values
		},
		write: writeNumbers,
		solve: func(ctx context.Context, values []int64) ([][]int64, error) {
			return differentSubsets(ctx, values, subset.FromInts)
		},
		print: writeLists,
		check: func(_ []int64, right [][]int64, output string) error {
			return checkLists("subset", right, output, func(_ int, listed []int64) error {
				return verdict.Wrongf("subset %s cannot be made of the numbers", text.Quote(numberList(listed)))
			})
		},
		inputs:  func() generator[[]int64] { return powerSetInputs(different) },
		simpler: simplerValues,
	}
}

func leetcode40() Problem {
	return Problem{
		Name:    "leetcode-40",
		Title:   "Combination Sum II",
		Input:   "candidates: a list of numbers. target: a number.",
		Output:  "A list of the combinations whose sum is the target, in any order. Each candidate is used at most once, and no two combinations hold the same values.",
		Limits:  "1 to 100 candidates, each 1 to 50. The target is 1 to 30.",
		Example: "[2,5,1,2,4]\n6\n",
		Method:  returning(ListOf(ListOf(Integer)), "combinationSum2", Parameter{"candidates", ArrayOf(Integer)}, Parameter{"target", Integer}),
		Rules: rules[targeted, [][]int64]{
			read: func(r *scan.Reader) targeted {
				arguments := r.Arguments("candidates", "target")
				return targeted{
					arguments[0].Ints(scan.Size("candidates", 1, 100), scan.Between("a candidate", 1, 50)),
					arguments[1].Int(scan.Between("target", 1, 30)),
				}
			},
			write: writeNumbersAndTarget,
			solve: func(ctx context.Context, in targeted) ([][]int64, error) {
				return differentSubsets(ctx, in.values, func(sorted []int64) subset.Problem { return targeted{sorted, in.target}.exactly() })
			},
			print:   writeLists,
			check:   checkCombinations,
			inputs:  combinationsInputs,
			simpler: simplerTargeted,
		},
	}
}

func writeLists(all [][]int64) string { return line(list(all, numberList)) }

// differentSubsets solves the problem that is posed of the sorted values. Each answer is ascending.
func differentSubsets(ctx context.Context, values []int64, pose func(sorted []int64) subset.Problem) ([][]int64, error) {
	values = slices.Sorted(slices.Values(values))
	p := pose(values)
	p.Distinct = true
	return collect(subset.Solutions(ctx, p, subset.Options{}), math.MaxInt, func(s subset.Subset) []int64 { return chosen(values, s.Items) })
}
