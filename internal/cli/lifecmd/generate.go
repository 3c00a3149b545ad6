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

type generateOptions struct {
	options
	soup       life.GenerateOptions
	generation run.Generation
}

func newGenerate() *cobra.Command {
	o := generateOptions{soup: life.GenerateOptions{Density: 0.5}}
	cmd := &cobra.Command{
		Use:   "generate --rows R --cols C",
		Short: "Make a random soup",
		Long: `Make a grid in which each cell is alive by chance. It has dead edges, unless --edge or --rule says
otherwise. Those two need a format that can hold them: rle, mc, cells, life106 or json.`,
		Example: `  puzzle life generate --rows 20 --cols 60 --density 0.3 --seed 7
  puzzle life generate --rows 16 --cols 16 --edge open -f rle | puzzle life info`,
		Args: cobra.NoArgs,
	}
	run.Int(cmd, &o.soup.Rows, "rows", "the height", 1, pattern.MaxGridCells)
	run.Int(cmd, &o.soup.Cols, "cols", "the width", 1, pattern.MaxGridCells)
	cmd.Flags().Var((*densityFlag)(&o.soup.Density), "density", "the chance that a cell is alive")
	o.generation.AddFlags(cmd, "soups")
	o.addRuleAndEdge(cmd, "B3/S23")
	spec := run.Spec{Formats: formats.Names(), Default: "grid"}
	run.Attach(cmd, spec, func(s *run.Session, _ []string) error { return o.run(cmd, s) })
	return cmd
}

func (o *generateOptions) run(cmd *cobra.Command, s *run.Session) error {
	if o.soup.Rows == 0 || o.soup.Cols == 0 {
		return errors.New("generate needs --rows and --cols")
	}
	if err := o.checkEdge(); err != nil {
		return err
	}
	format := s.Format("grid")
	holdsRule := slices.Contains([]string{"rle", "mc", "cells", "life106", "json"}, format)
	if !holdsRule && (o.overrides.Rule != nil || o.overrides.Edge != "") {
		return run.RejectFlags(cmd, "to the format "+format+", which cannot hold it; use --format rle", "rule", "edge")
	}
	o.soup.Input = o.overrides
	generate := func(random *rand.Rand) (*life.Pattern, error) {
		return life.Generate(s.Context(), o.soup, random, s.Budget)
	}
	out := &printer{Session: s}
	if !s.IsPicture() {
		write := formats.Pick(s, "grid")
		return run.Generate(s, o.generation, generate, func(p *life.Pattern) error { return write(out, p) })
	}
	return out.print(pattern.GridFormat, func(yield func(*life.Pattern, error) bool) {
		for i := range o.generation.Number {
			if !yield(generate(o.generation.Rand(i))) {
				return
			}
		}
	})
}
