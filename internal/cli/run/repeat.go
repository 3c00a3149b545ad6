package run

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlekit/internal/text"
)

// settings are the flags that say only how to run or print. A later one overrides an earlier, as aliases need.
var settings = []string{
	"format", "output", "color", "order", "delay", "title", "paper", "per-page",
	"engine", "jobs", "timeout", "max-memory",
	"time-limit", "memory-limit", "output-limit", "shrink-time", "runs",
}

// repeatable is the annotation that [Repeatable] puts on a flag.
const repeatable = "repeatable"

// Repeatable says that these flags of cmd keep every value that they are given, and so may be repeated.
func Repeatable(cmd *cobra.Command, flags ...string) {
	for _, name := range flags {
		_ = cmd.Flags().SetAnnotation(name, repeatable, []string{}) // fails only for an unknown flag
	}
}

// RefuseSecondValues makes each flag of the command that args name fail where it would drop one
// value for another, unless it is a setting.
func RefuseSecondValues(root *cobra.Command, args []string) {
	isFlag := func(arg string) bool { return strings.HasPrefix(arg, "-") }
	first := slices.IndexFunc(args, isFlag)
	if !slices.ContainsFunc(args[first+1:], isFlag) {
		return // the shortest runs have no second flag, and need not pay for this
	}
	cmd, _, err := root.Find(args)
	if err != nil { // running it will say so
		return
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		takesValue := flag.NoOptDefVal == ""
		if takesValue && flag.Annotations[repeatable] == nil && !slices.Contains(settings, flag.Name) {
			flag.Value = &singleValue{Value: flag.Value}
		}
	})
}

type singleValue struct {
	pflag.Value
	first *string
}

func (v *singleValue) Set(value string) error {
	if v.first == nil {
		v.first = &value
		return v.Value.Set(value)
	}
	if value != *v.first {
		return fmt.Errorf("it is already %s, and takes only one value", text.Quote(*v.first))
	}
	return nil
}
