// Package subsetcmd is the subset command.
package subsetcmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "subset", Short: "Find the subsets of some values that fit a sum"}
}
