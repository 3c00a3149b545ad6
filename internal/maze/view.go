package maze

import (
	"slices"
	"unicode"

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

	starts, goals       []Cell
	startBits, goalBits *board.Board // all the starts or goals; nil unless there are several
}

// brokenColor is for a wall that a path breaks.
func brokenColor() picture.Color { return picture.Series(3) }

// letterColor is the same for a key and its door.
func letterColor(l board.Letter) picture.Color {
	return picture.Region(int(unicode.ToLower(rune(l)) - 'a'))
}

// ViewMaze shows the bare maze.
func ViewMaze(m *Maze) View { return View{maze: m} }

// ViewEnds shows the maze and all its ends.
func ViewEnds(m *Maze, b *budget.Budget) (View, error) {
	v := View{maze: m, starts: m.Starts, goals: m.Goals}
	err := v.markEnds(m.Goals, b)
	return v, err
}

// View shows the region, and the starts.
func (r Region) View(b *budget.Budget) (View, error) {
	v := View{maze: r.maze, marked: r.bits, color: picture.Tint, starts: r.maze.Starts}
	err := v.markEnds(nil, b)
	return v, err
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
	err = v.markEnds(m.Goals, b)
	return v, err
}

func (v *View) markEnds(goals []Cell, b *budget.Budget) (err error) {
	v.startBits, err = bitmapOf(v.maze, v.starts, b)
	if err != nil {
		return err
	}
	v.goalBits, err = bitmapOf(v.maze, goals, b)
	return err
}

// bitmapOf returns nil for a single cell, which is quicker to compare than to look up.
func bitmapOf(m *Maze, cells []Cell, b *budget.Budget) (*board.Board, error) {
	if len(cells) < 2 {
		return nil, nil
	}
	bits, err := board.New(m.Open.Rows, m.Open.Cols, b)
	if err != nil {
		return nil, err
	}
	for _, c := range cells {
		bits.Set(m.Index(c))
	}
	return bits, nil
}

// letter is the key or door at a bit of the bitmap, or 0.
func (v *View) letter(bit Cell) board.Letter {
	m := v.maze
	if c := m.CellAt(m.Open.Index(bit)); m.Bit(c) == bit {
		return m.Letters[c]
	}
	return 0
}

func (v View) isWall(bit Cell) bool { return v.maze.Open.Contains(bit) && v.role(bit) == picture.Ink }

// role is what a bit of the bitmap shows.
func (v *View) role(bit Cell) picture.Color {
	m := v.maze
	switch index := m.Open.Index(bit); {
	case len(v.starts) > 0 && m.Bit(v.starts[0]) == bit, v.startBits != nil && v.startBits.Has(index):
		return picture.Start
	case len(v.goals) > 0 && m.Bit(v.goals[0]) == bit, v.goalBits != nil && v.goalBits.Has(index):
		return picture.Goal
	case m.Breaks > 0 && v.marked != nil && v.marked.Has(index) && !m.Open.Has(index):
		return brokenColor()
	case len(m.Letters) > 0 && v.letter(bit) != 0:
		return letterColor(v.letter(bit))
	case v.marked != nil && v.marked.Has(index):
		return v.color
	case m.Open.Has(index), m.Style.IsGap(index):
		return picture.Paper
	}
	return picture.Ink
}
