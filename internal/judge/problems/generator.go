package problems

import "puzzlekit/internal/judge/problems/sample"

// generator is a problem's inputs, in the order of a mixed run. Only draw is required.
type generator[I any] struct {
	edges   []I // aimed at known faults; the commonest first
	tiniest []I // every input up to some size; those that break the promise are left out

	// draw is called again and again until its input keeps the promise.
	draw func(sample.Source) I

	// large inputs take a plain solution in Python under a second, and one of a worse order far longer.
	large func(sample.Source) []I
	heavy func(sample.Source) []I // the lightest first
	atMax int                     // heavy inputs that are drawn at the limits
}

// maxLargest bounds the large and heavy inputs, which are made only when a run gets to them.
const maxLargest = 12

// converted turns a generator into one of another form of input.
func converted[I, J any](g generator[I], convert func(I) J) generator[J] {
	all := func(draw func(sample.Source) []I) func(sample.Source) []J {
		if draw == nil {
			return nil
		}
		return func(s sample.Source) []J { return each(draw(s), convert) }
	}
	return generator[J]{
		edges:   each(g.edges, convert),
		tiniest: each(g.tiniest, convert),
		draw:    func(s sample.Source) J { return convert(g.draw(s)) },
		large:   all(g.large),
		heavy:   all(g.heavy),
		atMax:   g.atMax,
	}
}

// inCases is for a problem whose input is several cases: a few are drawn, or most at the limits.
func inCases[I any](g generator[I], most int) generator[[]I] {
	cases := converted(g, alone)
	cases.draw = func(s sample.Source) []I {
		return sample.Repeat(s.Size(1, 3, most), func() I { return g.draw(s) })
	}
	return cases
}

// alone makes a list of one item.
func alone[T any](item T) []T { return []T{item} }

// must takes the result of a puzzle's package on a generator's own small, valid input, where only a bug can fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
