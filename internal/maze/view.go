package maze

import (
	"slices"

	"puzzlekit/internal/budget"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/picture"
)

// View is a maze to be shown, with a path or a region on it or with nothing.
type View struct {
	maze   *Maze
	marked *board.Board // nil if nothing is
	color  picture.Color
	path   Path

	starts, goals []Cell
	goalBits      *board.Board // every goal, where there are several
}

// ViewMaze shows the bare maze.
func ViewMaze(m *Maze) View { return View{maze: m} }

// ViewEnds shows the maze and all its ends.
func ViewEnds(m *Maze, b *budget.Budget) (View, error) {
	v := View{maze: m, starts: m.Starts, goals: m.Goals}
	err := v.markGoals(m.Goals, b)
	return v, err
}

// View shows the region, and the starts.
func (r Region) View() View {
	return View{maze: r.maze, marked: r.bits, color: picture.Tint, starts: r.maze.Starts}
}

// ViewPath shows a path from the start.
func ViewPath(m *Maze, p Path, b *budget.Budget) (View, error) {
	marked, err := board.New(m.Open.Rows, m.Open.Cols, b)
	if err != nil {
		return View{}, err
	}
	for c := range m.Steps(p).Cells(m.Bit(m.Start)) {
		marked.Set(marked.Index(c))
	}
	v := View{maze: m, marked: marked, color: picture.Trail, path: slices.Clone(p)}
	v.starts, v.goals = []Cell{m.Start}, []Cell{p.End(m.Start)}
	err = v.markGoals(m.Goals, b)
	return v, err
}

func (v *View) markGoals(goals []Cell, b *budget.Budget) (err error) {
	if len(goals) < 2 {
		return nil
	}
	v.goalBits, err = board.New(v.maze.Open.Rows, v.maze.Open.Cols, b)
	if err != nil {
		return err
	}
	for _, goal := range goals {
		v.goalBits.Set(v.maze.Index(goal))
	}
	return nil
}

func (v View) isWall(bit Cell) bool { return v.maze.Open.Contains(bit) && v.role(bit) == picture.Ink }

// role is what a bit of the bitmap shows.
func (v *View) role(bit Cell) picture.Color {
	m := v.maze
	for _, start := range v.starts {
		if m.Bit(start) == bit {
			return picture.Start
		}
	}
	switch index := m.Open.Index(bit); {
	case len(v.goals) > 0 && m.Bit(v.goals[0]) == bit, v.goalBits != nil && v.goalBits.Has(index):
		return picture.Goal
	case v.marked != nil && v.marked.Has(index):
		return v.color
	case m.Open.Has(index), m.Style.IsGap(index):
		return picture.Paper
	}
	return picture.Ink
}
