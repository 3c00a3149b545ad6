package read

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/grid"
	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

// spacesAreCells reports whether spaces are named as cells, or stand among packed cells, or are the only floor.
func (o Options) spacesAreCells(b *block) bool {
	hasSpace := func(line text.Line) bool { return strings.Contains(line.Text, " ") && !line.IsSize() }
	hasTab := func(line text.Line) bool { return strings.Contains(line.Trimmed().Text, "\t") }
	first, a := b.rows[0], o.alphabet()
	cols := len(grid.Fields(first.Text))
	hasPackedCells := func(line text.Line) bool {
		return strings.Contains(strings.TrimLeft(line.Trimmed().Text, rowName), " ") && a.Width(line) == 0
	}
	isRowOfNumbers := func(line text.Line) bool {
		isDrawn := len(o.Wall) <= 1 && (strings.Contains(line.Text, "00") || strings.Contains(line.Text, "11"))
		return strings.ContainsAny(line.Text, digits) && !isDrawn && a.Width(line) == cols
	}
	switch {
	case o.Weights, o.isDelimited(b.firstRow()):
		return false
	case !slices.ContainsFunc(b.rows, hasSpace), slices.ContainsFunc(b.rows, hasTab):
		return false
	case strings.Contains(o.Wall+o.Open, " "), slices.ContainsFunc(b.rows, hasPackedCells):
		return true
	case !o.hasFloor(b.rows):
		return !text.Every(b.rows, isRowOfNumbers)
	}
	isAsLong := func(line text.Line) bool { return len(line.Text) == len(first.Text) }
	isFlush := func(line text.Line) bool { return line.Indent() == first.Indent() && line.End() == first.End() }
	return text.Every(b.rows, isAsLong) && !text.Every(b.rows, isFlush) && !text.LinesContainAny(b.rows, digits)
}

// rowName is the characters of a name such as "Row 1: ".
const rowName = "Row: " + digits

// hasFloor reports whether something other than a space may stand for an open cell.
func (o Options) hasFloor(rows []text.Line) bool {
	if o.Same {
		return true
	}
	d := o.newDraft(nil)
	codes := make([]string, len(rows))
	for i, row := range rows {
		codes[i] = d.encode(row.Text)
	}
	d.countKinds(codes)
	floors := text.RemoveAny("."+plainFloors+o.Open, o.Wall+"0") // zeros may also draw walls
	if first(d.kinds, func(s *symbol) bool { return s.isOneOf(floors) }) != nil {
		return true
	}
	kinds := slices.DeleteFunc(d.kinds, func(s *symbol) bool {
		return s.count == 1 && !s.isOneOf("01") || s.isOneOf(o.Wall+usualMarks+" ")
	})
	return len(kinds) > 1 || len(kinds) == 1 && o.Wall != ""
}

// readCharacters takes each character for a cell. Rows like "# # #" all round a maze are for [draft.readSpaced].
func (d *draft) readCharacters(r *dialect.Reader, b *block) error {
	if err := d.readColumns(r, b, 1); err != nil || r.IsLayoutNamed() {
		return err
	}
	cells := everyOther(d.rows)
	if outerWall(cells) != 0 && len(cells[0]) > 3 {
		return dialect.ErrOtherLayout
	}
	return nil
}

// readSpaced takes a grid with a space after each cell, in which open cells are spaces too.
// Unless it is named, it needs a top wall such as "# # #".
func (d *draft) readSpaced(r *dialect.Reader, b *block) error {
	wall := string(text.FirstRune(b.top()))
	hasTopWall := len(b.rows) > 2 && strings.Contains(b.top(), wall+" "+wall+" "+wall)
	if len(b.rows) == 0 || !r.IsLayoutNamed() && (!hasTopWall || !d.options.spacesAreCells(b)) {
		return dialect.ErrOtherLayout
	}
	return d.readColumns(r, b, 2)
}

// everyOther is every other column from the first that is in use, or nil unless those between are blank.
func everyOther(rows []string) (cells []string) {
	left := len(rows[0])
	for _, row := range rows {
		left = min(left, len(row)-len(strings.TrimLeft(row, " ")))
	}
	for _, row := range rows {
		picked := make([]byte, 0, len(row)/2+1)
		for i, code := range []byte(row[left:]) {
			if i%2 == 0 {
				picked = append(picked, code)
			} else if code != ' ' {
				return nil
			}
		}
		cells = append(cells, string(picked))
	}
	return cells
}

// readColumns takes rows whose cells are so many characters apart.
func (d *draft) readColumns(r *dialect.Reader, b *block, pitch int) error {
	lines, size, err := b.takeRows(r)
	if err != nil {
		return err
	}
	for i := range lines {
		lines[i].Text = d.encode(lines[i].Text)
	}
	lines = trimOutsideWall(r, lines)
	left, right := columnRange(lines)
	if pitch == 1 && !isWalled(lines) && !r.Has(dialect.Margins, dialect.MaybeIf(left > 0)) {
		left, right = 0, width(lines, size)
		lines = b.withOpenRows(lines, right)
	}
	d.rows = columns(lines, left, right)
	d.isContest = size.Exists()
	d.locate = func(c board.Cell) (text.Line, int) { return lines[c.Row], left + pitch*c.Col }
	if pitch == 2 {
		d.rows = everyOther(d.rows)
		if d.rows == nil {
			return lines[0].Errorf("some cells touch; expected a space after each")
		}
	}
	if err := d.checkLines(r, lines, right); err != nil {
		return err
	}
	return size.Check(r, len(d.rows), len(d.rows[0]))
}

func isWalled(lines []text.Line) bool {
	if len(lines) == 0 {
		return false
	}
	left, right := columnRange(lines)
	return outerWall(columns(lines, left, right)) != 0
}

// trimOutsideWall asks whether a line just outside an outer wall is a title or a caption.
// Where rows may be short, any line would pass for a row.
func trimOutsideWall(r *dialect.Reader, lines []text.Line) []text.Line {
	const doubt = "this line stands outside the outer wall, and may be no row"
	switch last := len(lines) - 1; {
	case isWalled(lines):
		return lines
	case isWalled(lines[1:]) && r.AskHas(dialect.Title, lines[0].Errorf(doubt)):
		return lines[1:]
	case isWalled(lines[:last]) && r.AskHas(dialect.Caption, lines[last].Errorf(doubt)):
		return lines[:last]
	}
	return lines
}

// width is that of rows with no outer wall, whose last columns may be all spaces.
func width(lines []text.Line, size grid.Size) int {
	_, right := columnRange(lines)
	switch length := len(lines[0].Text); {
	case size.Cols >= right && slices.ContainsFunc(lines, func(l text.Line) bool { return len(l.Text) >= size.Cols }):
		return size.Cols
	case text.Every(lines, func(l text.Line) bool { return len(l.Text) == length }):
		return length
	}
	return right
}

// withOpenRows adds the lines of just so many spaces that stand above and below the rows.
func (b *block) withOpenRows(rows []text.Line, width int) []text.Line {
	spaces := strings.Repeat(" ", width)
	above := b.between(0, rows[0].Number-1)
	first := len(above)
	for first > 0 && above[first-1].Text == spaces {
		first--
	}
	below := b.lines[len(above)+len(rows):]
	end := 0
	for end < len(below) && below[end].Text == spaces {
		end++
	}
	return slices.Concat(above[first:], rows, below[:end])
}

func columns(lines []text.Line, left, right int) []string {
	rows := make([]string, len(lines))
	for i, line := range lines {
		rows[i] = padded(line.Text, right)[left:right]
	}
	return rows
}

// checkLines lets a row be short where spaces are the only floor, since editors drop them at the end of a line.
func (d *draft) checkLines(r *dialect.Reader, lines []text.Line, right int) error {
	for row, line := range lines {
		switch {
		case line.IsBlank() && len(line.Text) != right:
			return line.ErrorfAt(0, "an empty line inside the maze; expected one grid, with a row on each line")
		case len(line.Text) != len(lines[0].Text) && r.IsTitle(line):
			return line.Errorf("these words are no row; expected a row of the maze")
		case row == 2 && text.Every(lines[:3], isNumbered):
			return line.Errorf("the rows seem to be numbered; expected cells alone, where spaces are cells")
		}
	}
	if at := slices.IndexFunc(lines, func(line text.Line) bool { return len(line.Text) < right }); at >= 0 {
		if d.options.hasFloor(lines) && outerWall(d.rows) == 0 {
			return lines[at].ErrorfAt(right, text.RaggedRow, at+1, text.Plural(len(lines[at].Text), "cell"), right)
		}
		r.Assume("short rows end in open cells")
	}
	return nil
}

// isNumbered reports whether a row begins with a number and has no other, as in "2 #  #".
func isNumbered(line text.Line) bool {
	cells := strings.TrimLeft(line.Text, rowName)
	return cells != "" && !strings.ContainsAny(cells, digits) && strings.ContainsAny(line.Text, digits)
}
