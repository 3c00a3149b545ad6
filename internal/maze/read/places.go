package read

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/oldgrid"
	"puzzlekit/internal/text"
)

const startWords, goalWords = "start entry entrance source from", "goal end exit target finish destination"

func hasWord(line text.Line, words string) bool {
	return slices.ContainsFunc(text.Words(strings.ToLower(line.Text)), func(word string) bool { return slices.Contains(strings.Fields(words), word) })
}

// placesAnEnd knows a title such as "Start: 2,3".
func placesAnEnd(title text.Line) bool {
	return len(text.Numbers(title.Text)) >= 2 && hasWord(title, startWords+" "+goalWords)
}

// cutPlaces takes the lines of bare numbers above and below the rows, if they hold more than a size does.
// Beside rows of digits they must be plainly shorter, and not all 0 and 1.
func (d *Draft) cutPlaces(lines []text.Line) []text.Line {
	const mostNumbers = 6
	filled := text.Trim(lines, text.Line.IsEmptyRow)
	if len(filled) == 0 || d.options.Weights {
		return lines
	}
	row := slices.MaxFunc(filled, func(a, b text.Line) int { return len(a.Text) - len(b.Text) })
	hasDigits := strings.ContainsFunc(filled[len(filled)/2].Text, text.IsDigit) && strings.ContainsFunc(row.Text, text.IsDigit)
	var all []string
	width := sync.OnceValue(func() int { return d.cells.Width(row) })
	rest := text.Trim(lines, func(line text.Line) bool {
		numbers := text.Numbers(line.Text[:min(len(line.Text), 80)])
		isBare := len(numbers) > 0 && len(numbers) <= mostNumbers && text.IsMadeOf(line.Text, "0123456789()"+text.Separators)
		mayBeRow := isBare && hasDigits && d.cells.Width(line)+1 >= width()
		namesColumns := len(numbers) > 2 && oldgrid.IsAxis(line) && len(numbers) == width()
		if !isBare || len(all) > mostNumbers || mayBeRow || namesColumns {
			return line.IsEmptyRow()
		}
		d.places, all = append(d.places, line), append(all, numbers...)
		return true
	})
	if len(all) <= 2 || len(all) > mostNumbers || slices.Max(all) <= "1" || len(rest) == 0 {
		d.places = nil
		return lines
	}
	slices.SortFunc(d.places, func(a, b text.Line) int { return a.Number - b.Number })
	return rest
}

// takePlaces reads the ends that are still missing from coordinates. No file says whether those count from 0 or 1,
// or which comes first, so they are taken only if just one way of counting is possible.
func (d *Draft) takePlaces() error {
	o := d.options
	lines := slices.Concat(d.places, slices.DeleteFunc(slices.Clone(d.Titles), func(title text.Line) bool { return !placesAnEnd(title) }))
	if len(lines) == 0 {
		return nil
	}
	numbers, hasSize := d.numbersBesideSize(lines)
	readings, needsOnlyStart := d.readingsOf(numbers), d.goals != nil || o.Needs == StartOnly
	if o.Needs == NoEnds || d.starts != nil && needsOnlyStart {
		return d.skipPlaces(hasSize || o.Needs == NoEnds || o.Start != nil, readings)
	}
	label := lines[0]
	label.Text = label.Text[:strings.IndexFunc(label.Text, text.IsDigit)]
	opensWithStart := d.places != nil || hasWord(label, startWords)
	placesAllEnds := d.starts == nil && opensWithStart && (len(numbers) == 4 || len(numbers) == 2 && needsOnlyStart)
	const doubt = "these numbers seem to place an end, but not how they count; expected %s"
	switch {
	case placesAllEnds && len(readings) > 1:
		return lines[0].Errorf(0, doubt, placeFlags(readings[0])+", or else "+placeFlags(readings[1]))
	case !placesAllEnds || len(readings) == 0 || slices.Contains(d.goals, readings[0][0]): // an E there is an entrance
		return lines[0].Errorf(0, doubt, d.endFlags(nil)+", from 1")
	}
	lines[0].Notef("took the numbers for %s, since no other way of counting fits the maze", placeFlags(readings[0]))
	if d.starts = readings[0][:1]; d.goals == nil && len(numbers) == 4 {
		d.goals = readings[0][1:]
	}
	return nil
}

// skipPlaces passes over bare numbers that are not needed, if something accounts for them.
func (d *Draft) skipPlaces(isAccountedFor bool, readings [][]board.Cell) error {
	isMarked := func(ends []board.Cell) bool {
		return slices.Contains(d.starts, ends[0]) || slices.Contains(d.goals, ends[0])
	}
	for _, line := range d.places {
		if !isAccountedFor && !slices.ContainsFunc(readings, isMarked) {
			return line.Refusef("these numbers are neither the maze's size nor its marked ends; expected those, or none")
		}
		line.Notef("skipped the numbers %s", text.Quote(line.Trimmed().Text))
	}
	return nil
}

// numbersBesideSize is the numbers of the lines after the size, which may itself follow a count of tests; or else all.
func (d *Draft) numbersBesideSize(lines []text.Line) (numbers []int, hasSize bool) {
	for _, line := range lines {
		for _, digits := range text.Numbers(line.Text) {
			n, _ := strconv.Atoi(digits) // too great a number is off the board
			numbers = append(numbers, n)
		}
	}
	rows, cols := d.maze.Rows(), d.maze.Cols()
	for _, size := range [][]int{{rows, cols}, {cols, rows}, {1, rows, cols}, {1, cols, rows}} {
		if isSize := slices.Equal(numbers[:min(len(size), len(numbers))], size); isSize && (len(size) == 2 || len(numbers)%2 == 1) {
			return numbers[len(size):], true
		}
	}
	if len(numbers)%2 == 1 && numbers[0] == rows {
		return numbers[1:], true
	}
	return numbers, false
}

// readingsOf is the different lists of cells that pairs of numbers may mean. An end may be a wall in a contest's
// test, but not in a maze that someone has put an outer wall around.
func (d *Draft) readingsOf(numbers []int) (readings [][]board.Cell) {
	mayBeEnd := func(c board.Cell) bool { return d.maze.Contains(c) && (d.maze.IsOpen(c) || !d.IsEnclosed()) }
	for way := 0; way < 4 && len(numbers) > 0 && len(numbers)%2 == 0; way++ {
		var cells []board.Cell
		origin, rowAt := way/2, way%2
		for pair := range slices.Chunk(numbers, 2) {
			cells = append(cells, board.Cell{Row: pair[rowAt] - origin, Col: pair[1-rowAt] - origin})
		}
		if text.Every(cells, mayBeEnd) && !slices.ContainsFunc(readings, func(other []board.Cell) bool { return slices.Equal(cells, other) }) {
			readings = append(readings, cells)
		}
	}
	return readings
}

func placeFlags(ends []board.Cell) string {
	if len(ends) == 1 {
		return fmt.Sprint("--start ", ends[0])
	}
	return fmt.Sprint("--start ", ends[0], " --goal ", ends[1])
}
