package subsetproblems

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/subset"
)

// wrapsToFour is a value of which five, summed in 32 bits, make 4.
const wrapsToFour = (1<<32 + 4) / 5

// aim(5, 2, 3) is the target 5 and the values 2 and 3.
func aim(target int64, values ...int64) instance { return instance{values, target} }

// withTargets pairs each list with each target.
func withTargets(lists [][]int64, targets ...int64) (all []instance) {
	for _, values := range lists {
		for _, target := range targets {
			all = append(all, instance{values, target})
		}
	}
	return all
}

// someSum is the sum of a random subset.
func someSum(s sample.Source, values []int64) int64 {
	return sum(slices.DeleteFunc(slices.Clone(values), func(int64) bool { return s.OneIn(2) }))
}

func withoutRepeats(lists [][]int64) [][]int64 {
	return slices.DeleteFunc(lists, func(values []int64) bool { return len(slices.Compact(sorted(values))) < len(values) })
}

func boundedInputs() problem.Generator[instance] {
	return problem.Generator[instance]{
		Edges: []instance{
			aim(3, 5, 1, 4, 2), aim(maxBound, 1, 2), aim(1<<31, billion, billion, billion), aim(1<<32, 1, billion),
			{sample.Copies(5, billion), billion}, {sample.Copies(5, billion), 5*billion - 1}, {sample.Copies(5, wrapsToFour), 4},
			{sample.Steps(12, 12, -1), 13},
		},
		Tiniest: withTargets(sample.AllLists[int64](1, 3, 1, 2), 0, 1, 2, 3),
		Draw:    drawBounded,
		Large: func(s sample.Source) []instance {
			return []instance{
				{s.Numbers(100, 1, billion), 0}, {sample.Copies(100, billion), 2 * billion}, {sample.Steps(100, 100, -1), 30},
				{s.Numbers(16, 1, billion), maxBound},
			}
		},
		AtMax: 1,
	}
}

// drawBounded puts the bound at a sum or just below one, where < and <= differ, or at an extreme.
func drawBounded(s sample.Source) instance {
	values := s.Values(s.Size(1, 9, 100), billion)
	if s.IsMax() { // any more than about three items, and too many subsets fit
		return instance{values, sum(values[:3]) - sample.Between(s, 0, values[0])}
	}
	bound := sample.Pick(s, someSum(s, values), someSum(s, values), someSum(s, values)-1, sum(values), 0, maxBound)
	return instance{values, max(0, bound)}
}

// halvesInputs is for the problems whose 40 values must be split in two.
func halvesInputs() problem.Generator[instance] {
	reachable := func(s sample.Source, n int) instance {
		values := s.Numbers(n, 1, billion/int64(n))
		return instance{values, max(1, someSum(s, values))}
	}
	return problem.Generator[instance]{
		Edges: []instance{
			aim(billion, billion), aim(1, billion), aim(billion, 1),
			aim(billion, billion-1, 1, billion), aim(10, 6, 5, 5), aim(100, 1, 2, 3),
			{sample.Copies(5, wrapsToFour), 4}, {sample.Copies(12, wrapsToFour), 4}, {append(sample.Copies(17, 1<<29), 1), 1},
			{sample.Copies(14, billion), billion}, {sample.Copies(14, 1), 7},
		},
		Tiniest: withTargets(sample.AllLists[int64](1, 3, 1, 2), 1, 2, 3, 4),
		Draw:    drawExact,
		Large: func(s sample.Source) []instance {
			return []instance{reachable(s, 31), {sample.Copies(36, 1), 18}, {s.Evens(32, billion/16), billion/2 + 1}}
		},
		Heavy: func(s sample.Source) []instance {
			return []instance{
				{sample.Copies(40, 1), 20}, {s.Numbers(40, 1, billion), billion},
				reachable(s, 39), {s.Evens(40, billion/20), billion/2 + 1},
			}
		},
	}
}

// drawExact mostly aims at the sum of a subset. A sum past 32 bits is cut to them, which a solution
// that overflows then finds.
func drawExact(s sample.Source) instance {
	n := s.Size(1, 16, 40)
	values := sample.Pick(s, s.Values(n, billion), s.List(n, 1, billion/int64(n)))
	for range 8 {
		if target := someSum(s, values) % (1 << 32); target >= 1 && target <= billion {
			return instance{values, min(billion, target+sample.Pick[int64](s, 0, 0, 0, 1))}
		}
	}
	return instance{values, sample.Between(s, 1, min(billion, sum(values)+1))}
}

func applesInputs() problem.Generator[[]int64] {
	return problem.Generator[[]int64]{
		Edges: [][]int64{
			{billion}, {1, 1, 2}, {3, 3, 2, 2, 2}, {8, 7, 6, 5, 4}, {1, billion}, {1, 1, 1, 1, 1, 5}, {billion, billion - 1},
			sample.Copies(3, billion), sample.Copies(5, billion), sample.Copies(6, billion),
			sample.Copies(10, wrapsToFour), sample.Copies(11, billion),
		},
		Tiniest: sample.AllLists[int64](1, 3, 1, 2, 3),
		Draw:    func(s sample.Source) []int64 { return s.Values(s.Size(1, 12, 20), billion) },
		Large: func(s sample.Source) [][]int64 {
			return [][]int64{s.Numbers(15, 1, billion), s.Numbers(16, billion/2, billion)}
		},
		Heavy: func(s sample.Source) [][]int64 {
			return [][]int64{append(sample.Copies(19, billion), 1), append(sample.Copies(19, 1), 19), s.Numbers(20, 1, billion)}
		},
	}
}

func moneyInputs() problem.Generator[[]int64] {
	return problem.Generator[[]int64]{
		Edges:   [][]int64{{1000}, {1000, 1000}, {1, 1000}, {2, 2, 2, 2}, {1, 2, 4, 8, 16, 32, 64, 128, 256, 512}},
		Tiniest: sample.AllLists[int64](1, 3, 1, 2, 3),
		Draw:    func(s sample.Source) []int64 { return s.Values(s.Size(1, 10, 100), 1000) },
		Large: func(s sample.Source) [][]int64 {
			return [][]int64{sample.Copies(100, 1), s.Numbers(100, 1, 100), s.Numbers(40, 1, 1000)}
		},
		Heavy: func(s sample.Source) [][]int64 { return [][]int64{sample.Copies(100, 1000), s.Numbers(100, 900, 1000)} },
	}
}

func partitionInputs() problem.Generator[[]int64] {
	return problem.Generator[[]int64]{
		Edges: [][]int64{
			{100}, {100, 100}, {1, 2, 5}, {2, 2, 3, 5}, {3, 3, 3, 4, 5},
			{1, 6, 6, 11}, {1, 1, 1, 1, 100}, {4, 4, 4, 4, 4, 99, 97},
			// Sorted or not, these defeat a greedy choice, and a memo that knows the sum but not the item.
			{18, 2, 13, 20, 20, 2, 7, 17, 9}, {10, 19, 10, 16, 9, 4, 2, 19, 17}, {12, 8, 17, 6, 17, 19, 17, 8, 18},
		},
		Tiniest: sample.AllLists[int64](1, 3, 1, 2, 3),
		Draw:    drawPartition,
		Large: func(s sample.Source) [][]int64 {
			evens := s.Evens(100, 98) // whose half is made odd
			evens[0] += 2 - sum(evens)%4
			return [][]int64{
				sample.Copies(200, 1), sample.Copies(200, 100), sample.Copies(199, 100),
				append(sample.Copies(100, 1), 100), s.Numbers(200, 1, 100),
				evens, append([]int64{99, 97}, sample.Copies(198, 100)...), append(sample.Copies(198, 100), 99, 97),
			}
		},
	}
}

// drawPartition seldom leaves more than one split, since a faulty search that misses one finds another.
func drawPartition(s sample.Source) []int64 {
	if !s.IsMax() && !s.OneIn(4) {
		return drawClusteredPartition(s)
	}
	values := s.Numbers(s.Size(4, 11, 200), 1, sample.Pick[int64](s, 10, 20, 40, 100))
	if !s.OneIn(3) { // the first evens out a split of the rest
		gap := sum(values[1:]) - 2*someSum(s, values[1:])
		values[0] = min(max(gap, -gap, 1), 100)
	}
	return sample.Shuffled(s, values)
}

// drawClusteredPartition has an even sum, and mostly just one split if equal values are taken for the same.
func drawClusteredPartition(s sample.Source) []int64 {
	draw := sample.Pick(s, s.Close, s.Close, s.Repeated)
	n := s.Size(15, 18, 18)
	takesAny := s.OneIn(3)
	for {
		values := draw(n, 1, sample.Pick[int64](s, 30, 30, 100))
		if sum(values)%2 != 0 {
			continue
		}
		half := instance{values, sum(values) / 2}.exactly()
		half.Distinct = true
		if takesAny || sample.Must(subset.Count(context.Background(), half, subset.Options{})).Int64() == 2 {
			return values
		}
	}
}

func signsInputs() problem.Generator[instance] {
	const most = maxSignedSum
	return problem.Generator[instance]{
		Edges: []instance{
			aim(most, most), aim(-most, most), aim(0, most), aim(-most, 1),
			aim(most, 1), aim(-200, 100), aim(-4, 1, 1), aim(-3, 1, 1),
			aim(1, 0, 0, 0, 1), aim(-most, 0, most, 0), aim(0, 500, 500),
			aim(most, 1, 999), aim(-most, 999, 1), aim(998, 1, 999),
		},
		Tiniest: withTargets(sample.AllLists[int64](1, 2, 0, 1, 2), -2, -1, 0, 1, 2),
		Draw:    drawSigned,
		Large: func(sample.Source) []instance {
			return withTargets([][]int64{sample.Copies(18, 0), sample.Steps(17, 1, 1)}, 0, 1)
		},
		Heavy: func(sample.Source) []instance {
			return []instance{{sample.Copies(20, 0), 0}, {sample.Copies(20, 50), -most}, {sample.Copies(20, 1), 0}}
		},
		AtMax: 1,
	}
}

// drawSigned has many zeros and equal numbers, and mostly aims at a sum that some signs make.
func drawSigned(s sample.Source) instance {
	n := s.Size(1, 12, 20)
	values := s.List(n, 0, sample.Pick(s, 1, 3, 10, maxSignedSum/int64(n)))
	made := 2*someSum(s, values) - sum(values)
	random := sample.Between[int64](s, -maxSignedSum, maxSignedSum)
	return instance{values, sample.Pick(s, made, made, made, made, made/2, random)}
}

func differentItemsInputs() problem.Generator[[]int64] {
	const n, most = maxPowerSetItems, maxPowerSetValue
	return problem.Generator[[]int64]{
		// A key of joined digits confuses [1,0] with [10], and a key of sums [1,2] with [3].
		Edges:   [][]int64{{most}, {-most}, {1, 0, 10}, {-1, 10, 0, -10, 1}, {3, 1, 2}},
		Tiniest: withoutRepeats(sample.AllLists[int64](1, 3, 0, 1, -1)),
		Draw:    func(s sample.Source) []int64 { return s.Set(s.Size(1, 8, n), -most, most) },
		Large: func(s sample.Source) [][]int64 {
			return [][]int64{sample.Steps(n, -most, 1), sample.Steps(n, most, -1), s.Distinct(n, -most, most)}
		},
	}
}

func repeatedItemsInputs() problem.Generator[[]int64] {
	const n, most = maxPowerSetItems, maxPowerSetValue
	g := differentItemsInputs()
	g.Edges = append(g.Edges, []int64{4, 4, 4, 1, 4}, []int64{1, 2, 1, 2},
		sample.Copies(n, -most), slices.Repeat(sample.Steps(n/2, -2, 1), 2))
	g.Tiniest = sample.AllLists[int64](1, 3, 0, 1, -1)
	g.Draw = func(s sample.Source) []int64 { return s.Clustered(s.Size(1, 8, n), -most, most) }
	return g
}

func combinationsInputs() problem.Generator[instance] {
	return problem.Generator[instance]{
		Edges: []instance{
			aim(30, 30), aim(30, 50), aim(1, 50, 1), aim(4, 2), aim(4, 2, 2, 2), aim(5, 2, 5, 2, 1, 2), aim(8, 7, 1, 6, 2, 1, 5),
			aim(24, 1, 23, 12, 3, 11, 2, 1, 22, 12), aim(30, 15, 31, 15, 15),
		},
		Tiniest: withTargets(sample.AllLists[int64](1, 3, 1, 2), 1, 2, 3, 4),
		Draw: func(s sample.Source) instance {
			return instance{s.List(s.Size(2, 14, 100), 1, sample.Pick[int64](s, 4, 12, 12, 50)), int64(s.Size(1, 30, 30))}
		},
		Large: func(s sample.Source) []instance {
			return []instance{
				{sample.Copies(100, 50), 30}, {s.Numbers(100, 1, 50), 30}, {slices.Repeat(sample.Steps(50, 1, 1), 2), 30},
				{sample.Copies(30, 1), 30}, {sample.Copies(100, 2), 29}, {s.Numbers(100, 1, 4), 30}, {sample.Copies(100, 1), 30},
			}
		},
	}
}

func repeatsInputs() problem.Generator[instance] {
	return problem.Generator[instance]{
		Edges: []instance{
			aim(40, 2), aim(39, 2), aim(40, 40), aim(1, 40), aim(11, 8, 7, 4, 3),
			aim(8, 9, 2), aim(12, 6, 4, 3, 2), aim(26, 2, 22, 24, 4),
		},
		Tiniest: withTargets(withoutRepeats(sample.AllLists[int64](1, 2, 2, 3, 4)), 1, 2, 3, 4, 5, 6, 7),
		Draw: func(s sample.Source) instance {
			n := s.Size(1, 7, 30)
			least := max(2, int64(n)/4) // many small candidates make too many combinations
			return instance{s.Set(n, least, max(least+int64(n), sample.Pick[int64](s, 10, 20, 40))), int64(s.Size(1, 40, 40))}
		},
		Large: func(s sample.Source) []instance {
			return withTargets([][]int64{
				sample.Steps(30, 40, -1), sample.Shuffled(s, sample.Steps(30, 7, 1)), {2, 3, 4}, {7, 5, 3, 2},
			}, 39, 40)
		},
	}
}

func coinsInputs(
	maxCoins int, maxAmount int64, drawCoins func(s sample.Source, n int, least, most int64) []int64,
) problem.Generator[instance] {
	const lightAmount = 10_000
	withEachKind := func(s sample.Source, amount int64) []instance {
		return []instance{
			aim(amount, 1), aim(amount-1, 2), {s.Distinct(maxCoins, 300, 500), amount - 1},
			{sample.Shuffled(s, sample.Steps(maxCoins, 2, 2)), amount - 1}, // every way fails, and only at its end
		}
	}
	g := problem.Generator[instance]{
		Edges: []instance{
			aim(6, 1, 3, 4), aim(6, 4, 3), aim(3, 2), aim(1, maxAmount), aim(7, 9, 7),
			aim(14, 10, 7, 1), aim(30, 25, 1, 10), aim(63, 1, 5, 10, 21, 25),
		},
		Tiniest: withTargets(withoutRepeats(sample.AllLists[int64](1, 2, 1, 2, 3)), 1, 2, 3, 4, 5),
		Draw: func(s sample.Source) instance {
			n := s.Size(1, 6, maxCoins)
			amount := int64(s.Size(1, 400, int(maxAmount)))
			largestCoin := max(2*int64(n), amount/sample.Pick[int64](s, 1, 3, 10, 30))
			return instance{drawCoins(s, n, 1, largestCoin), amount}
		},
		Large: func(s sample.Source) []instance {
			return append(withEachKind(s, lightAmount),
				aim(lightAmount, lightAmount), instance{sample.Steps(maxCoins, 1, 1), lightAmount})
		},
	}
	if maxAmount > lightAmount {
		g.Heavy = func(s sample.Source) []instance {
			return append(list.Of(aim(maxAmount, maxAmount)), withEachKind(s, maxAmount)...)
		}
	}
	return g
}

func minimizingCoinsInputs() problem.Generator[instance] {
	return coinsInputs(100, 1_000_000, sample.Source.Set)
}

func coinChangeInputs() problem.Generator[instance] {
	const largestCoin = math.MaxInt32
	g := coinsInputs(12, 10_000, sample.Source.List)
	g.Edges = slices.Insert(g.Edges, 1,
		aim(0, 1), aim(2, largestCoin), aim(2, 1, largestCoin), aim(0, largestCoin, 2), aim(7, 2, 2, 3, 3))
	return g
}
