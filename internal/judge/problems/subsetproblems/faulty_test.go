package subsetproblems_test

import (
	"encoding/json"
	"fmt"
	"slices"
)

// These solutions have the faults that real ones have. They are given only short, valid lists.

// solution answers for a list and, if the problem has one, a target.
type solution func(values []int, target int) any

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}

func asGiven(values []int) []int { return values }

func ascending(values []int) []int { return slices.Sorted(slices.Values(values)) }

func reversed(values []int) []int {
	slices.Reverse(values)
	return values
}

func descending(values []int) []int { return reversed(ascending(values)) }

// Each of these stands in a memo for the position.
func byValue(values []int, i int) int { return values[i] }
func byNothing([]int, int) int        { return 0 }

// halves makes a solution of the partition problem from a search for a sum.
func halves(order func([]int) []int, makes func(values []int, target int) bool) solution {
	return func(values []int, _ int) any { return sum(values)%2 == 0 && makes(order(values), sum(values)/2) }
}

// takeOrLeave remembers its failures under a key that does not tell all positions apart.
func takeOrLeave(place func([]int, int) int, leavesFirst bool) func([]int, int) bool {
	return func(values []int, target int) bool {
		failed := map[[2]int]bool{}
		var makes func(i, rest int) bool
		makes = func(i, rest int) bool {
			if rest <= 0 || i == len(values) || failed[[2]int{place(values, i), rest}] {
				return rest == 0
			}
			first, second := rest-values[i], rest
			if leavesFirst {
				first, second = second, first
			}
			found := makes(i+1, first) || makes(i+1, second)
			failed[[2]int{place(values, i), rest}] = !found
			return found
		}
		return makes(0, target)
	}
}

// neverUnmarks tries each value once in the whole search.
func neverUnmarks(values []int, target int) bool {
	used := make([]bool, len(values))
	var makes func(from, rest int) bool
	makes = func(from, rest int) bool {
		for i := from; i < len(values) && rest > 0; i++ {
			if used[i] || values[i] > rest {
				continue
			}
			used[i] = true
			if makes(i+1, rest-values[i]) {
				return true
			}
		}
		return rest == 0
	}
	return makes(0, target)
}

// fill takes every value that still fits.
func fill(values []int, room int) (total int) {
	for _, value := range values {
		if total+value <= room {
			total += value
		}
	}
	return total
}

// bestFill is greedy from each start.
func bestFill(values []int, room int) (best int) {
	for i := range values {
		best = max(best, fill(values[i:], room))
	}
	return best
}

func fillsGreedily(values []int, target int) bool { return bestFill(values, target) == target }

// differencing replaces the two largest weights with their difference, as Karmarkar and Karp do.
func differencing(weights []int, _ int) any {
	for len(weights) > 1 {
		weights = descending(weights)
		weights = append(weights[2:], weights[0]-weights[1])
	}
	return weights[0]
}

// countByValue counts the ways to choose a step for each value, with a memo that knows the value but not its position.
func countByValue(steps ...int) solution {
	return func(values []int, target int) any {
		memo := map[[2]int]int{}
		var ways func(i, rest int) int
		ways = func(i, rest int) int {
			if i == len(values) {
				return map[int]int{0: 1}[rest]
			}
			key := [2]int{values[i], rest}
			if _, known := memo[key]; !known {
				memo[key] = ways(i+1, rest-steps[0]*values[i]) + ways(i+1, rest-steps[1]*values[i])
			}
			return memo[key]
		}
		return ways(0, target)
	}
}

// subsets lists by backtracking, and passes over the values that it takes for duplicates.
func subsets(values []int, isDuplicate func(from, i int) bool) (all [][]int) {
	var extend func(from int, taken []int)
	extend = func(from int, taken []int) {
		all = append(all, slices.Clone(taken))
		for i := from; i < len(values); i++ {
			if !isDuplicate(from, i) {
				extend(i+1, append(taken, values[i]))
			}
		}
	}
	extend(0, []int{})
	return all
}

func literal(lists [][]int) string {
	encoded, _ := json.Marshal(lists)
	return string(encoded)
}

func withSum(lists [][]int, target int) [][]int {
	return slices.DeleteFunc(lists, func(values []int) bool { return sum(values) != target })
}

// skipsNeighboursUnsorted sees only the duplicates that stand side by side.
func skipsNeighboursUnsorted(values []int, target int) any {
	return literal(withSum(subsets(values, func(from, i int) bool { return i > from && values[i] == values[i-1] }), target))
}

// differentBy lists the subsets that a key tells apart.
func differentBy(values []int, key func([]int) string) [][]int {
	seen := map[string]bool{}
	return slices.DeleteFunc(subsets(ascending(values), func(int, int) bool { return false }), func(taken []int) bool {
		wasSeen := seen[key(taken)]
		seen[key(taken)] = true
		return wasSeen
	})
}

func sizeAndSquares(values []int) string {
	squares := 0
	for _, value := range values {
		squares += value * value
	}
	return fmt.Sprint(len(values), sum(values), squares)
}

func sizeAndMembers(values []int) string {
	return fmt.Sprint(len(values), slices.Compact(slices.Clone(values)))
}

// firstChange takes the first way that it finds, from the dearest coin down, for the best.
func firstChange(coins []int, amount int) any {
	coins = descending(coins)
	failed := map[int]bool{}
	var change func(rest int) int
	change = func(rest int) int {
		if rest == 0 {
			return 0
		}
		for _, coin := range coins {
			if coin > rest || failed[rest-coin] {
				continue
			}
			if n := change(rest - coin); n >= 0 {
				return n + 1
			}
		}
		failed[rest] = true
		return -1
	}
	return change(amount)
}

// threeByLastPosition knows only the last position of each value, and looks for it in the middle.
func threeByLastPosition(values []int, target int) any {
	last := map[int]int{}
	for i, value := range values {
		last[value] = i
	}
	for i := range values {
		for k := i + 2; k < len(values); k++ {
			if j := last[target-values[i]-values[k]]; i < j && j < k {
				return fmt.Sprint(i+1, j+1, k+1)
			}
		}
	}
	return "IMPOSSIBLE"
}

// fourSkippingNeighbours takes a value that equals the one before it for a duplicate, even if that one is in use.
func fourSkippingNeighbours(values []int, target int) any {
	sorted := ascending(values)
	isDuplicate := func(_, i int) bool { return i > 1 && sorted[i] == sorted[i-1] }
	for _, taken := range withSum(subsets(sorted, isDuplicate), target) {
		if len(taken) == 4 {
			return positionsOf(values, taken)
		}
	}
	return "IMPOSSIBLE"
}

func positionsOf(values, taken []int) (positions string) {
	for _, value := range taken {
		at := slices.Index(values, value)
		values[at] = 0
		positions += fmt.Sprintln(at + 1)
	}
	return positions
}
