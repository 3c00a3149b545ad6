package judge_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/runner"
	"puzzlekit/internal/judge/verdict"
)

// findAndShrink requires a failure, and that it is still a valid input when it is shrunk.
func findAndShrink(t *testing.T, name string, seed uint64, contestant func(input string) runner.Result) judge.Failure {
	t.Helper()
	p, err := problems.Find(name)
	require.NoError(t, err)
	stress := judge.Stress{Rules: p.Rules, Seed: seed, Runs: 200, Scale: problem.Small, ShrinkTime: time.Hour}
	stress.Contestant.Run = func(_ context.Context, input string) (runner.Result, error) { return contestant(input), nil }
	found, err := stress.Search(t.Context(), func(int) {})
	require.NoError(t, err)
	require.NotNil(t, found, "seed %d", seed)
	shrunk, err := stress.Shrink(t.Context(), *found, func(judge.Failure) {})
	require.NoError(t, err)
	require.NoError(t, p.Rules.Validate(t.Context(), scan.File{Content: shrunk.Input}))
	return shrunk
}

func TestStressCatchesAndShrinksCommonFaults(t *testing.T) {
	cells := func(input string) int { board, _, _ := strings.Cut(input, "\n"); return strings.Count(board, ",") + 1 }
	mazeCells := func(input string) int { return len(strings.Join(strings.Fields(input)[2:], "")) }
	values := func(input string) int { return decode[int](strings.Fields(input)[0]) }
	for _, c := range []struct {
		problem  string
		solution func(string) string
		size     func(string) int
		most     int
	}{
		{"leetcode-289", lifeWithOneBit, cells, 6},
		{"leetcode-79", searchThatNeverUnmarks, cells, 12},
		{"cses-1193", depthFirstPath, mazeCells, 6},
		{"cses-1623", divideIn32Bits, values, 6},
		{"cses-1628", countIn32Bits, values, 8},
	} {
		t.Run(c.problem, func(t *testing.T) {
			for seed := range uint64(5) {
				f := findAndShrink(t, c.problem, seed, func(input string) runner.Result { return runner.Result{Output: c.solution(input)} })
				assert.Equal(t, verdict.WrongAnswer, f.Verdict.Code)
				assert.True(t, f.Minimal)
				assert.LessOrEqual(t, c.size(f.Input), c.most, f.Input)
			}
		})
	}
}

func TestShrinkingKeepsTheVerdict(t *testing.T) {
	searching := true
	f := findAndShrink(t, "cses-1192", 1, func(input string) runner.Result {
		if strings.Count(input, "#") >= 5 {
			searching = false
			return runner.Result{Fault: verdict.New(verdict.RuntimeError, "crashed")}
		}
		if searching {
			return runner.Result{Output: rightAnswer(t, "cses-1192", input)}
		}
		return runner.Result{Output: "-1"}
	})
	assert.Equal(t, verdict.RuntimeError, f.Verdict.Code)
	assert.Equal(t, 5, strings.Count(f.Input, "#"))
}

func TestShrinkingWaitsOutFewTimeLimits(t *testing.T) {
	timeouts := 0
	f := findAndShrink(t, "cses-1192", 1, func(input string) runner.Result {
		if len(input) < 100 && timeouts == 0 {
			return runner.Result{Output: rightAnswer(t, "cses-1192", input)}
		}
		timeouts++
		return runner.Result{Fault: verdict.New(verdict.TimeLimit, "too slow")}
	})
	assert.Equal(t, 4, timeouts)
	assert.False(t, f.Minimal)
}

func rightAnswer(t *testing.T, name, input string) string {
	t.Helper()
	p, err := problems.Find(name)
	require.NoError(t, err)
	key, err := p.Rules.Solve(t.Context(), scan.File{Content: input})
	require.NoError(t, err)
	return key.Answer
}

func searchMixed(t *testing.T, name string, seed uint64, contestant func(input string) runner.Result) *judge.Failure {
	t.Helper()
	p, err := problems.Find(name)
	require.NoError(t, err)
	stress := judge.Stress{Rules: p.Rules, Seed: seed, Runs: 200, Scale: problem.Mixed, Jobs: 2}
	stress.Contestant.Run = func(_ context.Context, input string) (runner.Result, error) { return contestant(input), nil }
	found, err := stress.Search(t.Context(), func(int) {})
	require.NoError(t, err)
	return found
}

func TestMixedRunsCatchFaultsOnEverySeed(t *testing.T) {
	for _, c := range []struct {
		problem, fault string
		solution       func(string) string
	}{
		{"leetcode-289", "updates in place", lifeWithOneBit},
		{"leetcode-79", "never unmarks", searchThatNeverUnmarks},
		{"leetcode-79", "ignores case", func(input string) string { return rightAnswer(t, "leetcode-79", strings.ToLower(input)) }},
		{"cses-1193", "goes depth first", depthFirstPath},
		{"cses-1623", "overflows", divideIn32Bits},
		{"cses-1628", "overflows", countIn32Bits},
		{"leetcode-416", "remembers sums alone", partitionSearch(true)},
		{"leetcode-416", "remembers nothing", partitionSearch(false)},
	} {
		for seed := range uint64(3) {
			found := searchMixed(t, c.problem, seed, func(input string) runner.Result { return runner.Result{Output: c.solution(input)} })
			assert.NotNil(t, found, "%s %s, seed %d", c.problem, c.fault, seed)
		}
	}
}

// A run that leaves a fault to chance would find it later on one seed than on another.
func assertFoundByAnEdgeCase(t *testing.T, name string, solution func(string) string, fault string) {
	t.Helper()
	var runs []int
	for seed := range uint64(2) {
		found := searchMixed(t, name, seed, func(input string) runner.Result { return runner.Result{Output: solution(input)} })
		require.NotNil(t, found, fault)
		runs = append(runs, found.Run)
	}
	assert.Equal(t, runs[0], runs[1], fault)
}

func TestEdgeCasesNeedEveryKingMove(t *testing.T) {
	for move := range 9 {
		if missing := [2]int{move/3 - 1, move%3 - 1}; missing != [2]int{} {
			assertFoundByAnEdgeCase(t, "leetcode-1091", kingWithout(missing), fmt.Sprint(missing))
		}
	}
}

func TestEdgeCasesNeedEverySudokuUnit(t *testing.T) {
	for unit := range 27 {
		assertFoundByAnEdgeCase(t, "leetcode-36", sudokuCheckWithout(unit), fmt.Sprint(unit))
	}
}

func TestATimeLimitIsNeverExcused(t *testing.T) {
	for side, atLimits := range map[int]bool{10: false, 13: true} {
		found := searchMixed(t, "luogu-p1219", 1, func(input string) runner.Result {
			if decode[int](input) >= side {
				return runner.Result{Fault: verdict.New(verdict.TimeLimit, "too slow")}
			}
			return runner.Result{Output: rightAnswer(t, "luogu-p1219", input)}
		})
		require.NotNil(t, found)
		assert.Equal(t, atLimits, found.AtLimits)
	}
}
