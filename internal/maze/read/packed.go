package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/text"
)

// Packed reads a grid with a character for each cell, and nothing between them.
func (d *Draft) Packed() error {
	switch rows := d.sampleCodes(); d.spacingOf(rows) {
	case separating:
		return d.foreign("cells with nothing between them")
	case padding:
		return d.readLines(rows, trimmed(len(strings.Trim(rows[0], text.Blanks))))
	default:
		return d.readLines(rows, d.verbatim(rows))
	}
}

// Rows reads packed rows that have nothing above or around them.
func (o Options) Rows(src *text.Source) (*Draft, error) {
	d := o.newDraft(src)
	d.first, _ = src.Peek()
	d.cells, d.isContest = o.cells(), true
	return d, d.readLines(mapRows(strings.Fields(src.Head().Text), d.legend.narrow), trimmed(len(d.legend.narrow(d.first.Text))))
}

// sampleCodes is the first rows in codes. They end at a line of words, so that the fault is found there, and not on a sound row.
func (d *Draft) sampleCodes() []string {
	end := slices.IndexFunc(d.sample, d.isWords)
	if end < 1 {
		end = len(d.sample)
	}
	return mapRows(d.sample[:end], d.legend.narrow)
}

func (d *Draft) isWords(row string) bool {
	return len(row) != len(d.first.Text) && readsAsWords(d.cells, text.Line{Text: row}, d.first)
}

// rowForm is where the cells are in a line.
type rowForm struct {
	cols      int
	between   byte                   // stands after each cell, unless it is 0
	left      func(line string) int  // the offset of the first
	isOpenRow func(line string) bool // for a line of spaces, if that can be a row
}

func trimmed(cols int) rowForm { return rowForm{cols: cols, left: indent} }

// verbatim is for rows in which every space is a cell, but for those around an outer wall.
func (d *Draft) verbatim(rows []string) rowForm {
	left, right := box(rows)
	boxed := mapRows(rows, func(row string) string { return row[min(left, len(row)):min(right, len(row))] })
	form := rowForm{cols: right, left: func(string) int { return 0 }}
	switch declared := d.Size.Col; {
	case declared >= right && slices.ContainsFunc(rows, func(row string) bool { return len(row) >= declared }):
		form.cols = declared
	case outerWall(boxed, d.isWhole) != 0:
		return rowForm{cols: right - left, left: func(string) int { return left }}
	case hasOneWidth(rows):
		form.cols = len(rows[0])
	}
	form.isOpenRow = func(line string) bool {
		return len(line) == form.cols && extent(line) == 0 && (d.Size.Row == 0 || d.maze.Open.Rows < d.Size.Row)
	}
	return form
}

func (f rowForm) offset(line string, col int) int {
	if f.between != 0 {
		col *= 2
	}
	return f.left(line) + col
}

// cells returns the codes of a line's cells. If it has something else, the offset of that is not negative.
func (f rowForm) cells(line string) (codes string, stray int) {
	left := min(f.left(line), len(line))
	if indent(line) < left {
		return "", indent(line)
	}
	if codes = line[left:]; f.between != 0 {
		picked := make([]byte, 0, f.cols)
		for i, end := left, extent(line); i < len(line); i += 2 {
			if picked = append(picked, line[i]); i+1 < end && line[i+1] != f.between {
				return "", i + 1
			}
		}
		codes = string(picked)
	}
	if f.isOpenRow == nil {
		return codes[:extent(codes)], -1
	}
	return codes[:min(len(codes), max(f.cols, extent(codes)))], -1
}

// readLines streams the rest of the source into the bitmap.
func (d *Draft) readLines(sample []string, form rowForm) error {
	p, err := d.newPacker(mapRows(sample, func(row string) string { codes, _ := form.cells(row); return codes }), form.cols)
	if err != nil {
		return err
	}
	var gap text.Line // the first empty line after a row
	isWide, hasPadded := len(d.legend.wide) > 0, false
	for line := range d.rows() {
		if isEmpty(line) && (form.isOpenRow == nil || !form.isOpenRow(line.Text)) {
			if gap.Number == 0 && d.maze.Open.Rows > 0 {
				gap = line
			}
			continue
		}
		if gap.Number > 0 {
			return gap.Errorf(0, "an empty line inside the maze; expected one grid, with a row on each line")
		}
		if isWide || len(line.Text) != form.cols { // the check would slow a large maze
			line.Text = d.legend.narrow(line.Text)
		}
		codes, err := d.cellsIn(line, form)
		if err != nil {
			return err
		}
		if len(codes) < form.cols && d.maze.Style.Open == ' ' {
			if !hasPadded {
				line.Notef("row %d is short; taking it, and any like it, to end in open cells", d.maze.Open.Rows+1)
			}
			codes, hasPadded = padded(codes, form.cols), true
		}
		err = p.add(codes, func(col int, format string, args ...any) error {
			return line.Errorf(form.offset(line.Text, col), format, args...)
		})
		if err != nil {
			return err
		}
	}
	return cmp.Or(d.src.Err(), d.checkSize())
}

// cellsIn is [rowForm.cells], with a fault for what is no row.
func (d *Draft) cellsIn(line text.Line, form rowForm) (string, error) {
	switch codes, stray := form.cells(line.Text); {
	case len(codes) != form.cols && !d.options.namesCells() && d.isWords(line.Text):
		return "", line.Refusef("these words are no row; expected an empty line between the maze and a caption")
	case stray >= 0:
		return "", line.Errorf(stray, "unexpected %q; expected %q, as in the first rows", d.legend.character(line.Text[stray]), cmp.Or(form.between, ' '))
	default:
		return codes, nil
	}
}

// checkSize lets one number be either side of a maze whose outer wall shows that it is whole.
func (d *Draft) checkSize() error {
	rows, cols := d.maze.Rows(), d.maze.Cols()
	if side := d.Size.Row; len(text.Numbers(d.Header.Text)) == 1 && (side == rows || side == cols) && d.IsEnclosed() {
		return nil
	}
	return d.CheckSize(rows, cols)
}
