// Package sudokucmd is the sudoku command.
package sudokucmd

import (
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
		Short: "Solve, check, explain, rate and make Sudoku puzzles",
		Long: `Solves every puzzle in the input, in order, from 4x4 to 25x25.

A puzzle is one line, a grid with or without a frame, a CSV table, a LeetCode board, pencil marks,
a sukaku, a HoDoKu position, an OpenSudoku file, a Solo game ID, a jigsaw, a short or JSudoku killer,
or an f-puzzles link; the layout and the symbols are detected. Of several solutions the
lexicographically smallest is printed (above 9x9 any one, unless --smallest), and a line on standard
error says which puzzles had several.

A further rule is a line above its puzzle, such as "thermo: r1c1-r1c4" or "cage: 15 r1c1 r1c2". The
others are arrow, between, clone, difference, distinct, even, littlekiller, maximum, minimum, odd,
palindrome, pill, quadruple, ratio, regionsum, renban, sandwich, sum, whispers and xv.`,
		Example: `  puzzle sudoku puzzles.txt
  echo 1.....2..3.....4 | puzzle sudoku -f boxed
  puzzle sudoku --any --keep-going million.csv -o solutions.txt
  puzzle sudoku --count --limit 1000 draft.txt
  puzzle sudoku --variant diagonal x.txt
  puzzle sudoku link.txt --show-input
  puzzle sudoku today.sdk -o solved.png
  puzzle sudoku mine.txt --show-input -o to-print.pdf
  puzzle sudoku today.sdk --trace --steps 200 -o search.gif`,
	}
	o.search.AddFlags(cmd, "solution")
	cmd.Flags().BoolVar(&o.smallest, "smallest", false, "print the lexicographically smallest solution above 9x9 too")
	o.addFlags(cmd)
	spec := gridSpec()
	spec.Traces = true
	run.Attach(cmd, spec, func(s *run.Session, args []string) error { return o.run(cmd, s, args) })
	cmd.AddCommand(newCheck(), newExplain(), newRate(), newMinimize(), newGenerate())
	return cmd
}

// gridSpec is for a command that reads puzzles and writes grids.
func gridSpec() run.Spec {
	return run.Spec{
		Formats: formats.Names(), Shows: formats.Names(), Default: "the input's layout",
		Inputs: sudoku.InputFormats(), Sheet: run.PlainSheet, Unit: workUnit,
	}
}

// textSpec is for a command that reads puzzles and writes about them.
func textSpec(formats ...string) run.Spec {
	return run.Spec{Formats: formats, Shows: formats, Default: textFormat, Inputs: sudoku.InputFormats(), Unit: workUnit}
}

func (o *options) run(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	if err := run.Exclusive(cmd, "any", "count", "smallest"); err != nil {
		return err
	}
	if s.Trace != nil {
		return o.trace(cmd, s, files)
	}
	if o.search.All && !o.search.Count && s.Format(textFormat) == candidatesFormat {
		return o.trueCandidates(cmd, s, files)
	}
	if o.search.Count || o.search.Lists() {
		return o.countOrList(s, files)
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
		p.solving.Goal = sudoku.First
	}
	if s.IsPicture() {
		p.emit = func(r *result, i int) error { return p.out.write(r.Form, answerOf(&r.Solved, i)) }
	} else {
		p.prepare = func(_ context.Context, _ *sudoku.Solver, r *result) error {
			r.text = p.out.appendBatch(r.text, &r.Solved)
			return nil
		}
	}
	p.notesSeveral = !o.search.Any
	return p.run(files)
}

// countOrList leaves to the batch solver the puzzles with one solution or none, which are most.
func (o *options) countOrList(s *run.Session, files []string) error {
	p := o.pipeline(s, sudoku.Tally)
	if o.search.Count {
		if err := s.RequireCountFormat(); err != nil {
			return err
		}
		p.solving.Limit = o.search.Limit
		p.noneIsAnAnswer = true
		p.out.alwaysLine = true
	}
	p.emitAll = func(r *result) error {
		nextCount, stop := iter.Pull2(p.counts(r))
		defer stop()
		var i int
		var listed answer
		questions := run.Questions[sudoku.Grid]{
			All: func(yield func(sudoku.Grid, error) bool) {
				listed = answerOf(&r.Solved, i)
				p.solutions(r, i)(yield)
			},
			Count: func(int64) (*big.Int, error) {
				if r.Found[i] <= 1 {
					return big.NewInt(int64(r.Found[i])), nil
				}
				count, err, _ := nextCount()
				return count, err
			},
			Write: func(solution sudoku.Grid) error {
				listed.solution = solution
				return p.out.write(r.Form, listed)
			},
		}
		for i = range r.Found {
			if err := run.Answer(s, o.search, questions); err != nil {
				return err
			}
		}
		return nil
	}
	return p.run(files)
}

// counts yields the count of each puzzle that has several solutions.
func (p *pipeline) counts(r *result) iter.Seq2[*big.Int, error] {
	return func(yield func(*big.Int, error) bool) {
		var several []sudoku.Grid
		for i, found := range r.Found {
			if found > 1 {
				several = append(several, r.Puzzle(i).Clone())
			}
		}
		sudoku.Counts(p.session.Context(), several, p.solving)(yield)
	}
}

func (p *pipeline) solutions(r *result, i int) iter.Seq2[sudoku.Grid, error] {
	if r.Found[i] > 1 {
		return sudoku.Solutions(p.session.Context(), r.Puzzle(i).Clone(), p.solving)
	}
	return func(yield func(sudoku.Grid, error) bool) {
		if r.Found[i] == 1 {
			yield(r.Solution(i), nil)
		}
	}
}
