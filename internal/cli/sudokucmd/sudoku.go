// Package sudokucmd is the sudoku command.
package sudokucmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "sudoku", Short: "Solve, explain, rate and make Sudoku puzzles"}
}
