package judgecmd

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge/leetcode"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/source"
)

func newList() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "List the problems",
		Long:              "List the problems, one a line: the name that the other commands take, then the title.",
		Example:           "  puzzle judge list | grep leetcode",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var list strings.Builder
			for _, p := range problems.All() {
				fmt.Fprintf(&list, "%-17s %s\n", p.Name, p.Title)
			}
			return write(cmd, list.String())
		},
	}
}

func newShow() *cobra.Command {
	language := source.Python
	cmd := &cobra.Command{
		Use:   "show PROBLEM",
		Short: "Show a problem's input, output, limits and an example",
		Long: `Show a problem's input, output, limits and an example.

For a LeetCode problem, also show the wrapper that wires a solution to standard input. "test",
"stress" and "grade" add it themselves to a source file.`,
		Example: `  puzzle judge show cses-1193
  puzzle judge show leetcode-79 --language cpp`,
		ValidArgsFunction: completeProblem,
		RunE:              func(cmd *cobra.Command, args []string) error { return show(cmd, args, language) },
	}
	run.Enum(cmd, &language, "language", "the language of a LeetCode problem's wrapper", leetcode.Languages()...)
	return cmd
}

func show(cmd *cobra.Command, args []string, language source.Language) error {
	p, err := findProblem(cmd, args, 0, 0)
	if err != nil {
		return err
	}
	page := p.Name + ": " + p.Title + "\n"
	page += section("Input", wrap(p.Input)) + section("Output", wrap(p.Output)) + section("Limits", wrap(p.Limits))
	if p.FormatInferred {
		page += section("Note", "This format is taken from public solutions, not from the statement.")
	}
	if p.Rules != nil {
		key, err := p.Rules.Solve(cmd.Context(), scan.File{Name: "the example", Content: p.Example})
		if err != nil {
			return err
		}
		page += section("Example input", p.Example) + section("Example output", key.Answer)
	}
	if p.Method.Name != "" {
		page += section(leetcode.Show(p.Method, language))
	} else if cmd.Flags().Changed("language") {
		page += section("Note", "There is no wrapper: in any language, the program reads standard input itself.")
	}
	return write(cmd, page)
}

// section leaves the body at the margin, so that an example can be copied as it is.
func section(heading, body string) string {
	if body == "" {
		return ""
	}
	return "\n" + heading + ":\n" + strings.TrimSuffix(body, "\n") + "\n"
}

func wrap(prose string) string {
	const width = 80
	var lines []string
	for word := range strings.FieldsSeq(prose) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

func newSolve() *cobra.Command {
	return &cobra.Command{
		Use:   "solve PROBLEM [FILE]",
		Short: "Print the answer that the judge accepts",
		Long: `Print the answer to an input, in the exact bytes that the judge accepts.

The input is read leniently: any white space will do, and a maze may be larger, or a list of words
longer, than the statement allows. Limits on values still hold, as do those on n for queens and for
half of the subset problems.
The exit code is 0 for every valid input, even one whose answer is that there is no solution.`,
		Example: `  puzzle judge solve cses-1193 1.in > 1.ans
  echo 8 | puzzle judge solve leetcode-52`,
		ValidArgsFunction: completeProblem,
		RunE:              guarded(0, solve),
	}
}

func solve(cmd *cobra.Command, args []string) error {
	rules, err := findRules(cmd, args, 1)
	if err != nil {
		return err
	}
	input := scan.File{Name: run.StdinName}
	if len(args) > 1 || rules.ReadsInput() {
		input, err = readInput(cmd, args[1:]...)
		if err != nil {
			return err
		}
	}
	key, err := rules.Solve(cmd.Context(), input)
	if err != nil {
		return err
	}
	return write(cmd, key.Answer)
}
