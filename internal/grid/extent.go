package grid

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// extent is where the filled cells lie in a spreadsheet, whose empty cells may be margins or blanks.
// For the sample ",1,,1,", width is 5, first is 1 and end is 4.
type extent struct {
	width       int          // the sample's cells, with its empty ones
	first, end  int          // the range of the sample's filled cells
	right       int          // the column after the last filled cell of any row
	bottom      int          // the row after the last that has a filled cell
	usesBlank   bool         // a row has spelled a blank cell, so an empty one is no cell
	holeErr     error        // points at the first empty cell that is no margin
	afterFilled *text.Source // where to go back to if the last empty rows turn out to be a margin
}

// measuredRow is a row, and where its filled cells lie.
type measuredRow struct {
	row
	first, end int
	holeErr    error
}

// emptyIsCell reports whether an empty cell is a blank, as far as the rows so far tell.
func (s *scanner) emptyIsCell() bool { return s.alphabet.AllowsEmpty && !s.usesBlank }

// hasMargins reports whether empty rows and columns at the edges are no part of the grid.
func (s *scanner) hasMargins() bool {
	switch {
	case !s.emptyIsCell():
		return true
	case isFramed(s.sample.Text):
		return false
	case s.alphabet.Blank == "":
		return s.r.Has(dialect.Margins, dialect.Yes)
	}
	return s.r.Has(dialect.Margins, dialect.Maybe)
}

// takesEmptyRow reports whether a spreadsheet's empty row may be one of the grid's.
func (s *scanner) takesEmptyRow() bool {
	if !s.emptyIsCell() || s.alphabet.Blank == "" {
		return false
	}
	return !s.alphabet.IsSquare || !s.isSquare() || !s.hasMargins()
}

// isSquare reports whether the filled cells so far make a square, whose right margin is no wider than its left.
func (s *scanner) isSquare() bool {
	return s.bottom > 0 && s.bottom >= max(s.right-s.left, s.width-2*s.left)
}

// measureSample finds the form of the rows and how many are due, and takes the margin above the first line.
func (s *scanner) measureSample(first text.Line) error {
	a := s.alphabet
	s.usesBlank = a.hasBlank(s.sample.Text)
	cells, err := a.split(nil, s.withoutDoubledTabs(s.sample))
	if err != nil {
		// A row such as "0110 0110" looks just like two grids side by side.
		mayHaveGroups := a.Dividers == "" && a.Cut == nil && a.IsWord == nil
		if !mayHaveGroups || !s.r.Offer("--with groups") {
			return err
		}
		s.alphabet.Dividers = " "
		return s.measureSample(first)
	}
	s.first, s.end = filledRange(cells)
	s.width = len(cells)
	s.left = len(cells)
	s.Separator = separatorOf(s.sample, cells)

	hasEmptyEnds := s.end-s.first < s.width
	s.template = &template{}
	if !hasEmptyEnds && !strings.Contains(s.Separator, "\t\t") {
		s.template = newTemplate(a, s.Separator, s.width)
	}
	if first.IsEmptyRow() && s.hasMargins() {
		a.skipLines(s.r.Source, text.Line.IsEmptyRow)
	}

	cols := s.width
	if !s.emptyIsCell() {
		cols = s.end - s.first
	}
	isWidthKnown := !hasEmptyEnds || !s.emptyIsCell()
	switch {
	case a.IsSquare:
		s.height = cols
	case s.size.Exists() && isWidthKnown:
		s.height = s.size.height(cols)
		if s.height == 0 {
			return s.sample.Errorf("the row has %s, but the size above it is %d by %d",
				text.Plural(cols, "cell"), s.size.Rows, s.size.Cols)
		}
	}
	return nil
}

// withoutDoubledTabs puts spaces for tabs if just two stand between each two cells, unless the gaps may be blanks.
func (s *scanner) withoutDoubledTabs(line text.Line) text.Line {
	row := line.Trimmed().Text
	mayBeBlanks := s.emptyIsCell() && s.alphabet.Blank != ""
	if !mayBeBlanks && strings.Contains(s.sample.Text, "\t\t") && strings.Join(strings.Fields(row), "\t\t") == row {
		line.Text = strings.ReplaceAll(line.Text, "\t", " ")
	}
	return line
}

func (s *scanner) readRow(line text.Line) (measuredRow, error) {
	if line.IsEmptyRow() {
		return measuredRow{row: row{Line: line}}, nil
	}
	line, err := s.withoutOwnName(line)
	if err != nil {
		return measuredRow{}, err
	}
	return s.readCells(s.alphabet.withoutBrackets(line))
}

// readCells splits a row, and checks that it has the sample's form.
func (s *scanner) readCells(line text.Line) (measuredRow, error) {
	trimmed := strings.Trim(line.Text, " ")
	if packed := s.template.pack(trimmed); packed != "" {
		return measuredRow{row: row{Line: line, packed: packed}, end: s.width}, nil
	}
	if s.template.isWord != nil {
		s.buffer = s.template.split(s.buffer[:0], text.Field{Text: trimmed})
		if s.template.fits(s.buffer) {
			return measuredRow{row: row{Line: line, isPlain: true}, end: s.width}, nil
		}
	}

	a := s.alphabet
	line = s.withoutDoubledTabs(line)
	cells, err := a.split(s.buffer[:0], line)
	if err != nil {
		return measuredRow{}, err
	}
	s.buffer = cells
	next := measuredRow{row: row{Line: line}}
	next.first, next.end = filledRange(cells)
	next.holeErr = s.findHole(next, cells)
	mayHaveHoles := s.emptyIsCell() && !a.hasBlank(line.Text) && len(cells) == s.width
	if next.holeErr != nil && !mayHaveHoles {
		return next, next.holeErr
	}
	isPacked := separatorOf(line, cells) == ""
	isSamplePacked := s.Separator == ""
	if a.Dividers == "" && len(cells) > 1 && s.width > 1 && isPacked != isSamplePacked {
		return next, line.Errorf("the cells of this row and of the first are not separated alike")
	}
	return next, nil
}

// findHole returns an error unless the row's filled cells lie just where the sample's do.
func (s *scanner) findHole(r measuredRow, cells []text.Field) error {
	inner := cells[min(s.first, r.first):r.end]
	if i := slices.IndexFunc(inner, IsEmpty); i >= 0 {
		return s.emptyCell(r.Line, inner[i].Offset)
	}
	if r.first < s.first {
		return s.emptyCell(s.sample, 0)
	}
	if r.end == s.end {
		return nil
	}
	offset := r.End()
	if col := min(s.end, r.end); col < len(cells) {
		offset = cells[col].Offset
	}
	return r.ErrorfAt(offset, text.RaggedRow, len(s.rows)+1, text.Plural(r.end-r.first, "cell"), s.end-s.first)
}

func (s *scanner) emptyCell(line text.Line, offset int) error {
	return line.ErrorfAt(offset, "an empty cell; expected %s", s.alphabet)
}

func (s *scanner) addRow(next measuredRow) {
	s.rows = append(s.rows, next.row)
	if next.end == 0 {
		if s.bottom == len(s.rows)-1 {
			s.afterFilled = s.r.Fork()
		}
		return
	}
	if s.bottom < len(s.rows)-1 { // it stands under an empty row
		next.holeErr = s.emptyCell(s.rows[s.bottom].Line, 0)
	}
	if s.holeErr == nil {
		s.holeErr = next.holeErr
	}
	s.left = min(s.left, next.first)
	s.right = max(s.right, next.end)
	s.bottom = len(s.rows)
	s.usesBlank = s.usesBlank || s.alphabet.hasBlank(next.Text)
}

// cutMargins settles the grid's rows and columns.
func (s *scanner) cutMargins() error {
	hasCells := len(s.rows) > 0 && s.width > 0
	hasEmptyEdge := s.left > 0 || s.right < s.width || s.bottom < len(s.rows)
	switch {
	case s.holeErr != nil && !s.emptyIsCell():
		return s.holeErr
	case hasCells && (!hasEmptyEdge || !s.hasMargins()):
		s.left = 0
		s.Rows, s.Cols = len(s.rows), s.width
		return nil
	case s.bottom == 0:
		return s.r.Errorf("there are no cells; expected a grid of %s", s.alphabet)
	case s.bottom < len(s.rows):
		s.r.MoveTo(s.afterFilled)
	}
	s.Rows, s.Cols = s.bottom, s.right-s.left
	return nil
}

// askAboutSpaces refuses a grid such as "# #" over "  #", whose spaces may be cells that hold nothing.
func (s *scanner) askAboutSpaces() {
	if !s.emptyIsCell() || s.r.IsWith(dialect.Margins) {
		return
	}
	isDelimited := s.alphabet.delimitersOf(s.sample.Text) != ""
	if isDelimited || text.IsDigit(text.FirstRune(s.sample.Trimmed().Text)) {
		return
	}
	for _, row := range s.rows {
		if s.mayHideCells(row.Line) {
			doubt := row.Errorf("the spaces in this row may be padding, or cells that hold nothing, which commas would show")
			s.r.Ask(doubt, "--with margins")
			return
		}
	}
}

// mayHideCells reports whether a row has a space that could stand for a cell.
func (s *scanner) mayHideCells(row text.Line) bool {
	cells := row.Trimmed().Text
	isShifted := row.Indent() != s.sample.Indent()
	switch {
	case s.alphabet.Blank == "": // a hole would leave a wider gap than the others
		return strings.Contains(cells, s.Separator+"  ")
	case s.alphabet.IsSquare: // its count of cells would show a missing one
		return isShifted || strings.Contains(cells, s.Separator+" ")
	}
	return isShifted || row.Indent() == 1 || strings.Contains(cells, " ")
}
