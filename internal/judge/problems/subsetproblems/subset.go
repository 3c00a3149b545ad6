// Package subsetproblems has the judge's problems on lists of numbers and their sums.
package subsetproblems

import (
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
)

const (
	billion    = 1_000_000_000
	maxBound   = billion * billion
	maxSubsets = 100_000

	maxSignedSum          = 1000
	maxPowerSetItems      = 10
	maxPowerSetValue      = 10
	maxRepeatCombinations = 149
)

// All is the problems, in the catalogue's order.
func All() []problem.Problem { return slices.Concat(sums(), listings(), coins(), positionProblems()) }

// sums is the problems that ask what the subsets add up to.
func sums() []problem.Problem {
	bounded := targetAndValues(scan.Between("n", 1, 100), scan.Between("K", 0, maxBound), valuesUpTo(billion))
	forty := func(target string) problem.Format[instance] {
		return targetAndValues(scan.Between("n", 1, 40), scan.Between(target, 1, billion), valuesUpTo(billion))
	}
	nums := oneList(scan.Size("nums", 1, 200), scan.Between("a number", 1, 100))
	signed := listAndTarget(scan.Between("nums", 1, 20), scan.Between("a number", 0, maxSignedSum),
		scan.Between("target", -maxSignedSum, maxSignedSum))
	return []problem.Problem{{
		Name:  "subset-at-most",
		Title: "Every subset whose sum is at most K",
		Input: "n and K; then a line of n values.",
		Output: "Every subset whose sum is at most K, one a line, as item numbers from 1; any order. " +
			"The empty subset is an empty line, which counts even at the end.",
		Limits:  "n is 1 to 100, K is 0 to 1e18, and a value is 1 to 1e9. At most 100,000 subsets fit.",
		Example: "3 7\n2 6 4\n",
		Rules:   problem.Define(bounded, subsetsAtMost, boundedInputs).Solvable(),
	}, {
		Name:    "cses-1628",
		Title:   "Meet in the Middle",
		Input:   "n and x; then a line of n values.",
		Output:  "The number of subsets whose sum is x.",
		Limits:  "n is 1 to 40. x and the values are 1 to 1e9.",
		Example: "5 6\n1 2 3 3 6\n",
		Rules:   problem.Define(forty("x"), countExactly, halvesInputs),
	}, {
		Name:    "atcoder-abc184-f",
		Title:   "Programming Contest",
		Input:   "N and T; then a line of N values.",
		Output:  "The largest sum of a subset that is at most T. The empty subset counts.",
		Limits:  "N is 1 to 40. T and the values are 1 to 1e9.",
		Example: "4 14\n8 3 9 4\n",
		Rules:   problem.Define(forty("T"), largestSum, halvesInputs),
	}, {
		Name:    "cses-1623",
		Title:   "Apple Division",
		Input:   "n; then a line of n weights.",
		Output:  "The least difference in weight between two groups that hold all the apples.",
		Limits:  "n is 1 to 20, and a weight is 1 to 1e9.",
		Example: "4\n8 3 6 2\n",
		Rules:   problem.Define(countedValues(20, billion), leastDifference, applesInputs),
	}, {
		Name:  "cses-1745",
		Title: "Money Sums",
		Input: "n; then a line of n coins.",
		Output: "k, the number of different positive sums that some of the coins make; " +
			"then those sums on one line, ascending.",
		Limits:  "n is 1 to 100, and a coin is 1 to 1000.",
		Example: "3\n2 5 2\n",
		Rules:   problem.Define(countedValues(100, 1000), positiveSums, moneyInputs),
	}, {
		Name:    "leetcode-416",
		Title:   "Partition Equal Subset Sum",
		Input:   "nums: a list of numbers.",
		Output:  "true if they split into two groups with the same sum, else false.",
		Limits:  "1 to 200 numbers, each 1 to 100.",
		Example: "[3,8,4,1]\n",
		Method:  problem.Signature("boolean canPartition(integer[] nums)"),
		Rules:   problem.Define(nums, splitEvenly, partitionInputs),
	}, {
		Name:    "leetcode-494",
		Title:   "Target Sum",
		Input:   "nums: a list of numbers. target: a number.",
		Output:  "The number of ways to put + or - before each number so that the sum is the target. +0 and -0 are two ways.",
		Limits:  "1 to 20 numbers, none negative, whose sum is at most 1000. The target is -1000 to 1000.",
		Example: "[2,0,1,1]\n-2\n",
		Method:  problem.Signature("integer findTargetSumWays(integer[] nums, integer target)"),
		Rules:   problem.Define(signed, countSigns, signsInputs).Promising(hasSmallSum),
	}}
}

// listings is the problems that ask for a list of lists.
func listings() []problem.Problem {
	nums := scan.Between("nums", 1, maxPowerSetItems)
	number := scan.Between("a number", -maxPowerSetValue, maxPowerSetValue)
	once := listAndTarget(scan.Size("candidates", 1, 100), scan.Between("a candidate", 1, 50),
		scan.Between("target", 1, 30))
	repeated := listAndTarget(scan.Size("candidates", 1, 30), scan.Between("a candidate", 2, 40).Distinct(),
		scan.Between("target", 1, 40))
	return []problem.Problem{{
		Name:    "leetcode-78",
		Title:   "Subsets",
		Input:   "nums: a list of different numbers.",
		Output:  "A list of all the subsets, with the empty one. They and their numbers may be in any order.",
		Limits:  "1 to 10 numbers, each -10 to 10.",
		Example: "[4,-1,0]\n",
		Method:  problem.Signature("list<list<integer>> subsets(integer[] nums)"),
		Rules:   problem.Define(oneList(nums, number.Distinct()), powerSet, differentItemsInputs),
	}, {
		Name:  "leetcode-90",
		Title: "Subsets II",
		Input: "nums: a list of numbers, which may repeat.",
		Output: "A list of all the subsets, with the empty one; no two hold the same values. " +
			"They and their numbers may be in any order.",
		Limits:  "1 to 10 numbers, each -10 to 10.",
		Example: "[4,-1,4]\n",
		Method:  problem.Signature("list<list<integer>> subsetsWithDup(integer[] nums)"),
		Rules:   problem.Define(oneList(nums, number), powerSet, repeatedItemsInputs),
	}, {
		Name:  "leetcode-40",
		Title: "Combination Sum II",
		Input: "candidates: a list of numbers. target: a number.",
		Output: "A list of the combinations whose sum is the target, in any order. " +
			"Each candidate is used at most once, and no two combinations hold the same values.",
		Limits:  "1 to 100 candidates, each 1 to 50. The target is 1 to 30.",
		Example: "[2,5,1,2,4]\n6\n",
		Method:  problem.Signature("list<list<integer>> combinationSum2(integer[] candidates, integer target)"),
		Rules:   problem.Define(once, combineOnce, combinationsInputs),
	}, {
		Name:  "leetcode-39",
		Title: "Combination Sum",
		Input: "candidates: a list of different numbers. target: a number.",
		Output: "A list of the combinations whose sum is the target, in any order. " +
			"A candidate may be used again and again, and no two combinations hold the same values.",
		Limits:  "1 to 30 candidates, each 2 to 40. The target is 1 to 40. There are under 150 combinations.",
		Example: "[5,2,4]\n9\n",
		Method:  problem.Signature("list<list<integer>> combinationSum(integer[] candidates, integer target)"),
		Rules:   problem.Define(repeated, combineRepeatedly, repeatsInputs).Promising(hasFewCombinations),
	}}
}

// coins is the problems that ask for the fewest coins.
func coins() []problem.Problem {
	const million = 1_000_000
	leetCode := listAndTarget(scan.Size("coins", 1, 12), scan.Between("a coin", 1, math.MaxInt32),
		scan.Between("amount", 0, 10_000))
	cses := targetAndValues(scan.Size("n", 1, 100), scan.Between("x", 1, million), valuesUpTo(million).Distinct())
	return []problem.Problem{{
		Name:    "leetcode-322",
		Title:   "Coin Change",
		Input:   "coins: a list of numbers. amount: a number.",
		Output:  "The fewest coins that make the amount, or -1. A coin may be used again and again.",
		Limits:  "1 to 12 coins, each 1 to 2147483647. The amount is 0 to 10,000.",
		Example: "[4,1,3]\n10\n",
		Method:  problem.Signature("integer coinChange(integer[] coins, integer amount)"),
		Rules:   problem.Define(leetCode, fewestCoins, coinChangeInputs),
	}, {
		Name:    "cses-1634",
		Title:   "Minimizing Coins",
		Input:   "n and x; then a line of n different coins.",
		Output:  "The fewest coins that make x, or -1. A coin may be used again and again.",
		Limits:  "n is 1 to 100. x and the coins are 1 to 1e6.",
		Example: "3 10\n4 1 3\n",
		Rules:   problem.Define(cses, fewestCoins, minimizingCoinsInputs),
	}}
}
