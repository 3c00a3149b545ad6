package run

import (
	"github.com/spf13/cobra"

	"puzzlekit/internal/text"
)

// EnumP is [Enum] for a flag that also has a one-letter name.
func EnumP[T ~string](cmd *cobra.Command, target *T, name, shorthand, usage string, choices ...T) {
	addEnum(cmd, target, name, shorthand, usage+": "+text.Or(choices), choices)
}

// IntP is [Int] for a flag that also has a one-letter name.
func IntP[T int | int64](cmd *cobra.Command, target *T, name, shorthand, usage string, least, most T) {
	cmd.Flags().VarP(&intRange[T]{target, least, most}, name, shorthand, usage)
}
