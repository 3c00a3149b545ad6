package read

import (
	"fmt"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// checkSymbols refuses a maze whose symbols are not all accounted for, with the flags that would do it.
func (d *Draft) checkSymbols() error {
	o := d.options
	markFlags, unknown := d.guessMarks()
	coversAll := (o.Wall == "") != (o.Open == "") && !o.Weights // one flag alone makes all else the other kind
	switch {
	case d.legend.isUnsure:
		return d.askForWall(markFlags, unknown)
	case len(unknown) > 0 && !coversAll:
		return unknown[0].errorf(0, "unexpected %q; expected %s", unknown[0].character, d.expectedFor(unknown[0], markFlags))
	case markFlags != "" && (!coversAll || d.hasEndInWall()):
		return d.errorf("the ends are in doubt; expected flags such as%s", markFlags)
	case o.Wall != "" && !d.hasWalls() && d.likelyWall() != 0:
		return d.errorf("the maze has no %s, but it has %q; expected --wall to name its walls", text.Quote(o.Wall), d.likelyWall())
	case o.Wall != "" && !d.hasWalls() && len(d.others) > 0:
		d.src.Notef("the maze has no %s, so it has no walls, and %q is open", text.Quote(o.Wall), d.others[0].character)
	}
	return nil
}

// likelyWall is a character that was left open though it nearly always means a wall, or 0.
func (d *Draft) likelyWall() rune {
	unnamed := []rune(text.Without(d.legend.floors, d.options.Open))
	for _, s := range d.others {
		unnamed = append(unnamed, s.character)
	}
	return among(string(unnamed), usualWalls+text.Bars)
}

func wallFlag(walls ...rune) string { return "--wall " + text.ShellWord(string(walls)) }

// askForWall is for a grid in which either of two characters may be the wall.
func (d *Draft) askForWall(markFlags string, unknown []*symbol) error {
	a, b := min(d.maze.Style.Wall, d.maze.Style.Open), max(d.maze.Style.Wall, d.maze.Style.Open)
	if text.IsDigit(b) && (b > '1' || len(unknown) > 0 && text.IsDigit(unknown[0].character)) {
		return d.errorf("these digits may be costs; expected --weights, or --wall with the digits that are walls")
	}
	return d.errorf("either %c or %c may be the wall in this grid; expected %s or %s%s", a, b, wallFlag(a), wallFlag(b), markFlags)
}

// expectedFor says what should stand in place of a character, or which flags would allow it.
func (d *Draft) expectedFor(s *symbol, markFlags string) string {
	o, style, r := d.options, d.maze.Style, s.character
	allOpen := wallFlag([]rune(string(style.Wall)+d.legend.outer)...) + markFlags
	switch {
	case o.Weights:
		return "a cost, a wall or a mark"
	case o.Wall != "", d.maze.ThinWalls:
		return "an open cell, a wall or a mark"
	case text.IsDigit(r):
		return "--weights if digits are costs; if they are open, say " + allOpen
	case !d.hasWalls() && d.legend.outer == "":
		return "'#', '.' or a mark; if it is the wall, say " + wallFlag(r) + markFlags
	}
	return fmt.Sprintf("%q for a wall, %q for an open cell, or a mark; if all else is open, say %s", style.Wall, style.Open, allOpen)
}

// guessMarks takes one or two symbols that occur once each for ends. It returns the flags that would
// make them the ends that are missing, and the symbols that remain.
func (d *Draft) guessMarks() (flags string, unknown []*symbol) {
	var singles []*symbol
	for _, s := range d.others {
		if s.count == 1 {
			singles = append(singles, s)
		} else {
			unknown = append(unknown, s)
		}
	}
	if len(singles) == 2 && comesFirst(singles[1].character, singles[0].character) {
		slices.Reverse(singles)
	}
	var missing []string
	if d.starts == nil && d.options.Start == nil {
		missing = append(missing, "start")
	}
	if d.goals == nil && d.options.Goal == nil {
		missing = append(missing, "goal")
	}
	arePlaced := d.options.Start != nil && d.options.Goal != nil && len(singles) <= 2
	switch hasOtherWalls := d.hasWalls() || len(unknown) > 0; {
	case arePlaced && hasOtherWalls:
		return "", unknown
	case len(singles) > len(missing) || !hasOtherWalls:
		return "", d.others
	}
	for i, end := range missing[len(missing)-len(singles):] {
		flags += " --" + end + "-mark " + text.ShellWord(string(singles[i].character))
	}
	return flags, unknown
}

// checkWall doubts an outer wall that may as well be a border of floor, as in a grid of digits.
func (d *Draft) checkWall() error {
	l, style := &d.legend, d.maze.Style
	if !l.isInferred || strings.ContainsAny(l.walls, likelyWalls) || strings.ContainsAny(l.floors, usualFloors) {
		return nil
	}
	if d.options.Needs != BothEnds {
		return d.askForWall("", nil)
	}
	d.src.Notef("took %q as the wall, like the outer wall; --wall names another", style.Wall)
	if style.Wall == '1' && d.IsEnclosed() { // custom and the outer wall agree
		return nil
	}
	d.maze.Doubt = d.errorf("no path joins the ends if %q is the wall; expected %s or %s", style.Wall, wallFlag(style.Wall), wallFlag(style.Open))
	return nil
}
