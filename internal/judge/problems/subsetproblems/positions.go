package subsetproblems

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlekit/internal/judge/problems/compare"
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/sample"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/spell"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/subset"
)

const noPositions = "IMPOSSIBLE"

// positions is a problem that asks for a few values with a given sum.
type positions struct {
	wanted            int
	lightItems, items int // the most in an input that is not heavy, and in any
}

func positionProblems() []problem.Problem {
	return []problem.Problem{
		positions{2, 200_000, 200_000}.problem("cses-1640", "Sum of Two Values"),
		positions{3, 1500, 5000}.problem("cses-1641", "Sum of Three Values"),
		positions{4, 600, 1000}.problem("cses-1642", "Sum of Four Values"),
	}
}

func (p positions) problem(name, title string) problem.Problem {
	format := targetAndValues(scan.Size("n", 1, int64(p.items)), scan.Between("x", 1, billion), valuesUpTo(billion))
	return problem.Problem{
		Name:    name,
		Title:   title,
		Input:   "n and x; then a line of n values.",
		Output:  fmt.Sprintf("Any %d different positions, from 1, whose values sum to x; or %s.", p.wanted, noPositions),
		Limits:  fmt.Sprintf("n is 1 to %d. x and the values are 1 to 1e9.", p.items),
		Example: "6 12\n3 9 1 2 7 6\n",
		Rules:   problem.Define(format, p.solve, p.inputs),
	}
}

func (p positions) solve(ctx context.Context, in instance) (problem.Key, error) {
	few := in.exactly()
	few.MinItems, few.MaxItems = p.wanted, p.wanted
	s, found, err := subset.Any(ctx, few, subset.Options{})
	answer, right := noPositions, []int(nil)
	if found {
		answer, right = itemNumbers(s.Items), s.Items
	}
	check := func(output string) error { return p.check(in, right, output) }
	return problem.Key{Answer: spell.Line(answer), Check: check}, err
}

func (p positions) check(in instance, right []int, output string) error {
	tokens := compare.NewOutput(output)
	if tokens.Accept(noPositions) {
		if right != nil {
			return verdict.Wrongf("found %s, but the values at %s sum to %d", noPositions, itemNumbers(right), in.target)
		}
		return tokens.End()
	}
	var items []int
	for range p.wanted {
		var err error
		items, err = appendItem(items, tokens, len(in.values))
		if err != nil {
			return err
		}
	}
	switch total := sum(chosen(in.values, items)); {
	case total != in.target:
		return verdict.Wrongf("the values at %s sum to %d, not %d", itemNumbers(items), total, in.target)
	case right == nil:
		return errors.New("the positions are right, but the judge found none")
	}
	return tokens.End()
}

// draw mostly aims at the sum of some values, or at one that needs a value twice.
func (p positions) draw(s sample.Source) instance {
	share := billion / int64(p.wanted)
	values := s.List(s.Size(p.wanted, 14, p.items), 1, sample.Pick(s, 4, 12, 100, share))
	picked := slices.Clone(values[:p.wanted])
	if s.OneIn(3) {
		picked[0] = picked[1]
	}
	if s.OneIn(3) { // with these, a sum passes 32 bits
		for i := max(p.wanted, len(values)/2); i < len(values); i++ {
			values[i] = billion - values[i] + 1
		}
	}
	return instance{sample.Shuffled(s, values), sample.Pick(s, sum(picked), sum(picked), sum(picked), sum(picked)-1)}
}

func (p positions) inputs() problem.Generator[instance] {
	k := int64(p.wanted)
	counting := sample.Steps(p.wanted, 1, 1)
	withEachKind := func(s sample.Source, n int) []instance {
		// Of odd values among multiples of 8, only the last ones make the sum.
		last := list.Map(s.Numbers(n, 1, billion/16), func(value int64) int64 { return 8 * value })
		for i, value := range s.Numbers(p.wanted, billion/64, billion/40) {
			last[n-p.wanted+i] = 8*value + 1
		}
		return []instance{
			{sample.Copies(n, 1), k}, {sample.Copies(n, 2), 2*k + 1},
			{last, sum(last[n-p.wanted:])}, {s.Evens(n, billion/k), billion/2 + 1},
		}
	}
	g := problem.Generator[instance]{
		Edges: []instance{
			{sample.Copies(p.wanted, 3), 3 * k}, {sample.Copies(p.wanted-1, 3), 3 * k},
			{append(sample.Copies(p.wanted-1, 3), 5), 3 * k},
			{sample.Copies(p.wanted-1, 3), 3 * (k - 1)}, {append(sample.Copies(p.wanted-1, 1), billion-k+1), billion},
			{sample.Copies(6, billion), billion}, {slices.Concat(sample.Copies(5, billion), counting), sum(counting)},
			{slices.Concat(counting, sample.Copies(5, billion), list.Of[int64](billion/2)), billion/2 + sum(counting[1:])},
			{sample.Steps(9, 9, -1), sum(counting)}, {sample.Steps(9, 1, 1), 10*k - sum(counting)},
		},
		Tiniest: withTargets(sample.AllLists[int64](1, max(p.wanted, 3), 1, 2), k, k+1),
		Draw:    p.draw,
		Large:   func(s sample.Source) []instance { return withEachKind(s, p.lightItems) },
	}
	if p.items > p.lightItems {
		g.Heavy = func(s sample.Source) []instance { return withEachKind(s, p.items) }
	}
	return g
}
