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
		p.parsing.BatchSize = digBatchSize
		p.prepare = minimize
		p.emit = p.emitMinimized
		return p.run(files)
	})
	return cmd
}

func minimize(ctx context.Context, solver *sudoku.Solver, r *result) error {
	for i, found := range r.Found {
		if found == 1 {
			puzzle := sudoku.Puzzle{Givens: r.Puzzle(i).Clone(), Solution: r.Solution(i).Clone()}
			r.minimized = append(r.minimized, puzzle)
		}
	}
	return solver.Minimize(ctx, r.minimized)
}

func (p *pipeline) emitMinimized(r *result, i int) error {
	a := answerOf(&r.Solved, i)
	if a.found == 0 {
		return p.out.write(r.Form, a)
	}
	if a.found > 1 {
		const message = "the puzzle has several solutions; expected exactly one"
		return p.refuse(r.Form, errorAt(r.input, r.Lines[i], message))
	}
	a.puzzle = r.minimized[0].Givens
	a.showsPuzzle = true
	r.minimized = r.minimized[1:]
	if a.puzzle.Candidates != nil && p.session.Format("") == "" {
		return p.out.writeInput(r.Form, a)
	}
	return p.out.write(r.Form, a)
}
