package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// The characters that mean the same in nearly every file that has them.
const (
	usualWalls  = "#%█▓■⬛"
	usualFloors = ". "
	plainFloors = "-_0·□░⬜" // beside a wall, and with no usual floor
)

// legend is what a grid's cells mean. Any kind that it does not list is a mark, or is refused.
type legend struct {
	walls, floors []string
	kinds         []*symbol // the commonest first, without the marks, keys and doors that flags name
	isOuterWall   bool      // the wall is known only because it runs all round
}

// symbol is a kind of cell, and where it stands.
type symbol struct {
	text  string
	count int
	cells []board.Cell // the first two, or all if it may be a mark
}

func (s *symbol) isOneOf(characters string) bool {
	return isCharacter(s.text) && strings.Contains(characters, s.text)
}

func (s *symbol) isUsualWall() bool {
	return s.isOneOf(usualWalls) || len(s.text) > 1 && s.text[0] == '-'
}

func (s *symbol) isUsualMark() bool { return s.isOneOf(usualMarks) }

func isCharacter(cell string) bool { return utf8.RuneCountInString(cell) == 1 }

// first is the first symbol that passes a test, or nil.
func first(symbols []*symbol, test func(*symbol) bool) *symbol {
	if at := slices.IndexFunc(symbols, test); at >= 0 {
		return symbols[at]
	}
	return nil
}

func find(symbols []*symbol, cell string) *symbol {
	return first(symbols, func(s *symbol) bool { return s.text == cell })
}

// outerWall is the code of a border that is whole but for two cells, or 0. A floor is no wall.
func outerWall(rows []string) byte {
	if len(rows) < 3 || len(rows[0]) < 3 || text.IsMadeOf(rows[0][:1], usualFloors+plainFloors) {
		return 0
	}
	wall, cols := rows[0][0], len(rows[0])
	gaps := 0
	for i, row := range rows {
		step := cols - 1
		if i == 0 || i == len(rows)-1 {
			step = 1
		}
		for col := 0; col < cols && gaps <= 2; col += step {
			if row[col] != wall {
				gaps++
			}
		}
	}
	if gaps > 2 {
		return 0
	}
	return wall
}

func (d *draft) countKinds(rows []string) {
	var counts [256]int
	for _, row := range rows {
		for i := range len(row) {
			counts[row[i]]++
		}
	}
	for code, count := range counts {
		if count == 0 {
			continue
		}
		s := &symbol{text: d.cell(byte(code)), count: count}
		if !d.options.isMark(s.text) && !d.options.isLetter(s.text) {
			d.kinds = append(d.kinds, s)
		}
	}
	slices.SortStableFunc(d.kinds, func(a, b *symbol) int { return b.count - a.count })
}

// cellsOf is the cells that --wall or --open names: characters, or else one number.
func (d *draft) cellsOf(flag string) []string {
	if isNumber(flag) && (flag[0] == '-' || d.table != nil || find(d.kinds, canonical(flag)) != nil) {
		return []string{canonical(flag)}
	}
	return strings.Split(flag, "")
}

// chooseLegend takes the walls and floors from the flags, and from the conventions where those are silent.
func (d *draft) chooseLegend(rows []string) {
	o := d.options
	d.countKinds(rows)
	d.walls, d.floors = d.cellsOf(o.Wall), d.cellsOf(o.Open)
	isUnnamed := func(s *symbol) bool { // under one flag alone, the commonest such cell is of the other kind
		isBulk := s.count > 1 && !s.isUsualMark() || d.isPlain(s)
		return isBulk && isCharacter(s.text) && !slices.Contains(d.walls, s.text) && !slices.Contains(d.floors, s.text)
	}
	switch other := first(d.kinds, isUnnamed); {
	case o.Weights:
		d.walls = append(d.walls, "#")
	case !o.namesCells():
		d.inferWall(rows)
		d.inferFloors()
	case other != nil && o.Wall == "":
		d.walls = []string{other.text}
	case other != nil && o.Open == "":
		d.floors = []string{other.text}
	}
	d.takePacMan()
	d.walls = slices.DeleteFunc(d.walls, d.options.isMark)
	d.floors = slices.DeleteFunc(d.floors, d.options.isMark)
	style := &d.maze.Style
	style.Wall = d.commonest(d.walls, o.Wall == "" && o.Open != "", '#')
	style.Open = d.commonest(d.floors, o.Wall != "" && o.Open == "", '.')
	d.isContest = d.isContest || o.Weights || text.IsDigit(style.Wall) && text.IsDigit(style.Open)
}

// isPlain reports whether a symbol is not a mark even if it occurs once, as with '#', '.', or 0 under --wall 1.
func (d *draft) isPlain(s *symbol) bool {
	isOtherBit := s.isOneOf("01") && strings.ContainsAny(d.options.Wall+d.options.Open, "01")
	return isOtherBit || s.isUsualWall() || s.isOneOf(usualFloors+plainFloors) && s.text != "0"
}

// commonest is the character in which to write a set of cells, which may also hold all that no flag names.
func (d *draft) commonest(cells []string, hasRest bool, otherwise rune) rune {
	s := first(d.kinds, func(s *symbol) bool {
		isRest := hasRest && len(cells) == 0 && !s.isOneOf(d.options.named()+usualMarks)
		return isCharacter(s.text) && (isRest || slices.Contains(cells, s.text))
	})
	if s == nil {
		return otherwise
	}
	return text.FirstRune(s.text)
}

func (d *draft) inferWall(rows []string) {
	outer := find(d.kinds, d.cell(outerWall(rows)))
	isBits := find(d.kinds, "0") != nil && find(d.kinds, "1") != nil
	switch wall := d.usualWall(d.kinds); {
	case wall != nil:
		d.walls = []string{wall.text}
	case outer != nil && !isBits && !outer.isOneOf(plainFloors):
		d.walls = []string{outer.text}
		d.isOuterWall = true
	}
}

// usualWall is '#', or else another usual wall, or else 'X' beside a plain floor.
func (d *draft) usualWall(kinds []*symbol) *symbol {
	hasFloor := first(d.kinds, func(s *symbol) bool { return s.isOneOf(usualFloors + plainFloors) }) != nil
	if wall := find(kinds, "#"); wall != nil {
		return wall
	}
	if wall := first(kinds, (*symbol).isUsualWall); wall != nil {
		return wall
	}
	return first(kinds, func(s *symbol) bool { return hasFloor && s.count > 1 && s.isOneOf("Xx") })
}

// takeLateWall finds the wall of a streamed maze whose first rows, which chose the legend, had none.
func (d *draft) takeLateWall() {
	if len(d.walls) > 0 || d.options.namesCells() {
		return
	}
	unnamed := slices.DeleteFunc(slices.Clone(d.others), func(s *symbol) bool { return d.options.isMark(s.text) })
	if wall := d.usualWall(unnamed); wall != nil {
		d.walls = []string{wall.text}
		d.maze.Style.Wall = text.FirstRune(wall.text)
		d.forget(wall)
	}
}

func (d *draft) inferFloors() {
	mayBeFloor := func(s *symbol) bool {
		mayBeWall := s.isUsualWall() || s.isOneOf("XxW*") || slices.Contains(d.walls, s.text)
		fillsOuterWall := d.isOuterWall && s.count > 1 && !mayBeWall && !s.isUsualMark()
		return s.isOneOf(plainFloors) || fillsOuterWall
	}
	isUsual := func(s *symbol) bool { return s.isOneOf(usualFloors) && (s.text != "." || !d.isPacMan()) }
	floor := first(d.kinds, mayBeFloor)
	if first(d.kinds, isUsual) != nil || floor == nil || len(d.walls) == 0 {
		d.floors = strings.Split(usualFloors, "")
	} else {
		d.floors = []string{floor.text}
	}
}

func (d *draft) isPacMan() bool {
	o := d.options
	hasPacMan := o.StartMark == "P" || o.StartMark == "" && find(d.kinds, "P") != nil && find(d.kinds, "S") == nil
	hasFood := o.GoalMark == "." || o.GoalMark == "" && find(d.kinds, ".") != nil
	hasHisWalls := slices.Equal(d.walls, []string{"%"}) && o.Open == ""
	return hasHisWalls && hasPacMan && hasFood && o.Needs != NoEnds
}

// takePacMan makes his food the goals. Capsules and ghosts stand on open cells.
func (d *draft) takePacMan() {
	if d.isPacMan() {
		d.options.StartMark, d.options.GoalMark = "P", "."
		d.floors = append(d.floors, " ", "o", "G")
	}
}
