package judgecmd

import (
	"errors"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge/problems"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/testset"
)

// generation is the flags that choose the generated inputs.
type generation struct {
	seed  uint64
	scale problems.Scale
}

func (g *generation) addFlags(cmd *cobra.Command) {
	run.Seed(cmd, &g.seed)
	g.scale = problems.Mixed
	run.Enum(cmd, &g.scale, "scale", "how large the inputs are", problems.Mixed, problems.Small, problems.Max)
}

type generateOptions struct {
	generation
	number int
	folder string
}

func newGenerate() *cobra.Command {
	o := &generateOptions{number: 1}
	cmd := &cobra.Command{
		Use:   "generate PROBLEM",
		Short: "Print a random valid input, or write a set of tests",
		Long: `Print a random valid input.

The cases that break real solutions are mixed in: one-row boards, no solution, sums past 32 bits.
With --scale max the input is at the problem's limits.

With -o, write --number tests as .in and .ans files. A mixed set has the edge cases first, and
the largest inputs last.`,
		Example: `  puzzle judge generate cses-1193 --seed 7
  puzzle judge generate cses-1628 --scale max > big.in
  puzzle judge generate cses-1193 --number 20 -o tests`,
		ValidArgsFunction: completeProblem,
		RunE:              guarded(0, o.run),
	}
	o.addFlags(cmd)
	run.Int(cmd, &o.number, "number", "how many tests to write", 1, testset.MaxWritten)
	cmd.Flags().StringVarP(&o.folder, "output", "o", "", "write tests into `DIR`")
	return cmd
}

func (o *generateOptions) run(cmd *cobra.Command, args []string) error {
	rules, err := findRules(cmd, args, 0)
	switch {
	case err != nil:
		return err
	case o.folder != "":
		return o.writeSet(cmd, rules)
	case o.number > 1:
		return errors.New("--number needs -o DIR, a folder for the tests")
	}
	for input, err := range rules.Inputs(cmd.Context(), o.seed, 1, o.scale) {
		if err != nil {
			return err
		}
		if err := write(cmd, input.Text); err != nil {
			return err
		}
	}
	return nil
}

func (o *generateOptions) writeSet(cmd *cobra.Command, rules problems.Rules) error {
	set, err := testset.Create(o.folder, o.number)
	if err != nil {
		return err
	}
	for input, err := range rules.Inputs(cmd.Context(), o.seed, o.number, o.scale) {
		var key problems.Key
		if err == nil {
			key, err = rules.Solve(cmd.Context(), scan.File{Name: "the generated input", Content: input.Text})
		}
		if err == nil {
			err = set.Add(input.Text, key.Answer)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
