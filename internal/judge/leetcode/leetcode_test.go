package leetcode_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/judge/leetcode"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/source"
)

func wordSearch(t *testing.T) problem.Method {
	t.Helper()
	p, err := problems.Find("leetcode-79")
	require.NoError(t, err)
	return p.Method
}

func TestOnlySubmissionsAreWrapped(t *testing.T) {
	for _, c := range []struct {
		language source.Language
		text     string
		want     bool
	}{
		{source.Python, "class Solution: pass", true},
		{source.Python, "class Solution: pass\nprint(Solution().exist([], ''))  # input()", true},
		{source.Python, "class Solution: pass\nprint(Solution().exist(input(), input()))", false},
		{source.Python, "print('true')", false},
		{source.Python, "#!/usr/bin/python3\nimport mine", false},
		{source.CPP, "auto fast = [] { cin.tie(0); return 0; }(); class Solution {}; int main() {}", true},
		{source.CPP, "class Solution {}; int main() { string s; getline(cin, s); }", false},
		{source.Java, "class Solution { public static void main(String[] a) {} }", true},
		{source.Java, "class Solution { public static void main(String[] a) { new Scanner(System.in); } }", false},
		{source.Go, "func misspelt() {}", true},
		{source.Go, "func exist() {}\nfunc main() { fmt.Scan() }", false},
		{source.JavaScript, "var exist = function() { console.log(1) }", true},
		{source.JavaScript, "function exist() {}\nconsole.log(exist(fs.readFileSync(0)))", false},
		{source.C, "bool exist() {}", true},
		{source.C, `bool exist() {} int main() { scanf("%s", word); }`, false},
		{source.Rust, "impl Solution { fn exist<'a>(w: &'a str) {} } fn main() {}", true},
		{source.Rust, "fn exist() {} fn main() { std::io::stdin(); }", false},
	} {
		assert.Equal(t, c.want, leetcode.IsSubmission(wordSearch(t), source.File{Language: c.language, Text: c.text}), c.text)
	}
}

func TestArguments(t *testing.T) {
	for _, input := range []string{
		"[[\"a\",\"b\"]]\n\"ab\"\n",
		"word = 'ab'\r\nboard = [\r\n  [a, b]\r\n]\r\n",
		"Example 1:\nInput: board = [[“a”,“b”]], word = “ab”\nOutput: true\n",
	} {
		got, err := leetcode.Arguments(wordSearch(t), input)
		require.NoError(t, err)
		assert.Equal(t, "[[\"a\",\"b\"]]\n\"ab\"\n", got)
	}
}

func TestOnlyCodeIsRewritten(t *testing.T) {
	file := source.File{Language: source.CPP, Text: `auto f = [](this auto self) { return "[](this auto"; };`}
	program := leetcode.Wrap(problem.Method{Name: "f", Result: problem.Integer}, file).Program
	assert.Contains(t, program, `RECURSIVE_LAMBDA [](THIS_PARAMETER auto self) { return "[](this auto"; };`)
}
