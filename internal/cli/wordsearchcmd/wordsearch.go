// Package wordsearchcmd is the wordsearch command.
package wordsearchcmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "wordsearch", Short: "Find words on a board of letters"}
}
