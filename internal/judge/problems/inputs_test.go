package problems_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/judge/problems/problem"
)

func inputsOf(t *testing.T, rules problem.Rules, seed uint64, count int, scale problem.Scale) (inputs []problem.Input) {
	t.Helper()
	for input, err := range rules.Inputs(t.Context(), seed, count, scale) {
		require.NoError(t, err)
		inputs = append(inputs, input)
	}
	return inputs
}

func TestMixedRunsOfAnyLength(t *testing.T) {
	rules := rulesOf(t, "leetcode-416")
	whole := inputsOf(t, rules, 1, 200, problem.Mixed)
	for count := range 60 {
		inputs := inputsOf(t, rules, 1, count, problem.Mixed)
		require.Len(t, inputs, count)
		if count > 1 {
			assert.Equal(t, whole[0], inputs[0], "an edge case comes first")
			slowest := whole[len(whole)-1]
			slowest.Number = count
			assert.Equal(t, slowest, inputs[count-1], "the slowest comes last")
		}
	}
	assert.Equal(t, whole, inputsOf(t, rules, 1, 200, problem.Mixed))
	assert.NotEqual(t, whole, inputsOf(t, rules, 2, 200, problem.Mixed))
}

// An endless run never gets to the largest inputs, which take seconds in all.
func TestMixedInputsAreValid(t *testing.T) {
	for _, p := range catalogue() {
		t.Run(p.Name, func(t *testing.T) {
			given := 0
			for input, err := range p.Rules.Inputs(t.Context(), 1, math.MaxInt, problem.Mixed) {
				require.NoError(t, err)
				require.NoError(t, p.Rules.Validate(t.Context(), file(input.Text)), input.Text)
				given++
				if given == 70 {
					break
				}
			}
		})
	}
}

func TestCorpusWholeMixedRuns(t *testing.T) {
	clitest.Corpus(t)
	for _, p := range catalogue() {
		t.Run(p.Name, func(t *testing.T) {
			inputs := inputsOf(t, p.Rules, 2, 200, problem.Mixed)
			require.Len(t, inputs, 200)
			for _, input := range inputs {
				requireRoundTrip(t, p, input.Text)
			}
			if first := slices.IndexFunc(inputs, func(in problem.Input) bool { return in.AtLimits }); first >= 0 {
				assert.False(t, slices.ContainsFunc(inputs[first:], func(in problem.Input) bool { return !in.AtLimits }), "those at the limits come last")
			}
		})
	}
}
