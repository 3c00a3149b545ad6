// Package lifecmd is the life command.
package lifecmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "life", Short: "Run Conway's Game of Life and its relatives"}
}
