package clitest

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"puzzlekit/internal/cli"
	"puzzlekit/internal/golden"
)

// FlagsArePinned compares the flags of a command and its subcommands with testdata/<command>/flags.golden.
func FlagsArePinned(t *testing.T, command string) {
	t.Helper()
	var list strings.Builder
	eachFlag(t, command, func(cmd *cobra.Command, f *pflag.Flag) {
		fmt.Fprintln(&list, cmd.CommandPath(), strings.Join(spellings(f), " "))
	})
	path := Testdata(t, command, "flags.golden")
	if *golden.Update {
		require.NoError(t, os.WriteFile(path, []byte(list.String()), 0o644))
	}
	assert.Equal(t, ReadFile(t, path), list.String())
}

// FlagsAreCovered requires a golden case for each flag of a command and its subcommands.
func FlagsAreCovered(t *testing.T, command string) {
	t.Helper()
	var used strings.Builder
	for _, section := range []string{"args", "script"} {
		for _, c := range Cases(t, command, section) {
			used.WriteString(c.Section(t, section))
		}
	}
	eachFlag(t, command, func(cmd *cobra.Command, f *pflag.Flag) {
		use := regexp.MustCompile(` (` + strings.Join(spellings(f), "|") + `)[\s=]`)
		assert.True(t, use.MatchString(used.String()), "no golden case has %s --%s", cmd.CommandPath(), f.Name)
	})
}

func spellings(f *pflag.Flag) []string {
	if f.Shorthand == "" {
		return []string{"--" + f.Name}
	}
	return []string{"--" + f.Name, "-" + f.Shorthand}
}

func eachFlag(t *testing.T, command string, use func(*cobra.Command, *pflag.Flag)) {
	t.Helper()
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		cmd.Flags().SortFlags = true
		cmd.Flags().VisitAll(func(f *pflag.Flag) { use(cmd, f) })
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	cmd, _, err := cli.New(nil).Find([]string{command})
	require.NoError(t, err)
	visit(cmd)
}
