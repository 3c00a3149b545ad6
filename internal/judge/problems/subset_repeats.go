package problems

import (
	"context"
	"math"
	"slices"

	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/subset"
)

const maxRepeatCombinations = 149

func leetcode39() Problem {
	return Problem{
		Name:    "leetcode-39",
		Title:   "Combination Sum",
		Input:   "candidates: a list of different numbers. target: a number.",
		Output:  "A list of the combinations whose sum is the target, in any order. A candidate may be used again and again, and no two combinations hold the same values.",
		Limits:  "1 to 30 candidates, each 2 to 40. The target is 1 to 40. There are under 150 combinations.",
		Example: "[5,2,4]\n9\n",
		Method:  returning(ListOf(ListOf(Integer)), "combinationSum", Parameter{"candidates", ArrayOf(Integer)}, Parameter{"target", Integer}),
		Rules: rules[targeted, [][]int64]{
			read: func(r *scan.Reader) targeted {
				arguments := r.Arguments("candidates", "target")
				values := arguments[0].Ints(scan.Size("candidates", 1, 30), scan.Between("a candidate", 2, 40))
				requireDifferent(r, values)
				return targeted{values, arguments[1].Int(scan.Between("target", 1, 40))}
			},
			write: writeNumbersAndTarget,
			promise: func(ctx context.Context, in targeted) error {
				all, err := combinationsWithRepeats(ctx, in)
				if len(all) > maxRepeatCombinations {
					return brokenf("there are %d combinations; expected at most %d", len(all), maxRepeatCombinations)
				}
				return err
			},
			solve:   combinationsWithRepeats,
			print:   writeLists,
			check:   checkCombinations,
			inputs:  repeatsInputs,
			simpler: simplerTargeted,
		},
	}
}

func leetcode322() Problem {
	const maxCoins, maxAmount = 12, 10_000
	return Problem{
		Name:    "leetcode-322",
		Title:   "Coin Change",
		Input:   "coins: a list of numbers. amount: a number.",
		Output:  "The fewest coins that make the amount, or -1. A coin may be used again and again.",
		Limits:  "1 to 12 coins, each 1 to 2147483647. The amount is 0 to 10,000.",
		Example: "[4,1,3]\n10\n",
		Method:  returning(Integer, "coinChange", Parameter{"coins", ArrayOf(Integer)}, Parameter{"amount", Integer}),
		Rules: rules[targeted, int]{
			read: func(r *scan.Reader) targeted {
				arguments := r.Arguments("coins", "amount")
				return targeted{
					arguments[0].Ints(scan.Size("coins", 1, maxCoins), scan.Between("a coin", 1, math.MaxInt32)),
					arguments[1].Int(scan.Between("amount", 0, maxAmount)),
				}
			},
			write: writeNumbersAndTarget,
			solve: fewestCoins,
			print: line[int],
			check: byValues[targeted](line[int]),
			inputs: func() generator[targeted] {
				g := coinsInputs(maxCoins, maxAmount)
				g.edges = slices.Insert(g.edges, 1, aim(0, 1), aim(2, math.MaxInt32), aim(2, 1, math.MaxInt32), aim(0, math.MaxInt32, 2), aim(7, 2, 2, 3, 3))
				return g
			},
			simpler: simplerTargeted,
		},
	}
}

func cses1634() Problem {
	const maxCoins, maxAmount = 100, 1_000_000
	read := readTargeted(scan.Size("n", 1, maxCoins), scan.Between("x", 1, maxAmount), maxAmount)
	return Problem{
		Name:    "cses-1634",
		Title:   "Minimizing Coins",
		Input:   "n and x; then a line of n different coins.",
		Output:  "The fewest coins that make x, or -1. A coin may be used again and again.",
		Limits:  "n is 1 to 100. x and the coins are 1 to 1e6.",
		Example: "3 10\n4 1 3\n",
		Rules: rules[targeted, int]{
			read: func(r *scan.Reader) targeted {
				in := read(r)
				requireDifferent(r, in.values)
				return in
			},
			write:   writeTargeted,
			solve:   fewestCoins,
			print:   line[int],
			check:   byValues[targeted](line[int]),
			inputs:  func() generator[targeted] { return coinsInputs(maxCoins, maxAmount) },
			simpler: simplerTargeted,
		},
	}
}

func combinationsWithRepeats(ctx context.Context, in targeted) ([][]int64, error) {
	values := slices.Compact(slices.Sorted(slices.Values(in.values)))
	p := targeted{values, in.target}.exactly()
	p.Repeat = true
	return collect(subset.Solutions(ctx, p, subset.Options{}), math.MaxInt, func(s subset.Subset) []int64 { return chosen(values, s.Items) })
}

// fewestCoins is -1 if no coins make the amount.
func fewestCoins(ctx context.Context, in targeted) (int, error) {
	p := in.exactly()
	p.Repeat, p.Fewest = true, true
	s, found, err := subset.Any(ctx, p, subset.Options{})
	if !found {
		return -1, err
	}
	return len(s.Items), err
}

func repeatsInputs() generator[targeted] {
	return generator[targeted]{
		edges: []targeted{
			aim(40, 2), aim(39, 2), aim(40, 40), aim(1, 40), aim(11, 8, 7, 4, 3), aim(8, 9, 2), aim(12, 6, 4, 3, 2), aim(26, 2, 22, 24, 4),
		},
		tiniest: withTargets(withoutRepeats(sample.AllLists[int64](1, 2, 2, 3, 4)), 1, 2, 3, 4, 5, 6, 7),
		draw: func(s sample.Source) targeted {
			n := s.Size(1, 7, 30)
			least := max(2, int64(n)/4) // many small candidates make too many combinations
			return targeted{s.Different(n, least, max(least+int64(n), sample.Pick[int64](s, 10, 20, 40))), int64(s.Size(1, 40, 40))}
		},
		large: func(s sample.Source) []targeted {
			return withTargets([][]int64{
				sample.Steps(30, 40, -1), sample.Shuffled(s, sample.Steps(30, 7, 1)), {2, 3, 4}, {7, 5, 3, 2},
			}, 39, 40)
		},
	}
}

func coinsInputs(maxCoins int, maxAmount int64) generator[targeted] {
	const lightAmount = 10_000
	withEachKind := func(s sample.Source, amount int64) []targeted {
		return []targeted{
			aim(amount, 1), aim(amount-1, 2), {s.Different(maxCoins, 300, 500), amount - 1},
			{sample.Shuffled(s, sample.Steps(maxCoins, 2, 2)), amount - 1}, // every way fails, and only at its end
		}
	}
	g := generator[targeted]{
		edges: []targeted{
			aim(6, 1, 3, 4), aim(6, 4, 3), aim(3, 2), aim(1, maxAmount), aim(7, 9, 7), aim(14, 10, 7, 1), aim(30, 25, 1, 10), aim(63, 1, 5, 10, 21, 25),
		},
		tiniest: withTargets(withoutRepeats(sample.AllLists[int64](1, 2, 1, 2, 3)), 1, 2, 3, 4, 5),
		draw: func(s sample.Source) targeted {
			n, amount := s.Size(1, 6, maxCoins), int64(s.Size(1, 400, int(maxAmount)))
			dearest := max(2*int64(n), amount/sample.Pick[int64](s, 1, 3, 10, 30))
			return targeted{s.Different(n, 1, dearest), amount}
		},
		large: func(s sample.Source) []targeted {
			return append(withEachKind(s, lightAmount), aim(lightAmount, lightAmount), targeted{sample.Steps(maxCoins, 1, 1), lightAmount})
		},
	}
	if maxAmount > lightAmount {
		g.heavy = func(s sample.Source) []targeted {
			return append(alone(aim(maxAmount, maxAmount)), withEachKind(s, maxAmount)...)
		}
	}
	return g
}
