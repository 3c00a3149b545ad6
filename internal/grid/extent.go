package grid

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// extent is where the filled cells lie in a spreadsheet, whose empty cells may be margins or blanks.
type extent struct {
	width       int // of the sample, with its empty cells
	first, end  int // of the sample's filled cells
	right       int // the column after the last filled cell of any row
	bottom      int // the row after the last that has one
	usesBlank   bool
	hole        error        // at the first empty cell that is no margin
	afterFilled *text.Source // at the first of the empty rows that were last taken
}

// measuredRow is a row, and where its filled cells lie.
type measuredRow struct {
	row
	first, end int
	hole       error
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
	// A row such as "0110 0110" looks just like two grids side by side.
	mayHaveGroups := a.Dividers == "" && a.Cut == nil && a.IsWord == nil
	if err != nil && mayHaveGroups && s.r.Offer("--with groups") {
		s.alphabet.Dividers = " "
		return s.measureSample(first)
	}
	if err != nil {
		return err
	}
	s.first, s.end = filled(cells)
	s.width, s.left, s.Separator = len(cells), len(cells), separatorOf(s.sample, cells)
	isInset := s.end-s.first < s.width
	s.template = &template{}
	if !isInset && !strings.Contains(s.Separator, "\t\t") {
		s.template = newTemplate(a, s.Separator, s.width)
	}
	if first.IsEmptyRow() && s.hasMargins() {
		a.skipLines(s.r.Source, text.Line.IsEmptyRow)
	}
	cols := s.width
	if !s.emptyIsCell() {
		cols = s.end - s.first
	}
	switch {
	case a.IsSquare:
		s.height = cols
	case s.size.Exists() && (!isInset || !s.emptyIsCell()): // so its margins are known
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

// readCells holds a row to the sample.
func (s *scanner) readCells(line text.Line) (measuredRow, error) {
	if packed := s.template.pack(strings.Trim(line.Text, " ")); packed != "" {
		return measuredRow{row: row{Line: line, packed: packed}, end: s.width}, nil
	}
	if t := s.template; t.isWord != nil {
		s.buffer = t.split(s.buffer[:0], text.Field{Text: strings.Trim(line.Text, " ")})
		if t.fits(s.buffer) {
			return measuredRow{row: row{Line: line, isPlain: true}, end: s.width}, nil
		}
	}
	a, line := s.alphabet, s.withoutDoubledTabs(line)
	cells, err := a.split(s.buffer[:0], line)
	if err != nil {
		return measuredRow{}, err
	}
	s.buffer = cells
	next := measuredRow{row: row{Line: line}}
	next.first, next.end = filled(cells)
	mayHaveHoles := s.emptyIsCell() && !a.hasBlank(line.Text) && len(cells) == s.width
	if at := slices.IndexFunc(cells[min(s.first, next.first):next.end], IsEmpty); at >= 0 {
		next.hole = s.emptyCell(line, cells[min(s.first, next.first)+at].Offset)
	} else if next.first < s.first {
		next.hole = s.emptyCell(s.sample, 0)
	} else if next.end != s.end {
		after := append(cells, text.Field{Offset: line.End()})[min(s.end, next.end)]
		count := text.Plural(next.end-next.first, "cell")
		next.hole = line.ErrorfAt(after.Offset, text.RaggedRow, len(s.rows)+1, count, s.end-s.first)
	}
	switch isPacked := separatorOf(line, cells) == ""; {
	case next.hole != nil && !mayHaveHoles:
		return next, next.hole
	case a.Dividers == "" && len(cells) > 1 && s.width > 1 && isPacked != (s.Separator == ""):
		return next, line.Errorf("the cells of this row and of the first are not separated alike")
	}
	return next, nil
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
	if s.bottom < len(s.rows)-1 {
		s.hole = cmp.Or(s.hole, s.emptyCell(s.rows[s.bottom].Line, 0))
	}
	s.hole = cmp.Or(s.hole, next.hole)
	s.left, s.right, s.bottom = min(s.left, next.first), max(s.right, next.end), len(s.rows)
	s.usesBlank = s.usesBlank || s.alphabet.hasBlank(next.Text)
}

// cutMargins settles the grid's rows and columns.
func (s *scanner) cutMargins() error {
	isInset := s.left > 0 || s.right < s.width || s.bottom < len(s.rows)
	switch {
	case s.hole != nil && !s.emptyIsCell():
		return s.hole
	case len(s.rows) > 0 && s.width > 0 && (!isInset || !s.hasMargins()):
		s.left, s.Rows, s.Cols = 0, len(s.rows), s.width
		return nil
	case s.bottom == 0:
		return s.r.Errorf("there are no cells; expected a grid of %s", s.alphabet)
	case s.bottom < len(s.rows):
		s.r.MoveTo(s.afterFilled)
	}
	s.Rows, s.Cols = s.bottom, s.right-s.left
	return nil
}

// doubtSpaces is for a grid whose spaces may stand for cells that hold nothing, and not only between cells.
func (s *scanner) doubtSpaces() {
	a := s.alphabet
	if !s.emptyIsCell() || a.delimitersOf(s.sample.Text) != "" || text.IsDigit(text.FirstRune(s.sample.Trimmed().Text)) {
		return
	}
	for _, row := range s.rows {
		isDoubtful := row.Indent() != s.sample.Indent() || row.Indent() == 1 || strings.Contains(row.Trimmed().Text, " ")
		if a.IsSquare { // whose count of cells would show a missing one
			isDoubtful = row.Indent() != s.sample.Indent() || strings.Contains(row.Trimmed().Text, s.Separator+" ")
		}
		if a.Blank == "" { // a hole would leave a wider gap than the others
			isDoubtful = strings.Contains(row.Trimmed().Text, s.Separator+"  ")
		}
		if isDoubtful && !s.r.IsWith(dialect.Margins) {
			doubt := row.Errorf("the spaces in this row may be padding, or cells that hold nothing, which commas would show")
			s.r.Ask(doubt, "--with margins")
			return
		}
	}
}
