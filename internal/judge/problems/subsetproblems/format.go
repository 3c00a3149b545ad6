package subsetproblems

import (
	"fmt"
	"iter"

	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/problems/shrink"
	"puzzlekit/internal/judge/problems/spell"
)

// instance is some values, and a number to compare their sums with.
type instance struct {
	values []int64
	target int64
}

// itemNumbers writes indices as an output has them: 0 and 2 are "1 3".
func itemNumbers(indices []int) string { return spell.Spaced(spell.FromOne(indices)) }

func valuesUpTo(most int64) scan.Range { return scan.Between("a value", 1, most) }

// countedValues is n, and a line of n values.
func countedValues(maxItems, maxValue int64) problem.Format[[]int64] {
	read := func(r *scan.Reader) []int64 {
		return r.Ints(r.IntLine(scan.Between("n", 1, maxItems)), valuesUpTo(maxValue))
	}
	return problem.Format[[]int64]{Read: read, Write: writeValues, Shrink: shrinkValues}
}

func writeValues(values []int64) string {
	return spell.Line(len(values)) + spell.Line(spell.Spaced(values))
}

// targetAndValues is n and the target, and a line of n values.
func targetAndValues(items, target, value scan.Range) problem.Format[instance] {
	return problem.Format[instance]{
		Read: func(r *scan.Reader) instance {
			n := r.Int(items)
			target := r.Int64(target)
			r.EndLine()
			return instance{r.Ints(n, value), target}
		},
		Write: func(in instance) string {
			return fmt.Sprintln(len(in.values), in.target) + spell.Line(spell.Spaced(in.values))
		},
		Shrink: shrinkInstance,
	}
}

// oneList is a LeetCode list. The range of its length has the argument's name.
func oneList(length, value scan.Range) problem.Format[[]int64] {
	return problem.Format[[]int64]{
		Read:   func(r *scan.Reader) []int64 { return r.Arguments(length.Name)[0].Ints(length, value) },
		Write:  func(values []int64) string { return spell.Line(spell.Numbers(values)) },
		Shrink: shrinkValues,
	}
}

// listAndTarget is [oneList], and a number as the second argument.
func listAndTarget(length, value, target scan.Range) problem.Format[instance] {
	return problem.Format[instance]{
		Read: func(r *scan.Reader) instance {
			arguments := r.Arguments(length.Name, target.Name)
			return instance{arguments[0].Ints(length, value), arguments[1].Int(target)}
		},
		Write:  func(in instance) string { return spell.Line(spell.Numbers(in.values)) + spell.Line(in.target) },
		Shrink: shrinkInstance,
	}
}

func shrinkValues(values []int64) iter.Seq[[]int64] {
	return shrink.List(values, shrink.Number)
}

func shrinkInstance(in instance) iter.Seq[instance] {
	return shrink.Chain(
		shrink.Map(shrinkValues(in.values), func(values []int64) instance { return instance{values, in.target} }),
		shrink.Map(shrinkValues(in.values), func(values []int64) instance { // a subset that made the target still does
			return instance{values, max(0, in.target-sum(in.values)+sum(values))}
		}),
		shrink.Map(shrink.Number(in.target), func(target int64) instance { return instance{in.values, target} }),
	)
}
