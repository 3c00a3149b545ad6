package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const (
	startMarks = "ASs"
	goalMarks  = "BGEg"
	usualMarks = startMarks + goalMarks
	markPairs  = "AB SG SE sg"
)

// maxMarks is the most starts that a maze may mark, and the most goals, and the most keys and doors.
const maxMarks = 1 << 20

// record notes a cell that is neither wall nor floor.
func (d *draft) record(cell string, at board.Cell) {
	s := find(d.others, cell)
	if s == nil {
		s = &symbol{text: cell}
		d.others = append(d.others, s)
	}
	s.count++
	mayBeMark := d.options.isMark(cell) || s.isUsualMark() || d.options.isLetter(cell)
	if s.count <= 2 || mayBeMark && s.count <= maxMarks {
		s.cells = append(s.cells, at)
	}
}

func (d *draft) forget(s *symbol) {
	d.others = slices.DeleteFunc(d.others, func(other *symbol) bool { return other == s })
}

// open makes a symbol's cells open, which accounts for it.
func (d *draft) open(s *symbol) {
	for _, c := range s.cells {
		d.maze.Open.Set(d.maze.Index(c))
	}
	d.forget(s)
}

// lone is the symbols that occur once and are still unexplained, and so may be marks.
func (d *draft) lone() []*symbol {
	return slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool { return s.count > 1 || d.isPlain(s) })
}

func (d *draft) hasWalls() bool {
	closed := d.maze.Open.Rows*d.maze.Open.Cols - d.maze.Open.Count()
	if d.options.Wall == "" || d.options.Open != "" {
		for _, s := range d.others {
			closed -= s.count
		}
	}
	return closed > 0
}

// takeMarks finds the marks that the flags name, or else the usual ones. Either may be missing.
func (d *draft) takeMarks() error {
	o := d.options
	start, err := d.markOf("start", o.StartMark, startMarks, o.Starts != nil)
	if err != nil {
		return err
	}
	goal, err := d.markOf("goal", o.GoalMark, goalMarks, o.Goals != nil || o.Needs != BothEnds)
	if err != nil {
		return err
	}
	isUsualStart := start != nil && o.StartMark == "" && o.Starts == nil
	isUsualGoal := goal != nil && o.GoalMark == "" && o.Goals == nil && o.Needs == BothEnds
	if err := d.checkMarks(start, goal, isUsualStart, isUsualGoal); err != nil {
		return err
	}
	isOnlyEnd := isUsualGoal && goal.count == 1 && start == nil && o.Starts == nil
	if isOnlyEnd && len(d.lone()) > 1 {
		return nil // beside another lone character, an E may as well be the entrance
	}
	if start != nil {
		d.starts = start.cells
		d.maze.Style.Start = markCharacter(start, 'S')
		d.open(start)
	}
	if goal == nil && start != nil && strings.EqualFold(start.text, "S") {
		goal = d.onlyOtherMark()
	}
	if goal != nil {
		d.goals = goal.cells
		d.maze.Style.Goal = markCharacter(goal, 'G')
		d.open(goal)
	}
	return nil
}

// checkMarks refuses marks that are too many, or that may mean something else, such as a second S,
// or an A with a G. A usual mark is one that no flag names or replaces.
func (d *draft) checkMarks(start, goal *symbol, isUsualStart, isUsualGoal bool) error {
	hasUsualGoals := isUsualGoal && goal.count > 1
	switch {
	case isUsualStart && start.count > 1:
		reason := d.errorAt(start.cells[1], "a second start; expected only the %q at %s", start.text, start.cells[0])
		choices := []dialect.Choice{
			choice("--start", start.cells[0].String(), "the first"),
			choice("--start-mark", start.text, "all of them"),
		}
		if d.mayBeTerrain() {
			choices = append(choices, d.meaningChoices(start)...)
		}
		return refuse(reason, choices...)
	case start != nil && start.count > maxMarks:
		return d.errorAt(start.cells[0], "more than %d starts, the limit", maxMarks)
	case goal != nil && goal.count > maxMarks:
		return d.errorAt(goal.cells[0], "more than %d goals, the limit", maxMarks)
	case hasUsualGoals && d.mayBeTerrain() && (goal.text != "G" || d.options.namesCells()):
		reason := d.errorAt(goal.cells[0], "%q may mark several goals, or be a kind of cell", goal.text)
		return refuse(reason, append(d.meaningChoices(goal), markChoice("goal", goal))...)
	case isUsualStart && isUsualGoal && !arePair(start, goal):
		reason := d.errorAt(goal.cells[0], "the start %q does not go with the goal %q", start.text, goal.text)
		return refuse(reason, pairChoice(start, goal), pairChoice(goal, start))
	}
	return nil
}

func arePair(start, goal *symbol) bool {
	return strings.Contains(markPairs, start.text+goal.text) || start.text == "S" && goal.count == 1
}

func markCharacter(s *symbol, otherwise rune) rune {
	if isCharacter(s.text) {
		return text.FirstRune(s.text)
	}
	return otherwise
}

// mayBeTerrain reports whether a letter that fills several cells may be the floor or the wall.
func (d *draft) mayBeTerrain() bool {
	hasFloor := first(d.kinds, func(s *symbol) bool { return slices.Contains(d.floors, s.text) }) != nil
	lacksWall := d.options.Open != "" && len(d.walls) == 0
	return d.isGrid() && !d.options.Weights && (!hasFloor || lacksWall)
}

// onlyOtherMark is the one lone character beside an S, as the goal. It is nil if the outer wall has a gap
// that could be the goal, since the character might then be an item such as a coin.
func (d *draft) onlyOtherMark() *symbol {
	lone, o := d.lone(), d.options
	if len(lone) != 1 || !d.hasWalls() {
		return nil
	}
	if o.Goals == nil && o.Needs == BothEnds {
		if len(d.freeGaps(slices.Concat(d.starts, lone[0].cells))) == 1 {
			return nil
		}
		d.assume("%q is the goal", lone[0].text)
	}
	return lone[0]
}

// markOf is the symbol that a flag names, or else the only usual one.
func (d *draft) markOf(end, named, usual string, isPlaced bool) (*symbol, error) {
	if named != "" {
		if mark := find(d.others, named); mark != nil {
			return mark, nil
		}
		return nil, d.errorf("no cell is marked %q; expected the --%s-mark in the maze", named, end)
	}
	marks := slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool {
		return !s.isOneOf(usual) || d.options.isMark(s.text)
	})
	switch {
	case len(marks) == 0:
		return nil, nil
	case len(marks) == 1 || isPlaced:
		return marks[0], nil
	}
	var choices []dialect.Choice
	for _, s := range marks {
		choices = append(choices, markChoice(end, s))
	}
	reason := d.errorAt(marks[1].cells[0], "both %q and %q may mark the %s", marks[0].text, marks[1].text, end)
	return nil, refuse(reason, choices...)
}
