package maze

import (
	"slices"
	"strings"

	"puzzlekit/internal/maze/board"
	"puzzlekit/internal/text"
)

const (
	blanks     = " \t"
	separators = blanks + `,;"`
)

var plainAlphabet = board.Alphabet{Wall: '#', Open: '.', AlsoOpen: ' '}

// spacing is what the blanks in a grid's lines mean.
type spacing int

const (
	packed      spacing = iota // blanks around a row mean nothing
	separated                  // blanks, commas and semicolons stand between the cells
	spaceIsCell                // every space is an open cell
	everyOther                 // a separator follows each cell, and a cell may be a space
)

// layout is how a grid is written. It is settled from the first lines, and holds for the rest.
type layout struct {
	alphabet board.Alphabet
	spacing  spacing
	indent   int // before the first cell, if spacing is everyOther
	cols     int
}

// detectLayout looks at some rows, of which one at least is not blank. declaredCols is 0 without a header.
func (r *reader) detectLayout(rows []text.Line, declaredCols int) (layout, error) {
	filled := text.TrimBlank(beforeWords(text.TrimBlank(rows)))
	digits, dots, walls := count(filled, "0")+count(filled, "1"), count(filled, "."), count(filled, "#")
	l := layout{alphabet: plainAlphabet}
	if digits > dots+walls {
		var err error
		if l.alphabet, err = r.binaryAlphabet(); err != nil {
			return l, err
		}
	}
	if r.Format == Spaced {
		l.spacing, l.indent = everyOther, filled[0].Indent()
		for _, row := range filled {
			l.indent = min(l.indent, row.Indent())
		}
		l.cols = max(declaredCols, (extent(filled)-l.indent+1)/2)
		return l, nil
	}
	top, hasOpenSymbol := filled[0].Trimmed().Text, dots+digits > 0
	topCells, isSeparated := len(appendCells(nil, top)), all(filled, hasLoneCells)
	switch {
	case strings.ContainsAny(top, "\t,;\""), isSeparated && topCells > 1 && (hasOpenSymbol || topCells == declaredCols):
		l.spacing, l.cols = separated, topCells
	case isSeparated && !hasOpenSymbol && declaredCols == 0 && r.Format != Grid && looksSpaced(filled):
		return l, filled[0].Errorf(0, "the spaces may be open cells or may separate the cells; "+
			"expected --input-format grid or --input-format spaced")
	case l.alphabet.Wall == '#' && (!hasOpenSymbol || spacesAreCells(filled)):
		l.spacing, l.cols = spaceIsCell, widthWithSpaces(filled, declaredCols)
	case strings.Contains(top, " "):
		l.spacing, l.cols = separated, topCells
	default:
		l.spacing, l.cols = packed, len(top)
	}
	return l, nil
}

// beforeWords cuts the rows off at a later line of prose, whose spaces and length say nothing about
// the grid. The fault is then found on that line, and not on a sound row above it.
func beforeWords(rows []text.Line) []text.Line {
	if i := slices.IndexFunc(rows[1:], isTitle); i >= 0 {
		return rows[:1+i]
	}
	return rows
}

func (r *reader) binaryAlphabet() (board.Alphabet, error) {
	if r.Wall == 0 {
		return board.Alphabet{}, r.errorf("either 0 or 1 may be the wall in this grid; expected --wall 0 or --wall 1")
	}
	open := '0' + '1' - r.Wall
	return board.Alphabet{Wall: r.Wall, Open: open, AlsoOpen: open}, nil
}

// spacesAreCells reports whether a grid that has dots uses spaces as cells too: there are some
// between packed cells, or the rows are of one width only with those at their ends.
func spacesAreCells(rows []text.Line) bool {
	first := rows[0].Trimmed().Text
	isFlush := all(rows, func(row string) bool { return len(strings.Trim(row, blanks)) == len(first) })
	hasNoneInside := all(rows, func(row string) bool { return !strings.Contains(strings.Trim(row, blanks), " ") })
	if !hasNoneInside {
		return !hasLoneCells(rows[0].Text) || len(first) == 1 || hasOneWidth(rows)
	}
	return hasOneWidth(rows) && (!isFlush || !all(rows, func(row string) bool {
		return len(row)-len(strings.TrimLeft(row, blanks)) == rows[0].Indent()
	}))
}

// looksSpaced reports whether the top row is a solid wall if every other character is dropped.
func looksSpaced(rows []text.Line) bool {
	return len(rows) > 2 && strings.Contains(rows[0].Text, "# # #")
}

// widthWithSpaces keeps trailing spaces if they make a rectangle, or if the header asks for them.
func widthWithSpaces(rows []text.Line, declared int) int {
	width := extent(rows)
	for _, row := range rows {
		if declared >= width && len(row.Text) >= declared {
			return declared
		}
	}
	if hasOneWidth(rows) {
		return len(rows[0].Text)
	}
	return width
}

func hasOneWidth(rows []text.Line) bool {
	return all(rows, func(row string) bool { return len(row) == len(rows[0].Text) })
}

// extent is the length of the longest row, without trailing blanks.
func extent(rows []text.Line) int {
	longest := 0
	for _, row := range rows {
		longest = max(longest, len(strings.TrimRight(row.Text, blanks)))
	}
	return longest
}

// hasLoneCells reports whether no two cells of the row touch.
func hasLoneCells(row string) bool {
	for i := 1; i < len(row); i++ {
		if !isSeparator(row[i-1]) && !isSeparator(row[i]) {
			return false
		}
	}
	return true
}

func isSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' || c == '"' }

func appendCells(cells []byte, row string) []byte {
	for i := range len(row) {
		if !isSeparator(row[i]) {
			cells = append(cells, row[i])
		}
	}
	return cells
}

func all(rows []text.Line, holds func(row string) bool) bool {
	for _, row := range rows {
		if !holds(row.Text) {
			return false
		}
	}
	return true
}

func count(rows []text.Line, symbol string) int {
	n := 0
	for _, row := range rows {
		n += strings.Count(row.Text, symbol)
	}
	return n
}

// cells is the characters of a line that are cells.
func (l layout) cells(line string) string {
	switch l.spacing {
	case packed:
		return strings.Trim(line, blanks)
	case separated:
		return string(appendCells(make([]byte, 0, l.cols), line))
	case everyOther:
		cells := make([]byte, 0, l.cols)
		for i := l.indent; i < len(line); i += 2 {
			cells = append(cells, line[i])
		}
		line = string(cells)
	}
	if len(line) > l.cols {
		return line[:max(l.cols, len(strings.TrimRight(line, blanks)))]
	}
	return line
}

// offset is where a column's cell is in a line, or where it would be.
func (l layout) offset(line text.Line, col int) int {
	switch l.spacing {
	case packed:
		return line.Indent() + col
	case everyOther:
		return l.indent + 2*col
	case spaceIsCell:
		return col
	}
	for i := range len(line.Text) {
		if !isSeparator(line.Text[i]) {
			if col--; col < 0 {
				return i
			}
		}
	}
	return len(strings.TrimRight(line.Text, blanks))
}

// checkSeparators refuses what [layout.cells] would drop unseen.
func (l layout) checkSeparators(line text.Line) error {
	switch l.spacing {
	case everyOther:
		for i := range len(line.Text) {
			if (i < l.indent || (i-l.indent)%2 == 1) && line.Text[i] != ' ' {
				return unexpected(line, i, "a space between two cells")
			}
		}
	case separated:
		content := strings.TrimRight(line.Text, separators)
		commas := 0
		for i := len(content) - len(strings.TrimLeft(content, separators)); i < len(content); i++ {
			if c := content[i]; !isSeparator(c) {
				commas = 0
			} else if c == ',' || c == ';' {
				if commas++; commas > 1 {
					return line.Errorf(i, "an empty cell; expected %q or %q", l.alphabet.Wall, l.alphabet.Open)
				}
			}
		}
	}
	return nil
}
