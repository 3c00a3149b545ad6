// Package sudokucmd is the sudoku command.
package sudokucmd

import (
	"cmp"
	"context"
	"iter"
	"math/big"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/sudoku"
)

const workUnit = "steps"

type options struct {
	inputOptions
	search   run.Search
	smallest bool
}

// New returns the command.
func New() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:   "sudoku [FILE...]",
		Short: "Solve, explain, rate and make Sudoku puzzles",
		Long: `Solves every puzzle in the input, in order, from 4x4 to 25x25.

A puzzle is one line, a grid with or without a frame, a CSV table or a LeetCode board; the layout
and the symbols are detected. Of several solutions the lexicographically smallest is printed (above
9x9 any one, unless --smallest), and a line on standard error says which puzzles had several.`,
		Example: `  puzzle sudoku puzzles.txt
  echo 1.....2..3.....4 | puzzle sudoku -f boxed
  puzzle sudoku --any --keep-going million.csv -o solutions.txt
  puzzle sudoku --count --limit 1000 draft.txt
  puzzle sudoku today.sdk -o solved.png`,
	}
	o.search.AddFlags(cmd, "solution")
	cmd.Flags().BoolVar(&o.smallest, "smallest", false, "print the lexicographically smallest solution above 9x9 too")
	o.addFlags(cmd)
	spec := run.Spec{Formats: formats.Names(), Default: "the input's layout", Unit: workUnit}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error { return o.run(cmd, s, args) })
	cmd.AddCommand(newExplain(), newRate(), newMinimize(), newGenerate())
	return cmd
}

func (o *options) run(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := cmp.Or(o.search.Check(cmd), run.Exclusive(cmd, "any", "smallest"), run.Exclusive(cmd, "count", "smallest")); err != nil {
		return err
	}
	switch {
	case o.search.Count:
		return o.count(s, files)
	case o.search.Lists():
		return o.list(s, files)
	}
	return o.solve(s, files)
}

func (o *options) solve(s *run.Session, files []string) error {
	p := o.pipeline(s, sudoku.Usual)
	switch {
	case o.smallest:
		p.solving.Goal = sudoku.Smallest
	case o.search.Any && s.IsJSON():
		p.solving.Goal = sudoku.Unique // the field "unique" must be known
	case o.search.Any:
		p.solving.Goal = sudoku.Any
	}
	if s.IsPicture() {
		p.emit = func(page *page, i int) error { return p.out.write(page.Layout, answerOf(page.Batch, i)) }
	} else {
		p.prepare = func(_ context.Context, _ *sudoku.Solver, page *page) error {
			page.text = p.out.appendBatch(page.text, page.Batch)
			return nil
		}
	}
	p.notesSeveral = !o.search.Any
	return p.run(files)
}

// count leaves to the batch solver the puzzles with one solution or none, which are most.
func (o *options) count(s *run.Session, files []string) error {
	if err := s.RequireCountFormat(); err != nil {
		return err
	}
	p := o.pipeline(s, sudoku.Unique)
	p.solving.Limit, p.noneIsAnAnswer, p.out.isPlain = o.search.Limit, true, true
	p.emitAll = func(page *page) error {
		var several []sudoku.Grid
		for i, found := range page.Found {
			if found > 1 {
				several = append(several, page.Puzzle(i).Clone())
			}
		}
		nextCount, stop := iter.Pull2(sudoku.Counts(s.Context(), several, p.solving))
		defer stop()
		for _, found := range page.Found {
			count, err := big.NewInt(int64(found)), error(nil)
			if found > 1 {
				count, err, _ = nextCount()
			}
			if err == nil {
				err = s.WriteCount(count)
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return p.run(files)
}

func (o *options) list(s *run.Session, files []string) error {
	p := o.pipeline(s, sudoku.Unique)
	p.emit = func(page *page, i int) error {
		a := answerOf(page.Batch, i)
		switch a.found {
		case 0:
			return nil
		case 1:
			return p.out.write(page.Layout, a)
		}
		return run.List(s, sudoku.Solutions(s.Context(), a.puzzle, p.solving), o.search.Limit, func(solution sudoku.Grid) error {
			a.solution = solution
			return p.out.write(page.Layout, a)
		})
	}
	return p.run(files)
}
