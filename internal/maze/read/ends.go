package read

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// Finish takes each end from the options, else the marks, else the lines that place them, else the gaps, else the corners.
func (d *Draft) Finish() (*board.Maze, error) {
	m, o := d.maze, d.options
	m.Diagonal = cmp.Or(o.Diagonal, m.Diagonal, board.None)
	if err := cmp.Or(d.checkOptions(), d.takeMarks()); err != nil {
		return nil, err
	}
	if err := cmp.Or(d.checkSymbols(), d.place("start", o.Start, &d.starts), d.place("goal", o.Goal, &d.goals), d.takePlaces()); err != nil {
		return nil, err
	}
	if len(d.goals) > 1 && o.Needs == BothEnds && !m.ThinWalls { // in a micromouse file that is usual
		d.src.Notef("%d goals are marked; a path ends at the first that it meets", len(d.goals))
	}
	starts, goals := d.starts, d.goals
	var err error
	if starts == nil && o.Needs != NoEnds {
		starts, err = d.unmarkedEnd("start", 0, d.goals)
	}
	if goals == nil && o.Needs == BothEnds && err == nil {
		goals, err = d.unmarkedEnd("goal", 1, d.starts)
	}
	if err != nil {
		return nil, err
	}
	if m.Goals = goals; starts != nil {
		m.StartAt(starts[0])
	}
	return m, d.checkWall()
}

func (d *Draft) checkOptions() error {
	switch o, isPicture := d.options, d.maze.Style.Image != nil; {
	case d.maze.ThinWalls && d.maze.Diagonal != board.None:
		return d.errorf("--diagonal does not apply to a maze whose walls are lines between its cells")
	case o.Invert && !isPicture:
		return d.errorf("--invert is for a picture; in text, expected --wall or --open")
	case o.namesCells() && d.legend.walls+d.legend.floors == "":
		return d.errorf("--wall, --open and --weights are for a grid of characters, which this is not")
	}
	return nil
}

func (d *Draft) place(name string, flag *board.Cell, ends *[]board.Cell) error {
	switch {
	case flag == nil:
	case !d.maze.Contains(*flag):
		return d.errorf("the %s %s is off the board; expected a row from 1 to %d and a column from 1 to %d", name, *flag, d.maze.Rows(), d.maze.Cols())
	default:
		*ends = []board.Cell{*flag}
	}
	return nil
}

func (d *Draft) corners() [2]board.Cell {
	return [2]board.Cell{{}, {Row: d.maze.Rows() - 1, Col: d.maze.Cols() - 1}}
}

// hasEndInWall reports whether a corner that would stand in for a missing end is a wall.
func (d *Draft) hasEndInWall() bool {
	o, corners := d.options, d.corners()
	lacksStart := d.starts == nil && o.Start == nil && o.Needs != NoEnds
	lacksGoal := d.goals == nil && o.Goal == nil && o.Needs == BothEnds
	return lacksStart && !d.maze.IsOpen(corners[0]) || lacksGoal && !d.maze.IsOpen(corners[1])
}

// openings lists the open cells on a grid's border, in reading order.
func (d *Draft) openings() (cells []board.Cell) {
	rows, cols := d.maze.Rows(), d.maze.Cols()
	for row := range rows {
		step := max(1, cols-1)
		if row == 0 || row == rows-1 {
			step = 1
		}
		for col := 0; col < cols; col += step {
			if c := (board.Cell{Row: row, Col: col}); d.maze.IsOpen(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// hasOuterWall reports whether a grid's border is wall but for two cells at most, which are not its corners.
func (d *Draft) hasOuterWall() bool {
	corners := d.corners()
	return min(d.maze.Rows(), d.maze.Cols()) >= 3 && !slices.ContainsFunc(corners[:], d.maze.IsOpen) && len(d.openings()) <= 2
}

// IsEnclosed reports whether an outer wall is round the grid, and too long to be there by chance.
func (d *Draft) IsEnclosed() bool { return d.maze.Cols() > 3 && d.hasOuterWall() }

// isGrid reports whether the maze is characters for its cells, and no drawing or picture.
func (d *Draft) isGrid() bool { return !d.maze.ThinWalls && d.maze.Style.Image == nil }

// freeGaps is the gaps in the outer wall that count as ends, and are not one yet.
func (d *Draft) freeGaps(ends []board.Cell) []board.Cell {
	gaps := slices.Clone(d.gaps)
	if d.isGrid() && !d.isContest && d.hasOuterWall() {
		gaps = d.openings()
	}
	return slices.DeleteFunc(gaps, func(gap board.Cell) bool { return slices.Contains(ends, gap) })
}

// unmarkedEnd is the only gap that is not the other end, or the nth of two, or else the nth corner.
func (d *Draft) unmarkedEnd(name string, nth int, otherEnds []board.Cell) ([]board.Cell, error) {
	isGrid, free := d.isGrid(), d.freeGaps(otherEnds)
	switch corner := d.corners()[nth]; {
	case len(free) == 2:
		return free[nth : nth+1], nil
	case len(free) == 1 && (otherEnds != nil || d.options.Needs == StartOnly):
		return free, nil
	case !isGrid && len(d.gaps) > 0:
		return nil, d.errorf("the outer wall has %s, so the %s is unknown; expected %s", text.Plural(len(d.gaps), "gap"), name, d.endFlags(free))
	case d.noCorners != "":
		return nil, d.errorf("%s, so the %s is unknown; expected %s", d.noCorners, name, d.endFlags(nil))
	case isGrid && !d.maze.IsOpen(corner) && d.isDrawnByHand():
		return nil, d.errorf("no %s is marked, and the corner is a wall; expected %s", name, d.endFlags(d.openings()))
	default:
		if isGrid && nth == 0 && d.hasOuterWall() && len(d.openings()) == 2 {
			d.src.Notef("its ends are its corners, as in a contest; for its gaps, give %s", d.endFlags(d.openings()))
		}
		return []board.Cell{corner}, nil
	}
}

// isDrawnByHand tells a maze that is meant to have a way through from a contest's test, in which an
// end may well be a wall.
func (d *Draft) isDrawnByHand() bool {
	const leastSide = 7
	isSpacious := d.maze.Style.Open == ' ' && min(d.maze.Rows(), d.maze.Cols()) >= leastSide
	return d.legend.isInferred || isSpacious && !d.isContest
}

// endFlags spells the flags for the ends that are missing, with the first and the last of the places that might be meant.
func (d *Draft) endFlags(places []board.Cell) string {
	places = slices.DeleteFunc(slices.Clone(places), func(c board.Cell) bool { return slices.Contains(d.starts, c) || slices.Contains(d.goals, c) })
	for i := 0; d.pixelOf != nil && i < len(places); i++ {
		places[i] = d.pixelOf(places[i])
	}
	var flags []string
	if d.legend.isInferred {
		flags = append(flags, wallFlag(d.maze.Style.Wall))
	}
	if d.starts == nil {
		flags = append(flags, "--start ROW,COLUMN")
		if len(places) > 0 {
			flags[len(flags)-1], places = fmt.Sprint("--start ", places[0]), places[1:]
		}
	}
	if d.goals == nil && d.options.Needs == BothEnds {
		if flags = append(flags, "--goal ROW,COLUMN"); len(places) > 0 {
			flags[len(flags)-1] = fmt.Sprint("--goal ", places[len(places)-1])
		}
	}
	if d.pixelOf != nil {
		flags = append(flags, "(in pixels)")
	}
	return "flags such as " + strings.Join(flags, " ") + d.otherAdvice
}
