// Package queenscmd is the queens command.
package queenscmd

import (
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/queens"
	"puzzlekit/internal/text"
)

type options struct {
	search  run.Search
	placed  run.Cells
	regions bool
	solve   queens.Options

	drewBoard bool // in any input so far
}

// New returns the command.
func New() *cobra.Command {
	o := &options{search: run.Search{ListsByDefault: true}}
	cmd := &cobra.Command{
		Use:   "queens [N|FILE]...",
		Short: "Place N queens so that none attacks another",
		Long: `List, count or complete the ways to put N queens on an N by N board so that none
attacks another.

An argument of digits is N. A file holds N, or a board in which '.' is free, 'Q' is a placed
queen, and '*', '#' or 'x' is blocked. Solutions are listed in lexicographic order, each as
the column of every row's queen. Counts reach N = 27 and listings N = 100, though both take
hours well below that; --any finds one solution up to N = 100,000,000.`,
		Example: `  puzzle queens 8
  puzzle queens 16 --count --unique
  puzzle queens 20 --count --shard 3/100
  puzzle queens 8 --place 1,4 --place 5,2 -f board
  puzzle queens board.txt --any -o solved.png
  puzzle queens level.txt --regions -f boxed
  puzzle queens level.txt --regions --show-input -o level.pdf
  puzzle queens 1000000 --any
  puzzle queens 4 --trace`,
	}
	o.search.AddFlags(cmd, "solution")
	cmd.Flags().Var(&o.placed, "place", "put a queen on this row and column; may be repeated")
	run.Repeatable(cmd, "place")
	cmd.Flags().BoolVar(&o.regions, "regions", false,
		"the symbols are colours: one queen in each row, column and colour, and no two touch")
	cmd.Flags().BoolVar(&o.solve.Unique, "unique", false,
		"keep only the smallest of the solutions that are turns or reflections of each other")
	cmd.Flags().Var(&o.solve.Shard, "shard", "with --count, count only part K of M; the parts add up to the total")
	run.Engine(cmd, &o.solve.Engine, queens.Engines)
	spec := run.Spec{
		Formats: formats.Names(), Default: defaultFormat, Shows: unsolvedFormats, Sheet: run.PlainSheet,
		Inputs: queens.InputFormats(), Unit: "nodes", Traces: true,
	}
	run.Attach(cmd, spec, func(s *run.Session, args []string) error {
		if err := o.check(cmd, s); err != nil {
			return err
		}
		o.solve.Budget, o.solve.Trace = s.Budget, s.Trace
		return o.run(s, args)
	})
	cmd.SetFlagErrorFunc(explainNegativeSide)
	cmd.AddCommand(newCheck())
	return cmd
}

// explainNegativeSide is for "queens -3", which the flag parser takes for an unknown flag.
func explainNegativeSide(cmd *cobra.Command, err error) error {
	_, rest, _ := strings.Cut(err.Error(), "' in -")
	if rest != "" && text.IsDigits(rest[:1]) {
		_, err = queens.ParseSide("-" + rest)
		return err
	}
	return cmd.Root().FlagErrorFunc()(cmd, err)
}

func (o *options) check(cmd *cobra.Command, s *run.Session) error {
	if s.Format("") == "boxed" && !o.regions {
		return errors.New("the format boxed does not apply without --regions")
	}
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	if !o.search.Count {
		if err := run.Exclusive(cmd, "trace", "shard"); err != nil {
			return err
		}
		return run.RejectFlags(cmd, "without --count", "shard")
	}
	if err := run.Exclusive(cmd, "shard", "limit"); err != nil {
		return err
	}
	if err := run.Exclusive(cmd, "regions", "shard"); err != nil {
		return err
	}
	return s.RequireFormat("to a count", "json", "leetcode")
}

func (o *options) run(s *run.Session, args []string) error {
	if len(args) == 0 {
		args = []string{"-"}
	}
	for _, arg := range args {
		answer := o.answerFile
		if text.IsInteger(arg) && !o.regions {
			answer = o.answerNumber
		}
		// As with files, an N that fails is reported, and the rest are still answered.
		err := answer(s, arg)
		if s.IsFatal(err) {
			return err
		}
		s.Fail(err)
	}
	return nil
}

func (o *options) answerNumber(s *run.Session, digits string) error {
	if stated := s.Dialect(); !stated.IsAuto() && stated.Layout != queens.NumberFormat {
		return fmt.Errorf("--input-format %s does not apply to N; for a file of that name, write ./%s", stated.Layout, digits)
	}
	b, err := queens.ParseSide(digits)
	if err != nil {
		return err
	}
	defer s.Budget.Mark()()
	return o.answer(s, b)
}

func (o *options) answerFile(s *run.Session, name string) error {
	_, err := os.Stat(name)
	if name != "-" && !o.regions && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: no such file; expected a file, or N as a whole number from 1 to %d", name, queens.MaxSide)
	}
	return s.EachInput([]string{name}, func(src *text.Source) error {
		b, err := queens.Parse(src, queens.ParseOptions{Options: s.Dialect(), Regions: o.regions})
		if err != nil {
			return err
		}
		return o.answer(s, b)
	})
}

func (o *options) answer(s *run.Session, b queens.Board) error {
	b, err := b.Place(o.placed...)
	if err != nil {
		return err
	}
	questions := run.Questions[queens.Solution]{
		One: func() (queens.Solution, bool, error) { return queens.Any(s.Context(), b, o.solve) },
		All: queens.Solutions(s.Context(), b, o.solve),
		Count: func(limit int64) (*big.Int, error) {
			o.solve.Limit = limit
			return queens.Count(s.Context(), b, o.solve)
		},
	}
	if s.Trace != nil {
		questions.Write = func(found queens.Solution) error {
			return s.Trace.Found(string(queens.AppendColumns(nil, found, ' ')))
		}
	} else {
		w, err := o.newWriter(s, b)
		if err != nil {
			return err
		}
		if s.ShowsInput() {
			return w.show()
		}
		questions.Write, questions.Close = w.write, w.close
	}
	if clash := b.Clash(); clash != "" {
		s.Notef("%s", clash)
	} else if s.Trace == nil && o.mayTakeHours(b) {
		s.Notef("this may take hours or far longer; --any finds one solution")
	}
	return run.Answer(s, o.search, questions)
}

func (o *options) mayTakeHours(b queens.Board) bool {
	if o.search.Count {
		return o.search.Limit == 0 && o.solve.Shard == queens.Shard{} && queens.IsSlowToCount(b)
	}
	return !o.search.Any && queens.IsSlowToList(b)
}
