package sudokucmd

import (
	"context"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

// digBatchSize is how many puzzles are dug side by side: enough to fill the lanes at every step.
const digBatchSize = 128

func newMinimize() *cobra.Command {
	var o inputOptions
	cmd := &cobra.Command{
		Use:   "minimize [FILE...]",
		Short: "Remove givens while the solution stays unique",
		Long: `Removes, in reading order, each given that a puzzle can do without. The result has the same
one solution, and no given of it can be removed. A puzzle with several solutions is an error.`,
		Example: `  puzzle sudoku minimize easy.txt
  puzzle sudoku minimize solved.txt -f boxed`,
	}
	o.addFlags(cmd)
	run.Attach(cmd, gridSpec(), func(s *run.Session, files []string) error {
		p := o.pipeline(s, sudoku.Unique)
		p.parsing.BatchSize, p.prepare, p.emit = digBatchSize, minimize, p.emitMinimized
		return p.run(files)
	})
	return cmd
}

func minimize(ctx context.Context, solver *sudoku.Solver, page *page) error {
	for i, found := range page.Found {
		if found == 1 {
			page.minimized = append(page.minimized, sudoku.Puzzle{Givens: page.Puzzle(i).Clone(), Solution: page.Solution(i).Clone()})
		}
	}
	return solver.Minimize(ctx, page.minimized)
}

func (p *pipeline) emitMinimized(page *page, i int) error {
	a := answerOf(&page.Solved, i)
	switch a.found {
	case 0:
	case 1:
		a.puzzle, a.isNew, page.minimized = page.minimized[0].Givens, true, page.minimized[1:]
	default:
		return p.refuse(page.Form, page.errorAt(i, "the puzzle has several solutions; expected exactly one"))
	}
	if a.isNew && a.puzzle.Candidates != nil && p.session.Format("") == "" {
		return p.out.writeInput(page.Form, a)
	}
	return p.out.write(page.Form, a)
}
