// Package judgecmd is the judge command.
package judgecmd

import "github.com/spf13/cobra"

// New returns the command.
func New() *cobra.Command {
	return &cobra.Command{Use: "judge", Short: "Test a contest solution against a local judge"}
}
