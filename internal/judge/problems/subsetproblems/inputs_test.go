package subsetproblems_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
)

type fault struct {
	problem, name string
	solve         solution
}

var faults = []fault{
	{"leetcode-416", "memo by value", halves(asGiven, takeOrLeave(byValue, false))},
	{"leetcode-416", "memo by value, from the end", halves(reversed, takeOrLeave(byValue, false))},
	{"leetcode-416", "memo by value, leaves first", halves(asGiven, takeOrLeave(byValue, true))},
	{"leetcode-416", "memo by sum", halves(asGiven, takeOrLeave(byNothing, false))},
	{"leetcode-416", "memo by sum, descending", halves(descending, takeOrLeave(byNothing, false))},
	{"leetcode-416", "never unmarks", halves(descending, neverUnmarks)},
	{"leetcode-416", "greedy from each start", halves(descending, fillsGreedily)},
	{"cses-1623", "differencing", differencing},
	{"cses-1623", "greedy from each start", func(weights []int, _ int) any {
		return sum(weights) - 2*bestFill(descending(weights), sum(weights)/2)
	}},
	{"atcoder-abc184-f", "greedy from each start", func(values []int, bound int) any { return bestFill(descending(values), bound) }},
	{"cses-1628", "memo by value", countByValue(0, 1)},
	{"leetcode-494", "memo by value", countByValue(-1, 1)},
	{"leetcode-40", "skips neighbours, unsorted", skipsNeighboursUnsorted},
	{"leetcode-40", "keyed by size and members", func(values []int, target int) any {
		return literal(withSum(differentBy(values, func(taken []int) string { return fmt.Sprint(sum(taken), ":", sizeAndMembers(taken)) }), target))
	}},
	{"leetcode-90", "keyed by size and members", func(values []int, _ int) any { return literal(differentBy(values, sizeAndMembers)) }},
	{"leetcode-90", "keyed by sums", func(values []int, _ int) any { return literal(differentBy(values, sizeAndSquares)) }},
	{"leetcode-78", "keyed by sums", func(values []int, _ int) any { return literal(differentBy(values, sizeAndSquares)) }},
	{"leetcode-322", "first way found", firstChange},
	{"cses-1634", "first way found", firstChange},
	{"cses-1641", "one position for each value", threeByLastPosition},
	{"cses-1642", "skips a value that is in use", fourSkippingNeighbours},
}

var number = regexp.MustCompile(`-?\d+`)

// listOf takes an input of any of the problems apart.
func listOf(input string) (values []int, target int) {
	numbers := func(line string) (all []int) {
		for _, digits := range number.FindAllString(line, -1) {
			n, _ := strconv.Atoi(digits)
			all = append(all, n)
		}
		return all
	}
	first, second, _ := strings.Cut(input, "\n")
	if strings.HasPrefix(first, "[") {
		return numbers(first), sum(numbers(second))
	}
	return numbers(second), sum(numbers(first)[1:])
}

// isCaught reports whether a short list among the inputs of a default run shows the fault.
func (f fault) isCaught(t *testing.T, seed uint64) bool {
	t.Helper()
	const runs, short = 200, 18
	p, err := problems.Find(f.problem)
	require.NoError(t, err)
	for input, err := range p.Rules.Inputs(t.Context(), seed, runs, problem.Mixed) {
		require.NoError(t, err)
		values, target := listOf(input.Text)
		if len(values) > short || input.AtLimits {
			continue
		}
		key, err := p.Rules.Solve(t.Context(), scan.File{Content: input.Text})
		require.NoError(t, err)
		if key.Check(fmt.Sprint(f.solve(values, target))) != nil {
			return true
		}
	}
	return false
}

func TestShortListsCatchFaults(t *testing.T) {
	for _, f := range faults {
		for seed := range uint64(10) {
			assert.True(t, f.isCaught(t, seed), "%s, %s: seed %d", f.problem, f.name, seed)
		}
	}
}
