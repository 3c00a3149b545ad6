package clitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/require"
)

// Answers is what a run prints or, if it is refused, what each of its choices leads to. Each must lead somewhere.
func Answers(t testing.TB, stdin string, args ...string) (answers []string, isRefused bool) {
	t.Helper()
	const refused = 2
	result := Run(t, stdin, args...)
	if result.Exit != refused {
		return []string{result.Stdout}, false
	}
	for line := range strings.Lines(result.Stderr) {
		if !strings.HasPrefix(line, "  -") {
			continue
		}
		choice, _, _ := strings.Cut(strings.TrimSpace(line), "    ")
		flags, err := shellquote.Split(choice)
		require.NoError(t, err)
		require.NotContains(t, strings.Join(args, " "), strings.Join(flags, " "), "a flag is offered again")
		further, _ := Answers(t, stdin, slices.Concat(args, flags)...)
		require.NotEmpty(t, further, "%s %s leads nowhere, for %.300q", args, choice, stdin)
		answers = append(answers, further...)
	}
	return answers, true
}
