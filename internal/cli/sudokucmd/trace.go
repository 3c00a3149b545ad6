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
	o.parsing.Options = s.Dialect()
	return s.EachInput(files, func(src *text.Source) error {
		for b, err := range sudoku.Parse(src, o.parsing) {
			if err != nil {
				return err
			}
			if err := o.traceBatch(s, src.Name(), b); err != nil {
				return err
			}
			b.Release()
		}
		return nil
	})
}

func (o *options) traceBatch(s *run.Session, input string, b *sudoku.Batch) error {
	if b.Err != nil {
		return run.Fatal(b.Err)
	}
	if _, err := checkOmissions(s.Context(), input, b, sudoku.Options{Budget: s.Budget}, new(sudoku.Solved)); err != nil {
		return run.Fatal(err)
	}
	for i := range b.Lines {
		if err := o.tracePuzzle(s, b.Puzzle(i).Clone()); err != nil {
			return err
		}
	}
	return nil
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
