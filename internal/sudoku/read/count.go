package read

import (
	"cmp"
	"slices"
	"strings"

	"puzzlekit/internal/dialect"
	"puzzlekit/internal/sudoku/board"
	"puzzlekit/internal/sudoku/shape"
	"puzzlekit/internal/text"
)

// header is a number on a line of its own. It may be how many puzzles follow, the size or the box
// size of the next, or its place in the file. Only the puzzles after it can tell.
type header struct {
	line   text.Line
	number int
	before int  // puzzles before it
	fits   bool // it describes the next puzzle
}

// asHeader reads a line such as "3", "12.", "9 9" or "9x9".
func asHeader(line text.Line) (number int, ok bool) {
	const maxHeader = 99_999_999 // nine figures are a row
	if line.StartsWith(",", ";") {
		return 0, false // a row whose other cells are empty
	}
	if len(line.Trimmed().Text) < 4 {
		line.Text = strings.TrimRight(strings.TrimPrefix(line.Text, "("), ".): ")
	}
	rows, cols, isSize := line.Size()
	if !isSize {
		return 0, strings.Trim(line.Text, text.Separators) == "0"
	}
	isOneNumber := len(text.Numbers(line.Text)) == 1
	return rows, rows == cols && rows <= maxHeader && (isOneNumber || board.IsSize(rows))
}

// isHeader reports whether a line is a header that is too short to be a row.
func isHeader(line text.Line) bool {
	_, ok := asHeader(line)
	return ok && width(line) < minSize
}

// counts checks the puzzles that were read against the headers above them.
type counts struct {
	puzzles int
	headers []header // the first, which may count the whole file, and the latest
}

// takeHeader reports whether the line is a header, where it might also be a row or a mistake.
func (s *stream) takeHeader(line text.Line) bool {
	number, ok := asHeader(line)
	if !ok || !s.expectsHeader() || slices.Contains(s.Without, dialect.Size) {
		return false
	}
	if cells := width(line); s.isSize(cells) && !s.hasLongerLineNext(cells) {
		return false // "1000" is the first row of a 4x4 grid
	}
	s.src.Detailf("took %s as a count, a size or a puzzle's number", text.Quote(line.Trimmed().Text))
	s.headers = append(s.headers[:min(1, len(s.headers))], header{line: line, number: number, before: s.puzzles})
	return true
}

func (c *counts) expectsHeader() bool {
	if len(c.headers) == 0 {
		return c.puzzles == 0
	}
	last := c.headers[len(c.headers)-1]
	if last.before == c.puzzles {
		return len(c.headers) == 1 // a count and a size are the most that stand together
	}
	return c.accountsFor(last)
}

func (s *stream) hasLongerLineNext(cells int) bool {
	ahead := s.src.Fork()
	ahead.Next()
	line, _ := skipDividers(ahead)
	return hasLongRun(line) || line.HasLiteral() || s.isTitle(line) || width(line) > cells+1
}

func (c *counts) accountsFor(h header) bool { return h.fits || h.number == c.puzzles-h.before }

func (c *counts) add(puzzles, size int, form Form) {
	if last := len(c.headers) - 1; last >= 0 && c.headers[last].before == c.puzzles {
		h := &c.headers[last]
		isBoxSize := form == GridForm && h.number == shape.BoxRows(size)
		isPlace := c.puzzles > 0 && h.number == c.puzzles+1
		h.fits = size == 0 || h.number == size || isBoxSize || isPlace
		first := &c.headers[0]
		if last > 0 && first.number == cmp.Or(h.before, h.number) {
			first.fits = true // it counted its own part of the file, or was the first of the places, or of two sides
		}
	}
	c.puzzles += puzzles
}

func (c *counts) checkHeaders() error {
	for _, h := range c.headers {
		if !c.accountsFor(h) {
			expected := text.Plural(h.number, "puzzle")
			return h.line.Errorf("expected %s after this count, but there are %d", expected, c.puzzles-h.before)
		}
	}
	return nil
}
