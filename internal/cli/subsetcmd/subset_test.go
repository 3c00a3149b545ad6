package subsetcmd_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

func TestGolden(t *testing.T) { clitest.Golden(t, "subset") }

func TestFlags(t *testing.T) {
	clitest.FlagsArePinned(t, "subset")
	clitest.FlagsAreCovered(t, "subset")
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
	for args, want := range map[string]string{"invoices-200-k6.txt 6": "764", "invoices-signed-200-k5.txt 5": "59", "invoices-1000-k4.txt 4": "3718"} {
		name, size, _ := strings.Cut(args, " ")
		assert.Equal(t, want+"\n", clitest.Output(t, "", "subset", clitest.Corpus(t, "subset", "few", name), "--exact", "--count", "--max-items", size), name)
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

func TestCorpusExports(t *testing.T) {
	answers := strings.Split(strings.TrimSpace(clitest.ReadFile(t, clitest.Corpus(t, "subset", "exports", "ANSWERS.tsv"))), "\n")
	for _, answer := range answers[1:] {
		cells := strings.Split(answer, "\t") // the file, its flags, its items and their total
		flags, err := shellquote.Split(cells[1])
		require.NoError(t, err)
		args := append([]string{"subset", clitest.Corpus(t, "subset", "exports", cells[0]), "--sums", "--min-items", cells[2]}, flags...)
		assert.Equal(t, cells[3]+"\n", clitest.Run(t, "", args...).Stdout, answer)
	}
}
