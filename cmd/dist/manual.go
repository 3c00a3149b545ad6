package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"puzzlekit/internal/cli"
)

// writeManual puts all that is the same on every system in the folder. Man pages are made here
// and not by the program, which would then link a Markdown parser and start more slowly.
func writeManual(folder, version string) error {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	man, completions := filepath.Join(folder, "man", "man1"), filepath.Join(folder, "completions")
	root := cli.New(nil)
	root.DisableAutoGenTag = true
	wordFlagsAsHelpDoes(root)
	return errors.Join(
		os.MkdirAll(man, 0o755),
		os.MkdirAll(completions, 0o755),
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "puzzle " + version, Manual: "puzzle manual"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "puzzle.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_puzzle")),
		root.GenFishCompletionFile(filepath.Join(completions, "puzzle.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "puzzle.ps1")),
	)
}

// wordFlagsAsHelpDoes puts a flag's placeholder where a man page shows its value, which would
// otherwise be a zero that stands for "not given". A true default goes after the description.
func wordFlagsAsHelpDoes(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		placeholder, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "0 B", "[]", "false"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		f.Usage = usage
		if placeholder != "" {
			f.DefValue = placeholder
		}
	})
	for _, sub := range cmd.Commands() {
		wordFlagsAsHelpDoes(sub)
	}
}
