package sudokucmd

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlekit/internal/batch"
	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

type generateOptions struct {
	run.Generation
	recipe sudoku.Recipe
	engine sudoku.Engine
}

func newGenerate() *cobra.Command {
	o := generateOptions{recipe: sudoku.Recipe{Size: 9, Symmetry: sudoku.NoSymmetry}}
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles with exactly one solution",
		Long: `Makes puzzles that have exactly one solution, and the difficulty that "puzzle sudoku rate" gives
them. A symmetry applies to where the givens stand.`,
		Example: `  puzzle sudoku generate --difficulty hard -f boxed
  puzzle sudoku generate --number 1000 --seed 7 -o book.txt
  puzzle sudoku generate --number 6 --symmetry rotate180 -o sheet.png`,
		Args: cobra.NoArgs,
	}
	run.Int(cmd, &o.recipe.Size, "size", "the side of the grid: "+sudoku.Sizes, 4, sudoku.MaxSize)
	run.Enum(cmd, &o.recipe.Difficulty, "difficulty", "the rating (default any)", sudoku.Difficulties...)
	run.Enum(cmd, &o.recipe.Symmetry, "symmetry", "the pattern of the givens", sudoku.Symmetries...)
	o.AddFlags(cmd, "puzzles")
	addEngineFlag(cmd, &o.engine)
	run.Attach(cmd, run.Spec{Formats: formats.Names(), Default: "line", Unit: workUnit}, func(s *run.Session, _ []string) error {
		if o.recipe.Size > 9 && o.engine == sudoku.Classic {
			return run.Reject(cmd, "as classic above 9x9, where it would not finish", "engine")
		}
		return o.run(s)
	})
	return cmd
}

func (o *generateOptions) run(s *run.Session) error {
	if err := o.recipe.Check(); err != nil {
		return err
	}
	perTask := max(1, min(digBatchSize, o.Number/s.Budget.Jobs()))
	if o.recipe.Size > 9 {
		perTask = 1
	}
	newWorker := func() batch.Worker[int, []answer] {
		solver := sudoku.NewSolver(sudoku.Options{Engine: o.engine, Budget: s.Budget})
		return func(ctx context.Context, task int, yield func([]answer) bool) error {
			answers, err := o.generate(ctx, solver, task*perTask, min(perTask, o.Number-task*perTask), s.IsJSON())
			s.Budget.Advance(int64(len(answers)))
			yield(answers)
			return err
		}
	}
	s.Budget.Plan(int64(o.Number))
	out := printer{session: s}
	for answers, err := range batch.Ordered(s.Context(), s.Budget.Jobs(), batch.Range((o.Number-1)/perTask+1), newWorker) {
		for i := 0; i < len(answers) && err == nil; i++ {
			err = out.write(sudoku.LineLayout, answers[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (o *generateOptions) generate(ctx context.Context, solver *sudoku.Solver, first, count int, rated bool) ([]answer, error) {
	streams := make([]*rand.Rand, count)
	for i := range streams {
		streams[i] = o.Rand(first + i)
	}
	puzzles, err := solver.Generate(ctx, o.recipe, streams)
	answers := make([]answer, len(puzzles))
	for i, puzzle := range puzzles {
		answers[i] = answer{puzzle: puzzle.Givens, solution: puzzle.Solution, found: 1, isNew: true}
		if rated {
			answers[i].difficulty, _ = sudoku.Rate(puzzle.Givens)
		}
	}
	return answers, err
}
