package read

import (
	"slices"
	"strconv"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const (
	startWords = "start entry entrance source from"
	goalWords  = "goal end exit target finish destination"
)

func hasWord(s, words string) bool {
	isListed := func(word string) bool { return slices.Contains(strings.Fields(words), word) }
	return slices.ContainsFunc(text.Words(strings.ToLower(s)), isListed)
}

// givesCoordinates reports whether a title says where an end is, as in "Start: 2,3".
func givesCoordinates(title text.Line) bool {
	return len(text.Numbers(title.Text)) >= 2 && hasWord(title.Text, startWords+" "+goalWords)
}

func isNumbers(line text.Line) bool {
	const longest = 80
	return len(line.Text) <= longest && text.IsMadeOf(line.Text, digits+"()"+text.Separators)
}

// isBareNumbers reports whether a line is a size or coordinates, as "0 1 4 5" is above rows of nine cells.
// It is not if it could be a row like the given one, or the names of its columns.
func (o Options) isBareNumbers(line, row text.Line) bool {
	if !isNumbers(line) || line.IsEmptyRow() {
		return false
	}
	a := o.alphabet()
	count, cells := a.Width(line), a.Width(row)
	if cells == 0 { // spaces are among them
		cells = len(row.Text)
	}
	if strings.ContainsAny(row.Text, digits) {
		return !o.Weights && count+1 < cells && (count <= 2 || strings.ContainsAny(line.Text, digits[2:]))
	}
	return count != cells
}

// readBelow takes what is left of the input, and keeps the lines around the maze that place its ends.
func (d *draft) readBelow(r *dialect.Reader, b *block) error {
	d.coordinates = slices.Clone(b.numbers)
	for {
		line, ok := r.Fork().SkipWhile(text.Line.IsEmptyRow)
		isBare := b.hasNumbers(line) || b.lines == nil && isNumbers(line)
		isPlace := isBare || r.IsTitle(line) && givesCoordinates(line)
		if !ok || !isPlace {
			break
		}
		if !b.hasNumbers(line) {
			d.coordinates = append(d.coordinates, line)
		}
		r.SkipTo(line.Number + 1)
	}
	if err := r.End(); err != nil {
		return err
	}
	for _, title := range r.Skipped() {
		if givesCoordinates(title) {
			d.coordinates = append(d.coordinates, title)
		}
	}
	slices.SortFunc(d.coordinates, byNumber)
	return nil
}

// takeCoordinates reads the missing ends from coordinates. No file says whether those count from 0 or 1, or which
// comes first, so they are taken only if just one way of counting is possible.
func (d *draft) takeCoordinates() error {
	if len(d.coordinates) == 0 {
		return nil
	}
	line := d.coordinates[0]
	numbers, hasSize := d.numbersBesideSize()
	d.isContest = d.isContest || hasSize
	readings := d.readingsOf(numbers)
	marked := slices.Concat(d.starts, d.goals)
	isMarked := func(e ends) bool { return slices.Contains(marked, e[0]) }
	lacksEnd := d.lacksStart() || d.lacksGoal()
	repeatEnds := d.options.Starts != nil && len(numbers) > 1 || slices.ContainsFunc(readings, isMarked)
	mayBeEnds := readings != nil && (lacksEnd || marked == nil && len(numbers) > 2)
	isExplained := hasSize || repeatEnds || mayBeEnds
	switch {
	case hasSize && len(numbers) == 0:
		return nil
	case isNumbers(line) && !isExplained:
		return line.Errorf("these numbers are neither the maze's size nor its ends (--lines can leave lines out)")
	case !lacksEnd:
		for _, skipped := range d.coordinates {
			if isNumbers(skipped) {
				d.src.NoteSkipped(skipped)
			}
		}
		return nil
	}
	label := line.Text[:strings.IndexAny(line.Text, digits)]
	opensWithStart := isNumbers(line) || hasWord(label, startWords)
	placesAll := opensWithStart && d.lacksStart() && (len(numbers) == 4 || !d.lacksGoal())
	if placesAll && len(readings) == 1 && !slices.Contains(d.goals, readings[0][0]) { // an E there is an entrance
		d.assumeEnds(readings[0], "the only way to count line "+strconv.Itoa(line.FileNumber()))
		return nil
	}
	reason := line.Errorf("these numbers seem to place an end, so --start and --goal must say where, from 1")
	if !placesAll {
		return reason
	}
	var choices []dialect.Choice
	for _, e := range readings {
		choices = append(choices, d.endsChoice(e, "one way to count them"))
	}
	return refuse(reason, choices...)
}

// numbersBesideSize is the numbers after the size, which may itself follow a count of tests; or else all of them.
func (d *draft) numbersBesideSize() (numbers []int, hasSize bool) {
	for _, line := range d.coordinates {
		for _, number := range text.Numbers(line.Text) {
			n, _ := strconv.Atoi(number) // a number that overflows is off the board anyway
			numbers = append(numbers, n)
		}
	}
	rows, cols := d.maze.Rows(), d.maze.Cols()
	sizes := [][]int{{rows, cols}, {cols, rows}, {1, rows, cols}, {1, cols, rows}}
	if rows == cols || d.isEnclosed() { // an outer wall shows that the maze is whole
		sizes = append(sizes, []int{rows}, []int{cols})
	}
	for _, size := range sizes {
		if len(numbers)%2 == len(size)%2 && slices.Equal(numbers[:min(len(size), len(numbers))], size) {
			return numbers[len(size):], true
		}
	}
	return numbers, false
}

// readingsOf is the different ends that one or two pairs of numbers may mean. Inside an outer wall they are open cells.
func (d *draft) readingsOf(numbers []int) (readings []ends) {
	if len(numbers) != 2 && len(numbers) != 4 {
		return nil
	}
	mayBeEnd := func(c board.Cell) bool { return d.maze.Contains(c) && (d.maze.IsOpen(c) || !d.isEnclosed()) }
	for origin := range 2 {
		for rowAt := range 2 {
			cell := func(pair []int) board.Cell { return board.Cell{Row: pair[rowAt] - origin, Col: pair[1-rowAt] - origin} }
			e := ends{cell(numbers), cell(numbers[len(numbers)-2:])}
			if text.Every(e[:], mayBeEnd) && !slices.Contains(readings, e) {
				readings = append(readings, e)
			}
		}
	}
	return readings
}
