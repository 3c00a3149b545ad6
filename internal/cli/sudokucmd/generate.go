package sudokucmd

import (
	"context"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
)

type generateOptions struct {
	run.Generation
	wanted sudoku.GenerateOptions
	engine engine.Name
}

func newGenerate() *cobra.Command {
	o := generateOptions{wanted: sudoku.GenerateOptions{Size: 9, Symmetry: sudoku.NoSymmetry}}
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles with exactly one solution",
		Long: `Makes puzzles that have exactly one solution. The difficulty is what "puzzle sudoku rate" prints,
and the symmetry is that of the givens' positions. A variant or a puzzle above 9x9 may have givens
to spare, which "puzzle sudoku minimize" removes.`,
		Example: `  puzzle sudoku generate --difficulty hard -f boxed
  puzzle sudoku generate --number 1000 --seed 7 -o book.txt
  puzzle sudoku generate --number 6 --symmetry rotate180 -o sheet.png
  puzzle sudoku generate --number 12 --difficulty easy --givens 38 --per-page 4 --answers -o booklet.pdf`,
		Args: cobra.NoArgs,
	}
	run.Int(cmd, &o.wanted.Size, "size", "the side of the grid: "+board.Sizes, 4, board.MaxSize)
	run.Enum(cmd, &o.wanted.Difficulty, "difficulty", "the rating (default any)", sudoku.Difficulties...)
	run.Enum(cmd, &o.wanted.Symmetry, "symmetry", "the pattern of the givens", sudoku.Symmetries...)
	const maxCells = board.MaxSize * board.MaxSize
	run.Int(cmd, &o.wanted.Givens, "givens", "leave exactly `N` givens (default about 24 at 9x9)", 1, maxCells)
	addVariantFlag(cmd, &o.wanted.Variants, shape.Diagonal, shape.Windoku)
	o.AddFlags(cmd, "puzzles")
	run.Engine(cmd, &o.engine, sudoku.Engines)
	spec := run.Spec{Formats: formats.Names(), Default: "line", Sheet: run.SheetWithAnswers, Unit: workUnit}
	run.Attach(cmd, spec, func(s *run.Session, _ []string) error {
		if o.wanted.Size > 9 && o.engine == engine.Classic {
			return run.RejectFlags(cmd, "as classic above 9x9, where it would not finish", "engine")
		}
		return o.run(s)
	})
	return cmd
}

func (o *generateOptions) run(s *run.Session) error {
	if err := o.wanted.Check(); err != nil {
		return err
	}
	perTask := max(1, min(digBatchSize, o.Number/s.Budget.Jobs()))
	if o.wanted.Size > 9 || o.wanted.Variants != nil {
		perTask = 1
	}
	out := printer{session: s}
	newGenerator := func() run.Generator[answer] { return o.newGenerator(s) }
	write := func(a answer) error { return out.write(sudoku.LineForm, a) }
	return run.GenerateInBatches(s, o.Generation, perTask, newGenerator, write)
}

func (o *generateOptions) newGenerator(s *run.Session) run.Generator[answer] {
	solver := sudoku.NewSolver(sudoku.Options{Engine: o.engine, Budget: s.Budget})
	return func(ctx context.Context, streams []*rand.Rand) ([]answer, error) {
		puzzles, err := solver.Generate(ctx, o.wanted, streams)
		answers := make([]answer, len(puzzles))
		for i, puzzle := range puzzles {
			answers[i] = answer{puzzle: puzzle.Givens, solution: puzzle.Solution, found: 1, showsPuzzle: true}
			if s.IsJSON() {
				answers[i].difficulty, _ = sudoku.Rate(puzzle.Givens, answers[i].solved(), sudoku.BasicTechniques)
			}
		}
		return answers, err
	}
}
