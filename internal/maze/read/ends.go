package read

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// finish gives the cells their meaning, and takes each end from the flags, else the marks, else the lines
// that place them, else the gaps, else the corners.
func (d *draft) finish() (*board.Maze, error) {
	m := d.maze
	m.Diagonal = cmp.Or(d.options.Diagonal, m.Diagonal, board.None)
	steps := []func() error{d.checkOptions, d.takeCells, d.takeFlags, d.takeCoordinates, d.takeUnmarkedEnds, d.checkRest}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	m.Starts, m.Goals = d.starts, d.goals
	if d.starts != nil {
		m.StartAt(d.starts[0])
	}
	if d.isOuterWall {
		d.assume("%q is the wall, as it is all round", d.walls[0])
	}
	wantsPath := d.options.Needs == BothEnds
	if wantsPath && len(d.goals) > 1 && d.options.Goals == nil && !m.ThinWalls { // micromouse mazes all have several
		d.assume("%d goals are marked, and a path ends at the first that it meets", len(d.goals))
	}
	if wantsPath && len(d.starts) > 1 && d.options.Starts == nil {
		d.assume("%d starts are marked, and a path leaves from the nearest", len(d.starts))
	}
	for _, what := range d.assumed {
		d.src.NoteAssumption(what)
	}
	d.src.FlushNotes()
	return m, nil
}

func (d *draft) checkOptions() error {
	switch o := d.options; {
	case d.maze.ThinWalls && d.maze.Diagonal != board.None:
		return d.errorf("--diagonal does not apply to a maze whose walls are lines between its cells")
	case o.Invert && d.maze.Style.Image == nil:
		return d.errorf("--invert is for a picture; in text, expected --wall or --open")
	case o.Same && !d.isGrid():
		return d.errorf("--same is for a grid of characters, which this is not unless --input-format grid says so")
	case o.Keys != "" && (d.maze.Style.Image != nil || d.maze.Style.IsMap):
		return d.errorf("--keys is for a grid of characters or a drawing, which this is not")
	case o.namesCells() && !d.isGrid():
		return d.errorf("--wall, --open and --weights are for a grid of characters, which this is not")
	}
	return nil
}

// takeCells packs a grid, and finds the marks.
func (d *draft) takeCells() error {
	if d.options.Same {
		return d.addSymbols()
	}
	if d.maze.Open == nil {
		if err := d.pack(); err != nil {
			return err
		}
	}
	if err := d.takeLetters(); err != nil {
		return err
	}
	isCommon := func(s *symbol) bool {
		return (s.count > 1 && !s.isUsualMark() || s.isOneOf("01")) && !d.options.isMark(s.text)
	}
	lacksWall := len(d.walls) == 0 && d.isGrid() && !d.options.namesCells()
	if s := first(d.others, isCommon); s != nil && lacksWall {
		return refuse(d.errorAt(s.cells[0], "nothing tells which cells are walls"), d.meaningChoices(s)...)
	}
	if d.options.Needs == NoEnds {
		return nil
	}
	if err := d.takeMarks(); err != nil {
		return err
	}
	if d.options.Weights && (d.starts != nil || d.goals != nil) {
		d.assume("a marked cell costs nothing")
	}
	return d.checkKinds(true)
}

// takeFlags puts the ends where the flags say. Any lone character there marks that end.
func (d *draft) takeFlags() error {
	o, m := d.options, d.maze
	if m.Style.Image != nil { // its places are pixels
		return nil
	}
	places := slices.Concat(o.Starts, o.Goals)
	for _, c := range places {
		if !m.Contains(c) {
			return d.errorf("%s is off the board; expected a row from 1 to %d and a column from 1 to %d", c, m.Rows(), m.Cols())
		}
	}
	if o.Starts != nil {
		d.starts = o.Starts
	}
	if o.Goals != nil {
		d.goals = o.Goals
	}
	for _, s := range d.lone() {
		if slices.Contains(places, s.cells[0]) {
			d.open(s)
		}
	}
	return nil
}

// checkRest opens the usual marks that are left over, and refuses whatever else is.
func (d *draft) checkRest() error {
	hasMarks := d.options.Open == "" || d.options.Needs != NoEnds // "rooms --open" makes walls of them too
	for _, s := range slices.Clone(d.others) {
		if hasMarks && s.isUsualMark() && (s.count == 1 || d.maze.ThinWalls) {
			d.open(s)
		}
	}
	if err := d.checkKinds(false); err != nil {
		return err
	}
	return d.checkWall()
}

func (d *draft) lacksStart() bool { return d.starts == nil && d.options.Needs != NoEnds }
func (d *draft) lacksGoal() bool  { return d.goals == nil && d.options.Needs == BothEnds }

// ends is a start and a goal.
type ends [2]board.Cell

func (d *draft) corners() ends { return ends{{}, d.maze.LastCell()} }

// assumeEnds fills in the ends that are missing, and says so.
func (d *draft) assumeEnds(e ends, why string) {
	d.assume("%s (%s)", d.describe(e, "from", "to"), why)
	if d.lacksStart() {
		d.starts = e[:1]
	}
	if d.lacksGoal() {
		d.goals = e[1:]
	}
}

func (d *draft) endsChoice(e ends, why string) dialect.Choice {
	return dialect.Choice{Flags: d.describe(e, "--start", "--goal"), Glimpse: why}
}

// describe writes the ends that are missing after the given words, as in "from 1,1 to 3,4".
func (d *draft) describe(e ends, start, goal string) string {
	var parts []string
	if d.lacksStart() {
		parts = append(parts, fmt.Sprint(start, " ", e[0]))
	}
	if d.lacksGoal() {
		parts = append(parts, fmt.Sprint(goal, " ", e[1]))
	}
	return strings.Join(parts, " ")
}

// openings lists the open cells on a grid's border, in reading order.
func (d *draft) openings() (cells []board.Cell) {
	rows, cols := d.maze.Rows(), d.maze.Cols()
	lone := d.lone()
	for row := range rows {
		step := max(1, cols-1)
		if row == 0 || row == rows-1 {
			step = 1
		}
		for col := 0; col < cols; col += step {
			c := board.Cell{Row: row, Col: col}
			if d.maze.IsOpen(c) || first(lone, func(s *symbol) bool { return s.cells[0] == c }) != nil {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// hasOuterWall reports whether a grid's border is wall but for so many cells, which are not its first or last.
func (d *draft) hasOuterWall(mostGaps int) bool {
	corners := d.corners()
	return d.isGrid() && min(d.maze.Rows(), d.maze.Cols()) >= 3 &&
		!slices.ContainsFunc(corners[:], d.maze.IsOpen) && len(d.openings()) <= mostGaps
}

// isEnclosed reports whether a wall runs round the grid that is too long and too whole to be there by chance.
func (d *draft) isEnclosed() bool {
	rows, cols := d.maze.Rows(), d.maze.Cols()
	return max(rows, cols) > 3 && d.maze.Open.Count() > 0 && d.hasOuterWall(max(2, (rows+cols)/4))
}

// freeGaps is the gaps in the outer wall that count as ends, and are not one yet.
func (d *draft) freeGaps(taken []board.Cell) []board.Cell {
	gaps := slices.Clone(d.gaps)
	if !d.isContest && d.hasOuterWall(2) {
		gaps = d.openings()
	}
	return slices.DeleteFunc(gaps, func(gap board.Cell) bool { return slices.Contains(taken, gap) })
}

func (d *draft) hasCornerInWall() bool {
	m, corners := d.maze, d.corners()
	isWall := func(c board.Cell) bool { return !m.IsOpen(c) && (m.Water == nil || !m.Water.At(c)) }
	return d.lacksStart() && isWall(corners[0]) || d.lacksGoal() && isWall(corners[1])
}

// mayEndInWall reports whether the grid may be a contest's test, in which a corner is a wall on purpose.
func (d *draft) mayEndInWall() bool {
	style := d.maze.Style
	if d.isEnclosed() {
		return d.isContest && style.Wall == '#' && style.Open == '.' && d.openings() == nil
	}
	return (style.Wall == '#' || d.options.namesCells()) && style.Open != ' '
}

// unmarkedEnds is the two gaps, or the one that is not the other end, or else the corners.
// With a doubt, they may be offered but not assumed.
func (d *draft) unmarkedEnds() (e ends, why string, doubt error) {
	lacksBoth := d.lacksStart() && d.lacksGoal()
	gaps := d.freeGaps(slices.Concat(d.starts, d.goals))
	switch {
	case len(gaps) == 2:
		return ends{gaps[0], gaps[1]}, "the two gaps", nil
	case len(gaps) == 1 && !lacksBoth:
		return ends{gaps[0], gaps[0]}, "the gap", nil
	case len(d.gaps) > 0:
		doubt = d.errorf("the outer wall has %s, so the ends need --start and --goal", text.Plural(len(d.gaps), "gap"))
	case d.hasCornerInWall() && !d.mayEndInWall():
		doubt = d.errorf("an end is not marked, and its corner is a wall, so --start or --goal must say where it is")
	}
	if lacksBoth {
		return d.corners(), "the corners", doubt
	}
	return d.corners(), "the corner", doubt
}

// gapChoices offers the first and last openings in the outer wall, unless they are too few for the missing ends.
func (d *draft) gapChoices() []dialect.Choice {
	marked, gaps := slices.Concat(d.starts, d.goals), d.gaps
	if gaps == nil {
		gaps = d.openings()
	}
	gaps = slices.DeleteFunc(slices.Clone(gaps), func(c board.Cell) bool { return slices.Contains(marked, c) })
	if len(gaps) == 0 || len(gaps) == 1 && marked == nil {
		return nil
	}
	return []dialect.Choice{d.endsChoice(ends{gaps[0], gaps[len(gaps)-1]}, "the first and last gaps")}
}

// takeUnmarkedEnds refuses while a lone character may be a mark.
func (d *draft) takeUnmarkedEnds() error {
	if !d.lacksStart() && !d.lacksGoal() {
		return nil
	}
	e, why, doubt := d.unmarkedEnds()
	var choices []dialect.Choice
	if doubt == nil {
		choices = append(choices, d.endsChoice(e, why))
	} else {
		choices = d.gapChoices()
	}
	switch lone := d.lone(); {
	case len(lone) > 0:
		return d.refuseLone(lone, choices)
	case d.letterMark != nil:
		reason := d.errorAt(d.letterMark.cells[0], "%q may mark an end, though --keys names it", d.letterMark.text)
		return refuse(reason, append(d.markChoices([]*symbol{d.letterMark}), choices...)...)
	case doubt == nil:
		d.assumeEnds(e, why)
		return nil
	case d.gaps == nil:
		choices = append(choices, d.endsChoice(e, why+", with no solution"))
	}
	return refuse(doubt, choices...)
}
