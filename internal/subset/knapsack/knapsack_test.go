package knapsack_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/subset"
	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/knapsack"
	"puzzlekit/internal/subset/subsettest"
)

func listing(t *testing.T, p subset.Problem, name engine.Name) (all [][]int) {
	t.Helper()
	require.NoError(t, subset.Each(t.Context(), p, subset.Options{Engine: name}, subsettest.Gather(&all), nil))
	return all
}

func profitOf(p subset.Problem, items []int) subset.Amount { return subset.New(p.Profits).Sum(items) }

// withProfits mixes signs, ties, decimals, magnitudes, and profits that follow the weights.
func withProfits(r *rand.Rand, p subset.Problem) subset.Problem {
	spread := []int64{2, 5, 300, 1 << 40}[r.IntN(4)]
	offset, scale := spread/2*r.Int64N(2), exact.Pow10([]int{0, 0, 0, 0, 7, 25, 400}[r.IntN(7)])
	follows := r.IntN(4) == 0
	p.Distinct, p.Profits = false, make([]subset.Amount, len(p.Values))
	for i := range p.Profits {
		p.Profits[i] = subset.Amount{Units: exact.NewInt(r.Int64N(spread) - offset).Mul(scale), Places: r.IntN(9) / 8}
		if follows {
			p.Profits[i] = p.Values[i].Add(subset.Whole(offset))
		}
	}
	if r.IntN(3) == 0 && p.Max != nil {
		p.Min = nil
	}
	return p
}

func TestEachMethodMatchesClassic(t *testing.T) {
	subsettest.EachProblem(t, 5000, 0, 10, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		if r.IntN(3) == 0 {
			p = subsettest.WithRepeats(r, p)
		}
		p = withProfits(r, p)
		want := listing(t, p, engine.Classic)
		require.Equal(t, want, listing(t, p, engine.Auto))

		count, err := knapsack.Count(t.Context(), p, nil)
		require.NoError(t, err)
		require.EqualValues(t, len(want), count.Int64())

		var listed [][]int // auto leaves profits that equal the weights to subset sum
		require.NoError(t, knapsack.List(t.Context(), p, nil, subsettest.Gather(&listed)))
		require.Equal(t, want, listed)

		found, err := knapsack.ByEachMethod(t.Context(), p)
		require.NoError(t, err)
		require.Equal(t, want == nil, len(found) == 0)
		for method, items := range found {
			require.True(t, subsettest.IsAmong(want, items), "%s found %v", method, items)
		}
	})
}

func TestClassicKeepsTheBestOfAllThatFit(t *testing.T) {
	subsettest.EachProblem(t, 500, 0, 8, func(t *testing.T, r *rand.Rand, p subset.Problem) {
		p = withProfits(r, p)
		unranked := p
		unranked.Profits = nil
		want := listing(t, unranked, engine.Classic)
		if want != nil {
			best := profitOf(p, slices.MaxFunc(want, func(a, b []int) int { return profitOf(p, a).Cmp(profitOf(p, b)) }))
			want = slices.DeleteFunc(want, func(items []int) bool { return profitOf(p, items).Cmp(best) < 0 })
		}
		require.Equal(t, want, listing(t, p, engine.Classic))
	})
}

// correlated is a problem whose profits follow its weights in one of several ways, all hard for branch and bound.
func correlated(r *rand.Rand, n int, top int64) subset.Problem {
	kind, weights, profits := r.IntN(6), make([]int64, n), make([]int64, n)
	var total int64
	for i := range weights {
		w := top/10 + r.Int64N(top)
		noise := r.Int64N(top / 100)
		weights[i], total = w, total+w
		profits[i] = []int64{w, w + top/10, w - top/11, w + top/10*(w%3), w + top/10 + noise, w - top/11 + noise}[kind]
	}
	p := subset.FromInts(weights).AtMost(subset.Whole(total / (2 + r.Int64N(3))))
	p.Profits = subset.FromInts(profits).Values
	return p
}

// These are past the classic search, and long enough for the core's checkpoints, its bounds and its second frontier.
func TestMethodsAgreeOnCorrelatedItems(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 72 {
		var p subset.Problem
		switch round % 6 {
		case 0:
			p = correlated(r, 40+r.IntN(60), 300)
		case 1:
			p = correlated(r, 14+r.IntN(5), 1<<(30+r.IntN(27)))
		default:
			p = correlated(r, 101+r.IntN(60), 1500)
		}
		found, err := knapsack.ByEachMethod(t.Context(), p)
		require.NoError(t, err)
		require.Greater(t, len(found), 1)
		for method, items := range found {
			require.LessOrEqual(t, p.Sum(items).Cmp(*p.Max), 0, "%s in round %d", method, round)
			require.Equal(t, profitOf(p, found["expanding-core"]), profitOf(p, items), "%s in round %d", method, round)
		}
	}
}

// Here the surrogate often finds the best subset. The layers are quick once they are told its size.
func TestNoNeighbouringSizeBeatsTheCore(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for round := range 6 {
		weights, profits := make([]int64, 10_000), make([]int64, 10_000)
		var total int64
		for i := range weights {
			weights[i] = 1 + r.Int64N(1e7)
			profits[i], total = weights[i]+1e6+r.Int64N(40_000), total+weights[i]
		}
		p := subset.FromInts(weights).AtMost(subset.Whole(total * (1 + r.Int64N(9)) / 10))
		p.Profits = subset.FromInts(profits).Values
		best, _, err := knapsack.Any(t.Context(), p, nil)
		require.NoError(t, err)
		require.LessOrEqual(t, p.Sum(best.Items).Cmp(*p.Max), 0)
		for _, more := range []int{-1, 0, 1} {
			p.MinItems, p.MaxItems = len(best.Items)+more, len(best.Items)+more
			rival, _, err := knapsack.Any(t.Context(), p, nil)
			require.NoError(t, err)
			order := profitOf(p, rival.Items).Cmp(profitOf(p, best.Items))
			require.True(t, order == 0 || order < 0 && more != 0, "round %d", round)
		}
	}
}

// With equal rates no bound tells the items apart. Subset sum is the oracle for the count.
func TestEqualRatesUnderFurtherBounds(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	weights, profits := make([]int64, 100), make([]int64, 100)
	for i := range weights {
		weights[i] = 1 + r.Int64N(4000)
		profits[i] = 3 * weights[i]
	}
	capacity := subset.Whole(100_000)
	for name, narrow := range map[string]func(*subset.Problem){
		"an exact sum": func(p *subset.Problem) { p.Min = &capacity },
		"few items":    func(p *subset.Problem) { p.MaxItems = 36 },
		"many items":   func(p *subset.Problem) { p.MinItems = 60 },
		"few repeats":  func(p *subset.Problem) { p.MaxItems, p.Repeat = 66, true },
	} {
		p := subset.FromInts(weights).AtMost(capacity)
		p.Profits = subset.FromInts(profits).Values
		narrow(&p)
		best, _, err := knapsack.Any(t.Context(), p, budget.New(1, 32<<20))
		require.NoError(t, err, name)
		require.Equal(t, capacity, p.Sum(best.Items), name)
		require.True(t, len(best.Items) >= p.MinItems && len(best.Items) <= p.MaxItems, name)
	}

	p := subset.FromInts(weights).AtMost(subset.Whole(20_000))
	want, err := subset.Count(t.Context(), p.Exactly(*p.Max), subset.Options{})
	require.NoError(t, err)
	p.Profits = subset.FromInts(profits).Values
	count, err := knapsack.Count(t.Context(), p, nil)
	require.NoError(t, err)
	require.Equal(t, want, count)
}

func TestMemoryIsReserved(t *testing.T) {
	p := correlated(rand.New(rand.NewPCG(1, 2)), 60, 1<<55)
	p.Profits = p.Values
	_, _, err := knapsack.Any(t.Context(), p, budget.New(1, 1<<20))
	require.ErrorAs(t, err, new(*budget.MemoryError))
	_, err = knapsack.Count(t.Context(), p, budget.New(1, 1<<20))
	require.ErrorAs(t, err, new(*budget.MemoryError))
}
