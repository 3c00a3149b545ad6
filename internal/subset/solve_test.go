package subset_test

import (
	"context"
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/subsettest"
)

// listing is every subset that fits, with each family written out.
func listing(t *testing.T, p subset.Problem, o subset.Options) (all [][]int) {
	t.Helper()
	one := subsettest.Gather(&all)
	require.NoError(t, subset.Each(t.Context(), p, o, one, func(f subset.Family) bool {
		one(f.Stem)
		stem := all[len(all)-1]
		all = all[:len(all)-1]
		for i, tail := range f.Tails {
			if f.Fitting>>i&1 != 0 {
				all = append(all, slices.Concat(stem, tail))
			}
		}
		return true
	}))
	return all
}

func sumTexts(t *testing.T, p subset.Problem, o subset.Options) (sums []string) {
	t.Helper()
	for sum, err := range subset.Sums(t.Context(), p, o) {
		require.NoError(t, err)
		sums = append(sums, sum.String())
	}
	return sums
}

func TestClassicMatchesEveryMask(t *testing.T) {
	subsettest.EachProblem(t, 300, 0, 8, func(t *testing.T, _ *rand.Rand, p subset.Problem) {
		var want [][]int
		seen := map[string]bool{}
		for mask := uint(1<<len(p.Values)) - 1; mask < 1<<len(p.Values); mask-- { // include-first
			items := slices.DeleteFunc(upTo(len(p.Values)), func(i int) bool { return mask>>(len(p.Values)-1-i)&1 == 0 })
			var values []string
			for _, item := range items {
				values = append(values, p.Values[item].String())
			}
			slices.Sort(values)
			sum, size, key := p.Sum(items), bits.OnesCount(mask), fmt.Sprint(values)
			inRange := (p.Min == nil || sum.Cmp(*p.Min) >= 0) && (p.Max == nil || sum.Cmp(*p.Max) <= 0)
			if inRange && size >= p.MinItems && size <= p.MaxItems && (!p.Distinct || !seen[key]) {
				want, seen[key] = append(want, items), true
			}
		}
		require.Equal(t, want, listing(t, p, subset.Options{Engine: engine.Classic, Order: subset.IncludeFirst}))
		slices.Reverse(want)
		require.Equal(t, want, listing(t, p, subset.Options{Engine: engine.Classic, Order: subset.ExcludeFirst}))
		slices.SortFunc(want, slices.Compare)
		require.Equal(t, want, listing(t, p, subset.Options{Engine: engine.Classic}))
	})
}

func checkAgainstClassic(t *testing.T, r *rand.Rand, p subset.Problem) {
	order := subset.Orders[r.IntN(len(subset.Orders))]
	auto, classic := subset.Options{Order: order, Budget: budget.New(2, 64<<20)}, subset.Options{Engine: engine.Classic, Order: order}
	want := listing(t, p, classic)
	require.True(t, slices.EqualFunc(want, listing(t, p, auto), slices.Equal), "listing")
	count, err := subset.Count(t.Context(), p, auto)
	require.NoError(t, err)
	require.EqualValues(t, len(want), count.Int64())
	require.Equal(t, sumTexts(t, p, classic), sumTexts(t, p, auto))

	answer, found, err := subset.Any(t.Context(), p, auto)
	require.NoError(t, err)
	require.Equal(t, want != nil, found)
	if found {
		require.True(t, subsettest.IsAmong(want, answer.Items))
		require.True(t, answer.OneOfSeveral == (len(want) > 1) || p.Fewest && !answer.OneOfSeveral)
	}

	target := p.Sum(upTo(len(p.Values) / 2)).Add(subset.Amount{Units: exact.NewInt(5), Places: 1})
	if r.IntN(2) == 0 && !p.Repeat {
		p.Min, p.Max = nil, nil
	}
	slow, err := subset.Nearest(t.Context(), p, target, classic)
	require.NoError(t, err)
	fast, err := subset.Nearest(t.Context(), p, target, auto)
	require.NoError(t, err)
	require.Equal(t, slow, fast)
	require.EqualValues(t, 64<<20, auto.Budget.Available(), "memory given back")
}

func TestAutoMatchesClassic(t *testing.T) {
	subsettest.EachProblem(t, 1000, 0, 10, checkAgainstClassic)
}

// Here the tables of few items are large enough to be chosen.
func TestFewItemsMatchClassic(t *testing.T) {
	subsettest.EachProblem(t, 40, 20, 30, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		p.MaxItems = 2 + r.IntN(3)
		p.MinItems, p.Min, p.Max = r.IntN(p.MaxItems+1), nil, nil
		sum := p.Sum(r.Perm(len(p.Values))[:p.MaxItems])
		checkAgainstClassic(t, r, p.AtLeast(sum).AtMost(sum.Add(subset.Whole(r.Int64N(2)*r.Int64N(1<<30)))))
	})
}

func TestFewestMatchesClassic(t *testing.T) {
	subsettest.EachProblem(t, 500, 0, 9, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		if r.IntN(2) == 0 {
			p = subsettest.WithRepeats(r, p)
		}
		all := listing(t, p, subset.Options{Engine: engine.Classic})
		for _, shorter := range slices.Clone(all) {
			all = slices.DeleteFunc(all, func(items []int) bool { return len(items) > len(shorter) })
		}
		p.Fewest = true
		require.True(t, slices.EqualFunc(all, listing(t, p, subset.Options{Engine: engine.Classic}), slices.Equal))
		checkAgainstClassic(t, r, p)
	})
}

func TestRepeatsMatchClassic(t *testing.T) {
	subsettest.EachProblem(t, 500, 0, 7, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		checkAgainstClassic(t, r, subsettest.WithRepeats(r, p))
	})
}

// Cores are tried from 17 values on.
func TestCoresMatchClassic(t *testing.T) {
	subsettest.EachProblem(t, 12, 17, 17, checkAgainstClassic)
}

func TestLargeInputs(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		n, size int
		limit   int64
	}{{36, 0, 1 << 62}, {3000, 0, 1e5}, {3000, 40, 1e6}, {500, 0, 1e9}} {
		values := make([]int64, c.n)
		for i := range values {
			values[i] = 1 + r.Int64N(c.limit)
		}
		p := subset.FromInts(values)
		target := p.Sum(upTo(c.n / 3))
		if c.size > 0 {
			p.MinItems, p.MaxItems, target = c.size, c.size, p.Sum(upTo(c.size))
		}
		answer, _, err := subset.Any(t.Context(), p.Exactly(target), subset.Options{})
		require.NoError(t, err)
		require.Zero(t, p.Sum(answer.Items).Cmp(target))
		require.True(t, c.size == 0 || len(answer.Items) == c.size)
	}
}

// The whole table would need over 100 MB, and the halves have no chance.
func TestListingNeedsOnlyTheEdges(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	values := make([]int64, 200)
	for i := range values {
		values[i] = 1 + r.Int64N(1<<19)
	}
	p := subset.FromInts(values)
	target := p.Sum(r.Perm(200)[:100])
	for _, order := range subset.Orders {
		b, listed := budget.New(1, 32<<20), 0
		require.NoError(t, subset.Each(t.Context(), p.Exactly(target), subset.Options{Order: order, Budget: b}, func(s subset.Subset) bool {
			require.Zero(t, p.Sum(s.Items).Cmp(target))
			listed++
			return listed < 1000
		}, nil))
		require.Equal(t, 1000, listed)
		require.Equal(t, []string{"reach-table"}, b.Report().Engines)
	}
}

func TestDeepListingStartsAtOnce(t *testing.T) {
	const n = 100_000
	for found, err := range subset.Solutions(t.Context(), subset.FromInts(slices.Repeat([]int64{1}, n)), subset.Options{Order: subset.IncludeFirst}) {
		require.NoError(t, err)
		require.Len(t, found.Items, n)
		break
	}
}

func TestCountsPastAWord(t *testing.T) {
	values := slices.Repeat([]int64{1}, 200)
	for _, first := range []int64{1, 1e15} { // by a table, and by halves
		values[0] = first
		count, err := subset.Count(t.Context(), subset.FromInts(values).AtLeast(subset.Whole(100)), subset.Options{})
		require.NoError(t, err)
		want := new(big.Int)
		for k := range int64(200) {
			for _, extra := range []int64{0, first} {
				if k+extra >= 100 {
					want.Add(want, new(big.Int).Binomial(199, k))
				}
			}
		}
		require.Equal(t, want.String(), count.String())
	}
}

// The counters are sized by a bound on the answer, so the sums here take it across the end of each word.
func TestCountsMatchTheTextbookTable(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	values, ways := make([]int64, 220), []*big.Int{big.NewInt(1)}
	for i := range values {
		values[i] = 1 + r.Int64N(20)
		for range values[i] {
			ways = append(ways, new(big.Int))
		}
		for sum := len(ways) - 1; sum >= int(values[i]); sum-- {
			ways[sum].Add(ways[sum], ways[sum-int(values[i])])
		}
	}
	p, atMost := subset.FromInts(values), new(big.Int)
	for sum, exactly := range ways {
		atMost.Add(atMost, exactly)
		if sum%7 != 0 {
			continue
		}
		count, err := subset.Count(t.Context(), p.Exactly(subset.Whole(int64(sum))), subset.Options{})
		require.NoError(t, err)
		require.Equal(t, exactly.String(), count.String())
		count, err = subset.Count(t.Context(), p.AtMost(subset.Whole(int64(sum))), subset.Options{})
		require.NoError(t, err)
		require.Equal(t, atMost.String(), count.String())
	}
}

// So many values are bounded in blocks. Of the ones and twos, a subset takes some twos and the rest in ones.
func TestCountOfManyValues(t *testing.T) {
	const ones, twos = 9001, 11000
	p := subset.FromInts(slices.Concat(slices.Repeat([]int64{1}, ones), slices.Repeat([]int64{2}, twos)))
	for _, sum := range []int64{5, 6, 11, 12, 13, 40} {
		want := new(big.Int)
		for taken := range sum/2 + 1 {
			ways := new(big.Int).Binomial(twos, taken)
			want.Add(want, ways.Mul(ways, new(big.Int).Binomial(ones, sum-2*taken)))
		}
		count, err := subset.Count(t.Context(), p.Exactly(subset.Whole(sum)), subset.Options{})
		require.NoError(t, err)
		require.Equal(t, want.String(), count.String())
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := rand.New(rand.NewPCG(3, 4))
	values := make([]int64, 80)
	for i := range values {
		values[i] = r.Int64()
	}
	p := subset.FromInts(values)
	p = p.Exactly(p.Sum(upTo(40)).Add(subset.Whole(1)))
	for _, name := range subset.Engines {
		_, err := subset.Count(ctx, p, subset.Options{Engine: name})
		require.ErrorIs(t, err, context.Canceled)
		_, _, err = subset.Any(ctx, p, subset.Options{Engine: name})
		require.ErrorIs(t, err, context.Canceled)
	}
}

func upTo(n int) []int {
	indices := []int{}
	for i := range n {
		indices = append(indices, i)
	}
	return indices
}
