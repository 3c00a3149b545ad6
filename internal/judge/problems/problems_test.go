package problems_test

import (
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
	"puzzlekit/internal/golden"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

func file(content string) scan.File { return scan.File{Name: "in", Content: content} }

func rulesOf(t testing.TB, name string) problem.Rules {
	t.Helper()
	p, err := problems.Find(name)
	require.NoError(t, err)
	return p.Rules
}

func catalogue() (solvable []problem.Problem) {
	for _, p := range problems.All() {
		if p.Rules != nil {
			solvable = append(solvable, p)
		}
	}
	return solvable
}

// damaged changes the last digit or letter of an answer, or adds one if there is none.
func damaged(answer string) string {
	at := strings.LastIndexFunc(answer, func(r rune) bool { return r >= '0' && r != '[' && r != ']' })
	if at < 0 {
		return answer + "1\n"
	}
	return answer[:at] + string(answer[at]^1) + answer[at+1:]
}

func requireRoundTrip(t *testing.T, p problem.Problem, input string) problem.Key {
	t.Helper()
	rules := p.Rules
	require.NoError(t, rules.Validate(t.Context(), file(input)))
	key, err := rules.Solve(t.Context(), file(input))
	require.NoError(t, err)
	require.NoError(t, key.Check(key.Answer))
	wrong := damaged(key.Answer)
	if strings.Contains(p.Output, "positions") { // another position may hold the same value
		wrong = "0 " + key.Answer
	}
	require.Contains(t, []verdict.Code{verdict.WrongAnswer, verdict.PresentationError}, verdict.Of(key.Check(wrong)).Code)
	return key
}

func TestEveryProblem(t *testing.T) {
	for _, p := range catalogue() {
		t.Run(p.Name, func(t *testing.T) {
			inputs := []string{p.Example}
			drawn := inputsOf(t, p.Rules, 1, 13, problem.Small)
			require.Equal(t, drawn, inputsOf(t, p.Rules, 1, 13, problem.Small), "the same seed")
			for _, input := range drawn {
				inputs = append(inputs, input.Text)
			}
			for _, input := range inputs {
				key := requireRoundTrip(t, p, input)
				require.NoError(t, key.Check(strings.ReplaceAll(key.Answer, "\n", " \r\n")), "CRLF and trailing blanks")

				fromWindows, err := p.Rules.Solve(t.Context(), file("\ufeff"+strings.ReplaceAll(input, "\n", " \r\n")))
				require.NoError(t, err)
				require.Equal(t, key.Answer, fromWindows.Answer)
				require.Error(t, p.Rules.Validate(t.Context(), file(input+"\n")))

				proposals, err := p.Rules.Shrink(input)
				require.NoError(t, err)
				for proposal := range proposals {
					require.LessOrEqual(t, len(proposal), len(input))
				}
			}
		})
	}
}

// The largest inputs take seconds in all, so they run with the corpus.
func TestCorpusLargestInputs(t *testing.T) {
	clitest.Corpus(t)
	for _, p := range catalogue() {
		t.Run(p.Name, func(t *testing.T) {
			for _, input := range inputsOf(t, p.Rules, 1, 2, problem.Max) {
				requireRoundTrip(t, p, input.Text)
			}
		})
	}
}

func TestLargestInputsReachTheLimits(t *testing.T) {
	for name, start := range map[string]string{
		"cses-1193": "1000 1000\n", "atcoder-atc001-a": "500 500\n", "cses-1628": "40 ", "subset-at-most": "100 ",
		"uva-11195": "14\n", "luogu-p1219": "13\n", "neoj-62": "10\n", "uva-10010": "10\n\n50 50\n",
	} {
		input := inputsOf(t, rulesOf(t, name), 1, 1, problem.Max)[0].Text
		assert.Equal(t, start, input[:len(start)], name)
	}
}

func TestCheckersSurviveAnyOutput(t *testing.T) {
	outputs := []string{
		"", "\x00\xff\xfe", "\x1f\x8b\x08", "-1\n", "NaN\n", "9223372036854775808\n", "YES\n-1\n", "[]]", "[[]]", `[["`,
		strings.Repeat("[", 100_000), strings.Repeat("7 ", 100_000), strings.Repeat("\n", 100_000),
		"[[" + strings.Repeat("1,", 1000) + "1]]",
	}
	for _, p := range catalogue() {
		key, err := p.Rules.Solve(t.Context(), file(p.Example))
		require.NoError(t, err)
		for _, output := range outputs {
			v := verdict.Of(key.Check(output))
			assert.Contains(t, []verdict.Code{verdict.WrongAnswer, verdict.PresentationError}, v.Code, "%s on %s", p.Name, text.Quote(output))
			assert.Less(t, len(v.Message), 300)
		}
	}
}

func TestVerdicts(t *testing.T) {
	golden.CheckTables(t, "judge/outputs", func(t *testing.T, args []string, input string) string {
		t.Helper()
		key, err := rulesOf(t, args[0]).Solve(t.Context(), file(input))
		require.NoError(t, err)
		v := verdict.Of(key.Check(strings.Join(args[1:], "\n")))
		return strings.TrimSpace(string(v.Code)+" "+v.Message) + "\n"
	})
}

func TestOnlyValidateLimitsTheSideOfAMaze(t *testing.T) {
	rules := rulesOf(t, "cses-1192")
	wide := file("1 1001\n" + strings.Repeat(".", 1001) + "\n")
	require.ErrorContains(t, rules.Validate(t.Context(), wide), `in:1:3: the width is "1001"`)
	_, err := rules.Solve(t.Context(), wide)
	assert.NoError(t, err)
}

func TestTooManyCasesAreRefused(t *testing.T) {
	rules := rulesOf(t, "uva-989")
	input := file(strings.Repeat("1\n0\n\n", 100_000) + "1\n0\n")
	require.ErrorContains(t, rules.Validate(t.Context(), input), "more than 100000 cases")
	_, err := rules.Solve(t.Context(), input)
	assert.ErrorContains(t, err, "more than 100000 cases")
}

func TestInputsPastTheSizeLimitsAreRefused(t *testing.T) {
	padded := "1\n1\n" + strings.Repeat("\n", scan.MaxInputBytes)
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	_, err := io.WriteString(packer, padded)
	require.NoError(t, errors.Join(err, packer.Close()))
	for _, c := range []struct{ problem, input, want string }{
		{"cses-1623", padded, "8 MiB"},
		{"cses-1623", packed.String(), "8 MiB"},
		{"leetcode-416", "[" + strings.Repeat("1,", scan.MaxLiteralBytes/2) + "1]", "2 MiB"},
	} {
		_, err := rulesOf(t, c.problem).Solve(t.Context(), file(c.input))
		assert.EqualError(t, err, "in:1:1: the input is larger than "+c.want+", the limit")
	}
}

func FuzzInput(f *testing.F) {
	all := catalogue()
	for i, p := range all {
		f.Add(uint(i), p.Example)
	}
	for i, input := range golden.Inputs(f, "judge") {
		f.Add(uint(i), input)
	}
	f.Fuzz(func(t *testing.T, index uint, input string) {
		rules := all[index%uint(len(all))].Rules
		invalid := rules.Validate(t.Context(), file(input))
		require.True(t, invalid == nil || errors.As(invalid, new(*text.Error)), invalid)
		key, err := rules.Solve(t.Context(), file(input))
		if invalid == nil || err == nil {
			require.NoError(t, err)
			require.NoError(t, key.Check(key.Answer))
		}
	})
}

func FuzzOutput(f *testing.F) {
	var keys []problem.Key
	for i, p := range catalogue() {
		key, err := p.Rules.Solve(f.Context(), file(p.Example))
		require.NoError(f, err)
		keys = append(keys, key)
		f.Add(uint(i), key.Answer)
	}
	f.Fuzz(func(t *testing.T, index uint, output string) {
		require.NotEqual(t, verdict.Failed, verdict.Of(keys[index%uint(len(keys))].Check(output)).Code)
	})
}
