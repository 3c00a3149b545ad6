package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
)

const (
	startMarks = "ASs"
	goalMarks  = "BGEg"
	markPairs  = "AB SG SE sg"

	pacManWall = "%"
	pacManPair = "P."
)

// MaxGoals is the most goals that a maze may mark.
const MaxGoals = 1 << 20

// symbol is a character that is neither wall nor floor, and where it stands.
type symbol struct {
	character rune
	count     int
	cells     []board.Cell // the first two, or all if they may be goals
	faults    []faultAt    // for the rows of the first two
}

func (s *symbol) errorf(nth int, format string, args ...any) error {
	return s.faults[nth](s.cells[nth].Col, format, args...)
}

func isMark(r rune) bool { return strings.ContainsRune(startMarks+goalMarks, r) }

func (d *Draft) find(r rune) *symbol {
	if i := slices.IndexFunc(d.others, func(s *symbol) bool { return s.character == r }); i >= 0 {
		return d.others[i]
	}
	return nil
}

func (d *Draft) record(r rune, at board.Cell, fault faultAt) {
	s := d.find(r)
	if s == nil {
		s = &symbol{character: r}
		d.others = append(d.others, s)
	}
	if s.count++; s.count <= 2 {
		s.cells, s.faults = append(s.cells, at), append(s.faults, fault)
	} else if s.count <= MaxGoals && (r == d.options.GoalMark || strings.ContainsRune(goalMarks+".", r)) {
		s.cells = append(s.cells, at)
	}
}

// takeMarks finds the start's and the goal's marks among the other symbols, and removes them.
func (d *Draft) takeMarks() (err error) {
	start, goal := d.lonePair()
	if start == nil {
		if start, goal, err = d.usualPair(); err != nil {
			return err
		}
	}
	switch {
	case start != nil && start.count > 1 && d.options.Start == nil:
		return start.errorf(1, "a second start; expected only the %q at %s, or --start ROW,COLUMN", start.character, start.cells[0])
	case goal != nil && goal.count > MaxGoals:
		return goal.errorf(0, "more than %d goals, the limit", MaxGoals)
	case start != nil:
		d.starts, d.maze.Style.Start = start.cells[:1], start.character
	}
	if goal != nil {
		d.goals, d.maze.Style.Goal = goal.cells, goal.character
	}
	marked := slices.Concat(d.starts, d.goals)
	for _, c := range marked {
		d.maze.Open.Set(d.maze.Index(c))
	}
	if d.options.Weights && marked != nil {
		d.src.Notef("a marked cell costs nothing")
	}
	d.others = slices.DeleteFunc(d.others, func(s *symbol) bool {
		isOpen := !d.options.Weights && (isMark(s.character) || s.character == '.')
		return s == start || s == goal || isOpen
	})
	if marked == nil && d.options.Start == nil && d.options.Goal == nil {
		d.takeMarkedGaps()
	}
	return nil
}

// usualPair finds the marks that the flags name, or else the usual ones. Either may be missing.
func (d *Draft) usualPair() (start, goal *symbol, err error) {
	o := d.options
	start, startErr := d.markOf(o.StartMark, "start", startMarks, o.Start != nil)
	goal, goalErr := d.markOf(o.GoalMark, "goal", goalMarks, o.Goal != nil)
	hasFlag := o.StartMark != 0 || o.GoalMark != 0 || o.Start != nil || o.Goal != nil
	switch finish := d.find('F'); {
	case startErr != nil || goalErr != nil:
		return nil, nil, cmp.Or(startErr, goalErr)
	case goal == nil && finish != nil && finish.count == 1 && finish != start && d.hasWalls():
		d.src.Notef("took 'F' as the goal; --goal-mark names another")
		return start, finish, nil
	case start == nil || goal == nil || hasFlag || strings.Contains(markPairs, string(start.character)+string(goal.character)):
		return start, goal, nil
	}
	return nil, nil, goal.errorf(0, "the start %q does not go with the goal %q; expected A and B, S and G, or --start-mark %[1]c --goal-mark %[2]c",
		start.character, goal.character)
}

func (d *Draft) hasWalls() bool { return d.maze.Open.Count() < d.maze.Open.Rows*d.maze.Open.Cols }

// markOf is the symbol that a flag names, or else the only usual one.
func (d *Draft) markOf(named rune, end, usual string, isPlaced bool) (mark *symbol, err error) {
	if named != 0 {
		if mark = d.find(named); mark == nil {
			return nil, d.errorf("no cell is marked %q; expected the --%s-mark in the maze", named, end)
		}
		return mark, nil
	}
	for _, s := range d.others {
		switch {
		case !strings.ContainsRune(usual, s.character) || strings.ContainsRune(d.options.named(), s.character):
		case mark == nil:
			mark = s
		case !isPlaced:
			return nil, s.errorf(0, "a second %s, marked %q; expected only the %q at %s, or --%[1]s-mark %[3]c", end, s.character, mark.character, mark.cells[0])
		}
	}
	return mark, nil
}
