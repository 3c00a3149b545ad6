package read

import (
	"cmp"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// Characters that mean the same in nearly every file that has them.
const (
	usualWalls  = "#%█▓■⬛"
	usualFloors = ". "
	likelyWalls = usualWalls + "XxW" // are never taken for the floor
	plainFloors = "-_0·□░⬜"          // beside a usual wall, and with no usual floor
)

// legend is what a grid's characters mean. Any that it does not list may turn out to be a mark.
type legend struct {
	charset
	walls, floors string
	isInferred    bool   // the wall is not '#', and no flag named it
	outer         string // the outer wall, if that is not among the walls
	isUnsure      bool   // the floor may as well be the wall
}

// outerWall is the code of three quarters or more of the border, and of its first corner; or 0.
func outerWall(rows []string, isWhole bool) (code byte) {
	if gaps, border := borderGaps(rows, isWhole); border == 0 || 4*gaps > border || strings.Contains(usualFloors, rows[0][:1]) {
		return 0
	}
	return rows[0][0]
}

// borderGaps is how many cells of the border are unlike its first corner, and how many it has. A short row ends in spaces.
func borderGaps(rows []string, isWhole bool) (gaps, border int) {
	cols := 0
	for _, row := range rows {
		cols = max(cols, len(row))
	}
	if cols < 3 || rows[0] == "" || isWhole && len(rows) < 3 {
		return 0, 0
	}
	wall, walls := rows[0][:1], 0
	for i, row := range rows {
		if i == 0 || i == len(rows)-1 && isWhole {
			walls, border = walls+strings.Count(row, wall), border+cols
		} else {
			walls, border = walls+strings.Count(row[:min(1, len(row))]+row[min(cols-1, len(row)):], wall), border+2
		}
	}
	return border - walls, border
}

// chooseLegend takes the flags' word, or else judges by the first rows, in codes.
func (d *Draft) chooseLegend(rows []string) {
	l, o, counts := &d.legend, d.options, countCodes(rows)
	var all, single string // the commonest first
	for _, code := range counts.commonest() {
		if all += string(l.character(code)); counts[code] == 1 {
			single += string(l.character(code))
		}
	}
	marks := string(o.StartMark) + string(o.GoalMark)
	cells := text.Without(all, marks+text.Without(startMarks+goalMarks, o.Wall+o.Open))
	switch l.walls, l.floors = symbolOf(o.Wall), symbolOf(o.Open); {
	case o.Weights:
		l.walls += "#"
	case o.Wall == "" && o.Open == "":
		l.inferWall(cells, single, l.character(outerWall(rows, d.isWhole)))
	}
	if o.Open == "" && !o.Weights {
		l.floors = l.inferFloors(text.Without(cells, l.walls), single, o.Wall != "")
	}
	if bulk := text.Without(cells, single); !o.namesCells() && !l.isPlain(bulk) {
		d.inferFloorByPath(rows, &counts, []rune(bulk), single)
	}
	l.floors = text.Without(l.floors, marks+l.walls)
	style := &d.maze.Style
	style.Wall = cmp.Or(among(cells, l.walls), text.First(l.walls), text.First(text.Without(cells, l.floors)), '#')
	style.Open = cmp.Or(among(cells, text.Without(l.floors, " ")), among(cells, l.floors), text.First(l.floors), '.')
}

// isPlain reports whether the characters need no more thought: each is a likely wall, or a floor beside one.
func (l *legend) isPlain(cells string) bool {
	isLikely := strings.ContainsAny(l.walls, likelyWalls) || strings.ContainsAny(l.floors, usualFloors)
	return isLikely && !l.isUnsure && text.IsMadeOf(cells, l.walls+l.floors)
}

// inferWall is given the characters in use, those of them that occur once, and the outer wall's or 0.
func (l *legend) inferWall(cells, single string, outer rune) {
	usual, hasUsualFloor := cmp.Or(among(cells, "#"), among(cells, usualWalls)), strings.ContainsAny(cells, usualFloors)
	isOuterPlain := strings.ContainsRune(text.Without(cells, usualFloors+plainFloors), outer)
	wall, bulk := cmp.Or(usual, '#'), text.Without(cells, single)
	cross := among(bulk, "Xx")
	switch {
	case isOuterPlain && usual == '#' && hasUsualFloor:
		l.outer = text.Without(string(outer), "#")
	case isOuterPlain:
		wall = outer
		l.isUnsure = !strings.ContainsRune(likelyWalls, outer) && strings.ContainsAny(text.Without(bulk, string(outer)), usualWalls+"X*")
	case usual == 0 && cross != 0 && len([]rune(bulk)) == 2 && strings.ContainsAny(bulk, usualFloors+plainFloors):
		wall = cross
	case usual == 0 && !hasUsualFloor && cells != "":
		wall, l.isUnsure = text.First(cells), true
	}
	l.walls, l.isInferred = string(wall), wall != '#'
}

// inferFloors is given the characters in use that are not walls.
func (l *legend) inferFloors(cells, single string, isWallNamed bool) string {
	isPacMan := l.walls == pacManWall && (strings.Contains(cells, pacManPair[:1]) || text.First(cells) != '.')
	if isPacMan { // his dots are goals
		cells = text.Without(cells, pacManPair)
	}
	commonest := text.First(text.Without(cells, text.Without(single, "1"+plainFloors)))
	isPlain := l.isInferred || isWallNamed || strings.ContainsRune(plainFloors, commonest)
	switch hasUsualFloor := strings.ContainsAny(cells, usualFloors); {
	case commonest != 0 && isPlain && !hasUsualFloor:
		return string(commonest)
	case isPacMan:
		return " "
	case (l.walls == "0" || l.walls == "1") && !hasUsualFloor:
		return "01"
	}
	return usualFloors
}

// alphabet is the commonest cells, which are packed many at a time.
func (l *legend) alphabet(style board.Style) board.Alphabet {
	a := board.Alphabet{Wall: l.code(style.Wall), Open: l.code(style.Open), AlsoOpen: l.code(style.Open)}
	if !strings.ContainsRune(l.floors, style.Open) {
		a.Open, a.AlsoOpen = '\n', '\n' // which no row holds
	} else if l.floors == usualFloors {
		a.Open, a.AlsoOpen = '.', ' '
	}
	return a
}
