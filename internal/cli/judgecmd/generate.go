package judgecmd

import (
	"errors"
	"fmt"
	"iter"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/judge"
	"puzzlekit/internal/judge/jury"
	"puzzlekit/internal/judge/problems/problem"
	"puzzlekit/internal/judge/problems/scan"
	"puzzlekit/internal/judge/testset"
)

// generation is the flags that choose the generated inputs.
type generation struct {
	seed      uint64
	scale     problem.Scale
	generator string
}

func (g *generation) addFlags(cmd *cobra.Command) {
	run.Seed(cmd, &g.seed)
	g.scale = problem.Mixed
	run.Enum(cmd, &g.scale, "scale", "how large the inputs are", problem.Mixed, problem.Small, problem.Max)
	cmd.Flags().StringVar(&g.generator, "generator", "", "make each input with `CMD` SEED")
}

// buildGenerator builds the user's own, if the task can judge what it makes.
func (o *contestantOptions) buildGenerator(cmd *cobra.Command, task judge.Task) (jury.Program, error) {
	canJudge := task.Reference != nil || task.Interactor != nil || task.NeedsNoAnswers
	if task.Rules == nil && (o.generator == "" || !canJudge) {
		needed := "--generator"
		if cmd.Flags().Lookup("checker") != nil {
			needed += ", and --reference or --checker"
		}
		return jury.Program{}, fmt.Errorf("%s only compares outputs; to generate tests it needs %s", task.Name, needed)
	}
	if err := run.Exclusive(cmd, "generator", "scale"); err != nil {
		return jury.Program{}, err
	}
	return o.builder.Jury(cmd.Context(), "generator", o.generator)
}

// inputs come from the user's generator, or else from the problem's.
func (o *contestantOptions) inputs(
	cmd *cobra.Command, task judge.Task, count int,
) (iter.Seq2[problem.Input, error], error) {
	if task.Rules != nil && !cmd.Flags().Changed("generator") {
		return task.Rules.Inputs(cmd.Context(), o.seed, count, o.scale), nil
	}
	generator, err := o.buildGenerator(cmd, task)
	return judge.InputsOf(cmd.Context(), generator, o.seed, count, 1), err
}

type generateOptions struct {
	contestantOptions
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
the largest inputs last. For a problem of your own, name tokens or exact and a --generator.
Its answers come from --reference; without one, only the inputs are written.`,
		Example: `  puzzle judge generate cses-1193 --seed 7
  puzzle judge generate cses-1628 --scale max > big.in
  puzzle judge generate cses-1193 --number 20 -o tests
  puzzle judge generate tokens --generator gen.py --reference brute.cpp --number 20 -o tests`,
		ValidArgsFunction: completeProblem,
		RunE:              o.action(o.run),
	}
	o.generation.addFlags(cmd)
	o.addReferenceFlags(cmd, "the generator and the reference each get five times this CPU time, and at least 5s")
	run.Int(cmd, &o.number, "number", "how many tests to write", 1, testset.MaxWritten)
	cmd.Flags().StringVarP(&o.folder, "output", "o", "", "write tests into `DIR`")
	return cmd
}

func (o *generateOptions) run(cmd *cobra.Command, args []string) error {
	if o.number > 1 && o.folder == "" {
		return errors.New("--number needs -o DIR, a folder for the tests")
	}
	if o.reference != "" && o.folder == "" {
		return errors.New("--reference needs -o DIR, a folder for the answers")
	}
	task, err := o.loadTask(cmd, args, 0, 0)
	if err != nil {
		return err
	}
	task.NeedsNoAnswers = true
	inputs, err := o.inputs(cmd, task, o.number)
	if err != nil {
		return err
	}
	if o.folder != "" {
		return o.writeSet(cmd, task, inputs)
	}
	for input, err := range inputs {
		if err != nil {
			return err
		}
		if err := write(cmd, input.Text); err != nil {
			return err
		}
	}
	return nil
}

func (o *generateOptions) writeSet(cmd *cobra.Command, task judge.Task, inputs iter.Seq2[problem.Input, error]) error {
	set, err := testset.Create(o.folder, o.number)
	if err != nil {
		return err
	}
	set.OmitsAnswers = task.Rules == nil && task.Reference == nil
	previous, repeats := "", 0
	for input, err := range inputs {
		if err != nil {
			return err
		}
		checker, err := task.NewChecker(cmd.Context(), scan.File{Name: "the generated input", Content: input.Text}, nil)
		if err != nil {
			return err
		}
		if err := set.Add(input.Text, checker.Answer()); err != nil {
			return err
		}
		if input.Text == previous {
			repeats++
		}
		previous = input.Text
	}
	if o.generator != "" && o.number > 1 && repeats >= o.number-1 {
		run.Printf(cmd.ErrOrStderr(),
			"all the inputs are the same; expected the generator to use its last argument as a seed")
	}
	return nil
}
