// Package mazecmd is the maze command.
package mazecmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "maze", Short: "Find the way through a maze"}
}
