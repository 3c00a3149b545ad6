package lifecmd

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/life"
	"puzzlekit/internal/life/pattern"
)

func newGenerate() *cobra.Command {
	var o options
	var generation run.Generation
	soup := life.GenerateOptions{Density: 0.5}
	cmd := &cobra.Command{
		Use:   "generate --rows R --cols C",
		Short: "Make a random soup",
		Long:  `Make a grid in which each cell is alive by chance. It has dead edges, unless --edge or --rule says
otherwise. Those two need a format that can hold them: rle, mc, cells, life106 or json.`,
		Example: `  puzzle life generate --rows 20 --cols 60 --density 0.3 --seed 7
  puzzle life generate --rows 16 --cols 16 --edge open -f rle | puzzle life info`,
		Args: cobra.NoArgs,
	}
	run.Int(cmd, &soup.Rows, "rows", "the height", 1, life.MaxGridCells)
	run.Int(cmd, &soup.Cols, "cols", "the width", 1, life.MaxGridCells)
	cmd.Flags().Var((*densityFlag)(&soup.Density), "density", "the chance that a cell is alive")
	generation.AddFlags(cmd, "soups")
	o.addRuleAndEdge(cmd, "B3/S23")
	run.Attach(cmd, run.Spec{Formats: formats.Names(), Default: string(pattern.GridFormat)}, func(s *run.Session, _ []string) error {
		if soup.Rows == 0 || soup.Cols == 0 {
			return errors.New("generate needs --rows and --cols")
		}
		if err := o.check(); err != nil {
			return err
		}
		if o.overrides.Rule != nil || o.overrides.Edge != "" {
			format := s.Format(string(pattern.GridFormat))
			if !slices.Contains([]string{"rle", "mc", "cells", "life106", "json"}, format) {
				return run.RejectFlags(cmd, "to the format "+format+", which cannot hold it; use --format rle", "rule", "edge")
			}
		}
		out := printer{Session: s}
		soup.Input = o.overrides
		generate := func(random *rand.Rand) (*life.Pattern, error) {
			return life.Generate(s.Context(), soup, random, o.solving(s))
		}
		if !s.IsPicture() {
			write := formats.Pick(s, string(pattern.GridFormat))
			return run.Generate(s, generation, generate, func(p *life.Pattern) error { return write(&out, p) })
		}
		return out.print(pattern.GridFormat, func(yield func(*life.Pattern, error) bool) {
			for i := range generation.Number {
				if !yield(generate(generation.Rand(i))) {
					return
				}
			}
		})
	})
	return cmd
}
