package subsetcmd_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

func lines(joined string) string { return strings.ReplaceAll(joined, "|", "\n") + "\n" }

func TestSubset(t *testing.T) {
	const invoiceTable = `Item   Invoice  Date        Customer     Amount
2      INV-102  2024-03-04  Birch & Co   880.25
3      INV-103  2024-03-09  Acme Labs    343.51
4      CN-17    2024-03-15  Birch & Co   -50.00
Total                                   1173.76
`
	clitest.Table(t, "subset", []clitest.Case{
		{Name: "lex", Args: "contest.txt", Want: lines("|1|1 2|1 3|1 4|2|2 3|3|4")},
		{Name: "exclude first", Args: "contest.txt --order exclude-first", Want: lines("|4|3|2|2 3|1|1 4|1 3|1 2")},
		{Name: "include first", Args: "contest.txt --order include-first", Want: lines("1 2|1 3|1 4|1|2 3|2|3|4|")},
		{Name: "classic", Args: "contest.txt --engine classic --limit 3", Want: lines("|1|1 2")},
		{Name: "negatives", Stdin: "2 0\n5 -5\n", Want: lines("|1 2|2")},
		{Name: "exact", Args: "contest.txt --exact -f json", Want: `{"status":"solved","items":[2,3],"values":["4","6"],"sum":"10"}` + "\n"},
		{Name: "count to a limit", Args: "contest.txt --count --limit 4", Want: "4\n"},
		{Name: "big count", Args: "--sum 50 --count", Stdin: strings.Repeat("1\n", 100), Want: "100891344545564193334812497256\n"},
		{Name: "past 64 bits", Args: "--sum 18446744073709551617 -f values", Stdin: "18446744073709551616 1 2", Want: "18446744073709551616 1\n"},
		{Name: "decimals", Args: "--sum 0.3", Stdin: "0.1 0.2 0.30", Want: lines("1 2|3")},
		{Name: "tolerance", Args: "--sum 6.5 --tolerance 0.5", Stdin: "1 4 6 8", Want: lines("1 3|3")},
		{Name: "sizes", Args: "--min 9 --max 12 --min-items 2 --max-items 2", Stdin: "1 4 6 8", Want: lines("1 4|2 3|2 4")},
		{Name: "statement", Args: "--distinct -f leetcode", Stdin: "candidates = [2,5,2,1,2], target = 5", Want: "[[2,2,1],[5]]\n"},
		{Name: "sums", Args: "contest.txt --sums", Want: lines("0|1|4|5|6|7|8|9|10")},
		{Name: "closest within", Args: "--max 17 --closest", Stdin: "1 4 6 8", Want: "1 3 4\n"},
		{Name: "closest ties", Args: "--sum 16.5 --closest --all", Stdin: "1 4 6 8", Want: lines("1 3 4|2 3 4")},
		{Name: "several", Args: "--sum 5 --any", Stdin: "5 5 9", Want: "1\n", Stderr: "one of several"},
		{Name: "none", Args: "--sum 3 --any", Stdin: "2 4 6", Want: "No solution.\n", Exit: 1},
		{Name: "empty listing", Args: "--sum 3", Stdin: "2 4 6", Exit: 1},
		{Name: "count of none", Args: "--sum 3 --count", Stdin: "2 4 6", Want: "0\n"},
		{Name: "labels", Args: "invoices.csv --id Invoice --sum 1173.76", Want: "INV-102 INV-103 CN-17\n", Stderr: "totals the others"},
		{Name: "table", Args: "invoices.csv --column Amount --sum 1173.76 -f table", Want: invoiceTable, Stderr: "title"},
		{Name: "objects", Args: "--id id --negative dr --sum 3", Stdin: `[{"id":"a","net":"5 CR"},{"id":"b","net":"2 DR"}]`, Want: "a b\n"},
		{Name: "ambiguous", Args: "contest.txt --max 5", Stderr: "--input-format", Exit: 2},
		{Name: "short", Stdin: "4 10\n1 4 6\n", Stderr: "found 3 values; expected 4", Exit: 2},
		{Name: "mistyped", Stdin: "4 10\n1 x 6 8\n", Stderr: `2:3: "x" is not an amount`, Exit: 2},
		{Name: "no bound", Stdin: "1 4 6 8", Stderr: "there is no bound", Exit: 2},
		{Name: "comma in a flag", Args: "--sum 12,50", Stderr: "decimal point", Exit: 2},
		{Name: "idle flag", Args: "--max 5 --tolerance 1", Stderr: "does not apply", Exit: 2},
	})
}

// Classic shares nothing between lines, so it checks the writer's short cuts for lines of every length.
func TestLongListingsMatchClassic(t *testing.T) {
	for _, args := range []string{"--max 40", "--min 20 -f values", "--max 40 --order include-first", "--max 3 --order exclude-first", "--max -7"} {
		input := "1 -2 3.00000001 4.0001 5.0001 -6.0001 7.0001 8.0001 9.0001 10.001 11.001 0.0001 0.0002"
		command := strings.Fields("subset " + args)
		assert.Equal(t, clitest.Output(t, input, append(command, "--engine", "classic")...), clitest.Output(t, input, command...), args)
	}
}

func TestCorpusSubset(t *testing.T) {
	for args, want := range map[string]string{
		"list25.txt --count":                   "16782075\n",
		"rand48.txt --exact --count":           "1\n",
		"evenodd1k.txt --exact --any":          "No solution.\n",
		"avis300.txt --exact --any":            "No solution.\n",
		"invoices10.txt --sum 1173.76":         "5 8 9\n8 9 10\n",
		"signed25.txt --sum 24.16 --count -j1": "6\n",
	} {
		words := strings.Fields(args)
		words[0] = clitest.Corpus(t, "subset", words[0])
		assert.Equal(t, want, clitest.Run(t, "", append([]string{"subset"}, words...)...).Stdout, args)
	}
	for name, want := range map[string]int64{"dense10k.txt": 249438914, "rand40.txt": 12723154404388036} {
		var sum int64
		for field := range strings.FieldsSeq(clitest.Output(t, "", "subset", clitest.Corpus(t, "subset", name), "--exact", "--any", "-f", "values")) {
			value, err := strconv.ParseInt(field, 10, 64)
			require.NoError(t, err)
			sum += value
		}
		assert.Equal(t, want, sum, name)
	}
}
