package grid

import (
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// MaxRows is the most rows that a grid may have.
const MaxRows = 4_000_000

// Read takes one grid, with its titles, size, names, frame and margins. It ends at an empty line, at a line of
// words, or where its size or [Alphabet.IsSquare] says, and then waits for no more.
func Read(r *dialect.Reader, a Alphabet) (*Grid, error) {
	if r.IsWith(dialect.Groups) {
		a.Dividers += " "
	}
	size, err := ReadHead(r, a)
	if err != nil {
		return nil, err
	}
	s := &scanner{r: r, Grid: &Grid{alphabet: a, HasSize: size.Exists()}, size: size}
	s.axes = a.readAxes(r)
	if err := s.readTop(); err != nil {
		return nil, err
	}
	if err := s.readRows(); err != nil {
		return nil, err
	}
	if err := s.finish(); err != nil {
		return nil, err
	}
	return s.Grid, nil
}

// scanner finds the lines that are a grid's rows.
type scanner struct {
	*Grid
	axes
	extent
	r      *dialect.Reader
	size   Size
	sample text.Line // the first row that has a filled cell, whose form the others must have
	height int       // the rows that are due, or 0 if that is not known

	sampleSpan int  // counted once, when the first rule needs it
	hasFrame   bool // rules may stand among the rows
	hasTopRule bool
	band       int // rows from one empty line to the next, if those stand among them
	lastGap    int // rows above the last such line
}

// readTop finds the grid's form, and takes what stands above its first row.
func (s *scanner) readTop() error {
	a := s.alphabet
	first, ok := a.skipLines(s.r.Source, isSpace)
	if !ok || a.opensLiteral(first) {
		return dialect.ErrOtherLayout
	}
	sample, ok := a.nextData(s.r.Fork())
	if !ok {
		isOnlyRule := func(line text.Line) bool { return a.Width(line) == 0 && IsDrawing(line) }
		sample, _ = a.skipLines(s.r.Fork(), isOnlyRule)
	}
	if s.rowStep != 0 {
		sample = withoutName(sample)
	}
	s.IsLiteral = a.isBracketed(sample)
	s.sample = a.withoutBrackets(sample)
	s.hasFrame = a.IsSquare || a.hasBars(s.sample.Text)
	if s.isMarkdownHeading(first) {
		s.r.Next()
	}
	first, _ = a.skipLines(s.r.Source, func(line text.Line) bool {
		isRule := s.isRule(line)
		if isRule && !isFramed(line.Text) {
			s.hasTopRule = true
		}
		return isRule || isSpace(line)
	})
	return s.measureSample(first)
}

// isMarkdownHeading reports whether the first line is the empty heading of a Markdown table: "| | |" over "|-|-|".
func (s *scanner) isMarkdownHeading(first text.Line) bool {
	if !isFramed(first.Text) || !text.IsMadeOf(first.Text, " |") {
		return false
	}
	ahead := s.r.Fork()
	ahead.Next()
	rule, _ := ahead.Peek()
	if !isFramed(rule.Text) || !s.isRule(rule) {
		return false
	}
	if s.alphabet.IsSquare {
		for range strings.Count(first.Text, "|") { // the rule, and a row for each column
			line, _ := ahead.Next()
			if !isFramed(line.Text) {
				return false // the square needs this row
			}
		}
	}
	return true
}

// isRule reports whether a line is a horizontal rule, such as "+---+".
func (s *scanner) isRule(line text.Line) bool {
	if !IsDrawing(line) {
		return false
	}
	// Without a frame, dashes in a grid that has such cells are a row, though it may have the wrong width.
	if !s.hasFrame && strings.Contains(s.sample.Text, line.Trimmed().Text[:1]) {
		return false
	}
	if s.sampleSpan == 0 {
		s.sampleSpan = s.alphabet.span(s.sample)
	}
	return s.alphabet.isRule(line, s.sample, s.sampleSpan)
}

func (s *scanner) readRows() error {
	for s.height == 0 || len(s.rows) < s.height {
		line, ok := s.alphabet.peek(s.r.Source)
		if !ok {
			return s.r.Err()
		}
		more, err := s.take(line)
		if !more {
			return err
		}
	}
	if s.hasTopRule {
		s.takeIf(s.isRule)
	}
	return nil
}

func (s *scanner) takeIf(test func(text.Line) bool) {
	if line, ok := s.alphabet.peek(s.r.Source); ok && test(line) {
		s.r.Next()
	}
}

// take takes a row, or a line among the rows, and reports whether the grid may go on.
func (s *scanner) take(line text.Line) (more bool, err error) {
	switch {
	case len(s.rows) == MaxRows:
		return false, line.Errorf("the grid has more than %d rows, the limit", MaxRows)
	case isSpace(line), line.IsEmptyRow() && !s.takesEmptyRow():
		return s.crossGap(), nil
	case s.isRule(line):
		s.r.Next()
		return s.hasFrame, nil
	case len(s.rows) > 0 && s.isBottomAxis(line, s.end-s.first):
		return false, nil
	}
	next, err := s.readRow(line)
	switch {
	case len(s.rows) > 0 && next.packed == "" && s.isCaption(line, err):
		return false, nil
	case err != nil:
		return false, err
	case s.band > 0 && len(s.rows) == s.lastGap+s.band:
		band := text.Plural(s.band, "row")
		return false, line.Errorf("expected an empty line here, as there is after every %s above", band)
	}
	s.addRow(next)
	s.r.Next()
	return true, nil
}

// isCaption reports whether a line straight under a row is words, which end the grid.
// rowErr is the result of reading it as a row.
func (s *scanner) isCaption(line text.Line, rowErr error) bool {
	a := s.alphabet
	if rowErr == nil {
		return s.r.IsTitle(line) && s.rowStep == 0 && s.r.Has(dialect.Caption, dialect.Maybe)
	}
	hasWord := a.takesAnyLetter() && s.Separator != "" && slices.ContainsFunc(text.Words(line.Text), a.isWord)
	return hasWord || s.r.IsTitle(line)
}

// crossGap takes empty lines, and reports whether the grid goes on under them. They must stand evenly: between
// the bands of a square, or after every row, as on a page that is copied from a browser.
func (s *scanner) crossGap() bool {
	rows := len(s.rows)
	if rows > 0 && s.alphabet.IsSquare && !s.isSquare() {
		ahead := s.r.Fork()
		next, ok := s.alphabet.skipLines(ahead, text.Line.IsEmptyRow)
		if !ok || s.r.IsTitle(next) {
			return false
		}
		endsBand := s.height%rows == 0 || s.band > 0 && rows%s.band == 0
		if !endsBand {
			return s.crossStrayGap(ahead)
		}
		if s.band == 0 && 2*rows < s.height && s.crossStrayGap(ahead) {
			return true
		}
	} else if rows > 0 && !s.isDoubleSpaced() {
		return false
	}
	s.alphabet.skipLines(s.r.Source, text.Line.IsEmptyRow)
	if s.band == 0 {
		s.band = rows
	}
	s.lastGap = rows
	return true
}

// crossStrayGap moves to ahead if the paragraph there has just the rows that the square lacks.
func (s *scanner) crossStrayGap(ahead *text.Source) bool {
	rows := len(s.rows)
	s.alphabet.skipLines(ahead.Fork(), func(line text.Line) bool {
		if line.IsFilled() && !s.isRule(line) {
			rows++
		}
		return line.IsFilled() && rows <= s.height
	})
	if rows != s.height {
		return false
	}
	s.r.MoveTo(ahead)
	return true
}

// isDoubleSpaced reports whether the gap ahead is one of those that follow every row. It takes three rows to show that.
func (s *scanner) isDoubleSpaced() bool {
	if len(s.rows) == 1 && s.spacedRowsFollow(2) {
		return true
	}
	return s.band == 1 && s.spacedRowsFollow(1)
}

// spacedRowsFollow reports whether count rows follow, each under one empty line.
func (s *scanner) spacedRowsFollow(count int) bool {
	ahead := s.r.Fork()
	for range count {
		gap, _ := ahead.Next()
		line, ok := ahead.Next()
		if !ok || !isSpace(gap) || line.IsEmptyRow() {
			return false
		}
		if _, err := s.readCells(s.alphabet.withoutBrackets(line)); err != nil {
			return false
		}
	}
	gap, _ := ahead.Next()
	return isSpace(gap)
}

func (s *scanner) finish() error {
	if s.rowStep != 0 || s.columns != nil { // otherwise a stream must not wait for another line
		s.takeIf(func(line text.Line) bool { return s.isBottomAxis(line, s.end-s.first) })
	}
	if err := s.cutMargins(); err != nil {
		return err
	}
	if s.columns != nil && len(s.columns) != s.Cols && len(s.columns) != s.Cols+1 {
		return s.Errorf(0, 0, "the row has %s; expected %d, one for each name above it",
			text.Plural(s.Cols, "cell"), len(s.columns))
	}
	s.askAboutSpaces()
	if err := s.size.Check(s.r, s.Rows, s.Cols); err != nil {
		return err
	}
	if s.alphabet.IsSquare {
		return s.RequireSquare()
	}
	return nil
}
