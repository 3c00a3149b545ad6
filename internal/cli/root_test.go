package cli_test

import (
	"testing"

	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/cli/clitest"
)

func TestEveryCommandsHelpHasExamples(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		assert.Contains(t, cmd.Example, cmd.CommandPath())
		for _, sub := range cmd.Commands() {
			if !sub.Hidden {
				visit(sub)
			}
		}
	}
	visit(cli.New(nil))
}

func TestRoot(t *testing.T) {
	assert.Contains(t, clitest.Output(t, ""), "Available Commands")
	assert.Contains(t, clitest.Output(t, "", "--version"), "puzzle version ")
	assert.Equal(t, clitest.Result{Stderr: "puzzle: unknown command \"soduku\"; did you mean sudoku?\n", Exit: 2}, clitest.Run(t, "", "soduku"))
}

func TestCompletion(t *testing.T) {
	assert.Contains(t, clitest.Output(t, "", "__complete", "life", "--format", ""), "life106\n")
	assert.Contains(t, clitest.Output(t, "", "__complete", "life", "--engine", ""), "hashlife\n")
	assert.Contains(t, clitest.Output(t, "", "__complete", "judge", "stress", ""), "leetcode-79")
}
