package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// In a smaller grid, walls may join the corners by chance, as in a contest's tests; or one obstacle may touch both marks.
const leastSide, leastWalledSide = 5, 10

// inferFloorByPath settles a grid of two kinds of cell, neither of which is known. The floor is the only
// one that joins the ends, and reaches most of its own kind on the way, as it does in a maze that someone made.
func (d *Draft) inferFloorByPath(rows []string, counts *histogram, kinds []rune, single string) {
	if len(kinds) != 2 || !d.isWhole || d.options.Needs != BothEnds {
		return
	}
	l, ends := &d.legend, d.likelyEnds(rows, single)
	if len(ends) != 2 {
		return
	}
	gaps, border := borderGaps(rows, true)
	walls, usual := likelyWalls, among(string(kinds), usualFloors)
	switch hasOuterWall := border > 0 && gaps <= max(2, border/10); {
	case hasOuterWall && min(len(rows), len(rows[0])) < leastWalledSide:
		return
	case hasOuterWall: // it joins any ends on the border
		walls += string(l.character(rows[0][0]))
	}
	var floors []rune
	reached := 0
	for _, kind := range kinds {
		if strings.ContainsRune(walls, kind) || usual != 0 && kind != usual {
			continue
		}
		if cells := flood(rows, counts, l.code(kind), ends); cells > 0 {
			floors, reached = append(floors, kind), cells
		}
	}
	if len(floors) == 1 && 3*reached >= 2*counts[l.code(floors[0])] {
		l.walls, l.floors = text.Without(string(kinds), string(floors)), string(floors)
		l.isUnsure, l.isInferred, l.outer = false, false, ""
		d.src.Notef("took %q as the wall, since a path then joins the ends; --wall names another", text.First(l.walls))
	}
}

// likelyEnds is the cells that the flags name, or else that hold a character of their own, or else the corners.
func (d *Draft) likelyEnds(rows []string, single string) (ends []board.Cell) {
	o := d.options
	isPlaced, mayBeContest := o.Start != nil || o.Goal != nil || d.places != nil, min(len(rows), len(rows[0])) < leastSide && !strings.Contains(rows[0], ".")
	switch {
	case o.Start != nil && o.Goal != nil:
		return []board.Cell{*o.Start, *o.Goal}
	case single == "" && !isPlaced && !mayBeContest:
		return []board.Cell{{}, {Row: len(rows) - 1, Col: len(rows[0]) - 1}}
	}
	for _, mark := range single {
		row := slices.IndexFunc(rows, func(row string) bool { return strings.IndexByte(row, d.legend.code(mark)) >= 0 })
		ends = append(ends, board.Cell{Row: row, Col: strings.IndexByte(rows[row], d.legend.code(mark))})
	}
	return ends
}

// flood is how many cells the first end reaches over a floor, or 0 if the second is not among them. An end that is no mark must be floor.
func flood(rows []string, counts *histogram, floor byte, ends []board.Cell) int {
	isOpen := func(c board.Cell) bool {
		isInside := c.Row >= 0 && c.Row < len(rows) && c.Col >= 0 && c.Col < len(rows[c.Row])
		return isInside && (rows[c.Row][c.Col] == floor || counts[rows[c.Row][c.Col]] == 1)
	}
	reached := map[board.Cell]bool{}
	for queue := []board.Cell{ends[0]}; len(queue) > 0; queue = queue[1:] {
		if c := queue[0]; isOpen(c) && !reached[c] {
			reached[c] = true
			queue = append(queue, board.Cell{Row: c.Row - 1, Col: c.Col}, board.Cell{Row: c.Row + 1, Col: c.Col},
				board.Cell{Row: c.Row, Col: c.Col - 1}, board.Cell{Row: c.Row, Col: c.Col + 1})
		}
	}
	if !reached[ends[1]] {
		return 0
	}
	return len(reached)
}
