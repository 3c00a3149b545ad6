// Package mazecmd is the maze command.
package mazecmd

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/text"
)

type options struct {
	rules
	search   run.Search
	allKeys  bool
	scenario string
}

const unit = "cells" // of work, in --stats

// New returns the command.
func New() *cobra.Command {
	o := &options{}
	cmd := &cobra.Command{
		Use:   "maze [FILE...]",
		Short: "Find the way through a maze",
		Long: `Prints a shortest path through a maze, as the letters U, D, L and R.

A maze is a grid of characters or of costs, a drawing of +--+ or box-drawing walls, a Moving AI
map, or a picture. In a grid '#' is a wall and '.' or a space is open, unless the outer wall,
--wall or --open says otherwise. Its ends are --start and --goal; else marks, such as S and G or
a green and a red dot; else the two gaps in its outer wall; else the top left and the bottom right.
With several starts or goals, the path joins the nearest pair.

--any prints the path that a depth-first search finds, trying U, D, L, R and then UL, UR, DL,
DR. --all lists every path that visits no cell twice, in that order.

--break, --keys and --turn-cost change what a path may do and what it pays. They combine, and only
a shortest path is then found. It may visit a cell twice, as when it fetches a key.`,
		Example: `  printf '..#\n#..\n' | puzzle maze
  puzzle maze maze.txt -f grid
  puzzle maze maze.png -o solved.png
  puzzle maze grid.csv --wall 1 --start 2,1 --goal 9,9 --diagonal strict
  puzzle maze odd.txt --wall x --start-mark m --goal-mark c
  puzzle maze matrix.csv --weights --count-start --moves RD -f length
  puzzle maze maze.txt --break 2 --turn-cost 1000 --facing R -f length
  puzzle maze vault.txt --start-mark @ --keys a-z --all-keys
  puzzle maze arena.map --scenario arena.map.scen
  puzzle maze maze.txt --any --trace -o search.gif`,
	}
	o.addFlags(cmd, maze.BothEnds)
	cmd.Flags().BoolVar(&o.allKeys, "all-keys", false, "collect every key, and then go on to any --goal or --goal-mark")
	o.search.AddFlags(cmd, "path")
	cmd.Flags().StringVar(&o.scenario, "scenario", "", "print a length for each query of this Moving AI `FILE`")
	spec := drawingSpec(pathFormats.Names())
	spec.Traces = true
	run.Attach(cmd, spec, func(s *run.Session, files []string) error {
		if cmd.Flags().Changed("scenario") {
			return o.runScenario(cmd, s, files)
		}
		return o.run(cmd, s, files)
	})
	cmd.AddCommand(newDistances(), newReach(), newRooms(), newGenerate())
	return cmd
}

func (o *options) run(cmd *cobra.Command, s *run.Session, files []string) error {
	if err := o.search.Check(cmd); err != nil {
		return err
	}
	if err := o.checkState(cmd); err != nil {
		return err
	}
	if err := checkStarts(cmd, o.reading.Starts); err != nil {
		return err
	}
	if o.allKeys && o.reading.Goals == nil && o.reading.GoalMark == "" {
		o.reading.Needs = maze.StartOnly
	}
	if o.search.Count {
		if err := s.RequireCountFormat(); err != nil {
			return err
		}
	}
	hasOneAnswer := len(files) <= 1 && !o.search.Lists()
	out := &printer{Session: s, paintsInput: hasOneAnswer && !cmd.Flags().Changed("title")}
	return o.each(s, files, func(src *text.Source, m *maze.Maze) error {
		if err := o.apply(cmd, src, m); err != nil {
			return err
		}
		if err := checkStarts(cmd, m.Starts); err != nil {
			return err
		}
		if o.allKeys {
			if err := o.wantAllKeys(src, m); err != nil {
				return err
			}
		}
		noteWalledEnds(src, m, "start", m.Starts)
		noteWalledEnds(src, m, "goal", m.Goals)
		return o.answer(out, m)
	})
}

func checkStarts(cmd *cobra.Command, starts []maze.Cell) error {
	if len(starts) < 2 {
		return nil
	}
	return run.RejectFlags(cmd, "to several starts, of which only a shortest path is found", searchFlags...)
}

// noteWalledEnds explains an answer that would look like a mistake.
func noteWalledEnds(src *text.Source, m *maze.Maze, name string, ends []maze.Cell) {
	for _, end := range ends {
		if m.IsOpen(end) {
			continue
		}
		if m.Water != nil && (m.Water.At(end) || m.Land.At(end)) {
			src.Notef("no move leads between land and water")
			return
		}
		src.Notef("the %s, %s, is a wall", name, end)
	}
}

func (o *options) answer(out *printer, m *maze.Maze) error {
	if out.Trace != nil && len(m.Starts) > 1 {
		return errors.New("--trace follows one start, and this maze has several; expected one --start")
	}
	var write func(*printer, *maze.Maze, maze.Path) error
	switch {
	case out.Trace != nil:
		write = (*printer).traced
	case m.Knight:
		write = pathFormats.Pick(out.Session, "path")
	default:
		write = pathFormats.Pick(out.Session, "moves")
	}
	ctx := out.Context()
	solving := o.solving(out.Session)
	solving.LengthOnly = out.Format("") == "length"
	find := maze.ShortestFromAny
	if o.search.Any {
		find = maze.Any
	}
	return run.Answer(out.Session, o.search, run.Questions[maze.Path]{
		One: func() (maze.Path, bool, error) { return find(ctx, m, solving) },
		All: maze.Solutions(ctx, m, solving),
		Count: func(limit int64) (*big.Int, error) {
			solving.Limit = limit
			return maze.Count(ctx, m, solving)
		},
		Write: func(p maze.Path) error { return write(out, m, p) },
	})
}

func (o *options) runScenario(cmd *cobra.Command, s *run.Session, files []string) error {
	const reason = "to a scenario"
	rejected := []string{"start", "goal", "start-mark", "goal-mark", "all", "any", "count", "limit", "trace"}
	rejected = slices.Concat(rejected, stateFlags, []string{"all-keys", "facing"})
	if err := run.RejectFlags(cmd, reason, rejected...); err != nil {
		return err
	}
	if err := s.RequireFormat(reason, "length", "json"); err != nil {
		return err
	}
	switch {
	case o.moves == knight:
		return errors.New("--moves knight does not apply " + reason)
	case len(files) > 1:
		return errors.New("--scenario is for one map; expected a single FILE")
	case o.scenario == "-" && (len(files) == 0 || files[0] == "-"):
		return errors.New("the map and the scenario cannot both be standard input; expected a FILE for one")
	}
	o.reading.Needs = maze.NoEnds
	o.reading.Diagonal = cmp.Or(o.reading.Diagonal, maze.Strict)
	out := &printer{Session: s}
	return o.each(s, files, func(src *text.Source, m *maze.Maze) error {
		if err := o.apply(cmd, src, m); err != nil {
			return err
		}
		return s.ReadInput(o.scenario, func(queries *text.Source) error {
			answers := maze.Lengths(s.Context(), m, maze.ParseScenario(queries, m), o.solving(s))
			return run.List(s, answers, 0, out.scenarioAnswer)
		})
	})
}
