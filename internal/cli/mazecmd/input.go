package mazecmd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlekit/internal/cli/run"
	"puzzlekit/internal/engine"
	"puzzlekit/internal/maze"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// input is the flags of every command that reads a maze.
type input struct {
	reading maze.ParseOptions
	moves   moves
	engine  engine.Name
}

func (in *input) addFlags(cmd *cobra.Command, needs maze.Ends) {
	flags, o := cmd.Flags(), &in.reading
	o.Needs = needs
	const atCell = " at this row and column, from 1 (of pixels, in an image); repeat for several"
	if needs != maze.NoEnds {
		flags.Var((*run.Cells)(&o.Starts), "start", "start"+atCell)
		flags.Var((*mark)(&o.StartMark), "start-mark", "the character or number at the start, or at each of several")
		flags.Var((*mark)(&o.GoalMark), "goal-mark", "the character or number at the goal")
		flags.Var(&in.moves, "moves", "allow only these of the moves UDLR, or a knight's moves with 'knight'")
		run.Repeatable(cmd, "start")
	}
	if needs == maze.BothEnds {
		flags.Var((*run.Cells)(&o.Goals), "goal", "end"+atCell)
		run.Repeatable(cmd, "goal")
	}
	flags.Var((*characters)(&o.Wall), "wall", "wall characters, or one number; alone, it makes all others open")
	flags.Var((*characters)(&o.Open), "open", "open characters, or one number; alone, it makes all others walls")
	flags.BoolVar(&o.Weights, "weights", false, "cells are costs, as packed digits or separated numbers")
	flags.BoolVar(&o.Invert, "invert", false, "in a picture, dark is open")
	run.Enum(cmd, &o.Diagonal, "diagonal", "diagonal moves (default none, but strict for a Moving AI map or scenario)",
		maze.NoDiagonals, maze.Strict, maze.Cut)
	run.Engine(cmd, &in.engine, maze.Engines)
}

// drawingSpec describes a command that reads a maze and can draw it. The first format is the default.
func drawingSpec(formats []string) run.Spec {
	return run.Spec{
		Formats: formats, Default: formats[0], Shows: mazeFormats.Names(),
		Sheet: run.PlainSheet, Inputs: maze.InputFormats(), Unit: unit,
	}
}

// each reads the maze in each file, and answers it or, under --show-input, prints it.
func (in *input) each(s *run.Session, files []string, answer func(*text.Source, *maze.Maze) error) error {
	o := in.reading
	o.Options = s.Dialect()
	if err := checkRoles(o); err != nil {
		return err
	}
	if in.moves == knight {
		if o.Diagonal.Moves() == 8 {
			return errors.New("--diagonal does not apply to a knight")
		}
		o.Diagonal = maze.NoDiagonals
	}
	out := &printer{Session: s}
	return s.EachInput(files, func(src *text.Source) error {
		m, err := maze.Parse(src, o)
		if err != nil {
			return err
		}
		if s.ShowsInput() {
			return out.showInput(src, m)
		}
		m.Knight = in.moves == knight
		isPlainGrid := !m.ThinWalls && m.Water == nil && m.Style.Image == nil
		if m.Knight && !isPlainGrid {
			return fmt.Errorf("%s: --moves knight does not apply to a drawing, a picture or a map with water", src.Name())
		}
		if !m.Knight && in.moves != "" {
			m.Banned = board.BannedMoves(string(in.moves))
		}
		return answer(src, m)
	})
}

// checkRoles refuses a character that two flags name. A mark may be listed as open too, since it is.
func checkRoles(o maze.ParseOptions) error {
	for _, cell := range append(cellsOf(o.Open), o.StartMark, o.GoalMark) {
		if slices.Contains(cellsOf(o.Wall), cell) {
			return fmt.Errorf("%q cannot be both a wall and an open cell", cell)
		}
	}
	if strings.ContainsAny(o.Wall+o.Open, o.Keys+strings.ToUpper(o.Keys)) {
		return errors.New("--wall or --open names a key or a door; expected each letter in one flag")
	}
	if o.StartMark != "" && o.StartMark == o.GoalMark {
		return fmt.Errorf("%q cannot mark both ends; expected --start or --goal for one", o.StartMark)
	}
	return nil
}

// cellsOf is the characters of a flag, or all of it if it may be one number.
func cellsOf(flag string) []string {
	if text.IsInteger(flag) {
		return []string{flag}
	}
	return strings.Split(flag, "")
}

// showInput writes a maze unsolved.
func (p *printer) showInput(src *text.Source, m *maze.Maze) error {
	switch p.Format("") {
	case "":
		return p.plainInput(src, m)
	case "json":
		return p.mazeJSON(m)
	}
	view, err := maze.ViewEnds(m, p.Budget)
	if err != nil {
		return err
	}
	return p.show(view)
}

func (p *printer) plainInput(src *text.Source, m *maze.Maze) error {
	if err := p.separate(); err != nil {
		return err
	}
	hasEnds, err := maze.WriteInput(p.Out, m)
	if hasEnds || err != nil {
		return err
	}
	var flags strings.Builder
	for _, start := range m.Starts {
		flags.WriteString(" --start " + start.String())
	}
	for _, goal := range m.Goals {
		flags.WriteString(" --goal " + goal.String())
	}
	src.Notef("the ends cannot be marked; they are%s", &flags)
	return nil
}

func (in *input) solving(s *run.Session) maze.Options {
	return maze.Options{Engine: in.engine, Budget: s.Budget, Trace: s.Trace}
}
