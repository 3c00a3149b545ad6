package sudokucmd

import (
	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

// trueCandidates answers --all -f candidates: one grid for each puzzle, with the digits that some solution has.
func (o *options) trueCandidates(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := run.RejectFlags(cmd, "with --all -f candidates, which takes in every solution", "limit"); err != nil {
		return err
	}
	p := o.pipeline(s, sudoku.Unique)
	p.emit = func(r *result, i int) error {
		a := answerOf(&r.Solved, i)
		if a.found > 1 {
			candidates, err := sudoku.TrueCandidates(s.Context(), a.puzzle, a.solution, p.solving)
			if err != nil {
				return err
			}
			a.solution = a.puzzle
			a.solution.Candidates = candidates
		}
		return p.out.write(r.Form, a)
	}
	return p.run(files)
}
