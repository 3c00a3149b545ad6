package sudokucmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/sudoku"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

func newCheck() *cobra.Command {
	var o inputOptions
	cmd := &cobra.Command{
		Use:   "check PUZZLE [ATTEMPT]",
		Short: "Find where a player went wrong",
		Long: `Prints each cell of the attempt that has a wrong digit, or has lost the right candidate, and exits 1.
If there is none, it says how many cells are left, and gives nothing away.

ATTEMPT may be left out if PUZZLE marks the player's digits: "+7" in HoDoKu's line, a digit outside
brackets in a boxed grid or not given in a link, or a second grid in the file, such as SadMan's [State].`,
		Example: `  puzzle sudoku check today.txt mine.txt
  puzzle sudoku check saved.sdk`,
		Args: cobra.MaximumNArgs(2),
	}
	o.addPuzzleFlags(cmd)
	run.Attach(cmd, textSpec(textFormat, "json"), o.check)
	return cmd
}

func (o *inputOptions) check(s *run.Session, files []string) error {
	if len(files) == 0 {
		files = []string{"-"}
	}
	puzzle, attempt, err := o.readGame(s, files)
	if err != nil {
		return err
	}
	if s.ShowsInput() {
		out := printer{session: s}
		if err := out.writeInput(sudoku.GridForm, answer{puzzle: puzzle}); err != nil {
			return err
		}
		return out.writeInput(sudoku.GridForm, answer{puzzle: attempt})
	}
	review, err := sudoku.Check(s.Context(), puzzle, attempt, sudoku.Options{Engine: o.engine, Budget: s.Budget})
	if err != nil {
		return err
	}
	if review.Solutions > 1 {
		s.Notef("the puzzle has several solutions")
	}
	switch {
	case review.Solutions == 0:
		s.Notef("the puzzle itself has no solution; compare its givens with the original")
	case !review.CanBeFinished && review.Mistakes == nil:
		s.Notef("each cell fits some solution, but no solution fits them all")
	default:
		return writeReview(s, review, puzzle)
	}
	return s.WriteNoSolution()
}

func (o *inputOptions) readGame(s *run.Session, files []string) (puzzle, attempt sudoku.Grid, err error) {
	o.parsing.Options = s.Dialect()
	o.parsing.WantsProgress = true
	o.parsing.BatchSize = 1
	var stages []sudoku.Grid
	read := func(src *text.Source) (err error) {
		stages, err = o.readStages(s, src)
		return run.Fatal(err)
	}
	err = s.EachInput(files[:1], read)
	switch {
	case err != nil:
		return puzzle, attempt, err
	case stages == nil: // the file did not open, as EachInput has reported
		return puzzle, attempt, run.ExitFailed
	case len(files) == 1 && len(stages) == 1:
		return puzzle, attempt, errors.New("the puzzle marks no digits as a player's; expected an ATTEMPT after it")
	case len(files) == 1:
		return stages[0], stages[len(stages)-1], nil
	}
	puzzle = stages[0]
	o.parsing.IsAttempt = true
	if puzzle.Size > board.UsualSize {
		o.parsing.Symbols = puzzle.Symbols // a few digits may not tell 0-F from 1-9A-G
	}
	if !board.IsSize(puzzle.Size) {
		o.parsing.Variants = append(o.parsing.Variants, shape.Jigsaw) // which may have any size
	}
	if err := s.ReadInput(files[1], read); err != nil {
		return puzzle, attempt, err
	}
	attempt = stages[len(stages)-1]
	if attempt.Variant == nil && !board.IsSize(attempt.Size) {
		attempt.Variant = puzzle.Variant // for its regions
	}
	if attempt.Size != puzzle.Size {
		err = fmt.Errorf("the attempt is %dx%d; expected %dx%d, like the puzzle",
			attempt.Size, attempt.Size, puzzle.Size, puzzle.Size)
	}
	return puzzle, attempt, err
}

// readStages reads one puzzle, and whatever the file holds of a player's progress with it.
func (o *inputOptions) readStages(s *run.Session, src *text.Source) ([]sudoku.Grid, error) {
	var stages []sudoku.Grid
	const maxStages = 4 // Simple Sudoku copies three: the givens, the digits and the pencil marks
	for b, err := range sudoku.Parse(src, o.parsing) {
		if err == nil {
			err = b.Err
		}
		isPuzzle := stages == nil && !o.parsing.IsAttempt
		if err == nil && isPuzzle && !s.ShowsInput() {
			solving := sudoku.Options{Engine: o.engine, Budget: s.Budget}
			_, err = checkOmissions(s.Context(), src.Name(), b, solving, new(sudoku.Solved))
		}
		if err != nil {
			return nil, err
		}
		g := b.Puzzle(0).Clone()
		changesGivens := stages != nil && !g.KeepsGivens(stages[0])
		if changesGivens || len(stages) >= maxStages {
			return nil, errorAt(src.Name(), b.Lines[0], "this is another puzzle; expected only one")
		}
		if givens, isMarked := b.Givens(); isMarked {
			stages = append(stages, givens)
		}
		stages = append(stages, g)
	}
	if len(stages) == 0 {
		return nil, src.Errorf("there is no puzzle")
	}
	return stages, nil
}

type mistakeJSON struct {
	Cell     grid.Cell `json:"cell"`
	Digit    string    `json:"digit,omitempty"`
	Expected []string  `json:"expected"`
}

func writeReview(s *run.Session, review sudoku.Review, puzzle sudoku.Grid) error {
	status := run.Solved
	mistakes := []mistakeJSON{}
	var lines []byte
	for _, m := range review.Mistakes {
		j := mistakeJSON{Cell: cellAt(m.Cell, puzzle)}
		for _, digit := range m.Expected {
			j.Expected = append(j.Expected, puzzle.Symbols.Name(digit))
		}
		cell := puzzle.Shape().CellName(m.Cell)
		if m.Digit == 0 {
			lines = fmt.Appendf(lines, "%s has lost a candidate; expected %s\n", cell, text.Or(j.Expected))
		} else {
			j.Digit = puzzle.Symbols.Name(m.Digit)
			lines = fmt.Appendf(lines, "%s is %s; expected %s\n", cell, j.Digit, text.Or(j.Expected))
		}
		mistakes = append(mistakes, j)
		status = run.None
		s.MarkUnsolved()
	}
	switch {
	case s.IsJSON():
		return s.WriteJSON(struct {
			Status   run.Status    `json:"status"`
			Mistakes []mistakeJSON `json:"mistakes"`
			Left     int           `json:"left"`
		}{status, mistakes, review.Left})
	case lines != nil:
		return s.Out.Put(lines)
	}
	return s.Out.WriteLine("No mistakes; " + text.Plural(review.Left, "cell") + " left.")
}
