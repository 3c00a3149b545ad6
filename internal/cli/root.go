// Package cli is the root command.
package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/judgecmd"
	"puzzlekit/internal/cli/lifecmd"
	"puzzlekit/internal/cli/mazecmd"
	"puzzlekit/internal/cli/queenscmd"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/cli/subsetcmd"
	"puzzlekit/internal/cli/sudokucmd"
	"puzzlekit/internal/cli/wordsearchcmd"
	"puzzlekit/internal/text"
)

// version is set by the Makefile.
var version string

// Main runs the program with the given arguments and streams, and returns its exit code.
func Main(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := New(args)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	run.RefuseSecondValues(root, args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	var helpErr error // cobra would drop it
	showHelp := root.HelpFunc()
	root.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		var page bytes.Buffer
		cmd.SetOut(&page)
		showHelp(cmd, args)
		_, helpErr = page.WriteTo(stdout)
	})
	err := root.ExecuteContext(ctx)
	return int(run.Report(stderr, cmp.Or(err, helpErr)))
}

type command struct {
	name  string
	build func() *cobra.Command
}

var commands = []command{
	{"life", lifecmd.New},
	{"queens", queenscmd.New},
	{"subset", subsetcmd.New},
	{"maze", mazecmd.New},
	{"sudoku", sudokucmd.New},
	{"wordsearch", wordsearchcmd.New},
	{"judge", judgecmd.New},
}

// needed returns the one command that the arguments begin with, or else all. Building all of them would add a tenth
// to a short run.
func needed(args []string) []command {
	for i, c := range commands {
		if len(args) > 0 && args[0] == c.name {
			return commands[i : i+1]
		}
	}
	return commands
}

// New returns the root command, with those under it that the arguments may need: all of them, for no arguments.
func New(args []string) *cobra.Command {
	root := &cobra.Command{
		Use:   "puzzle",
		Short: "Solve six classic puzzles, fast",
		Long: `Solve six classic puzzles, fast, and judge your own solutions to them.

Each command reads the files that it is given, or standard input, in any of its layouts.
Exit codes: 0 answered, 1 no solution, 2 bad usage or input, 3 gave up at a limit.`,
		Example: `  puzzle queens 8 --count
  puzzle sudoku puzzles.txt
  puzzle maze maze.png -o solved.png
  puzzle judge stress leetcode-79 -- Solution.java`,
		Version:                    buildVersion(),
		Args:                       cobra.ArbitraryArgs,
		RunE:                       helpOrUnknown,
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
	})
	for _, c := range needed(args) {
		root.AddCommand(c.build())
	}
	return root
}

func helpOrUnknown(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return cmd.Help()
	}
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		return fmt.Errorf("unknown command %s; did you mean %s?", text.Quote(args[0]), text.Or(similar))
	}
	return fmt.Errorf("unknown command %s (see '%s --help')", text.Quote(args[0]), cmd.CommandPath())
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
