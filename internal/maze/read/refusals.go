package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// refuse is the reason alone if there is no choice.
func refuse(reason error, choices ...dialect.Choice) error {
	if len(choices) == 0 {
		return reason
	}
	return &dialect.Refusal{Reason: reason, Choices: choices}
}

func choice(flag, cells, glimpse string) dialect.Choice {
	return dialect.Choice{Flags: flag + " " + text.ShellQuote(cells), Glimpse: glimpse}
}

// meaningChoices is the flags that would say what a kind of cell is.
func (d *draft) meaningChoices(s *symbol) (choices []dialect.Choice) {
	o := d.options
	add := func(flag string, cells []string, meaning string) {
		all := append(slices.Clip(cells), s.text)
		if len(all) == 1 || text.Every(all, isCharacter) { // a number stands alone
			choices = append(choices, choice(flag, strings.Join(all, ""), text.Quote(s.text)+meaning))
		}
	}
	switch {
	case !d.isGrid(), o.Wall != "" && !o.coversAll():
		return nil
	case o.Weights:
		add("--wall", nil, " is a wall")
	case o.Wall != "":
		add("--open", d.floors, " is open")
	case o.Open != "":
		add("--wall", d.walls, " is a wall")
	case len(d.walls) > 0:
		choices = append(choices, choice("--wall", d.walls[0], "all else is open"))
		add("--wall", d.walls, " is a wall too")
	default:
		for _, kind := range slices.DeleteFunc(d.likelyWalls(s), o.isMark) {
			choices = append(choices, choice("--wall", kind, "all else is open"))
		}
		if len(d.kinds) == 1 && o.StartMark != "" {
			add("--open", nil, " is open")
		}
	}
	mayBeCost := func(kind *symbol) bool { return isNumber(kind.text) || kind.isOneOf("#"+usualMarks+text.Undecoded) }
	if isNumber(s.text) && !o.namesCells() && d.coordinates == nil && text.Every(d.kinds, mayBeCost) {
		choices = append(choices, dialect.Choice{Flags: "--weights", Glimpse: "the numbers are costs"})
	}
	return choices
}

// likelyWalls is a kind of cell and the two commonest, in a grid that has no known wall.
func (d *draft) likelyWalls(s *symbol) []string {
	cells := []string{s.text}
	if s.isOneOf("01") && find(d.kinds, " ") == nil {
		cells = []string{"0", "1"}
	}
	for _, kind := range d.kinds[:min(2, len(d.kinds))] {
		if !kind.isOneOf(usualFloors) && kind.count > 1 {
			cells = append(cells, kind.text)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(cells)))
}

// markChoice names the mark of one end.
func markChoice(end string, s *symbol) dialect.Choice {
	return choice("--"+end+"-mark", s.text, "at "+s.cells[0].String())
}

func pairChoice(start, goal *symbol) dialect.Choice {
	flags := markChoice("start", start).Flags + " " + markChoice("goal", goal).Flags
	return dialect.Choice{Flags: flags, Glimpse: "from " + start.cells[0].String() + " to " + goal.cells[0].String()}
}

// markChoices is the ways in which the first few lone symbols may be the ends that are missing.
func (d *draft) markChoices(lone []*symbol) (choices []dialect.Choice) {
	const most = 3
	lone = lone[:min(len(lone), most)]
	isPair := d.lacksStart() && d.lacksGoal() && len(lone) > 1
	for _, s := range lone {
		for _, goal := range lone {
			if isPair && goal != s {
				choices = append(choices, pairChoice(s, goal))
			}
		}
		if !isPair && d.lacksStart() {
			choices = append(choices, markChoice("start", s))
		}
		if !isPair && d.lacksGoal() {
			choices = append(choices, markChoice("goal", s))
		}
	}
	return choices
}

// refuseLone offers the characters as marks, and the other ends if they can then be given another meaning.
func (d *draft) refuseLone(lone []*symbol, otherEnds []dialect.Choice) error {
	choices, meanings := d.markChoices(lone), d.meaningChoices(lone[0])
	switch {
	case d.options.coversAll() || meanings != nil && !d.options.Weights:
		choices = append(choices, otherEnds...)
	case len(lone) > 2 || len(lone) == 2 && d.lacksStart() != d.lacksGoal():
		return d.checkKinds(false)
	}
	if len(d.walls) == 0 || d.options.Weights {
		choices = append(choices, meanings...)
	}
	return refuse(d.errorAt(lone[0].cells[0], "%q may mark an end", lone[0].text), choices...)
}

// checkKinds refuses a kind of cell that neither the flags nor the conventions explain.
// With allowsLone it passes over those that occur once, which may yet be marks.
func (d *draft) checkKinds(allowsLone bool) error {
	lone := d.lone()
	for _, s := range d.others {
		if allowsLone && slices.Contains(lone, s) {
			continue
		}
		if s.text == text.Undecoded && len(d.wide) < lastWideCode-firstWideCode {
			return d.errorAt(s.cells[0], "this cell is not text; expected an --encoding that fits")
		}
		if !d.options.coversAll() || s.text == text.Undecoded {
			reason := d.errorAt(s.cells[0], "%q is not known as a wall, an open cell or a mark", s.text)
			return refuse(reason, d.meaningChoices(s)...)
		}
	}
	return nil
}

// checkWall refuses a --wall that the maze lacks, if it has something else that may be one.
func (d *draft) checkWall() error {
	o := d.options
	if o.Wall == "" || o.Open != "" || o.Weights {
		return nil
	}
	other := first(slices.Concat(d.kinds, d.others), func(s *symbol) bool {
		return s.isUsualWall() || slices.Contains(d.others, s) && !s.isOneOf(usualFloors)
	})
	if other == nil || d.hasWalls() {
		return nil
	}
	all := ""
	for _, s := range slices.Concat(d.kinds, d.others) {
		if !s.isOneOf(all + usualMarks) {
			all += s.text
		}
	}
	reason := d.errorf("the maze has no %s, but it has %q, which may be its wall", text.Quote(o.Wall), other.text)
	return refuse(reason, choice("--open", all, "it has no walls"))
}
