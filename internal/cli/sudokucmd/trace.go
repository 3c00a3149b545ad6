package sudokucmd

import (
	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/text"
)

// trace takes the puzzles one at a time, and leaves out the batch solver.
func (o *options) trace(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := run.RejectFlags(cmd, "with --trace", "keep-going"); err != nil {
		return err
	}
	if !o.search.Any && !o.search.Lists() {
		o.search.Limit = 1 // the first of a listing is the smallest solution
	}
	o.parsing.Options.Options = s.Dialect()
	return s.EachInput(files, func(src *text.Source) error {
		for batch, err := range sudoku.Parse(src, o.parsing) {
			if err == nil {
				err = run.Fatal(batch.Err)
			}
			if err == nil {
				err = run.Fatal(checkOmissions(s.Context(), src.Name(), batch, sudoku.Options{Budget: s.Budget}))
			}
			for i := 0; err == nil && i < len(batch.Lines); i++ {
				err = o.tracePuzzle(s, batch.Puzzle(i).Clone())
			}
			if err != nil {
				return err
			}
			batch.Release()
		}
		return nil
	})
}

func (o *options) tracePuzzle(s *run.Session, puzzle sudoku.Grid) error {
	if clash, ok := puzzle.Clash(); ok {
		s.Notef("%s", clash)
	}
	solving := sudoku.Options{Budget: s.Budget, Trace: s.Trace}
	return run.Answer(s, o.search, run.Questions[sudoku.Grid]{
		One:   func() (sudoku.Grid, bool, error) { return sudoku.Any(s.Context(), puzzle, solving) },
		All:   sudoku.Solutions(s.Context(), puzzle, solving),
		Write: func(solution sudoku.Grid) error { return s.Trace.Found(solution.String()) },
	})
}
