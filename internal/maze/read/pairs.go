package read

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// These tell which of two unusual marks is which. E is in neither: it may be an entrance or an exit.
const (
	likelyStarts = "SsPpRMIio"
	likelyGoals  = "GgFfTtXxZz"
)

// takeMarkedGaps is for a grid whose only other symbols stand in both gaps of its outer wall. Whatever they mean, those are the ends.
func (d *Draft) takeMarkedGaps() {
	var marked []board.Cell
	for _, s := range d.others {
		if marked = append(marked, s.cells...); s.count > len(s.cells) {
			return
		}
	}
	if len(marked) == 2 && !d.maze.ThinWalls && !d.options.namesCells() && d.IsEnclosed() && slices.Equal(marked, d.openings()) {
		d.starts, d.goals, d.others = marked[:1], marked[1:], nil
		d.src.Notef("took the marks in the outer wall as the ends, in reading order; --start and --goal name others")
	}
}

// lonePair finds Pac-Man and his food, or else two marks that occur once each, if no flag says otherwise.
func (d *Draft) lonePair() (start, goal *symbol) {
	o := d.options
	start, goal = d.find(rune(pacManPair[0])), d.find(rune(pacManPair[1]))
	isPacMan := d.legend.walls == pacManWall && start != nil && goal != nil
	if !isPacMan {
		start, goal = d.singles()
	}
	switch {
	case start == nil, cmp.Or(o.StartMark, start.character) != start.character, cmp.Or(o.GoalMark, goal.character) != goal.character:
		return nil, nil
	case !isPacMan && o.StartMark == 0 && o.GoalMark == 0 && o.Needs != NoEnds && !d.legend.isUnsure:
		d.src.Notef("took %q as the start and %q as the goal; --start-mark and --goal-mark name others", start.character, goal.character)
	}
	return start, goal
}

// singles is the only two symbols that occur once each in a maze with walls, if they are no usual pair, their order
// is plain, and no legend may say otherwise. Where the way out can be a gap, an unlikely goal may as well be a coin.
func (d *Draft) singles() (start, goal *symbol) {
	two := slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool { return s.count > 1 && !isMark(s.character) })
	isLegend := func(title text.Line) bool {
		return strings.ContainsAny(title.Text, "=:") && hasWord(title, startWords+" "+goalWords)
	}
	if len(two) != 2 || two[0].count+two[1].count > 2 || !d.hasWalls() || slices.ContainsFunc(d.Titles, isLegend) {
		return nil, nil
	}
	if start, goal = two[0], two[1]; comesFirst(goal.character, start.character) {
		start, goal = goal, start
	}
	a, b := start.character, goal.character
	mayBeCoin := !strings.ContainsRune(likelyGoals+"Ee", b) && len(d.freeGaps(slices.Concat(start.cells, goal.cells))) == 1
	if !comesFirst(a, b) || strings.Contains(markPairs, string(a)+string(b)) || mayBeCoin {
		return nil, nil
	}
	return start, goal
}

// comesFirst reports whether a is plainly the start and b the goal: just one of them is a likely start,
// or b is the next digit or letter, or just one of them is a likely goal, as E is beside any other letter.
func comesFirst(a, b rune) bool {
	isStart, isGoal := text.In(likelyStarts), text.In(likelyGoals)
	switch {
	case isStart(a) || isStart(b):
		return !isStart(b)
	case a+1 == b || b+1 == a:
		return a < b && (unicode.IsLetter(a) || text.IsDigit(a))
	}
	isExit := unicode.ToUpper(b) == 'E' && unicode.IsLetter(a) && unicode.ToUpper(a) != 'E'
	return (isGoal(b) || isExit) && !isGoal(a)
}
