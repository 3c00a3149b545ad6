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
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/verdict"
	"puzzlekit/internal/text"
)

func file(content string) scan.File { return scan.File{Name: "in", Content: content} }

func rulesOf(t testing.TB, name string) problems.Rules {
	t.Helper()
	p, err := problems.Find(name)
	require.NoError(t, err)
	return p.Rules
}

func catalogue() (solvable []problems.Problem) {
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

func requireRoundTrip(t *testing.T, p problems.Problem, input string) problems.Key {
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
	require.Contains(t, []verdict.Code{verdict.Wrong, verdict.Malformed}, verdict.Of(key.Check(wrong)).Code)
	return key
}

func TestEveryProblem(t *testing.T) {
	for _, p := range catalogue() {
		t.Run(p.Name, func(t *testing.T) {
			inputs := []string{p.Example}
			drawn := inputsOf(t, p.Rules, 1, 13, problems.Small)
			require.Equal(t, drawn, inputsOf(t, p.Rules, 1, 13, problems.Small), "the same seed")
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

				proposals, err := p.Rules.Simpler(t.Context(), input)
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
			for _, input := range inputsOf(t, p.Rules, 1, 2, problems.Max) {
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
		input := inputsOf(t, rulesOf(t, name), 1, 1, problems.Max)[0].Text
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
			assert.Contains(t, []verdict.Code{verdict.Wrong, verdict.Malformed}, v.Code, "%s on %s", p.Name, text.Quote(output))
			assert.Less(t, len(v.Message), 300)
		}
	}
}

const (
	solved = "123456789456789123789123456234567891567891234891234567345678912678912345912345678"
	maze   = "2 3\nA.#\n..B\n"
)

func TestVerdicts(t *testing.T) {
	const ac, wa, pe = verdict.Accepted, verdict.Wrong, verdict.Malformed
	const uvaRule = "UVa wants an empty line between cases, and none after the last"
	const empty4 = "2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	const smallest4, other4 = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\n", "4 3 2 1\n2 1 4 3\n3 4 1 2\n1 2 3 4\n"
	for _, c := range []struct {
		problem, input, output string
		code                   verdict.Code
		message                string
	}{
		{"leetcode-289", "[[1,1],[1,0]]", "[[1, 1],\n [1, 1]]", ac, ""},
		{"leetcode-289", "[[1,1],[1,0]]", "[[1,1],[1,0]]", wa, "row 2, column 2 is 0, expected 1: it was dead, with 3 live neighbours"},
		{"leetcode-289", "[[1,1],[1,0]]", "[[1,1],[1]]", wa, "row 2 has 1 cell, expected 2"},
		{"leetcode-289", "[[1]]", `[["0"]]`, pe, `found the string "0", expected a number`},
		{"leetcode-51", "n = 4", `[['..Q.','Q...','...Q','.Q..'],['.Q..','...Q','Q...','..Q.']]`, ac, ""},
		{"leetcode-51", "4", `[["..Q.","Q...","...Q",".Q.."]]`, wa, `board [".Q..","...Q","Q...","..Q."] is missing`},
		{"leetcode-51", "2", `[["Q.",".Q"]]`, wa, "board 1: the queens at 1,1 and 2,2 attack each other"},
		{"leetcode-52", "8", "93", wa, `line 1: found "93", expected "92"`},
		{"leetcode-52", "8", "many", pe, `line 1: found "many", expected "92"`},
		{"leetcode-52", "8", "92 92", wa, `line 1, token 2: unexpected "92" after the answer`},
		{"uva-11195", "3\n...\n...\n...\n0", "Case  1: 0", pe, `only white space differs: line 1: found "Case  1: 0", expected "Case 1: 0"`},
		{"subset-at-most", "3 5\n4 2 3", "3 2\n3\n2\n1\n\n", ac, ""},
		{"subset-at-most", "3 5\n4 2 3", "\n1\n2\n3\n", wa, "subset 2 3 is missing"},
		{"subset-at-most", "3 5\n4 2 3", "1\n2\n3\n2 3\n", wa, "the empty subset is missing"},
		{"subset-at-most", "1 0\n4", "\n\n", wa, "line 2: the empty subset is listed twice"},
		{"subset-at-most", "3 5\n4 2 3", "1 2", wa, "line 1: subset 1 2 sums to 6, more than 5"},
		{"subset-at-most", "3 5\n4 2 3", "0", wa, "line 1: there is no item 0; they are numbered 1 to 3"},
		{"subset-at-most", "3 5\n4 2 3", "2 2", wa, "line 1: item 2 is there twice"},
		{"cses-1745", "2\n1 2", "3 1\n2\n3", ac, ""},
		{"leetcode-40", "[1,1,2]\n3", "[[2,1]]", ac, ""},
		{"leetcode-40", "[1,1,2]\n3", "[[2,1],[1,2]]", wa, "combination [1,2] is listed twice"},
		{"leetcode-40", "[1,1,2]\n3", "[[1,1,1]]", wa, "combination [1,1,1] cannot be made of the candidates, each used once"},
		{"leetcode-40", "[1,1,2]\n3", "[[1,1]]", wa, "combination [1,1] sums to 2, not 3"},
		{"leetcode-40", "[1,1,2]\n3", "[[1,2],[1,1,1,1]]", wa, "combination 2 has 4 values, too many to sum to 3"},
		{"leetcode-40", "[1,1,2]\n3", "[[1,9223372036854775807]]", wa, "combination 1 holds 9223372036854775807, which is not a candidate"},
		{"leetcode-416", "[3,3]", "false", wa, "found false, expected true: [3] is half of the sum"},
		{"leetcode-416", "[1,2]", "False", pe, `found "False", expected true or false`},
		{"maze-any-path", "2\n..\n#.", "RLRD", ac, ""},
		{"maze-any-path", "1\n.", "", ac, ""},
		{"maze-any-path", "2\n..\n#.", "DR", wa, "step 1 (D) enters the wall at row 2, column 1"},
		{"maze-any-path", "2\n..\n#.", "RR", wa, "step 2 (R) leaves the maze"},
		{"maze-any-path", "2\n..\n#.", "R", wa, "the path ends at row 1, column 2, not at row 2, column 2"},
		{"maze-any-path", "2\n..\n#.", "Rd", pe, "step 2 is 'd', expected U, D, L or R"},
		{"cses-1193", maze, "YES\n3\nDRR", ac, ""},
		{"cses-1193", maze, "YES\n3\nRDR", ac, ""},
		{"cses-1193", maze, "YES\n5\nRLDRR", wa, "the path has 5 steps, but the shortest has 3"},
		{"cses-1193", maze, "YES\n4\nDRR", wa, "the length is given as 4, but the path has 3 steps"},
		{"cses-1193", "1 2\nAB", "NO", wa, `found NO, expected YES: the path "R" leads there`},
		{"cses-1193", "1 3\nA#B", "YES\n2\nRR", wa, "found YES, expected NO"},
		{"leetcode-1091", "[[0,1],[1,0]]", "2", ac, ""},
		{"neoj-62", "1\n.." + solved[2:], "21" + solved[2:], wa, "row 1, column 1 and row 4, column 1 are both 2"},
		{"neoj-62", "1\n.." + solved[2:], solved[:80] + "1", wa, "row 9, column 9 is 1, but the puzzle gives 8"},
		{"neoj-62", "." + solved[1:] + "\nend", "No solution.", wa, `found "No solution.", but there is a solution`},
		{"neoj-62", "2" + solved[1:] + "\nend", "No solution.", ac, ""},
		{"poj-3074", strings.Repeat(".", 81) + "\nend", solved, ac, ""},
		{"uva-989", empty4, other4, wa, "this is a solution, but not the smallest, which is 1234341221434321"},
		{"uva-989", empty4 + "\n1\n0", smallest4 + "\n1", ac, ""},
		{"uva-989", empty4 + "\n1\n0", smallest4 + "1", pe, `only white space differs: line 5: found "1", expected ""; only the empty lines are wrong: ` + uvaRule},
		{"uva-989", empty4 + "\n1\n0", smallest4 + "\n0", wa, "case 2: row 1, column 1 is blank"},
		{"leetcode-79", `board = [["a","b"]], word = "ba"`, "false", wa, "found false, expected true: the word runs through 1,2 1,1"},
		{"leetcode-79", `board = [["a","b"]], word = "aB"`, "false", ac, ""},
		{"leetcode-212", `[["a","b"]]` + "\n" + `["ab","ba","aba"]`, `["ba","ab"]`, ac, ""},
		{"leetcode-212", `[["a","b"]]` + "\n" + `["ab","ba","aba"]`, `["aba"]`, wa, `word "aba" is not on the board`},
		{"uva-10010", "1\n\n2 2\nbA\nab\n1\nAB", "1 2", ac, ""},
		{"uva-10010", "1\n\n1 1\na\n1\na", "1 1\n\n", pe, "the output ends with an empty line; " + uvaRule},
		{"uva-929", "1\n2\n3\n4 9 0\n1 0 2", "7", ac, ""},
		{"uva-572", "2 2\n@*\n*@\n1 3\n@*@\n0 0", "1\n2", ac, ""},
		{"leetcode-200", `[["1","0"],["0","1"]]`, "2", ac, ""},
		{"leetcode-695", "[[1,1,0,1]]", "2", ac, ""},
		{"leetcode-695", "[[0]]", "0", ac, ""},
		{"leetcode-78", "[1,-1]", "[[1,-1],[],[-1],[1]]", ac, ""},
		{"leetcode-78", "[1]", "[[1]]", wa, "subset [] is missing"},
		{"leetcode-90", "[2,2]", "[[],[2],[2],[2,2]]", wa, "subset [2] is listed twice"},
		{"leetcode-90", "[2,2]", "[[2,2,2]]", wa, `subset "[2,2,2]" cannot be made of the numbers`},
		{"leetcode-494", "[0,1,0]\n-1", "4", ac, ""},
		{"leetcode-494", "[1]\n-3", "0", ac, ""},
		{"atcoder-abc184-f", "3 10\n6 5 3", "9", ac, ""},
		{"leetcode-39", "[3,2]\n6", "[[3,3],[2,2,2]]", ac, ""},
		{"leetcode-39", "[3,2]\n7", "[[3,2,2],[2,3,2]]", wa, "combination [2,2,3] is listed twice"},
		{"leetcode-322", "[4,3,1]\n6", "2", ac, ""},
		{"leetcode-322", "[2147483647]\n0", "0", ac, ""},
		{"cses-1634", "1 3\n2", "-1", ac, ""},
		{"cses-1640", "4 5\n1 2 3 4", "3 2", ac, ""},
		{"cses-1640", "4 5\n1 2 3 4", "1 4", ac, ""},
		{"cses-1640", "2 4\n2 3", "1 1", wa, "item 1 is there twice"},
		{"cses-1641", "3 6\n1 2 3", "IMPOSSIBLE", wa, "found IMPOSSIBLE, but the values at 1 2 3 sum to 6"},
		{"cses-1641", "3 7\n1 2 3", "1 2 3", wa, "the values at 1 2 3 sum to 6, not 7"},
		{"cses-1642", "3 6\n1 2 3", "IMPOSSIBLE", ac, ""},
		{"kattis-8queens", strings.Repeat("........\n", 8), "invalid", ac, ""},
		{"kattis-boggle", "4\nQAT\nTAQ\nAT\nAT\n\n1\nQATX\nXXXX\nXXXX\nXXXX", "2 QAT 3", ac, ""},
	} {
		key, err := rulesOf(t, c.problem).Solve(t.Context(), file(c.input))
		require.NoError(t, err)
		assert.Equal(t, verdict.Verdict{Code: c.code, Message: c.message}, verdict.Of(key.Check(c.output)), "%s: %q", c.problem, c.output)
	}
}

func TestValidate(t *testing.T) {
	for _, c := range []struct {
		problem, input, want string
		stillSolved          bool
	}{
		{"cses-1623", "2\r\n1 2\r\n", "in:1:2: unexpected carriage return", true},
		{"cses-1623", "2\n1 2", "in:2:4: the input ends here; expected a newline", true},
		{"cses-1623", "2\n1  2\n", "in:2:3: unexpected space; expected a value", true},
		{"cses-1623", "2\n1 2 \n", "in:2:4: unexpected space; expected the end of the line", true},
		{"cses-1623", "2\n1\n2\n", "in:2:2: the line ends here; expected a value", true},
		{"cses-1623", "2\n1 02\n", `in:2:3: a value is "02"; expected it written as 2`, true},
		{"cses-1623", "2\n1 2\n3\n", `in:3:1: unexpected "3"; expected the end of the input`, false},
		{"cses-1623", "21\n1\n", `in:1:1: n is "21"; expected a whole number, 1 to 20`, false},
		{"cses-1192", "1 1001\n" + strings.Repeat(".", 1001) + "\n", `in:1:3: the width is "1001"`, true},
		{"cses-1192", "2000000000 2000000000\n.\n", "in:1:1: the height is", false},
		{"cses-1193", "1 3\nAxB\n", `in:2:2: unexpected 'x' in row 1; expected one of ".#AB"`, false},
		{"cses-1193", "1 3\nAAB\n", "the grid has 2 cells marked A; expected one", false},
		{"maze-any-path", "2\n.#\n#.\n", "in:1:1: no path leads", false},
		{"subset-at-most", "17 17\n" + strings.Repeat("1 ", 16) + "1\n", "too many subsets fit", false},
		{"aoj-alds1-13-a", "1\n0 0\n", "in several ways", false},
		{"neoj-62", "1\n" + strings.Repeat(".", 16) + solved[16:] + "\n", "in:2:1: the puzzle has 16 blanks; expected at most 15", true},
		{"poj-3074", solved + "\n", `in:2:1: the input ends here; expected the line "end"`, true},
		{"poj-3074", solved + "\n2" + solved[1:] + "\nend\n", "case 2: the puzzle has no solution", false},
		{"leetcode-289", "[[0,1],[2,0]]\n", `in:1:9: a cell is "2"; expected a whole number, 0 to 1`, false},
		{"leetcode-289", "[[0,1],[0]]\n", "in:1:8: row 2 has 1 item; expected 2", false},
		{"leetcode-289", "Example 1:\nInput: board = [[1]]\nOutput: [[0]]\n", `in:1:1: unexpected "Example"`, true},
		{"leetcode-79", "[['a']]\n'a'\n", `expected "a"`, true},
		{"leetcode-79", `[["a"]]` + "\n", "expected the argument word", false},
		{"leetcode-212", `[["a"]]` + "\n" + `["a","a"]` + "\n", `in:2:6: "a" is there twice`, true},
		{"leetcode-52", "n = 4\nn = 5\n", "in:2:1:", false},
		{"uva-989", strings.Repeat("1\n0\n\n", 100_000) + "1\n0\n", "more than 100000 cases", false},
		{"poj-3074", strings.Repeat(".", 81) + "\nend\n", "several solutions", true},
		{"uva-1309", strings.Repeat("----------------\n", 16), "several solutions", true},
		{"uva-11195", strings.Repeat("3\n...\n...\n...\n", 11) + "0\n", "this is case 11; expected at most 10", true},
		{"kattis-boggle", "1\nA\n\n1\n" + strings.Repeat("AAAA\n", 4), `w is "1"; expected a whole number, 2 to 299999`, true},
		{"kattis-boggle", "2\nA\nB\n\n1\n" + strings.Repeat("AAAA\n", 4), `b is "1"; expected a whole number, 2 to 29`, true},
		{"uva-572", "11 10\n" + strings.Repeat("@@@@@@@@@@\n", 11) + "0 0\n", "a deposit has 110 pockets", true},
		{"uva-572", "1 1\n@\n0\n", "in:3:2: the line ends here; expected 0", true},
		{"leetcode-78", "[1,1]\n", "1 is there twice", true},
		{"leetcode-494", "[1000,1]\n1\n", "the numbers sum to 1001", true},
		{"uva-10010", "1\n\n1 1\na\n1\nb\n", `the word "b" is not on the board`, false},
	} {
		rules := rulesOf(t, c.problem)
		require.ErrorContains(t, rules.Validate(t.Context(), file(c.input)), c.want)
		_, err := rules.Solve(t.Context(), file(c.input))
		assert.Equal(t, c.stillSolved, err == nil, "%s: %v", c.want, err)
	}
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

func TestValidateTakesEveryFormOfArguments(t *testing.T) {
	for _, input := range []string{"[1,2]\n3\n", "candidates = [1, 2], target = 3\n", "candidates =\n[1,2]\ntarget =\n3\n", "target=3\ncandidates=[1,2]\n"} {
		assert.NoError(t, rulesOf(t, "leetcode-40").Validate(t.Context(), file(input)), input)
	}
}

func FuzzInput(f *testing.F) {
	all := catalogue()
	for i, p := range all {
		f.Add(uint(i), p.Example)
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
	var keys []problems.Key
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
