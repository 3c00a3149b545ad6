// Package subsettest draws random problems, for the tests that compare each method with classic.
package subsettest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlekit/internal/subset/exact"
	"puzzlekit/internal/subset/problem"
)

func whole(n int64) problem.Amount { return problem.Amount{Units: exact.NewInt(n)} }

// randomProblem mixes signs, zeros, duplicates, decimals, magnitudes and every kind of bound.
func randomProblem(r *rand.Rand, n int) problem.Problem {
	spread := []int64{3, 12, 300, 1 << 40}[r.IntN(4)]
	offset, scale, places := spread/2*r.Int64N(3), exact.Pow10([]int{0, 0, 0, 1, 6, 25}[r.IntN(6)]), r.IntN(3)
	values := make([]problem.Amount, n)
	for i := range values {
		units := exact.NewInt(r.Int64N(spread) - offset).Mul(scale)
		values[i] = problem.Amount{Units: units.Add(exact.NewInt(r.Int64N(8) / 7)), Places: places}
	}
	p := problem.New(values)
	someSum := func() problem.Amount {
		sum := p.Sum(r.Perm(n)[:r.IntN(n+1)])
		return sum.Add(problem.Amount{Units: exact.NewInt(r.Int64N(6) / 5), Places: r.IntN(4)})
	}
	switch bound := someSum(); r.IntN(6) {
	case 0:
		p = p.AtMost(bound)
	case 1:
		p = p.AtLeast(bound)
	case 2:
		p = p.AtLeast(bound).AtMost(bound.Add(whole(r.Int64N(4))))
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

// WithRepeats makes of a problem one with repeats, of positive values, whose subsets can all be listed.
func WithRepeats(r *rand.Rand, p problem.Problem) problem.Problem {
	unit := exact.Pow10([]int{0, 0, 0, 1, 12, 25}[r.IntN(6)])
	some := func(least, spread int64) problem.Amount {
		units := exact.NewInt(least + r.Int64N(spread)).Mul(unit).Add(exact.NewInt(r.Int64N(8) / 7))
		return problem.Amount{Units: units, Places: 1}
	}
	p.Repeat, p.Values = true, p.Values[:min(len(p.Values), 6)]
	for i := range p.Values {
		p.Values[i] = some(4, 14)
		if r.IntN(8) == 0 {
			p.Values[i] = whole(1 + r.Int64N(2)).Add(some(0, 1)).Add(problem.Amount{Units: unit})
		}
	}
	p.Max = new(some(-1, 40))
	p.Min = []*problem.Amount{nil, p.Max, p.Max, new(p.Max.Sub(some(0, 6)))}[r.IntN(4)]
	return p
}

// Gather rebuilds each subset from what it says it shares with the last.
func Gather(into *[][]int) func(problem.Subset) bool {
	var last []int
	return func(s problem.Subset) bool {
		last = append(append([]int{}, last[:s.Shared]...), s.Items[s.Shared:]...)
		*into = append(*into, last)
		return true
	}
}

// IsAmong reports whether a listing holds the items.
func IsAmong(all [][]int, items []int) bool {
	return slices.ContainsFunc(all, func(s []int) bool { return slices.Equal(s, items) })
}

// EachProblem checks so many random problems, each of from least to most values.
func EachProblem(t *testing.T, count, least, most int, check func(t *testing.T, r *rand.Rand, p problem.Problem)) {
	t.Helper()
	for seed := range uint64(count) {
		r := rand.New(rand.NewPCG(seed, uint64(most)))
		p := randomProblem(r, least+r.IntN(most-least+1))
		if !t.Run(fmt.Sprint(seed), func(t *testing.T) { check(t, r, p) }) {
			t.Fatalf("%v, from %v to %v, %+v", p.Values, p.Min, p.Max, p)
		}
	}
}
