package grid

import (
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/text"
)

// Size is what a line above a grid says: "n", "rows cols", "5x7", or a side on each of two lines.
type Size struct {
	Line       text.Line // its Number is 0 if there is none
	Rows, Cols int       // or the other way round
}

// Exists reports whether there was such a line.
func (s Size) Exists() bool { return s.Line.Number > 0 }

// height is how many rows the size gives a grid of that width, or 0 if it does not fit.
func (s Size) height(width int) int {
	switch width {
	case s.Cols:
		return s.Rows
	case s.Rows:
		return s.Cols
	}
	return 0
}

// Check returns an error if there is a size and the grid does not have it.
func (s Size) Check(r *dialect.Reader, rows, cols int) error {
	if !s.Exists() {
		return nil
	}
	if s.height(cols) != rows {
		return s.Line.Errorf("the size is %d by %d, but the grid has %s", s.Rows, s.Cols, describeSize(rows, cols))
	}
	if s.Rows != rows {
		r.Assume("%s is the width and then the height", text.Quote(s.Line.Trimmed().Text))
	}
	return nil
}

// ReadHead takes the titles and the size above a grid. It is the first step of [Read], for a layout that reads
// its rows itself.
func ReadHead(r *dialect.Reader, a Alphabet) (Size, error) {
	a.skipTitles(r)
	size, err := a.readSize(r)
	a.skipLines(r.Source, isSpace)
	return size, err
}

// isSpace reports whether a line has only spaces. One of tabs or commas may be a spreadsheet's row of empty cells.
func isSpace(line text.Line) bool { return text.IsMadeOf(line.Text, " ") }

// peek takes any comments, and returns the next line, trimmed, without taking it.
func (a Alphabet) peek(src *text.Source) (text.Line, bool) {
	line, ok := src.Peek()
	for ok && a.Trim != nil {
		trimmed := a.Trim(line)
		if line.IsBlank() || !trimmed.IsBlank() {
			return trimmed, true
		}
		src.Next()
		line, ok = src.Peek()
	}
	return line, ok
}

// skipLines is [text.Source.SkipWhile] for trimmed lines.
func (a Alphabet) skipLines(src *text.Source, test func(text.Line) bool) (text.Line, bool) {
	line, ok := a.peek(src)
	for ok && test(line) {
		src.Next()
		line, ok = a.peek(src)
	}
	return line, ok
}

// nextData takes the empty lines and rules, which tell nothing of a grid's form, and returns the line under them.
// In a grid that is all dashes, such as an empty Life board of "---" rows, it returns the first row.
func (a Alphabet) nextData(src *text.Source) (text.Line, bool) {
	const maxLookAhead = 1000 // or a stream of such grids would take quadratic time
	var dashes *text.Source   // at the first rule that could be a row
	for range maxLookAhead {
		line, ok := a.peek(src)
		endsDashes := dashes != nil && isSpace(line) && !a.IsSquare
		if !ok || endsDashes {
			break
		}
		if !text.IsMadeOf(line.Text, aroundCells) && !IsDrawing(line) {
			return line, true
		}
		if a.isStarredRow(line) && !a.isAboveBars(src.Fork()) {
			return line, true
		}
		if dashes == nil && !a.takesAnyLetter() && a.Width(line) > 0 {
			dashes = src.Fork()
		}
		src.Next()
	}
	if dashes == nil {
		return text.Line{}, false
	}
	src.MoveTo(dashes)
	return a.peek(src)
}

// isAboveBars reports whether the line at which ahead stands may be the top of a frame.
func (a Alphabet) isAboveBars(ahead *text.Source) bool {
	ahead.Next()
	below, _ := a.peek(ahead)
	return a.hasBars(below.Text)
}

func (a Alphabet) skipTitles(r *dialect.Reader) {
	for isFirst := true; ; isFirst = false {
		ahead := r.Fork()
		line, ok := a.nextData(ahead)
		if !ok {
			return
		}
		evidence, resemblesRow := a.titleEvidence(r, line, ahead.Fork())
		if evidence == dialect.No && !isFirst { // --with title speaks only for the first line
			return
		}
		if !r.Has(dialect.Title, evidence) {
			return
		}
		if resemblesRow && !r.IsWith(dialect.Title) {
			r.Ask(line.Errorf("this may be a title, or a row with a word in it"), "--with title")
		}
		r.SkipTo(line.Number)
		r.SkipLine()
		a.skipUnderline(r.Source, line)
	}
}

// skipUnderline takes a title's underline, unless its dashes could be a row of the grid below.
func (a Alphabet) skipUnderline(src *text.Source, title text.Line) {
	ahead := src.Fork()
	under, _ := ahead.Next()
	if !IsUnderline(under, title) {
		return
	}
	below, _ := ahead.Peek()
	if !strings.ContainsAny(below.Text, under.Trimmed().Text) || a.isRule(under, below, a.span(below)) {
		src.Next()
	}
}

// titleEvidence judges the line at which ahead stands. One that could also be a row of the grid below is left to the
// vote. It also reports whether a title resembles a row with a typing error, as "null,1,0" does.
func (a Alphabet) titleEvidence(r *dialect.Reader, line text.Line, ahead *text.Source) (dialect.Evidence, bool) {
	isTitle := r.IsTitle(line) && (!a.isBracketed(line) || a.Width(line) == 0)
	mayBeTitle := isTitle || a.isLoneWord(line)
	if !mayBeTitle || hasRowName(line) {
		return dialect.No, false
	}
	ahead.Next()
	next, _ := ahead.Peek()
	below, hasBelow := a.nextData(ahead)
	cells, _ := a.Split(nil, line)
	cellsBelow, _ := a.Split(nil, below)
	isSeparated := separatorOf(line, cells) != ""
	isBelowSeparated := separatorOf(below, cellsBelow) != ""
	isLikeBelow := len(cells) == len(cellsBelow) && isSeparated == isBelowSeparated
	isApart := next.IsEmptyRow() || IsUnderline(next, line)
	switch {
	case !hasBelow && len(cells) > 0:
		return dialect.No, false
	case !isTitle:
		return dialect.MaybeIf(!isLikeBelow && (isBelowSeparated || isApart)), false
	case isLikeBelow && len(cells) > 0 && !isSetOff(line, next, below):
		return dialect.Maybe, false
	}
	return dialect.Yes, !isApart && !r.IsTitle(below) && a.resemblesRow(line, len(cellsBelow))
}

// isSetOff reports whether a title has a colon or an underline, of a character that the row below lacks.
func isSetOff(title, next, row text.Line) bool {
	hasColon := strings.HasSuffix(title.Trimmed().Text, ":") && !strings.Contains(row.Text, ":")
	hasUnderline := IsUnderline(next, title) && !strings.ContainsAny(row.Text, next.Trimmed().Text)
	return hasColon || hasUnderline
}

// IsUnderline reports whether a line is dashes or equals signs, as long as the title above it.
func IsUnderline(line, title text.Line) bool {
	rule := line.Trimmed().Text
	return len(rule) > 2 && text.IsMadeOf(rule, "=-") && len(rule) == len([]rune(title.Trimmed().Text))
}

func (a Alphabet) readSize(r *dialect.Reader) (Size, error) {
	const maxSide = 10_000_000
	ahead := r.Fork()
	line, _ := a.skipLines(ahead, text.Line.IsEmptyRow)
	rows, cols, isSize := line.Size()
	size := Size{Line: line, Rows: rows, Cols: cols}
	evidence := dialect.No
	if isSize && max(rows, cols) <= maxSide {
		ahead.Next()
		size.Cols = a.secondSide(ahead, size)
		evidence = a.sizeEvidence(size, ahead.Fork())
	}
	switch {
	case !r.Has(dialect.Size, evidence):
		return Size{}, nil
	case !isSize:
		return Size{}, line.Unexpected(line.Trimmed(), "a size, such as 5 7")
	}
	r.MoveTo(ahead)
	return size, nil
}

// secondSide returns the columns of a size, which may stand on a line of their own: "2" over "3". It takes that
// line, unless it is a row of the square that the first announces, as with "2" over "10".
func (a Alphabet) secondSide(src *text.Source, first Size) int {
	line, _ := a.peek(src)
	side, _, isSize := line.Size()
	areLoneNumbers := isSize && len(text.Numbers(first.Line.Text+" "+line.Text)) == 2
	if !areLoneNumbers || a.Width(line) == first.Rows {
		return first.Cols
	}
	src.Next()
	return side
}

// sizeEvidence leaves a size to the vote if it could also be a row of the grid below, as "2 2" can above "1 2".
func (a Alphabet) sizeEvidence(size Size, ahead *text.Source) dialect.Evidence {
	below, hasBelow := a.nextData(ahead)
	if !hasBelow {
		return dialect.No
	}
	cells := a.Width(size.Line) // if it were a row
	hasDigitBelow := strings.ContainsFunc(below.Text, text.IsDigit)
	switch {
	case size.Rows*size.Cols == 1 && cells == a.Width(below) && hasDigitBelow: // "1 1" above "0 1"
		return dialect.No
	case cells == 0, a.IsSquare && cells == 1:
		return dialect.Yes
	case !hasDigitBelow && size.height(a.Width(below)) > 0:
		return dialect.Yes
	}
	return dialect.Maybe
}
