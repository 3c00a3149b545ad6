package mazecmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const (
	unitCost    = "1"
	rootTwoCost = "sqrt2"

	maxTurnCost = 1_000_000_000
)

// rules is the flags of the commands that measure paths: what a path may do, and what it pays.
type rules struct {
	input
	diagonalCost     string
	countStart       bool
	breaks, turnCost int
	facing           string
}

var (
	stateFlags  = []string{"break", "keys", "turn-cost"}   // under these, only a shortest path is found
	searchFlags = []string{"any", "all", "count", "limit"} // these ask for something else
)

func (r *rules) addFlags(cmd *cobra.Command, needs maze.Ends) {
	r.input.addFlags(cmd, needs)
	run.Enum(cmd, &r.diagonalCost, "diagonal-cost",
		"what a diagonal move costs (default sqrt2, but 1 with --weights)", rootTwoCost, unitCost)
	cmd.Flags().BoolVar(&r.countStart, "count-start", false, "a path pays for its first cell too")
	run.Int(cmd, &r.breaks, "break", "a path may pass through up to `K` walls", 0, board.MaxBreaks)
	cmd.Flags().Var((*keys)(&r.reading.Keys), "keys",
		"these small letters, such as abc or a-f, are keys, and their capitals are doors")
	run.Int(cmd, &r.turnCost, "turn-cost", "each quarter turn costs `N`", 0, maxTurnCost)
	run.Enum(cmd, &r.facing, "facing", "the way that a path faces at its start (default any)", "U", "D", "L", "R")
}

// check refuses the flags that have no meaning together.
func (r *rules) check(cmd *cobra.Command) error {
	if r.moves == knight {
		return run.RejectFlags(cmd, "to a knight", "turn-cost", "facing")
	}
	if !cmd.Flags().Changed("turn-cost") {
		return run.RejectFlags(cmd, "without --turn-cost", "facing")
	}
	return nil
}

// apply sets the rules of a maze, and refuses those that do not suit it.
func (r *rules) apply(cmd *cobra.Command, src *text.Source, m *maze.Maze) error {
	m.UnitDiagonal = r.diagonalCost == unitCost || r.diagonalCost == "" && m.Weights != nil
	m.CountStart = r.countStart
	m.Breaks = r.breaks
	m.TurnCost = float64(r.turnCost)
	if r.facing != "" {
		m.Facing = new(maze.Move(strings.Index("UDLR", r.facing)))
	}
	switch {
	case m.Breaks > 0 && m.Style.Image != nil:
		return fmt.Errorf("%s: --break does not apply to a picture; --show-input writes its cells as text", src.Name())
	case m.Breaks > 0 && m.Water != nil:
		return fmt.Errorf("%s: --break does not apply to a map with water", src.Name())
	case m.Weights != nil && (m.Breaks > 0 || len(m.Letters) > 0):
		src.Notef("a broken wall, a key or a door costs nothing")
	}
	if m.Diagonal == maze.NoDiagonals {
		return run.RejectFlags(cmd, "without --diagonal strict or cut", "diagonal-cost")
	}
	return nil
}

// checkState refuses every question but that of a shortest path, where a path has a state.
func (o *options) checkState(cmd *cobra.Command) error {
	if o.allKeys && o.reading.Keys == "" {
		return errors.New("--all-keys needs --keys, to say which letters are keys")
	}
	if at := slices.IndexFunc(stateFlags, cmd.Flags().Changed); at >= 0 {
		reason := "with --" + stateFlags[at]
		if err := run.RejectFlags(cmd, reason, "trace"); err != nil {
			return err
		}
		reason += ", under which only a shortest path is found"
		if err := run.RejectFlags(cmd, reason, searchFlags...); err != nil {
			return err
		}
	}
	return o.check(cmd)
}

// wantAllKeys makes the path collect every key. A marked goal counts only if a flag names it.
func (o *options) wantAllKeys(src *text.Source, m *maze.Maze) error {
	m.Wanted = m.AllKeys()
	if m.Wanted == 0 {
		return fmt.Errorf("%s: the maze has no key; expected one of --keys %s", src.Name(), o.reading.Keys)
	}
	if o.reading.Needs != maze.BothEnds && m.Goals != nil {
		src.Notef("the path ends at the last key; --goal %s would take it on to the marked goal", m.Goals[0])
		m.Goals = nil
	}
	return nil
}
