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
	goals  *board.Board // nil unless there are several
	path   Path
	ends   []Cell // the start, and then the goal if there is one
}

// View shows the bare maze.
func (m *Maze) View() View { return View{maze: m} }

// View shows the region, and the start.
func (r Region) View() View {
	return View{maze: r.maze, marked: r.bits, color: picture.Tint, ends: []Cell{r.maze.Start}}
}

// ViewPath shows a path from the start.
func (m *Maze) ViewPath(p Path, b *budget.Budget) (View, error) {
	marked, err := board.New(m.open.Rows, m.open.Cols, b)
	if err != nil {
		return View{}, err
	}
	for c := range m.steps(p).Cells(m.bit(m.Start)) {
		marked.Set(marked.Index(c))
	}
	v := View{maze: m, marked: marked, color: picture.Trail, path: slices.Clone(p), ends: []Cell{m.Start, p.End(m.Start)}}
	if len(m.Goals) > 1 {
		if v.goals, err = board.New(m.open.Rows, m.open.Cols, b); err != nil {
			return View{}, err
		}
		for _, goal := range m.Goals {
			v.goals.Set(m.index(goal))
		}
	}
	return v, nil
}

// steps turns moves between cells into steps on the bitmap.
func (m *Maze) steps(p Path) Path {
	if !m.thinWalls {
		return p
	}
	steps := make(Path, 0, 2*len(p))
	for _, move := range p {
		steps = append(steps, move, move)
	}
	return steps
}

// role is what a bit of the bitmap shows.
func (v View) role(bit Cell) picture.Color {
	m := v.maze
	for i, end := range v.ends {
		if m.bit(end) == bit {
			return [...]picture.Color{picture.Start, picture.Goal}[i]
		}
	}
	switch index := m.open.Index(bit); {
	case v.goals != nil && v.goals.Has(index):
		return picture.Goal
	case v.marked != nil && v.marked.Has(index):
		return v.color
	case m.open.Has(index), m.look.isGap(index):
		return picture.Paper
	}
	return picture.Ink
}
