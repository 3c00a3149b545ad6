// Package queenscmd is the queens command.
package queenscmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "queens", Short: "Place N queens so that none attacks another"}
}
