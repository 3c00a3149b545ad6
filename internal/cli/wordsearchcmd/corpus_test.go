package wordsearchcmd_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli/clitest"
)

func TestCorpusHardBoards(t *testing.T) {
	files, err := filepath.Glob(clitest.Corpus(t, "wordsearch", "hard", "*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		want := strings.Split(filepath.Base(file), ".")[1]
		assert.Equal(t, want+"\n", clitest.Run(t, "", "wordsearch", file).Stdout, file)
	}
}

func TestCorpusBestBoards(t *testing.T) {
	boards := clitest.Corpus(t, "wordsearch", "best-boards.txt")
	want := strings.Fields(clitest.ReadFile(t, boards))
	got := strings.Fields(clitest.Output(t, "", "wordsearch", "boggle", boards, "--dictionary", clitest.Corpus(t, "wordsearch", "enable2k.txt.gz")))
	require.Len(t, got, len(want))
	for i := 0; i < len(want); i += 2 {
		assert.Equal(t, want[i+1], got[i], want[i])
	}
}

func TestCorpusPrinceton(t *testing.T) {
	folder := clitest.Corpus(t, "wordsearch", "princeton")
	args := []string{"wordsearch", "boggle", "--dictionary", filepath.Join(folder, "dictionary-yawl.txt.gz")}
	_, rows, _ := strings.Cut(clitest.ReadFile(t, filepath.Join(folder, "ANSWERS.tsv")), "\n")
	var want strings.Builder
	for row := range strings.Lines(rows) {
		fields := strings.Fields(row)
		args = append(args, filepath.Join(folder, fields[0]))
		want.WriteString(fields[3] + " " + fields[4] + "\n")
	}
	assert.Equal(t, want.String(), clitest.Output(t, "", args...))
	assert.Equal(t, want.String(), clitest.Output(t, "", append(args, "--engine", "classic")...))
}
