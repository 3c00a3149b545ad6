package subset

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/subset/exact"
)

// randomProblem mixes signs, zeros, duplicates, decimals, magnitudes and every kind of bound.
func randomProblem(r *rand.Rand, n int) Problem {
	spread := []int64{3, 12, 300, 1 << 40}[r.IntN(4)]
	offset, scale, places := spread/2*r.Int64N(3), exact.Pow10([]int{0, 0, 0, 1, 25}[r.IntN(5)]), r.IntN(3)
	values := make([]Amount, n)
	for i := range values {
		units := exact.NewInt(r.Int64N(spread) - offset).Mul(scale)
		values[i] = Amount{Units: units.Add(exact.NewInt(r.Int64N(8) / 7)), Places: places}
	}
	p := New(values)
	someSum := func() Amount {
		sum := p.Sum(r.Perm(n)[:r.IntN(n+1)])
		return sum.Add(Amount{Units: exact.NewInt(r.Int64N(6) / 5), Places: r.IntN(4)})
	}
	switch bound := someSum(); r.IntN(6) {
	case 0:
		p = p.AtMost(bound)
	case 1:
		p = p.AtLeast(bound)
	case 2:
		p = p.AtLeast(bound).AtMost(bound.Add(Whole(r.Int64N(4))))
	default:
		p = p.Exactly(bound)
	}
	if r.IntN(3) == 0 {
		p.MinItems = r.IntN(n/2 + 2)
	}
	if r.IntN(3) == 0 {
		p.MaxItems = p.MinItems + r.IntN(n/2+1)
	}
	p.Distinct = r.IntN(3) == 0
	return p
}

// gather rebuilds each subset from what it says it shares with the last.
func gather(into *[][]int) func(Subset) bool {
	var last []int
	return func(s Subset) bool {
		last = append(append([]int{}, last[:s.Shared]...), s.Items[s.Shared:]...)
		*into = append(*into, last)
		return true
	}
}

func listing(t *testing.T, p Problem, o Options) (all [][]int) {
	t.Helper()
	one := gather(&all)
	require.NoError(t, Each(t.Context(), p, o, one, func(f Family) bool {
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

func sumTexts(t *testing.T, p Problem, o Options) (sums []string) {
	t.Helper()
	for sum, err := range Sums(t.Context(), p, o) {
		require.NoError(t, err)
		sums = append(sums, sum.String())
	}
	return sums
}

func isAmong(all [][]int, items []int) bool {
	return slices.ContainsFunc(all, func(s []int) bool { return slices.Equal(s, items) })
}

func eachProblem(t *testing.T, count, least, most int, check func(t *testing.T, r *rand.Rand, p Problem)) {
	t.Helper()
	for seed := range uint64(count) {
		r := rand.New(rand.NewPCG(seed, uint64(most)))
		p := randomProblem(r, least+r.IntN(most-least+1))
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, r, p) }) {
			t.Fatalf("%v, from %v to %v, %d to %d items, distinct %t", p.Values, p.Min, p.Max, p.MinItems, p.MaxItems, p.Distinct)
		}
	}
}

func TestClassicMatchesEveryMask(t *testing.T) {
	eachProblem(t, 300, 0, 8, func(t *testing.T, _ *rand.Rand, p Problem) {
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
		require.Equal(t, want, listing(t, p, Options{Engine: Classic, Order: IncludeFirst}))
		slices.Reverse(want)
		require.Equal(t, want, listing(t, p, Options{Engine: Classic, Order: ExcludeFirst}))
		slices.SortFunc(want, slices.Compare)
		require.Equal(t, want, listing(t, p, Options{Engine: Classic}))
	})
}

func checkAgainstClassic(t *testing.T, r *rand.Rand, p Problem) {
	order := Orders[r.IntN(len(Orders))]
	auto, classic := Options{Order: order, Budget: budget.New(2, 64<<20)}, Options{Engine: Classic, Order: order}
	want := listing(t, p, classic)
	require.True(t, slices.EqualFunc(want, listing(t, p, auto), slices.Equal), "listing")
	count, err := Count(t.Context(), p, auto)
	require.NoError(t, err)
	require.EqualValues(t, len(want), count.Int64())
	require.Equal(t, sumTexts(t, p, classic), sumTexts(t, p, auto))

	answer, err := Any(t.Context(), p, auto)
	require.NoError(t, err)
	require.Equal(t, want == nil, answer == nil)
	if answer != nil {
		require.True(t, isAmong(want, answer.Items))
		require.Equal(t, len(want) > 1, answer.OneOfSeveral)
	}

	target := p.Sum(upTo(len(p.Values) / 2)).Add(Amount{Units: exact.NewInt(5), Places: 1})
	if r.IntN(2) == 0 {
		p.Min, p.Max = nil, nil
	}
	slow, err := Nearest(t.Context(), p, target, classic)
	require.NoError(t, err)
	fast, err := Nearest(t.Context(), p, target, auto)
	require.NoError(t, err)
	require.Equal(t, slow, fast)
	require.EqualValues(t, 64<<20, auto.Budget.Available(), "memory given back")
}

func TestAutoMatchesClassic(t *testing.T) { eachProblem(t, 1000, 0, 10, checkAgainstClassic) }

func TestCoresMatchClassic(t *testing.T) {
	eachProblem(t, 12, firstCoreItems+1, firstCoreItems+1, checkAgainstClassic)
}

// The race would hide a method that seldom wins on small inputs, so each is also run alone.
func TestEachMethodMatchesClassic(t *testing.T) {
	eachProblem(t, 1500, 2, 10, func(t *testing.T, r *rand.Rand, p Problem) {
		order := Orders[r.IntN(len(Orders))]
		want := listing(t, p, Options{Engine: Classic, Order: order})
		require.NoError(t, solve(t.Context(), p, Options{Budget: budget.New(1, 1<<20)}, func(s *solver, in instance) error {
			if in = in.tightened(); in.isImpossible() {
				require.Empty(t, want)
				return nil
			}
			var got [][]int
			count, sorted := new(big.Int), in.largestFirst()
			runs := func(p plan) bool {
				got = nil
				return p.run != nil && s.attempt(1e12, p.run) == nil
			}
			edges := s.edgePlans(in, order, math.Inf(1), func() func(Subset) bool { return gather(&got) })
			for _, p := range append(edges, []plan{
				{method: byHalves, run: func() error { return s.listByHalves(in, order, gather(&got)) }},
				s.reachTablePlan(in, func(g guide) error { return s.walk(in, order, g, gather(&got)) }),
				s.fourListsPlan(in, func(search maskSearch) error { return s.listSorted(in, order, search, gather(&got)) }),
			}...) {
				require.True(t, !runs(p) || slices.EqualFunc(want, got, slices.Equal), p.method)
			}
			for _, p := range []plan{
				{method: byHalves, run: func() error { return s.countByHalves(sorted, count) }},
				s.countTablePlan(sorted, count), s.countByFourListsPlan(sorted, count),
			} {
				require.True(t, !runs(p) || count.Int64() == int64(len(want)), p.method)
			}
			if items, err := s.split(sorted); !gaveWay(err) {
				require.True(t, items == nil && want == nil || isAmong(want, in.standardForm(items)), "split")
			}
			return nil
		}))
	})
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
		p := FromInts(values)
		target := p.Sum(upTo(c.n / 3))
		if c.size > 0 {
			p.MinItems, p.MaxItems, target = c.size, c.size, p.Sum(upTo(c.size))
		}
		answer, err := Any(t.Context(), p.Exactly(target), Options{})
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
	p := FromInts(values)
	target := p.Sum(r.Perm(200)[:100])
	for _, order := range Orders {
		b, listed := budget.New(1, 32<<20), 0
		require.NoError(t, Each(t.Context(), p.Exactly(target), Options{Order: order, Budget: b}, func(s Subset) bool {
			require.Zero(t, p.Sum(s.Items).Cmp(target))
			listed++
			return listed < 1000
		}, nil))
		require.Equal(t, 1000, listed)
		require.Equal(t, []string{byReachTable}, b.Report().Engines)
	}
}

func TestDeepListingStartsAtOnce(t *testing.T) {
	const n = 100_000
	for found, err := range Solutions(t.Context(), FromInts(slices.Repeat([]int64{1}, n)), Options{Order: IncludeFirst}) {
		require.NoError(t, err)
		require.Len(t, found.Items, n)
		break
	}
}

func TestCountsPastAWord(t *testing.T) {
	values := slices.Repeat([]int64{1}, 200)
	for _, first := range []int64{1, 1e15} { // by a table, and by halves
		values[0] = first
		count, err := Count(t.Context(), FromInts(values).AtLeast(Whole(100)), Options{})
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

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := rand.New(rand.NewPCG(3, 4))
	values := make([]int64, 80)
	for i := range values {
		values[i] = r.Int64()
	}
	p := FromInts(values)
	p = p.Exactly(p.Sum(upTo(40)).Add(Whole(1)))
	for _, engine := range Engines {
		_, err := Count(ctx, p, Options{Engine: engine})
		require.ErrorIs(t, err, context.Canceled)
		_, err = Any(ctx, p, Options{Engine: engine})
		require.ErrorIs(t, err, context.Canceled)
	}
}
