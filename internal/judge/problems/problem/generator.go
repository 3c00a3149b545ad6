package problem

import (
	"puzzlekit/internal/judge/problems/list"
	"puzzlekit/internal/judge/problems/sample"
)

// Generator is a problem's inputs, in the order of a mixed run. Only Draw is required.
type Generator[I any] struct {
	Edges   []I // aimed at known faults; the commonest first
	Tiniest []I // every input up to some size; those that break the promise are left out

	// Draw is called again and again until its input keeps the promise.
	Draw func(sample.Source) I

	// Large inputs take a plain solution in Python under a second, and one of a worse order far longer.
	// Where that keeps them below the problem's limits, Heavy ones follow.
	Large func(sample.Source) []I
	Heavy func(sample.Source) []I // the lightest first
	AtMax int                     // how many inputs are then drawn at the limits
}

// maxLargest bounds the large and heavy inputs, which are made only when a run gets to them.
const maxLargest = 12

// Converted turns a generator into one of another form of input.
func Converted[I, J any](g Generator[I], convert func(I) J) Generator[J] {
	all := func(draw func(sample.Source) []I) func(sample.Source) []J {
		if draw == nil {
			return nil
		}
		return func(s sample.Source) []J { return list.Map(draw(s), convert) }
	}
	return Generator[J]{
		Edges:   list.Map(g.Edges, convert),
		Tiniest: list.Map(g.Tiniest, convert),
		Draw:    func(s sample.Source) J { return convert(g.Draw(s)) },
		Large:   all(g.Large),
		Heavy:   all(g.Heavy),
		AtMax:   g.AtMax,
	}
}

// InCases is for a problem whose input is several cases: a few are drawn, or most at the limits.
func InCases[I any](g Generator[I], most int) Generator[[]I] {
	cases := Converted(g, list.Of)
	cases.Draw = func(s sample.Source) []I {
		return sample.Repeat(s.Size(1, 3, most), func() I { return g.Draw(s) })
	}
	return cases
}
